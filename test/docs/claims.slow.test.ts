// What the manual's tables promise, tried on many seeds with the options that the tables show.
import { readFileSync } from 'node:fs'
import { generateRunMap, mergeRunMapOptions, PRESETS } from 'rulesmith/runmap'
import { buildSpots, PRESETS as TILE_PRESETS, TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { allRoutes, inRow, ofType } from '../runmap/support'

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed)

/** The rows of the table that has this first heading, as arrays of cells. */
function tableOf(page, heading) {
  const tables = readFileSync(`docs/${page}.md`, 'utf8').match(/(^\|.*\n)+/gm)
  const rowsOf = (table) =>
    table
      .trim()
      .split('\n')
      .map((row) => row.match(/[^|]+/g).map((cell) => cell.trim()))
  return tables
    .map(rowsOf)
    .find(([[first]]) => first === heading)
    .slice(2)
}
const evaluate = (code) => new Function(`return ${code.replaceAll('`', '')}`)()

const typeAt = (map) => (id) => map.locations[id].type
const routesOf = (map) => allRoutes(map).map((route) => route.map(({ type }) => type))

const GOALS = {
  'Two shops, three or more rows between them'(map) {
    const rows = ofType(map, 'shop').map(({ row }) => row)
    return rows.length === 2 && rows[1] - rows[0] > 3
  },
  'A shop or a tavern before the last row': (map) =>
    inRow(map, 13).every(({ type }) => type === 'shop' || type === 'tavern'),
  'No elite directly after an elite': (map) =>
    routesOf(map).every((types) => !types.join().includes('elite,elite')),
  'A vault that needs a key': (map) =>
    ofType(map, 'vault')[0].needs === 'key' &&
    routesOf(map).some((types) => /key.*vault/.test(types.join())),
  'All routes to meet in row 7': (map) => inRow(map, 7).length === 1,
  'Two doors from every room, without a preset': (map) =>
    map.locations.every(({ row, next }) => row >= 13 || next.length === 2),
  'A real choice at every fork': (map) =>
    map.locations.every(({ next }) => new Set(next.map(typeAt(map))).size === next.length) &&
    allRoutes(map).every((route) => {
      const exits = route.slice(1, -2).map(({ next }) => next.length)
      return !exits.join('').includes('11111')
    }),
  'A tavern on every route': (map) => routesOf(map).every((types) => types.includes('tavern')),
  'One route without an elite': (map) => routesOf(map).some((types) => !types.includes('elite')),
}

test.each(tableOf('runmap', 'You want'))('the tutorial gives: %s', (goal, code) => {
  for (const preset of goal.includes('without a preset') ? [{}] : [{}, PRESETS.choices]) {
    const options = mergeRunMapOptions(preset, evaluate(`{ ${code} }`))
    expect(SEEDS.filter((seed) => !GOALS[goal](generateRunMap(seed, options)))).toEqual([])
  }
})

const count = (types, type) => types.filter((each) => each === type).length

const ROUTE_PROMISES = {
  'A tavern': (types) => types.includes('tavern'),
  'At most one elite': (types) => count(types, 'elite') <= 1,
  'At most four fights in a row': (types) => !/((combat|elite),){5}/.test(`${types},`),
  'A tavern in rows 1 to 6': (types) => types.slice(0, 6).includes('tavern'),
  'At least two other locations between taverns': (types) =>
    !/tavern,(\w+,)?tavern/.test(types.join()),
  'A tavern within three steps after each elite': (types) =>
    types.every((type, i) => type !== 'elite' || types.slice(i + 1, i + 4).includes('tavern')),
  'A total danger of 7 to 12'(types) {
    const danger = count(types, 'combat') + 3 * count(types, 'elite')
    return danger >= 7 && danger <= 12
  },
}

test.each(tableOf('runmap-routes', 'Rule'))('%s gives what its row says', (code, promise) => {
  const options = { routes: [evaluate(code)] }
  const keepsIt = (types) => ROUTE_PROMISES[promise](types.slice(1, -1))
  expect(SEEDS.filter((seed) => !routesOf(generateRunMap(seed, options)).every(keepsIt))).toEqual(
    [],
  )
})

test('a trail refuses a tower with the rule whose row names trails', () => {
  const [rule] = tableOf('tilemap-building', '`rule`').find(([, cause]) => cause.includes('trail'))
  for (const seed of SEEDS) {
    const map = new TileMap(seed, TILE_PRESETS.fronts)
    const [{ x, y }] = map.trails[0].tiles
    expect(`\`${map.build('tower', x, y).rule}\``).toBe(rule)
    expect(buildSpots(map, 'tower')).not.toContainEqual({ x, y })
  }
})

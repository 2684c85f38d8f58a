// Small maps and options that no search has had a hand in, for testing validator and searches alike.
import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { createRng } from 'rulesmith/rng'
import { generateRunMap, mergeRunMapOptions, resolveRunMapOptions } from 'rulesmith/runmap'
import { readRunMapOptions } from '../../src/runmap/resolve'
import { attempt } from '../support/errors'
import { brokenRules, fewestWalks } from './oracle'
import { BARE, inRow, ofType, upTo } from './support'

const PLACED = ['elite', 'tavern', 'shop']
const NAMES = ['combat', ...PLACED]
const LOOSE = {
  priority: false,
  rows: false,
  maxPerRow: false,
  rowGap: false,
  rowGapFrom: false,
  notAdjacentTo: false,
  prefer: false,
}

function randomOf(seed) {
  const rng = createRng(seed)
  const int = (min, max) => rng.int(min, max)
  const pick = (list) => list[int(0, list.length - 1)]
  const chance = (percent) => int(1, 100) <= percent
  const some = (list) => [...new Set([pick(list), pick(list)].slice(int(0, 1)))]
  const range = (min, max) => [int(min, max), int(min, max)].sort((a, b) => a - b)
  return { int, pick, chance, some, range }
}

/** Walks from the first row to the last, which may cross, and which meet in a hub now and then. */
function walkedLocations({ int, chance }, cols, rows) {
  const hubs = upTo(rows).map((row) => chance(row === rows - 1 ? 80 : 12))
  const hubCols = upTo(rows).map((row) => (row % (rows - 1) === 0 ? cols >> 1 : int(0, cols - 1)))
  const walks = upTo(int(2, 6)).map(() => {
    let col = 0
    return upTo(rows).map((row) => {
      if (hubs[row]) col = hubCols[row]
      else if (row === 0 || hubs[row - 1]) col = int(0, cols - 1)
      else col = int(Math.max(col - 1, 0), Math.min(col + 1, cols - 1))
      return row * cols + col
    })
  })
  const cells = [...new Set(walks.flat())].sort((a, b) => a - b)
  return cells.map((cell, id) => {
    const row = Math.floor(cell / cols)
    const next = cells.flatMap((other, to) =>
      walks.some((walk) => walk[row] === cell && walk[row + 1] === other) ? to : [],
    )
    return { id, row, col: cell % cols, type: 'combat', next }
  })
}

function roughMap(random) {
  const { int, pick, chance } = random
  const [cols, rows] = [int(2, 5), int(3, 8)]
  const map = generateRunMap(int(0, 1e6), {
    cols,
    rows,
    types: BARE,
    starts: [1, 2],
    extraPaths: pick([0, 0.3, 1]),
  })
  if (chance(60)) map.locations = walkedLocations(random, cols, rows)
  const density = pick([20, 40, 70])
  for (const row of upTo(rows).slice(1, -1)) {
    const locations = inRow(map, row)
    const spared = chance(85) && pick(locations)
    for (const location of locations)
      if (location !== spared && chance(density)) location.type = pick(PLACED)
  }
  return map
}

function roughRouteRule({ int, chance, some, range }, { rows }) {
  const scope = {
    ...(chance(30) && { rows: chance(50) ? range(0, rows) : [int(0, 3), int(-3, -1)] }),
    ...(chance(30) && { some: true }),
  }
  if (chance(25)) {
    const [min, max] = range(-4, 8)
    const weights = Object.fromEntries(
      [...some(NAMES), ...some(NAMES)].map((name) => [name, int(-3, 3)]),
    )
    return { weights, ...[{ min }, { max }, { min, max }][int(0, 2)], ...scope }
  }
  const [min, max] = range(0, rows - 2)
  const requirements = [
    { min },
    { max },
    { maxStreak: int(1, 3) },
    { gap: int(0, 3) },
    { after: some(NAMES), within: int(1, 3) },
  ]
  return Object.assign(
    { types: some(NAMES) },
    ...some(requirements),
    ...(chance(30) ? some(requirements) : []),
    scope,
  )
}

/** The options with one more requirement, which the map is about as likely to keep as to break. */
function withRequirement(random, map, options) {
  const { int, pick, chance, some, range } = random
  const name = pick(PLACED)
  const row = int(0, map.rows - 1)
  const key = chance(70) ? row : row - map.rows
  const isKeyFree = (table = {}) => !table[row] && !table[row - map.rows]
  const types = [...new Set(inRow(map, row).map(({ type }) => type))]
  const count = ofType(map, name).length
  const typeRule = (rule) => ({ types: { [name]: rule } })
  const plan = (entry) =>
    isKeyFree(options.rowPlan) &&
    isKeyFree(options.fixedRows) && {
      rowPlan: { [key]: { ...entry, ...(chance(30) && { every: int(1, 3) }) } },
    }
  const route = () => ({ routes: [...options.routes, roughRouteRule(random, map)].slice(0, 16) })
  const layer = pick([
    () => ({ perRow: range(1, 5) }),
    () => ({ starts: range(1, 4) }),
    () => ({ walks: Math.max(fewestWalks(map) - int(0, 1), 2) }),
    () => ({ exits: range(1, 3) }),
    () => ({ crossings: false }),
    () => ({ defaultInRow: true }),
    () => ({ maxCorridor: int(0, 3) }),
    () => ({ forks: pick(['mixed', 'distinct']) }),
    () => plan({ size: range(1, map.cols) }),
    () => plan({ oneOf: chance(70) ? types : some(NAMES) }),
    () => ({ rowPlan: { [key]: false } }),
    () =>
      isKeyFree(options.fixedRows) &&
      isKeyFree(options.rowPlan) && { fixedRows: { [key]: types[0] } },
    () => typeRule({ count: chance(70) ? count : range(0, 4) }),
    () => typeRule({ rows: [int(0, 3), int(-3, -1)] }),
    () => typeRule({ maxPerRow: int(1, 2), wideRow: int(2, 6) }),
    () => typeRule({ rowGap: int(1, 2) }),
    () => typeRule({ everyRows: int(1, 4) }),
    () => typeRule({ notAdjacentTo: some(PLACED) }),
    () => typeRule({ notAfter: some(NAMES) }),
    () => typeRule({ needs: pick([{ item: 'key' }, ...NAMES.filter((other) => other !== name)]) }),
    ...upTo(8).map(() => route),
  ])()
  const merged = () => mergeRunMapOptions(options, layer || {})
  const hasNoEffect = /has no effect/.test(attempt(() => resolveRunMapOptions(merged())).error)
  return hasNoEffect ? options : readRunMapOptions(merged())
}

/** Options that the map keeps, if an end of one location is in the middle. */
function looseOptions(map) {
  const { cols, rows } = map
  const types = {
    event: false,
    ...Object.fromEntries(PLACED.map((name) => [name, { share: 0.1, ...LOOSE }])),
  }
  const rowPlan = Object.fromEntries(upTo(rows).map((row) => [row, { size: [1, cols] }]))
  const basic = readRunMapOptions({ cols, rows, types, starts: [1, cols] })
  if (brokenRules(map, basic).length === 0) return basic
  return readRunMapOptions({ cols, rows, types, rowPlan, crossings: true, defaultInRow: false })
}

/** A map, and whole options that it keeps with little to spare, but for the last few requirements. */
export function roughCase(seed, uncheckedRequirements = 0) {
  const random = randomOf(seed)
  let map = roughMap(random)
  while (brokenRules(map, looseOptions(map)).length > 0) map = roughMap(random)
  let options = looseOptions(map)
  for (const _ of upTo(random.pick([3, 15, 40]))) {
    const tighter = withRequirement(random, map, options)
    if (brokenRules(map, tighter).length === 0) options = tighter
  }
  for (const _ of upTo(uncheckedRequirements)) options = withRequirement(random, map, options)
  return { map, options }
}

/** Options, with a map that proves them possible. */
export const anyWitnessedCase = () => anySeed().map((seed) => roughCase(seed))

/** Options, with a map that may break any of their rules. */
export const anyRoughCase = () =>
  fc.tuple(anySeed(), fc.nat(12)).map(([seed, requirements]) => roughCase(seed, requirements))

// What the rules say, worked out plainly from a map and its options, without the engine's help.
import fc from 'fast-check'
import { anyRunMapOptions, anySeed } from 'rulesmith/arbitraries'
import { generateRunMap, resolveRunMapOptions, validateRunMap } from 'rulesmith/runmap'
import { expectNoneRejected } from './quick/support'

export const upTo = (length) => Array.from({ length }, (_, i) => i)
export const toRange = (value) => (Array.isArray(value) ? value : [value, value])
export const inRow = (map, row) => map.locations.filter((location) => location.row === row)
export const ofType = (map, type) => map.locations.filter((location) => location.type === type)
export const rowsHolding = (map, type) => [...new Set(ofType(map, type).map(({ row }) => row))]
export const innerRows = (map) => upTo(map.rows).slice(1, -1)
export const areAdjacent = (a, b) =>
  a !== b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1
export const pathsOf = (map) =>
  map.locations.flatMap((from) => from.next.map((id) => [from, map.locations[id]]))

export const isIn = (value, range) => value >= toRange(range)[0] && value <= toRange(range)[1]
export const fromStart = (map, row) => (row < 0 ? map.rows + row : row)
export const longestRun = (items, test) =>
  Math.max(
    ...items
      .map((item) => (test(item) ? 'x' : ' '))
      .join('')
      .split(' ')
      .map(({ length }) => length),
  )

/** The inner rows within the `rows` of a type or a route rule. */
export function rowsIn(map, range = [1, -2]) {
  const ends = toRange(range === false ? [1, -2] : range).map((row) => fromStart(map, row))
  return innerRows(map).filter((row) => isIn(row, ends))
}

/** No types but the default, so that a test can bring its own. */
export const BARE = { elite: false, tavern: false, event: false }

/** A map with its whole options, its fixed types by row, and the rule and allowed rows of each type. */
export function caseOf(map, input) {
  const options = resolveRunMapOptions(input)
  const fixedRows = Object.entries(options.fixedRows).filter(([, type]) => type)
  const fixed = new Map(fixedRows.map(([row, type]) => [fromStart(map, Number(row)), type]))
  const types = Object.entries(options.types)
    .filter(([, rule]) => rule)
    .map(([name, rule]) => {
      const allowed = rowsIn(map, rule.rows).filter((row) => !fixed.has(row))
      return { name, rule, allowed, placed: ofType(map, name).filter(({ row }) => !fixed.has(row)) }
    })
  return { map, options, fixed, types }
}

export function anyCase(anyOptions = anyRunMapOptions()) {
  return fc.tuple(anyOptions, anySeed()).map(([options, seed]) => {
    expectNoneRejected(seed, options)
    return caseOf(generateRunMap(seed, options), options)
  })
}

/** Every route, spelt out as its locations. */
export function allRoutes(map, starts = inRow(map, 0)) {
  return starts.flatMap((start) =>
    start.row === map.rows - 1
      ? [[start]]
      : allRoutes(
          map,
          start.next.map((id) => map.locations[id]),
        ).map((rest) => [start, ...rest]),
  )
}

export function keepsRouteRule(route, rule) {
  const { types = [], min = -Infinity, max = Infinity, maxStreak = Infinity, gap = 0 } = rule
  const { after = [], within = 1 } = rule
  const weights = rule.weights ?? Object.fromEntries(types.map((type) => [type, 1]))
  const rows = rowsIn({ rows: route.at(-1).row + 1 }, rule.rows)
  const seen = route.filter(({ row }) => rows.includes(row))
  const total = seen.reduce((sum, { type }) => sum + (weights[type] ?? 0), 0)
  const counts = ({ type }) => types.includes(type)
  const places = seen.filter(counts).map((location) => route.indexOf(location))
  const isFollowed = (location) =>
    route
      .slice(route.indexOf(location) + 1, -1)
      .slice(0, within)
      .some(counts)
  return (
    isIn(total, [min, max]) &&
    longestRun(seen, counts) <= maxStreak &&
    places.every((place, i) => i === 0 || place - places[i - 1] > gap) &&
    seen.filter(({ type }) => after.includes(type)).every(isFollowed)
  )
}

const LETTERS = { o: 'combat', E: 'elite', T: 'tavern', '?': 'event', S: 'shop', B: 'boss' }

/**
 * A map from a picture, first row first, such as `'.o. oTo .o.'`. Each location goes straight on if
 * it can, and aside only where it, or a location of the next row, has no other way.
 */
export function drawn(picture) {
  const lines = picture.split(' ')
  const locations = lines
    .flatMap((line, row) => [...line].map((letter, col) => ({ row, col, type: LETTERS[letter] })))
    .filter(({ type }) => type)
    .map((location, id) => ({ id, ...location, next: [] }))
  const has = (row, col) => locations.some((other) => other.row === row && other.col === col)
  for (const from of locations) {
    for (const to of locations) {
      const isNeeded = from.col === to.col || !has(to.row, from.col) || !has(from.row, to.col)
      if (to.row === from.row + 1 && areAdjacent(from, to) && isNeeded) from.next.push(to.id)
    }
  }
  return {
    format: 'rulesmith.runmap',
    version: 3,
    cols: lines[0].length,
    rows: lines.length,
    locations,
  }
}

/** A drawn map with just these paths: for each row but the last, such as `'10 12'`, from column to column. */
export function joined(picture, ...paths) {
  const map = drawn(picture)
  for (const from of map.locations) {
    const own = (paths[from.row] ?? '').split(' ').filter((pair) => pair[0] === `${from.col}`)
    from.next = own.map((pair) => at(map, from.row + 1, Number(pair[1])).id)
  }
  return map
}

export const at = (map, row, col) => inRow(map, row).find((location) => location.col === col)

/** The violations of a drawn map under no rules about types but the given ones. */
export function violationsOf(picture, types = {}, options = {}) {
  const map = typeof picture === 'string' ? drawn(picture) : picture
  return validateRunMap(map, { types: { ...BARE, ...types }, ...options })
}

export const messagesOf = (...args) =>
  violationsOf(...args).map(({ rule, message }) => `${rule}: ${message}`)

export const PLAIN = '.o. ooo ooo .o.'
export const shopOf = (rule) => ({ shop: { share: 0.1, ...rule } })

/** The plain map after `change`. */
export function edited(change, picture = PLAIN) {
  const map = drawn(picture)
  change(map)
  return map
}

export const mapsOf = (input, count) => {
  const options = resolveRunMapOptions(input)
  return upTo(count).map((seed) => generateRunMap(seed, options))
}
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
export const route = (types, rule) => ({ types: types.split(' '), ...rule })

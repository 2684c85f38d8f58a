// Every rule that depends on options, as the manual words it, with all routes spelt out. It is slow,
// shares nothing with the engine, and is for maps whose locations are in order and all on routes.
import {
  allRoutes,
  areAdjacent,
  fromStart,
  innerRows,
  inRow,
  isIn,
  keepsRouteRule,
  longestRun,
  ofType,
  pathsOf,
  rowsIn,
  toRange,
  upTo,
} from './support'

const sizeOf = (map, row) => inRow(map, row).length
const exitsOf = (map, { next }) => next.map((id) => map.locations[id])
const choicesIn = (oneOf) =>
  !oneOf || Array.isArray(oneOf) ? oneOf : Object.keys(oneOf).filter((name) => oneOf[name])

/** The entry of `rowPlan` that a row follows. */
function planAt(map, { rowPlan = {} }, row) {
  const entries = Object.entries(rowPlan).map(([key, entry]) => [
    fromStart(map, Number(key)),
    entry,
  ])
  const own = entries.filter(([start]) => start === row)
  if (own.length > 0) return own.find(([, entry]) => entry)?.[1] ?? {}
  const repeats = entries.filter(
    ([start, { every }]) =>
      start >= 0 && start < row && row < map.rows - 1 && (row - start) % every === 0,
  )
  return repeats.sort(([a], [b]) => b - a)[0]?.[1] ?? {}
}

/** What a map and whole options say of each row and each type. */
function factsOf(map, options) {
  const plans = upTo(map.rows)
    .map((row) => planAt(map, options, row))
    .map((plan) => ({ ...plan, oneOf: choicesIn(plan.oneOf) }))
  const fixedTypes = upTo(map.rows).map(
    (row) => options.fixedRows[row] || options.fixedRows[row - map.rows],
  )
  const isFixed = (row) => Boolean(fixedTypes[row] || plans[row].oneOf)
  const types = Object.entries(options.types)
    .filter(([, rule]) => rule)
    .map(([name, rule]) => ({
      name,
      rule,
      allowed: rowsIn(map, rule.rows).filter((row) => !isFixed(row)),
      placed: ofType(map, name).filter(({ row }) => !isFixed(row)),
    }))
  const hasHubs = Boolean(options.walks) || Object.values(options.rowPlan ?? {}).some(Boolean)
  const isHub = (row) => hasHubs && sizeOf(map, row) === 1
  return { map, options, plans, fixedTypes, isFixed, types, isHub }
}

/** By Dilworth's theorem: the paths, less the most that can each be given a later one of its own. */
export function fewestWalks(map) {
  const paths = pathsOf(map)
  const ahead = new Map()
  for (const location of [...map.locations].reverse()) {
    ahead.set(
      location,
      new Set([location, ...exitsOf(map, location).flatMap((to) => [...ahead.get(to)])]),
    )
  }
  const earlierOf = new Map()
  const match = (path, tried) =>
    paths.some((later) => {
      if (tried.has(later) || !ahead.get(path[1]).has(later[0])) return false
      tried.add(later)
      if (earlierOf.has(later) && !match(earlierOf.get(later), tried)) return false
      earlierOf.set(later, path)
      return true
    })
  return paths.length - paths.filter((path) => match(path, new Set())).length
}

function keepsRowSize({ map, options, plans, isHub }, row) {
  const followsPerRow = (other) => innerRows(map).includes(other) && !plans[other].size
  if (options.walks || !followsPerRow(row)) return true
  const size = sizeOf(map, row)
  const isJoined = (other, col) =>
    isHub(other) || inRow(map, other).some((there) => Math.abs(there.col - col) <= 1)
  const reachable = upTo(map.cols).filter((col) => isJoined(row - 1, col) && isJoined(row + 1, col))
  const steps = [row - 1, row + 1].filter(followsPerRow).map((other) => sizeOf(map, other) + 2)
  const byExits = sizeOf(map, row - 1) * toRange(options.exits || Infinity)[1]
  const least = Math.min(
    byExits,
    Math.max(
      Math.min(options.perRow[0], 2),
      Math.min(options.perRow[0], reachable.length, ...steps),
    ),
  )
  return isIn(size, [least, Math.min(options.perRow[1], ...steps)])
}

function typesOfRow({ fixedTypes, plans, types, options }, row) {
  if (fixedTypes[row]) return [fixedTypes[row]]
  const placed = types.filter(
    ({ allowed, rule }) => allowed.includes(row) && toRange(rule.count)[1] !== 0,
  )
  return [...new Set(plans[row].oneOf ?? [options.defaultType, ...placed.map(({ name }) => name)])]
}

function knownTypes({ options, types }) {
  return [
    options.defaultType,
    ...types.map(({ name }) => name),
    ...Object.values(options.fixedRows),
    ...Object.values(options.rowPlan ?? {}).flatMap((entry) => choicesIn(entry.oneOf) ?? []),
  ]
}

const forEachType = (check) => (facts) => facts.types.every((type) => check(type, facts))

/** By rule id: whether the rule holds. */
const HOLDS = {
  endpoints: ({ map, options, plans }) => {
    const last = map.rows - 1
    const isCentred = (row) =>
      sizeOf(map, row) > 1 || inRow(map, row)[0].col === Math.floor(map.cols / 2)
    return (
      [0, last].every(isCentred) &&
      Boolean(options.walks || plans[0].size || isIn(sizeOf(map, 0), options.starts)) &&
      Boolean(plans[last].size || sizeOf(map, last) === 1)
    )
  },
  'row-size': (facts) => innerRows(facts.map).every((row) => keepsRowSize(facts, row)),
  'row-plan': ({ map, plans, fixedTypes }) =>
    plans.every(
      ({ size, oneOf }, row) =>
        (!size || isIn(sizeOf(map, row), size)) &&
        (!oneOf || fixedTypes[row] || inRow(map, row).every(({ type }) => oneOf.includes(type))),
    ),
  walks: ({ map, options, plans }) => {
    if (!options.walks) return true
    const seconds = inRow(map, 0).flatMap(({ next }) => next)
    const hasStarts = Boolean(plans[0].size) || sizeOf(map, 0) >= 2
    return (
      hasStarts && new Set(seconds).size === seconds.length && fewestWalks(map) <= options.walks
    )
  },
  exits: ({ map, options }) => {
    const [min, max] = toRange(options.exits || [1, Infinity])
    return map.locations.every(({ row, next }) =>
      isIn(next.length, [Math.min(min, sizeOf(map, row + 1)), max]),
    )
  },
  corridor: ({ map, options: { maxCorridor } }) => {
    const hasNoChoice = ({ row, next }) => next.length === 1 && sizeOf(map, row + 1) > 1
    return (
      typeof maxCorridor !== 'number' ||
      allRoutes(map).every((route) => longestRun(route.slice(1, -1), hasNoChoice) <= maxCorridor)
    )
  },
  'path-step': ({ map, isHub }) =>
    pathsOf(map).every(
      ([from, to]) =>
        to.row === from.row + 1 && (areAdjacent(from, to) || isHub(from.row) || isHub(to.row)),
    ),
  'path-crossing': ({ map, options }) => {
    const paths = pathsOf(map)
    const crosses = ([a, b]) =>
      paths.some(([c, d]) => a.row === c.row && a.col < c.col && b.col > d.col)
    return options.crossings === true || !paths.some(crosses)
  },
  count: forEachType(
    ({ rule, placed }) => (rule.count ?? false) === false || isIn(placed.length, rule.count),
  ),
  rows: (facts) => {
    const { map, options, types, isFixed } = facts
    return map.locations.every(
      ({ row, type }) =>
        isFixed(row) ||
        type === options.defaultType ||
        !knownTypes(facts).includes(type) ||
        types.some(({ name, allowed }) => name === type && allowed.includes(row)),
    )
  },
  'max-per-row': forEachType(({ rule, placed }, { map }) =>
    placed.every(({ row }) => {
      const most =
        (rule.maxPerRow || Infinity) + (sizeOf(map, row) >= (rule.wideRow || Infinity) ? 1 : 0)
      return placed.filter((other) => other.row === row).length <= most
    }),
  ),
  'row-gap': forEachType(({ name, rule, placed }, { map }) => {
    const gap = map.rows >= (rule.rowGapFrom || 0) ? rule.rowGap || 0 : 0
    return placed.every(
      ({ row }) => !ofType(map, name).some((other) => isIn(Math.abs(other.row - row), [1, gap])),
    )
  }),
  'every-rows': forEachType(
    ({ rule, allowed, placed }) =>
      longestRun(allowed, (row) => !placed.some((location) => location.row === row)) <
      (rule.everyRows || Infinity),
  ),
  adjacent: forEachType(({ name, rule }, { map, isFixed }) => {
    const shunned = map.locations.filter(({ type }) => (rule.notAdjacentTo || []).includes(type))
    return ofType(map, name).every(
      (one) =>
        !shunned.some(
          (other) => areAdjacent(one, other) && !(isFixed(one.row) && isFixed(other.row)),
        ),
    )
  }),
  'not-after': forEachType(({ name, rule }, { map, isFixed }) =>
    pathsOf(map).every(
      ([from, to]) =>
        to.type !== name ||
        !(rule.notAfter || []).includes(from.type) ||
        (isFixed(from.row) && isFixed(to.row)),
    ),
  ),
  fork: (facts) => {
    const { map, options } = facts
    return map.locations.every((location) => {
      const types = exitsOf(map, location).map(({ type }) => type)
      if (types.length < 2 || typesOfRow(facts, location.row + 1).length === 1) return true
      return (
        new Set(types).size >= { any: 1, mixed: 2, distinct: types.length }[options.forks ?? 'any']
      )
    })
  },
  lock: ({ map, types }) => {
    const needs = ({ type }) => types.find(({ name }) => name === type)?.rule.needs
    const choices = [inRow(map, 0), ...map.locations.map((location) => exitsOf(map, location))]
    const locked = map.locations.filter((location) => typeof needs(location) === 'string')
    const routes = locked.length > 0 ? allRoutes(map) : []
    const meetsKey = (vault) => (route) =>
      route.includes(vault) && route.slice(0, vault.row).some(({ type }) => type === needs(vault))
    return (
      choices.every((choice) => choice.length === 0 || !choice.every(needs)) &&
      locked.every((vault) => routes.some(meetsKey(vault)))
    )
  },
  'default-in-row': ({ map, options, isFixed }) =>
    options.defaultInRow === false ||
    innerRows(map).every(
      (row) =>
        isFixed(row) ||
        (options.perRow[0] === 1 && sizeOf(map, row) === 1) ||
        inRow(map, row).some(({ type }) => type === options.defaultType),
    ),
  'unknown-type': (facts) =>
    facts.map.locations.every(({ type }) => knownTypes(facts).includes(type)),
  'fixed-row': ({ map, fixedTypes }) =>
    map.locations.every(({ row, type }) => type === (fixedTypes[row] || type)),
  route: ({ map, options }) => {
    const routes = options.routes.length > 0 ? allRoutes(map) : []
    return options.routes.every((rule) =>
      routes[rule.some ? 'some' : 'every']((route) => keepsRouteRule(route, rule)),
    )
  },
}

/**
 * The ids of the rules that a map breaks, among those in `HOLDS`: a property of any other rule must
 * work out its own answer.
 *
 * The options are whole, as they are once resolved.
 */
export function brokenRules(map, options, rules = Object.keys(HOLDS)) {
  const facts = factsOf(map, options)
  return rules.filter((rule) => !HOLDS[rule](facts)).sort()
}

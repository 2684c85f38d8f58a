import { isRecord } from '../../core/data'
import { fail, failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { parseJson } from '../../core/json'
import { openSave } from '../../core/read'
import { containsArea, xOf, yOf } from '../geometry'
import { NO_TILE, TYPE_BITS } from '../grid/cell'
import { GROWTHS, rulesetOf } from '../growth/table'
import { futureHeight } from '../model/edits'
import type { TileMapSave } from '../model/save-format'
import { stateOf } from '../model/state'
import { statsOf, tileAt, tilesAt } from '../model/tiles'
import { pathOf, stepsOf, trailOf } from '../model/tracks'
import type { Draft, Inspection, TileMapState } from '../model/types'
import { copyData } from '../moves/data'
import { DEFAULT_OPTIONS } from '../options/defaults'
import { isSame } from '../options/json'
import type { ResolvedTileMapOptions } from '../options/types'
import type { TileMapRule } from '../rules'
import { storedOptions } from '../setup/resolve'
import type { TileMapStats } from '../types'
import { violationsOf } from '../validate/validate'
import { draftOfSave } from './rebuild'
import { FORMAT, type ReportField, SAVE_SHAPES } from './shape'

/** The field of a save that each rule is about. */
const FIELDS: Partial<Record<TileMapRule, keyof TileMapSave>> = {
  land: 'bounds',
  ground: 'edits',
  chunk: 'chunks',
  trail: 'trails',
  'feature-tile': 'features',
  'feature-cap': 'features',
  'feature-plot': 'features',
  elevation: 'edits',
  'elevation-step': 'edits',
  building: 'buildings',
  uneven: 'buildings',
}

/**
 * A loaded run, in the form that the validator reads. Land that came straight from the seed needs
 * no check.
 */
function inspect(draft: Draft): Inspection {
  const { options, growth, start, wave, grid } = draft
  const keys = [...new Set(draft.written)].filter((key) => grid.get(xOf(key), yOf(key)) !== NO_TILE)
  return {
    options,
    growth,
    start,
    chunks: draft.chunks,
    wave,
    bounds: grid.bounds,
    base: start.base,
    // Steps are points already, so no list of points is made.
    paths: draft.tracks.map((track) =>
      Object.defineProperty(pathOf(track), 'tiles', { value: stepsOf(track) }),
    ),
    trails: draft.trails.map(trailOf),
    tileCount: Object.values(TYPE_BITS).reduce((sum, type) => sum + grid.countOfType(type), 0),
    tiles: tilesAt(
      draft,
      keys.sort((a, b) => a - b),
    ),
    tileAt: (x, y) => tileAt(draft, x, y),
    ...(draft.edited && { futureHeight: (x, y) => futureHeight(draft, x, y) }),
  }
}

/**
 * The stats are also a checksum: a different key or different bounds give different tile counts.
 */
function checkStats(saved: TileMapStats, actual: TileMapStats, report: ReportField): void {
  for (const field of Object.keys(actual) as (keyof TileMapStats)[]) {
    if (isSame(saved[field], actual[field])) continue
    const [sorted] = copyData(actual[field])
    report(
      'invalid-save',
      `stats.${field}`,
      `must be ${JSON.stringify(sorted)} to match the rest of the save`,
    )
  }
}

/** The result of `work`. Throws `invalid-save` with every fault that it reports. */
function failOnFields<T>(work: (report: ReportField) => T): T {
  let result: T | undefined
  const faults = collectFaults((add) => {
    result = work((rule, path, cause) => add({ rule, message: `${path}: ${cause}`, path }))
  })
  failOn('invalid-save', faults)
  return result as T
}

/** Generates the land again, puts the saved run on it, and validates it. Throws `invalid-save`. */
export function rebuild(save: TileMapSave, options: ResolvedTileMapOptions): TileMapState {
  const ruleset = rulesetOf(options)
  const { maxX, maxY } = ruleset.start.bounds
  if (!containsArea(save.bounds, ruleset.start.bounds)) {
    const cause = `must contain the start, from (0, 0) to (${maxX}, ${maxY})`
    fail('invalid-save', `bounds: ${cause}`, { rule: 'base', path: 'bounds' })
  }
  const draft = failOnFields((report) => draftOfSave(save, ruleset, report))
  const violations = violationsOf(inspect(draft)).map((violation) => {
    const path = FIELDS[violation.rule] ?? 'paths'
    return { ...violation, message: `${path}: ${violation.message}`, path }
  })
  failOn('invalid-save', violations)
  return stateOf(draft)
}

/** The options of the last save that was loaded. A game's saves mostly have the same, so they share them. */
let lastOptions = DEFAULT_OPTIONS

/** Leaves out options that are already known, and a key `chunks` that belongs to the game. */
function fieldsToRead(save: Record<string, unknown>, areOptionsKnown: boolean): object {
  const name = isRecord(save.options) && save.options.growth
  const hasChunks = Object.entries(GROWTHS).some(
    ([known, { unusedOptions }]) => known === name && !unusedOptions.includes('chunks'),
  )
  return {
    ...save,
    ...(areOptionsKnown && { options: {} }),
    ...(!hasChunks && { chunks: undefined }),
  }
}

/** The run in a caller's save, or in its text. Throws `invalid-save` or `limit-exceeded`. */
export function loadState(input: unknown): TileMapState {
  const given = typeof input === 'string' ? parseJson(input, 'invalid-save', 'save') : input
  const known = isRecord(given) && isSame(given.options, lastOptions) ? lastOptions : undefined
  const toRead = isRecord(given) ? fieldsToRead(given, known !== undefined) : input
  const { save } = openSave(toRead, FORMAT, SAVE_SHAPES)
  lastOptions = known ?? storedOptions(save.options, 'invalid-save', 'options.')
  const state = rebuild(save, lastOptions)
  failOnFields((report) => checkStats(save.stats, statsOf(state), report))
  return state
}

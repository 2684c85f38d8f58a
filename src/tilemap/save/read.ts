import { failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { openSave } from '../../core/read'
import type { Key } from '../../rng/key'
import { planBuild } from '../buildings/build'
import { copyData } from '../buildings/data'
import { featureCap, pathCountFault } from '../checks/progress'
import { refusalOfHeight, setGround } from '../edit/tile'
import { putFeature } from '../expand/features'
import { boundsOf, contains, type Heading, keyAt } from '../model/geometry'
import { withElevation } from '../model/grid'
import { bareLand, chained, type Draft, indexOfKind } from '../model/land'
import { commit, type MapState, offMap, stateOf } from '../model/state'
import { statsOf } from '../model/stats'
import { tileOf } from '../model/tiles'
import { storedOptions } from '../options/resolve'
import type { ResolvedTileMapOptions } from '../options/types'
import { DIRECTIONS, type TileMapStats } from '../types'
import { readPaths } from './read-paths'
import { FORMAT, type ReportField, SAVE_SHAPES } from './shape'
import type { SavedEdit, SavedFeature, TileMapSave } from './types'

function makeEdits(draft: Draft, edits: readonly SavedEdit[], report: ReportField): void {
  const { grid } = draft
  edits.forEach((edit, i) => {
    const { x, y, ground, elevation } = edit
    const refusal = contains(grid.bounds, x, y)
      ? ground && setGround(draft, tileOf(draft, x, y), ground)
      : offMap(edit)
    if (refusal) {
      report(refusal.rule, `edits[${i}]`, refusal.message)
      return
    }
    if (elevation !== undefined) grid.set(x, y, withElevation(grid.get(x, y), elevation))
    draft.edited = chained(draft.edited, keyAt(x, y))
  })
}

/** Heights are judged once the features stand, since those have bands of their own. */
function checkHeights(draft: Draft, edits: readonly SavedEdit[], report: ReportField): void {
  edits.forEach(({ x, y, elevation }, i) => {
    if (elevation === undefined || !contains(draft.grid.bounds, x, y)) return
    const refusal = refusalOfHeight(draft, { ...tileOf(draft, x, y), elevation })
    if (refusal) report(refusal.rule, `edits[${i}]`, refusal.message)
  })
}

function placeFeatures(draft: Draft, features: readonly SavedFeature[], report: ReportField): void {
  features.forEach((feature, i) => {
    const index = indexOfKind(draft, feature.kind)
    const choosePlot = (sides: Heading[]): Heading | undefined =>
      sides.find((side) => DIRECTIONS[side] === feature.plot)
    if (index >= 0 && putFeature(draft, index, feature, choosePlot)) return
    const cause = `${feature.kind} must be a known feature on free terrain, as must its plot`
    report('feature-tile', `features[${i}]`, cause)
  })
}

function checkCounts(draft: Draft, report: ReportField): void {
  const { wave, kinds, counts, tracks } = draft
  const tooMany = pathCountFault(draft, tracks.length)
  if (tooMany) report('max-paths', 'paths', tooMany)
  kinds.forEach(({ name }, index) => {
    const cap = featureCap(draft, name)
    if (counts[index] <= cap) return
    report(
      'feature-cap',
      'features',
      `${counts[index]} ${name} by wave ${wave}, where the most is ${cap}`,
    )
  })
}

/** The figures are also a checksum: another key or other bounds give other counts of tiles. */
function checkStats(saved: TileMapStats, actual: TileMapStats, report: ReportField): void {
  for (const field of Object.keys(actual) as (keyof TileMapStats)[]) {
    const [found, right] = [saved, actual].map((stats) => {
      const [sorted, unreadable] = copyData(stats[field])
      return unreadable ?? JSON.stringify(sorted)
    })
    if (found === right) continue
    report('invalid-save', `stats.${field}`, `the rest of the save gives ${right}`)
  }
}

/** Throws `invalid-save` with every fault that `check` reports. */
function failOnFields(check: (report: ReportField) => void): void {
  const faults = collectFaults((add) =>
    check((rule, path, cause) => add({ rule, message: `${path}: ${cause}`, path })),
  )
  failOn('invalid-save', faults)
}

/** Builds a run up again on its key's ground, checking each piece. Throws `invalid-save`. */
export function rebuild(save: TileMapSave, options: ResolvedTileMapOptions): MapState {
  const { key, wave, paths, trails = [], edits = [], features, buildings } = save
  const { minX, minY, maxX, maxY } = save.bounds
  // Adding 0 turns -0 into 0.
  const bounds = boundsOf(minX + 0, minY + 0, maxX, maxY)
  const draft = bareLand(key.map((word) => word + 0) as unknown as Key, options, wave, bounds)
  draft.pendingSplits = (save.pendingSplits ?? 0) + 0
  const state = stateOf(draft)
  failOnFields((report) => {
    readPaths(draft, paths, trails, report)
    makeEdits(draft, edits, report)
    placeFeatures(draft, features, report)
    checkHeights(draft, edits, report)
    checkCounts(draft, report)
    buildings.forEach((building, i) => {
      const plan = planBuild(state, building.kind, building, building.data)
      if (plan.ok) commit(state, plan)
      else report('building', `buildings[${i}]`, plan.message)
    })
  })
  draft.written = []
  return state
}

/** The run in a caller's save, or in its text. Throws `invalid-save` or `limit-exceeded`. */
export function loadState(input: unknown): MapState {
  const { save } = openSave(input, FORMAT, SAVE_SHAPES)
  const state = rebuild(save, storedOptions(save.options, 'invalid-save', 'options.'))
  failOnFields((report) => checkStats(save.stats, statsOf(state), report))
  return state
}

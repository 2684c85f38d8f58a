// A game's newer options for an old save. They may change future waves, but nothing that is already
// on the map.

import { fail, RulesmithError } from '../../core/errors'
import { readOptions } from '../../core/read'
import { heightFault } from '../checks/heights'
import { featureCap, mayHaveLength, pathCountFault } from '../checks/progress'
import { isPowered, placesUnder, standsOn } from '../checks/site'
import { boundsAround } from '../geometry'
import { PATH } from '../grid/cell'
import { valuesIn } from '../grid/tile-table'
import { LAND_EXISTS } from '../messages'
import { tileOf } from '../model/tiles'
import { idOf, lengthOf, totalSteps } from '../model/tracks'
import type { TileMapState } from '../model/types'
import { siteOf } from '../moves/build'
import { isSame } from '../options/json'
import type { ReportOption } from '../options/merge'
import { type AnyBuildingRule, keepsPlot } from '../options/names'
import { OPTIONS_SHAPE } from '../options/shape'
import type { ResolvedTileMapOptions } from '../options/types'
import { callersOptions, failOnOptions, storedOptions } from '../setup/resolve'
import type { Bounds } from '../types'
import { rebuild } from './read'
import { listBuildings, writeSave } from './write'

function checkPaths(
  state: TileMapState,
  options: ResolvedTileMapOptions,
  report: ReportOption,
): void {
  const { tracks, grid, growth } = state
  const newer = { ...state, options }
  const tooMany = pathCountFault(newer, tracks.length)
  if (tooMany) report('splits', `the map has ${tooMany}`)
  if (!options.crossings && totalSteps(tracks) > grid.countOfType(PATH)) {
    report('crossings', 'cannot be false, because paths on the map already cross')
  }
  for (const track of tracks) {
    const { index, isComplete } = track
    const isLaneRight =
      growth.needsLane(options, isComplete) === growth.needsLane(state.options, isComplete)
    if (!isLaneRight) report('reserveLanes', 'would add or remove the lanes on the map')
    if (mayHaveLength(newer, index, lengthOf(track), isComplete)) continue
    const option =
      options.reserveLanes === state.options.reserveLanes ? 'pathLength' : 'reserveLanes'
    const stage = isComplete ? 'finished' : 'unfinished'
    report(option, `does not fit ${idOf(index)}, which is ${stage} at ${lengthOf(track)} tiles`)
  }
}

/** The option by which a kind of feature gains or loses its plots. */
function plotOption(
  older: ResolvedTileMapOptions,
  newer: ResolvedTileMapOptions,
  feature: string,
): string {
  if (older.pacing !== newer.pacing) return 'pacing'
  const { buildings } = keepsPlot(newer, feature) ? newer : older
  const [name] = Object.entries(buildings).filter(([, rule]) => rule && rule.needs === feature)[0]
  return `buildings.${name}`
}

function checkFeatures(
  state: TileMapState,
  options: ResolvedTileMapOptions,
  report: ReportOption,
): void {
  state.kinds.forEach(({ name, keepsPlot: hasPlots }, index) => {
    const count = state.counts[index]
    if (count === 0) return
    if (!options.features[name]) {
      report(`features.${name}`, `cannot be false, because the map has ${count}`)
      return
    }
    const cap = featureCap({ ...state, options }, name)
    if (count > cap) report('phases', `the ${name} count is ${count}, but its cap would be ${cap}`)
    if (keepsPlot(options, name) !== hasPlots) {
      const change = hasPlots ? 'remove the plot of' : 'need a plot beside'
      report(plotOption(state.options, options, name), `would ${change} each ${name} on the map`)
    }
  })
  const newer = { ...state, options }
  for (const { kind, x, y } of valuesIn(state.features)) {
    const tile = tileOf(state, x, y)
    if (!options.features[kind] || !heightFault(newer, tile)) continue
    report(
      `features.${kind}.elevation`,
      `does not fit the ${kind} at (${x}, ${y}), which has elevation ${tile.elevation}`,
    )
  }
}

function checkBuildings(
  state: TileMapState,
  options: ResolvedTileMapOptions,
  report: ReportOption,
): void {
  const { tileAt } = siteOf(state)
  const used: Record<string, number> = {}
  for (const building of listBuildings(state)) {
    const { kind, x, y } = building
    const older = state.options.buildings[kind] as AnyBuildingRule
    const rule = options.buildings[kind]
    const misfit = (field: string): void =>
      report(`buildings.${kind}${field}`, `does not fit the ${kind} at (${x}, ${y})`)
    if (!rule) misfit('')
    else if (`${rule.size}` !== `${older.size}`) misfit('.size')
    else if (
      placesUnder(rule, building).some((place) => !standsOn(rule, tileOf(state, place.x, place.y)))
    )
      misfit('.on')
    else if (!isPowered(tileAt, rule, building)) misfit('.needs')
    if (rule) used[rule.slot] = (used[rule.slot] ?? 0) + 1
  }
  for (const [slot, count] of Object.entries(used)) {
    const total = options.slots[slot]
    if (count > total) report(`slots.${slot}`, `must be at least the ${count} in use, not ${total}`)
  }
}

/** Reports the options by which the land was made, if they differ, and a `maxSize` that it is past. */
function checkSameLand(
  state: TileMapState,
  options: ResolvedTileMapOptions,
  report: ReportOption,
): void {
  const older = state.options
  for (const option of ['growth', 'blockedShare'] as const) {
    if (options[option] !== older[option])
      report(option, `must stay ${older[option] ?? 'wander'}, ${LAND_EXISTS}`)
  }
  if (JSON.stringify(options.start) !== JSON.stringify(older.start)) {
    report('start', `must stay as it was, ${LAND_EXISTS}`)
  }
  for (const [name, { type, share = 0 }] of Object.entries(options.grounds ?? {})) {
    const old = older.grounds?.[name] ?? { type, share: 0 }
    if (type !== old.type) report(`grounds.${name}.type`, `must stay ${old.type}, ${LAND_EXISTS}`)
    if (share !== (old.share ?? 0))
      report(`grounds.${name}.share`, `must stay ${old.share ?? 0}, ${LAND_EXISTS}`)
  }
  const claims = state.tracks.flatMap(({ claim }) => claim ?? [])
  const { width, height } = claims.reduce<Bounds>(boundsAround, state.grid.bounds)
  const [mostWidth, mostHeight] = options.maxSize ?? [width, height]
  if (mostWidth < width || mostHeight < height) {
    report(
      'maxSize',
      `must be at least the size of the map, which is ${width} by ${height}${claims.length > 0 ? ' with its claims' : ''}`,
    )
  }
}

/** The run with a caller's options merged into its own. Throws `invalid-options`. */
export function withNewerOptions(state: TileMapState, given: unknown): TileMapState {
  const merged = callersOptions(given, state.options)
  // Read once more, they have their names in the order in which any save has them.
  const options = storedOptions(readOptions(OPTIONS_SHAPE, merged), 'invalid-options')
  failOnOptions('invalid-options', '', (report) => checkSameLand(state, options, report))
  failOnOptions('invalid-options', '', (report) => {
    const reported = new Set<string>()
    const reportOnce: ReportOption = (path, message) => {
      if (!reported.has(path)) report(path, message)
      reported.add(path)
    }
    checkPaths(state, options, reportOnce)
    checkFeatures(state, options, reportOnce)
    checkBuildings(state, options, reportOnce)
  })
  const save = writeSave(state)
  // A wider elevation range would bring a feature's tile to another height, so each height is
  // stated.
  const heights = save.features.map(({ x, y }) => ({
    x,
    y,
    elevation: tileOf(state, x, y).elevation,
  }))
  try {
    return rebuild({ ...save, edits: [...(save.edits ?? []), ...heights] }, options)
  } catch (error) {
    if (!(error instanceof RulesmithError && error.code === 'invalid-save')) throw error
    // The save was valid with its own options, so the newer ones caused the error.
    const path = isSame(options.maxSize, state.options.maxSize) ? 'options' : 'maxSize'
    return fail('invalid-options', `${path}: does not fit the map (${error.message})`, { path })
  }
}

// A game's newer options for an old save. They may change all that is to come, and nothing that stands.
import { readOptions } from '../../core/read'
import { siteOf } from '../buildings/build'
import { heightFault } from '../checks/heights'
import { featureCap, mayHaveLength, needsLane, pathCountFault } from '../checks/progress'
import { isPowered } from '../checks/site'
import { PATH } from '../model/grid'
import { itemsOf, type Land } from '../model/land'
import { listBuildings, type MapState } from '../model/state'
import { tileOf } from '../model/tiles'
import { idOf, lengthOf, totalSteps } from '../model/tracks'
import type { ReportOption } from '../options/merge'
import { keepsPlot } from '../options/names'
import { callersOptions, failOnOptions, storedOptions } from '../options/resolve'
import { OPTIONS_SHAPE } from '../options/shape'
import type { BuildingRule, ResolvedTileMapOptions } from '../options/types'
import { rebuild } from './read'
import { writeSave } from './write'

function checkPaths(land: Land, options: ResolvedTileMapOptions, report: ReportOption): void {
  const { tracks, grid, wave } = land
  const newer = { options, wave }
  const tooMany = pathCountFault(newer, tracks.length)
  if (tooMany) report('splits', `the map has ${tooMany}`)
  if (!options.crossings && totalSteps(tracks) > grid.countOfType(PATH)) {
    report('crossings', 'paths of the map cross already')
  }
  for (const track of tracks) {
    const { index, isComplete } = track
    const isLaneRight = needsLane(newer, isComplete) === needsLane(land, isComplete)
    if (!isLaneRight) report('reserveLanes', 'would add or take away the lanes of the map')
    if (mayHaveLength(newer, lengthOf(track), isComplete)) continue
    const option =
      options.reserveLanes === land.options.reserveLanes ? 'pathLength' : 'reserveLanes'
    const state = isComplete ? 'finished' : 'unfinished'
    report(option, `${idOf(index)} is ${state} at ${lengthOf(track)} tiles`)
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

function checkFeatures(land: Land, options: ResolvedTileMapOptions, report: ReportOption): void {
  land.kinds.forEach(({ name, keepsPlot: hasPlots }, index) => {
    const count = land.counts[index]
    if (count === 0) return
    if (!options.features[name]) {
      report(`features.${name}`, `cannot be dropped: the map has ${count}`)
      return
    }
    const cap = featureCap({ options, wave: land.wave }, name)
    if (count > cap)
      report(
        'phases',
        `the map has ${count} of ${name}, and its highest cap so far would be ${cap}`,
      )
    if (keepsPlot(options, name) !== hasPlots) {
      const change = hasPlots ? 'take away the plot of' : 'need a plot beside'
      report(plotOption(land.options, options, name), `would ${change} each ${name} that stands`)
    }
  })
  for (const { kind, x, y } of itemsOf(land.features)) {
    const tile = tileOf(land, x, y)
    if (!options.features[kind] || !heightFault(options, tile)) continue
    report(
      `features.${kind}.elevation`,
      `one stands at elevation ${tile.elevation}, at (${x}, ${y})`,
    )
  }
}

function checkBuildings(
  state: MapState,
  options: ResolvedTileMapOptions,
  report: ReportOption,
): void {
  const { tileAt } = siteOf(state)
  const used: Record<string, number> = {}
  for (const building of listBuildings(state)) {
    const { kind, x, y } = building
    const older = state.land.options.buildings[kind] as BuildingRule<string>
    const rule = options.buildings[kind]
    const refuse = (field: string): void =>
      report(`buildings.${kind}${field}`, `does not fit the one at (${x}, ${y})`)
    if (!rule) refuse('')
    else if (`${rule.size}` !== `${older.size}`) refuse('.size')
    else if (rule.on !== older.on) refuse('.on')
    else if (!isPowered(tileAt, rule, building)) refuse('.needs')
    if (rule) used[rule.slot] = (used[rule.slot] ?? 0) + 1
  }
  for (const [slot, count] of Object.entries(used)) {
    const total = options.slots[slot]
    if (count > total) report(`slots.${slot}`, `must be at least the ${count} in use, not ${total}`)
  }
}

/** The run with a caller's options merged into its own. Throws `invalid-options`. */
export function withNewerOptions(state: MapState, given: unknown): MapState {
  const { land } = state
  const merged = callersOptions(given, land.options)
  // Read once more, they have their names in the order in which any save has them.
  const options = storedOptions(readOptions(OPTIONS_SHAPE, merged), 'invalid-options')
  failOnOptions('invalid-options', '', (report) => {
    for (const option of ['growth', 'blockedShare'] as const) {
      if (options[option] === land.options[option]) continue
      report(option, `must stay ${land.options[option] ?? 'wander'}, as the land was made by it`)
    }
  })
  failOnOptions('invalid-options', '', (report) => {
    const reported = new Set<string>()
    const reportOnce: ReportOption = (path, message) => {
      if (!reported.has(path)) report(path, message)
      reported.add(path)
    }
    checkPaths(land, options, reportOnce)
    checkFeatures(land, options, reportOnce)
    checkBuildings(state, options, reportOnce)
  })
  const save = writeSave(state)
  // A wider band would bring a feature's tile to another height, so each height is stated.
  const heights = save.features.map(({ x, y }) => ({
    x,
    y,
    elevation: tileOf(land, x, y).elevation,
  }))
  return rebuild({ ...save, edits: [...(save.edits ?? []), ...heights] }, options)
}

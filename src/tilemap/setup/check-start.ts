// Checks that a caller's options fit the level on which the run starts.

import { contains } from '../geometry'
import { checkStage } from '../level/faults'
import { placesOf } from '../level/tiles'
import { CROSSINGS_OFF } from '../messages'
import type { Ruleset } from '../model/types'
import type { GivenOptions, ReportOption } from '../options/merge'
import { keepsPlot } from '../options/names'
import type { ResolvedFeatureRule } from '../options/types'
import { aroundBase, isPlainTerrain } from './new-run'

/** Reports `initial` counts for which the level's plain terrain has no room. */
function checkRoom({ options, growth, start }: Ruleset, report: ReportOption): void {
  const { base } = start
  const wanted = Object.entries(options.features).filter(([, rule]) => rule && rule.initial[1] > 0)
  if (wanted.length === 0) return
  const room = { all: 0, aroundBase: 0 }
  for (const { x, y } of placesOf(start.level, isPlainTerrain)) {
    if (growth.hasTrails && (x === base.x || y === base.y)) continue
    room.all++
    if (contains(aroundBase(start), x, y)) room.aroundBase++
  }
  let most = 0
  let leastWithPlots = 0
  for (const [name, rule] of wanted) {
    const [least, count] = (rule as ResolvedFeatureRule).initial
    if (name === 'house' && count > room.aroundBase) {
      report(
        'features.house.initial',
        `only ${room.aroundBase} houses fit around the base, not ${count}`,
      )
    }
    most += count
    leastWithPlots += keepsPlot(options, name) ? 2 * least : least
  }
  if (most > room.all)
    report('features', `only ${room.all} initial features fit on the start, not ${most}`)
  else if (leastWithPlots > room.all) {
    const need = `the initial features and their plots need ${leastWithPlots} tiles`
    report('features', `${need}, but the start has ${room.all}`)
  }
}

export function checkStart(ruleset: Ruleset, given: GivenOptions, report: ReportOption): void {
  const { options, growth, start } = ruleset
  const { width, height } = start.bounds
  if (options.maxSize && (options.maxSize[0] < width || options.maxSize[1] < height)) {
    report('maxSize', `must be at least the size of the start, which is ${width} by ${height}`)
  }
  if (given.features) checkRoom(ruleset, report)
  growth.checkOptions(ruleset, given, report)
  if (options.crossings || start.isDefault) return
  checkStage('start', (reportFault) => {
    for (const place of placesOf(start.level, ({ isCrossing }) => isCrossing)) {
      reportFault('rows', CROSSINGS_OFF, place)
    }
  })
}

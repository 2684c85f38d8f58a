import { collectFaults } from '../../core/faults'
import type { Violation } from '../../core/violation'
import type { Inspection, Report } from '../model/types'
import type { TileMapRule } from '../rules'
import { checkBuildings } from './buildings'
import { checkFeatures, checkPlots } from './features'
import { checkBase, checkElevation, checkGrounds, checkSize } from './land'
import { checkPaths } from './paths'
import { checkLanes, checkPortals } from './portals'
import { checkTouching } from './touching'
import { checkTrails } from './trails'

type Check = (map: Inspection, report: Report) => void

const CHECKS: readonly Check[] = [
  checkBase,
  checkSize,
  checkGrounds,
  checkPaths,
  checkTouching,
  checkPortals,
  checkLanes,
  checkTrails,
  (map, report) => map.growth.check(map, report),
  checkFeatures,
  checkPlots,
  checkElevation,
  checkBuildings,
]

/** The first 1,000 rules that a map breaks. `validateTileMap` and the loader both run this. */
export function violationsOf(map: Inspection, ...first: Check[]): Violation<TileMapRule>[] {
  return collectFaults<TileMapRule>((add) => {
    const report: Report = (rule, message, at) =>
      add(
        at
          ? { rule, message: `(${at.x}, ${at.y}): ${message}`, x: at.x, y: at.y }
          : { rule, message },
      )
    for (const check of [...first, ...CHECKS]) check(map, report)
  })
}

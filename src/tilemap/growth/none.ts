import { tileCount } from '../geometry'
import type { Growth } from '../model/types'
import { DEFAULT_OPTIONS, DEFAULT_START } from '../options/defaults'
import { isSame } from '../options/json'
import { chosenMilestones, hasDefaultSpawns, highestCap } from '../options/spawn'
import { checkFilled, fillBounds } from './strips'

/** The level is the whole map. Its paths are finished, though the player may still lay more road. */
export const NONE: Growth = {
  defaultStart: () => DEFAULT_START,
  blockedBelow: [0],
  unusedOptions: [
    'chunks',
    'maxSize',
    'depth',
    'pathGrowth',
    'pathLength',
    'blockedShare',
    'reserveLanes',
  ],
  addsLand: false,
  hasTrails: false,

  checkOptions({ options }, given, report) {
    const cause = 'has no effect with growth "none"'
    if (
      !isSame(options.splits, DEFAULT_OPTIONS.splits) &&
      options.splits.some(({ chance }) => chance)
    ) {
      report('splits', `a chance above 0 ${cause}`)
    }
    for (const name of Object.keys(options.features)) {
      const { milestones = [] } = given.features?.[name] || {}
      const isChanged =
        !hasDefaultSpawns(options.phases, name) && highestCap(options.phases, name) > 0
      if (isChanged || chosenMilestones(name, { milestones }).length > 0) {
        report(`features.${name}`, `setting spawn, milestones or phases ${cause}`)
      }
    }
    for (const [name, { share }] of Object.entries(options.grounds ?? {})) {
      if (share) report(`grounds.${name}.share`, cause)
    }
  },

  begin(draft) {
    draft.tracks = draft.tracks.map((track) => ({ ...track, isComplete: true }))
  },
  restoreLand: fillBounds,

  expansions: () => [],
  expand: () => undefined,

  mayLengthen: () => true,
  refusalToJoin: () => undefined,
  endLaidTrack: (_, track) => ({ ...track, isComplete: true }),

  needsLane: () => false,
  mayHaveLength: (_options, _length, isComplete) => isComplete,
  check(map, report) {
    if (tileCount(map.bounds) > tileCount(map.start.bounds)) {
      report('land', 'with growth "none", the map must be the size of the start')
    } else checkFilled(map, report)
  },
}

import { tileCount } from '../geometry'
import type { Growth } from '../model/types'
import { DEFAULT_OPTIONS, DEFAULT_START, entryAt } from '../options/defaults'
import { chosenMilestones } from '../options/spawn'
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
    const cause = 'has no effect under growth "none", which adds no land or road'
    const isDefault = (value: unknown, byDefault: unknown): boolean =>
      JSON.stringify(value) === JSON.stringify(byDefault)
    if (!isDefault(options.splits, DEFAULT_OPTIONS.splits)) {
      options.splits.forEach(({ chance }, i) => {
        if (chance > 0) report(`splits[${i}].chance`, cause)
      })
    }
    given.phases?.forEach(({ fromWave, spawns }, i) => {
      const defaults = entryAt(DEFAULT_OPTIONS.phases, fromWave)?.spawns
      for (const [name, rule] of Object.entries(spawns)) {
        if (!rule?.spawnChance || isDefault(rule, defaults?.[name])) continue
        report(`phases[${i}].spawns.${name}.spawnChance`, cause)
      }
    })
    for (const [name, rule] of Object.entries(given.features ?? {})) {
      if (!rule) continue
      if (rule.spawn?.spawnChance) report(`features.${name}.spawn.spawnChance`, cause)
      if (chosenMilestones(name, rule).length > 0) report(`features.${name}.milestones`, cause)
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
      report('land', 'under growth "none" the map must be its level, and no more')
    } else checkFilled(map, report)
  },
}

import { pathOf } from '../../../core/read'
import { holds, stepFrom } from '../../geometry'
import { valuesIn } from '../../grid/tile-table'
import { checkStage } from '../../level/faults'
import type { Level } from '../../level/types'
import { refusalAt } from '../../model/plan'
import { fillLand, setTrack } from '../../model/state'
import { idOf } from '../../model/tracks'
import type { Draft, Growth, Ruleset } from '../../model/types'
import type { ReportOption } from '../../options/merge'
import { areFree, cellBeyond, chunkOptionsOf } from './cells'
import { checkChunks } from './check'
import { chunkExpansions, steer } from './choose'
import { designsOf } from './designs'
import { addChunk, reveal } from './reveal'

const defaultStarts: Level[] = []

/** One chunk, with the base at its middle and a road to the north. */
function defaultStartOf(size: number): Level {
  const middle = size >> 1
  const margin = '.'.repeat(middle)
  defaultStarts[size] ??= {
    rows: [...`${'#'.repeat(middle)}B${margin}`].map((sign) => margin + sign + margin),
  }
  return defaultStarts[size]
}

/** Throws `invalid-options` for a start or a design that does not fit the chunks. */
function checkLevels({ options, start: { level, bounds } }: Ruleset): void {
  const { size } = chunkOptionsOf(options)
  const { width, height } = level
  checkStage('start', (report) => {
    if (width % size !== 0 || height % size !== 0) {
      report('rows', `it is ${width} by ${height}, and must be whole chunks of ${size} by ${size}`)
      return
    }
    for (const road of level.roads) {
      const end = road.steps.reduce(stepFrom, road.start)
      const beyond = cellBeyond(end, size)
      if (beyond && !holds(bounds, beyond)) continue
      report('rows', "a road must end on the level's edge, at the middle of a chunk's side", end)
    }
  })
  designsOf(options)
}

function checkOptions({ options }: Ruleset, _: unknown, report: ReportOption): void {
  const { generated } = chunkOptionsOf(options)
  const designs = designsOf(options)
  if (generated !== 1 && designs.length === 0) {
    report('chunks.generated', 'has no effect without designs')
  }
  for (const { name, weight, fromWave, untilWave } of designs) {
    const path = pathOf('chunks.designs', [name])
    if (weight === 0 && (fromWave ?? untilWave) !== undefined) {
      report(`${path}.weight`, 'is 0, so the seed never draws it, and its waves have no effect')
    }
    if (fromWave && untilWave && untilWave < fromWave) {
      report(`${path}.untilWave`, `must be at least the fromWave of ${fromWave}, not ${untilWave}`)
    }
  }
}

/** Each road of the start claims the cell beyond it, or is finished if `maxSize` has no room for that. */
function begin(draft: Draft): void {
  for (const track of draft.tracks) {
    const cell = cellBeyond(track.head, chunkOptionsOf(draft.options).size)
    const claim = cell && areFree(draft, [cell]) ? cell : undefined
    setTrack(draft, { ...track, claim, isComplete: !claim })
  }
}

/** The player picks a road and steers it, and one chunk of land is revealed at its end. */
export const CHUNKS: Growth = {
  defaultStart: (options) => defaultStartOf(chunkOptionsOf(options).size),
  // A road through every chunk clears more of the land than under the other ways.
  blockedBelow: [0, 382, 479, 568, 672, 1024],
  unusedOptions: ['depth', 'pathGrowth', 'pathLength', 'reserveLanes'],
  addsLand: true,
  hasTrails: false,
  leastBranch: 1,
  checkLevels,
  checkOptions,

  begin,
  restoreLand(draft) {
    fillLand(draft, draft.start.bounds)
    for (const chunk of valuesIn(draft.chunks)) addChunk(draft, chunk)
  },
  claimBeyond: (options, end) => cellBeyond(end, chunkOptionsOf(options).size),

  expansions: chunkExpansions,
  steer,
  expand: reveal,

  mayLengthen: () => true,
  refusalToJoin: () => undefined,
  endLaidTrack({ tracks }, track) {
    if (!tracks[track.index]?.claim) return { ...track, isComplete: true }
    const cause = `${idOf(track.index)} must end beside the cell that it claims, so only an expansion lengthens it`
    return refusalAt('claim', track.head, cause)
  },

  needsLane: () => false,
  mayHaveLength: () => true,
  check: checkChunks,
}

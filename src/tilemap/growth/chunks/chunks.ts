import { pathOf } from '../../../core/read'
import { forEachIn, pointAt, stepFrom } from '../../geometry'
import { NO_TILE } from '../../grid/cell'
import { valuesIn } from '../../grid/tile-table'
import { checkStage } from '../../level/faults'
import type { Level } from '../../level/types'
import { refusalAt } from '../../model/plan'
import { isOnStart } from '../../model/start'
import { fillLand, setTrack } from '../../model/state'
import { idOf } from '../../model/tracks'
import type { Draft, Growth, Ruleset } from '../../model/types'
import { DEFAULT_OPTIONS } from '../../options/defaults'
import type { ReportOption } from '../../options/merge'
import { areFree, cellAt, cellBeyond, chunkOptionsOf } from './cells'
import { checkChunks, reachesOutside } from './check'
import { chunkExpansions, steer } from './choose'
import { designsOf } from './designs'
import { addChunk, reveal } from './reveal'

/** By the size of a chunk, the part of the map that no road clears, as measured. No more can be blocked. */
const UNCLEARED: Readonly<Record<number, number>> = {
  5: 0.34,
  7: 0.48,
  9: 0.58,
  11: 0.64,
  13: 0.69,
  15: 0.73,
}
/** The noise below which lie 0, 5%, 10% and so on of that land. */
const BLOCKED_BELOW = [
  0, 262, 316, 353, 382, 408, 432, 454, 474, 495, 515, 535, 556, 579, 602, 627, 655, 686, 725, 780,
  1024,
]

/** The highest `blockedShare` that is taken for each size of chunk. The default always is. */
export function maxBlockedShareBySize(): [size: number, share: number][] {
  return Object.entries(UNCLEARED).map(([size, share]) => [
    +size,
    Math.max(share, DEFAULT_OPTIONS.blockedShare),
  ])
}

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
function checkLevels(ruleset: Ruleset): void {
  const { options, start } = ruleset
  const { size } = chunkOptionsOf(options)
  const { width, height, roads } = start.level
  checkStage('start', (report) => {
    if (width % size !== 0 || height % size !== 0) {
      report(
        'rows',
        `the level is ${width} by ${height}, but must be made of whole chunks of ${size} by ${size}`,
      )
      return
    }
    const claims = roads.flatMap((road) => {
      const end = road.steps.reduce(stepFrom, road.start)
      const beyond = cellBeyond(end, size)
      if (beyond && !isOnStart(ruleset, beyond.minX, beyond.minY)) return beyond
      report(
        'rows',
        "a road must end at the middle of a chunk's side, with no chunk beyond it",
        end,
      )
      return []
    })
    const map = { ...ruleset, chunks: undefined, bounds: start.bounds }
    if (claims.length < roads.length || options.maxSize || reachesOutside(map, claims)) return
    report('rows', 'every road ends in an enclosed hole, so the map cannot keep growing')
  })
  designsOf(options)
}

function checkOptions({ options }: Ruleset, _: unknown, report: ReportOption): void {
  const { generated, size } = chunkOptionsOf(options)
  for (const [forSize, most] of maxBlockedShareBySize()) {
    if (forSize !== size || options.blockedShare <= most) continue
    report(
      'blockedShare',
      `must be at most ${most} for chunks of ${size}, because paths clear the rest of the land`,
    )
  }
  const designs = designsOf(options)
  if (generated !== 1 && designs.length === 0) {
    report('chunks.generated', 'has no effect without designs')
  }
  for (const { name, weight, fromWave, untilWave } of designs) {
    const path = pathOf('chunks.designs', [name])
    if (weight === 0 && (fromWave ?? untilWave) !== undefined) {
      report(`${path}.weight`, 'is 0, so fromWave and untilWave have no effect')
    }
    if (fromWave && untilWave && untilWave < fromWave) {
      report(`${path}.untilWave`, `must be at least the fromWave of ${fromWave}, not ${untilWave}`)
    }
  }
}

/** The start's whole box has been filled, but a gap gets its land only with a chunk. */
function emptyGaps({ options, start, grid }: Draft): void {
  for (const { x, y } of [...start.gaps].map(pointAt)) {
    forEachIn(cellAt(x, y, chunkOptionsOf(options).size), (x, y) => grid.set(x, y, NO_TILE))
  }
}

/** Each road of the start claims the cell beyond it, or is finished if that is not free. */
function begin(draft: Draft): void {
  emptyGaps(draft)
  for (const track of draft.tracks) {
    const cell = cellBeyond(track.head, chunkOptionsOf(draft.options).size)
    const claim = cell && areFree(draft, [cell]) ? cell : undefined
    setTrack(draft, { ...track, claim, isComplete: !claim })
  }
}

/** The player picks a road and steers it, and one chunk of land is revealed at its end. */
export const CHUNKS: Growth = {
  defaultStart: (options) => defaultStartOf(chunkOptionsOf(options).size),
  blockedBelow: BLOCKED_BELOW,
  blockedScale: (options) =>
    (BLOCKED_BELOW.length - 1) / 10 / UNCLEARED[chunkOptionsOf(options).size],
  unusedOptions: ['depth', 'pathGrowth', 'pathLength', 'reserveLanes'],
  addsLand: true,
  hasTrails: false,
  minBranchSteps: 1,
  checkLevels,
  checkOptions,

  begin,
  restoreLand(draft) {
    fillLand(draft, draft.start.bounds)
    emptyGaps(draft)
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
    const cause = `${idOf(track.index)} has a claim, so only an expansion can make it longer`
    return refusalAt('claim', track.head, cause)
  },

  needsLane: () => false,
  mayHaveLength: () => true,
  check: checkChunks,
}

// The way of a front through new land. In each row it takes one step out, and may then swing to one
// side. A swing is a signed number of tiles, positive towards the first of `sidesOf` its heading.

import { DX, DY, distanceAlong, type Heading, keyAt, opposite, sidesOf } from '../../geometry'
import { NO_TILE } from '../../grid/cell'
import { type Random, rollAt, rollIn } from '../../grid/random'
import { roadOrTrailBits } from '../../model/paving'
import type { Front, Step } from '../../model/tracks'
import type { TileMapState } from '../../model/types'

/** The maximum number of rows of one search. Deeper strips take several. */
export const MAX_SEARCH_ROWS = 3
const LONGEST_SWING = 6
/** A front stays this far inside its quarter of the map, which leaves land between it and the next. */
const MARGIN = 2
/** Nearer to the base than this a front runs straight, or the towers there would cover most of all four. */
const FIRST_SWING = 5
/** A front heads for one position across its quarter for this many rows, and then for another. */
const AIM_ROWS = 7

// How good a way looks. The weights are tuned together; changing one changes seeded maps.
/** Gained for each tile of a swing. */
const SWING_TILE = 10
/** Lost for a swing of one tile, and for one in the row after another: both look like stairs. */
const JOG = 14
const STAIR = 36
/** Gained for swinging back after a row's gap, which makes a pocket for towers. */
const POCKET = 20
/** Lost for a swing in the last row, which leaves the next expansion's first row only a stair. */
const LAST_ROW = 7
/** Gained for each tile by which a swing comes nearer to the aim, and lost for each tile away. */
const SWING_AIM = 3
/** Up to this is gained at random, so that the same surroundings do not always give the same way. */
const SWING_NOISE = 14

/** How many tiles the first new row has to one side of a front, before the edge or another way. */
function roomBeside(state: TileMapState, { x, y }: Step, side: Heading): number {
  for (let room = 0; room < LONGEST_SWING; room++) {
    const inward = state.grid.get(x + (room + 1) * DX[side], y + (room + 1) * DY[side])
    if (inward === NO_TILE || inward & roadOrTrailBits(state)) return room
  }
  return LONGEST_SWING
}

/** The sign of a front's last swing, and the rows since. The sign is 0 if it was long ago. */
function lastSwing({ heading, head }: Front): [sign: number, rowsSince: number] {
  let step = head
  let rows = 0
  while (step.heading === heading && step.previous && rows < MAX_SEARCH_ROWS) {
    step = step.previous
    rows++
  }
  const side = step.previous ? sidesOf(heading).indexOf(step.heading) : -1
  return [[0, 1, -1][side + 1], rows]
}

/** The best swing for each of the next `rows`, with `spare` tiles among them at most. */
export function bestSwings(
  state: TileMapState,
  front: Front,
  rows: number,
  spare: number,
  random: Random,
): number[] {
  const { heading, head } = front
  const { base } = state.start
  const [sideways] = sidesOf(heading)
  const { minX, minY, maxX, maxY } = state.grid.bounds
  const corners = [
    distanceAlong(sideways, base, { x: minX, y: minY }),
    distanceAlong(sideways, base, { x: maxX, y: maxY }),
  ]
  const lowRim = Math.min(...corners)
  const highRim = Math.max(...corners)
  const out = distanceAlong(heading, base, head)
  const aimRoll = rollAt(state.key[1], keyAt(heading, Math.floor(out / AIM_ROWS)))
  const aim = Math.round((2 * aimRoll - 1) * out)
  const salt = rollIn(random, [0, 0xfff_ffff])
  const swings: number[] = []
  let best: number[] = []
  let bestScore = -Infinity

  /** Tries each swing in `row`, from `offset`. The last swing had `sign`, `since` rows ago. */
  function tryRow(
    row: number,
    offset: number,
    left: number,
    sign: number,
    since: number,
    soFar: number,
  ): void {
    if (row === rows) {
      if (soFar > bestScore) [best, bestScore] = [swings.slice(), soFar]
      return
    }
    swings[row] = 0
    tryRow(row + 1, offset, left, sign, since + 1, soFar)
    const distance = out + row + 1
    if (distance < FIRST_SWING) return
    const quarter = distance - MARGIN
    for (let way = 1; way >= -1; way -= 2) {
      // Swinging back in the very next row would run alongside the last swing.
      if (since === 0 && way === -sign) continue
      const toLimit = Math.min(quarter, way > 0 ? highRim : -lowRim) - way * offset
      const room =
        row > 0 ? LONGEST_SWING : roomBeside(state, head, way > 0 ? sideways : opposite(sideways))
      const shape =
        Math.floor(SWING_NOISE * rollAt(salt, keyAt(way, row))) +
        (since === 0 ? -STAIR : way === -sign ? POCKET : 0) -
        (row === rows - 1 ? LAST_ROW : 0)
      for (let tiles = Math.min(left, toLimit, room); tiles > 0; tiles--) {
        const end = offset + way * tiles
        const gain = Math.abs(aim - offset) - Math.abs(aim - end)
        const score = shape + SWING_TILE * tiles + SWING_AIM * gain - (tiles === 1 ? JOG : 0)
        swings[row] = way * tiles
        tryRow(row + 1, end, left - tiles, way, 0, soFar + score)
      }
    }
  }

  tryRow(0, distanceAlong(sideways, base, head), spare, ...lastSwing(front), 0)
  return best
}

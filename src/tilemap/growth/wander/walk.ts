import { DX, DY, type Heading, opposite, sidesOf } from '../../geometry'
import { isOpen, PATH, RESERVED, ROAD, TYPE } from '../../grid/cell'
import { type Random, rollIn } from '../../grid/random'
import { type Step, stepsBack } from '../../model/tracks'
import type { TileMapState } from '../../model/types'
import { aimFrom } from './aim'
import { findLane } from './lanes'
import { scoreOfSteeredEnd, steeredWalk } from './steering'
import {
  CROSSING,
  LONGEST_STRAIGHT,
  leadsTo,
  PRUNE_BOUND,
  SHUT_IN,
  scoreOfRhythm,
  scoreOfTile,
} from './walk-score'

/** Below the score of any walk. A whole number keeps the search's arithmetic in integers. */
const WORST = -1_000_000

/** A few steps, and the lane that their end can keep. */
export type Walk = readonly [headings: readonly Heading[], lane: Heading | undefined]

/** What is asked of a walk. */
export interface WalkRequest {
  readonly from: Step
  readonly least: number
  readonly most: number
  /** The length at which it finishes its path, and needs no lane. */
  readonly toFinish: number
  /** The side that it heads for, if the player chose one for it. */
  readonly toward: Heading | undefined
}

/** Whether a path may cross (x, y) by (dx, dy). No fork passes: a path lies where the walk would. */
function isCrossable(
  { grid, options, tracks }: TileMapState,
  x: number,
  y: number,
  dx: number,
  dy: number,
): boolean {
  return (
    options.crossings &&
    (grid.get(x, y) & TYPE) === PATH &&
    (grid.get(x + dy, y + dx) & grid.get(x - dy, y - dx) & ROAD) !== 0 &&
    !tracks.some(({ head }) => head.x === x && head.y === y)
  )
}

/**
 * The best walk of `least` to `most` tiles that breaks no rule, if there is one. It searches depth
 * first, and prunes walks that are unlikely to score higher than the best so far.
 */
export function bestWalk(
  state: TileMapState,
  request: WalkRequest,
  random: Random,
): Walk | undefined {
  const { from, least, most, toFinish, toward } = request
  const { grid } = state
  const { reserveLanes } = state.options
  const ownAim = aimFrom(state, from)
  const steering = toward === undefined ? undefined : steeredWalk(from, toward, ownAim)
  const aim = steering?.aim ?? ownAim
  const salt = rollIn(random, [0, 0xfff_ffff])
  const headings: Heading[] = []
  let best: Walk | undefined
  let bestScore = WORST

  function endAt(x: number, y: number, length: number, soFar: number): void {
    const finishes = length === toFinish
    const waysBack = [opposite(headings[length - 1]), opposite(headings[Math.max(length - 2, 0)])]
    const lane = finishes ? undefined : findLane(grid, { x, y }, waysBack)
    const isShutIn = !finishes && lane === undefined
    let score = isShutIn ? soFar - SHUT_IN : soFar
    if (steering && !(isShutIn && reserveLanes)) {
      score += scoreOfSteeredEnd(grid, steering, { x, y }, waysBack)
    }
    if (score <= bestScore || (isShutIn && reserveLanes)) return
    bestScore = score
    best = [headings.slice(0, length), reserveLanes ? lane : undefined]
  }

  /** Tries each way on. The likeliest goes first, so that more of the others are cut short. */
  function goOn(
    x: number,
    y: number,
    length: number,
    heading: Heading,
    run: number,
    soFar: number,
  ): void {
    const sides = sidesOf(heading)
    const side = leadsTo(aim, x, y, sides[0]) ? sides[0] : sides[1]
    const turned = soFar + scoreOfRhythm(run, true)
    const turnsFirst = run > 1 && !leadsTo(aim, x, y, heading)
    if (turnsFirst) step(x, y, length, side, 1, turned)
    step(x, y, length, heading, run + 1, soFar + scoreOfRhythm(run, false))
    if (!turnsFirst) step(x, y, length, side, 1, turned)
    step(x, y, length, opposite(side), 1, turned)
  }

  /** Takes a step after `length` others. It will be the last of `run` in a line. */
  function step(
    fromX: number,
    fromY: number,
    length: number,
    heading: Heading,
    run: number,
    soFar: number,
  ): void {
    const left = most - length
    if (soFar + left * PRUNE_BOUND <= bestScore) return
    if (length > 1 && headings[length - 2] === opposite(heading)) return
    const dx = DX[heading]
    const dy = DY[heading]
    const x = fromX + dx
    const y = fromY + dy
    if (!isOpen(grid.get(x, y))) return
    const ahead = grid.get(x + dx, y + dy)
    const beside = grid.get(x + dy, y + dx) | grid.get(x - dy, y - dx)
    if (beside & ROAD || (beside | ahead) & RESERVED) return
    headings[length] = heading
    if (ahead & ROAD) {
      if (left < 3 || !isCrossable(state, x + dx, y + dy, dx, dy)) return
      headings[length + 1] = heading
      step(x + dx, y + dy, length + 2, heading, run + 2, soFar + CROSSING)
      return
    }
    const score = soFar + scoreOfTile(state, aim, salt, x, y, heading)
    if (left > 1) goOn(x, y, length + 1, heading, run, score)
    if (length + 1 >= least && score > bestScore) endAt(x, y, length + 1, score)
  }

  const { x, y, heading } = from
  const run = stepsBack(from, LONGEST_STRAIGHT).findIndex((link) => link.heading !== heading)
  goOn(x, y, 0, heading, run < 0 ? LONGEST_STRAIGHT : run, 0)
  // Only a fork at the base has open land behind it.
  step(x, y, 0, opposite(heading), 1, 0)
  return best
}

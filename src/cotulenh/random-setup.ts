import { BOOLEAN } from '../core/arguments'
import { createRng } from '../rng/stream'
import type { Rng, Seed } from '../rng/types'
import { attacks } from './attacks/queries'
import { Board } from './board'
import { checkOptions } from './input/options'
import { canStayOnSquare } from './model/numbering'
import { stackOf } from './model/packed'
import { acrossTheRiver, coordsOf, Grid, NAMES } from './model/squares'
import { STACKS } from './model/stacks'
import {
  ARMY,
  BLUE,
  COLORS,
  COMMANDER,
  type Color,
  HEADQUARTER,
  PIECE_SYMBOLS,
  type PieceSymbol,
  RED,
  type Square,
} from './types'

/** The options of {@link randomSetup}. */
export interface RandomSetupOptions {
  /** Whether blue's army mirrors red's, so that rank r becomes rank 13 - r. Default: `false`. */
  mirrored?: boolean | undefined
  /** Whether each side starts with two to four stacks. Default: `false`. */
  stacks?: boolean | undefined
}

/** As in the normal start, ranks 6 and 7 stay empty, so the armies do not touch. */
const ARMY_RANKS = 5
/** Armies of this depth are five ranks apart. Only a hero can capture that far. */
const OUT_OF_RANGE_RANKS = 4
/** The attempts at full depth. With any options, over a tenth of attempts have no capture. */
const MAX_ATTEMPTS = 200
/** Commanders and headquarters start on this many back ranks, away from the river. */
const BACK_RANKS = 2
/** Enough stacks to matter, and few enough to leave an army spread over its half. */
const MIN_STACKS = 2
const MAX_STACKS = 4

/** The types that share a square, carrier first. */
type Group = readonly PieceSymbol[]
/** One army, placed on red's half. */
type Half = Map<Square, Group>

function formGroups(rng: Rng, stacks: boolean): Group[] {
  const left = { ...ARMY }
  const groups: Group[] = []
  const wanted = stacks ? rng.int(MIN_STACKS, MAX_STACKS) : 0
  while (groups.length < wanted) {
    // Two engineers and two navies can always take a passenger, so a stack is always possible.
    const stack = rng.pick(STACKS.filter((types) => types.every((type) => left[type] > 0)))
    for (const type of stack) left[type]--
    groups.push(stack)
  }
  const singles = PIECE_SYMBOLS.flatMap((type) => Array.from({ length: left[type] }, () => [type]))
  return [...groups, ...singles]
}

function needsBackRank(group: Group): boolean {
  return group.includes(COMMANDER) || group.includes(HEADQUARTER)
}

function openSquares(half: Half, group: Group, depth: number): Square[] {
  const ranks = needsBackRank(group) ? BACK_RANKS : depth
  // `NAMES` ends with rank 1.
  return NAMES.slice(-ranks * Grid.Files).filter(
    (square) => !half.has(square) && canStayOnSquare(square, group[0]),
  )
}

/**
 * Each commander gets a piece in front of it, so the commanders never face each other. Such a piece
 * always exists: the other navy on water, and any land piece elsewhere.
 */
function arrange(rng: Rng, stacks: boolean, depth: number): Half {
  const half: Half = new Map()
  const groups = rng.shuffle(formGroups(rng, stacks))
  const take = (test: (group: Group) => boolean): Group =>
    groups.splice(groups.findIndex(test), 1)[0]

  const commander = take((group) => group.includes(COMMANDER))
  const commanderSquare = rng.pick(openSquares(half, commander, depth))
  half.set(commanderSquare, commander)

  const { file, rank } = coordsOf(commanderSquare)
  const squaresAhead = (group: Group): Square[] =>
    openSquares(half, group, depth).filter(
      (square) => coordsOf(square).file === file && coordsOf(square).rank > rank,
    )
  const blocker = take((group) => squaresAhead(group).length > 0)
  half.set(rng.pick(squaresAhead(blocker)), blocker)

  // Only the back ranks could fill up, so their pieces are placed first.
  const backRanksFirst = [
    ...groups.filter(needsBackRank),
    ...groups.filter((group) => !needsBackRank(group)),
  ]
  for (const group of backRanksFirst) half.set(rng.pick(openSquares(half, group, depth)), group)
  return half
}

function putHalf(board: Board, half: Half, color: Color): void {
  for (const [square, group] of half) {
    const target = color === RED ? square : acrossTheRiver(square)
    board.put(stackOf(group.map((type) => ({ type, color }))), target)
  }
}

/**
 * Retries until neither side can capture, which does not favour any valid start over another. After
 * `maxAttempts` attempts, it places the armies out of each other's range.
 */
export function dealStart(
  rng: Rng,
  { mirrored = false, stacks = false }: RandomSetupOptions,
  maxAttempts = MAX_ATTEMPTS,
): Board {
  const [forRed, forBlue] = [rng.fork('red'), rng.fork('blue')]
  const deal = (depth: number): Board => {
    const red = arrange(forRed, stacks, depth)
    const board = new Board()
    putHalf(board, red, RED)
    putHalf(board, mirrored ? red : arrange(forBlue, stacks, depth), BLUE)
    return board
  }
  for (let attempts = 0; attempts < maxAttempts; attempts++) {
    const board = deal(ARMY_RANKS)
    if (COLORS.every((color) => attacks(board, color).length === 0)) return board
  }
  return deal(OUT_OF_RANGE_RANKS)
}

/**
 * Creates a random start position with two complete armies. It passes every rule of
 * {@link validateFreeSetup}, for every seed.
 *
 * - Each piece is on a square that {@link canStayOnSquare} allows, so `@cotulenh/core` can load the
 *   result.
 * - Ranks 6 and 7 are empty. Commanders and headquarters are on their side's two back ranks.
 * - Each commander has a friendly piece ahead of it on its file.
 * - As in the normal start, neither side can capture.
 *
 * @throws `invalid-options` for an unknown option or a bad value.
 * @throws `invalid-argument` if the seed is not valid.
 *
 * @example
 * ```ts
 * import { boardToText, randomSetup } from 'rulesmith/cotulenh'
 *
 * console.log(boardToText(randomSetup('2026-01-01', { mirrored: true, stacks: true })))
 * ```
 */
export function randomSetup(seed: Seed, options?: RandomSetupOptions): Board {
  checkOptions(options, { mirrored: BOOLEAN, stacks: BOOLEAN })
  return dealStart(createRng(seed), options ?? {})
}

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

/** What kind of position {@link randomSetup} makes. */
export interface RandomSetupOptions {
  /** Give blue red's army, with rank r on rank 13 - r. Default: `false`. */
  mirrored?: boolean | undefined
  /** Start a few pieces of each side in stacks. Default: `false`. */
  stacks?: boolean | undefined
}

/** As in the ordinary start, the banks of the river stay empty, so the armies do not touch. */
const ARMY_RANKS = 5
/** Armies this deep are five ranks apart, which is past the range of every piece but a hero. */
const OUT_OF_RANGE_RANKS = 4
/** How often armies of the full depth are dealt. Under each option, over a tenth have no capture. */
const MOST_DEALS = 200
/** Commanders and headquarters keep to these ranks, away from the river where play begins. */
const REAR_RANKS = 2
/** Enough stacks to matter, and few enough to leave an army spread over its half. */
const FEWEST_STACKS = 2
const MOST_STACKS = 4

/** The types that share a square, carrier first. */
type Group = readonly PieceSymbol[]
/** One army, as if it were red's. */
type Half = Map<Square, Group>

function formGroups(rng: Rng, stacks: boolean): Group[] {
  const left = { ...ARMY }
  const groups: Group[] = []
  const wanted = stacks ? rng.int(FEWEST_STACKS, MOST_STACKS) : 0
  while (groups.length < wanted) {
    // Two engineers and two navies can always take a passenger, so there is one to pick.
    const stack = rng.pick(STACKS.filter((types) => types.every((type) => left[type] > 0)))
    for (const type of stack) left[type]--
    groups.push(stack)
  }
  const singles = PIECE_SYMBOLS.flatMap((type) => Array.from({ length: left[type] }, () => [type]))
  return [...groups, ...singles]
}

function keepsToRear(group: Group): boolean {
  return group.includes(COMMANDER) || group.includes(HEADQUARTER)
}

function openSquares(half: Half, group: Group, depth: number): Square[] {
  const ranks = keepsToRear(group) ? REAR_RANKS : depth
  // The names end with rank 1.
  return NAMES.slice(-ranks * Grid.Files).filter(
    (square) => !half.has(square) && canStayOnSquare(square, group[0]),
  )
}

/**
 * Each commander gets a piece in front of it, so no two halves have facing commanders. Such a
 * piece always exists: the other navy on water, and any land piece elsewhere.
 */
function arrange(rng: Rng, stacks: boolean, depth: number): Half {
  const half: Half = new Map()
  const groups = rng.shuffle(formGroups(rng, stacks))
  const take = (test: (group: Group) => boolean): Group =>
    groups.splice(groups.findIndex(test), 1)[0]

  const commander = take((group) => group.includes(COMMANDER))
  const post = rng.pick(openSquares(half, commander, depth))
  half.set(post, commander)

  const { file, rank } = coordsOf(post)
  const squaresAhead = (group: Group): Square[] =>
    openSquares(half, group, depth).filter(
      (square) => coordsOf(square).file === file && coordsOf(square).rank > rank,
    )
  const screen = take((group) => squaresAhead(group).length > 0)
  half.set(rng.pick(squaresAhead(screen)), screen)

  // The rear is the only ground that could fill up, so it is settled first.
  const rearFirst = [
    ...groups.filter(keepsToRear),
    ...groups.filter((group) => !keepsToRear(group)),
  ]
  for (const group of rearFirst) half.set(rng.pick(openSquares(half, group, depth)), group)
  return half
}

function putHalf(board: Board, half: Half, color: Color): void {
  for (const [square, group] of half) {
    const target = color === RED ? square : acrossTheRiver(square)
    board.put(stackOf(group.map((type) => ({ type, color }))), target)
  }
}

/**
 * Deals until neither side can capture, which keeps each such start as likely as it was. After
 * `mostDeals`, the armies are dealt out of each other's range.
 */
export function dealStart(
  rng: Rng,
  { mirrored = false, stacks = false }: RandomSetupOptions,
  mostDeals = MOST_DEALS,
): Board {
  const [forRed, forBlue] = [rng.fork('red'), rng.fork('blue')]
  const deal = (depth: number): Board => {
    const red = arrange(forRed, stacks, depth)
    const board = new Board()
    putHalf(board, red, RED)
    putHalf(board, mirrored ? red : arrange(forBlue, stacks, depth), BLUE)
    return board
  }
  for (let deals = 0; deals < mostDeals; deals++) {
    const board = deal(ARMY_RANKS)
    if (COLORS.every((color) => attacks(board, color).length === 0)) return board
  }
  return deal(OUT_OF_RANGE_RANKS)
}

/**
 * Two complete armies that pass every rule of {@link validateFreeSetup}, each piece where
 * {@link canStayOnSquare} lets it stay. As in the ordinary start, neither side can capture.
 * Ranks 6 and 7 stay empty, and commanders and headquarters start on their two back ranks.
 * @example
 * ```ts
 * import { boardToText, randomSetup } from 'rulesmith/cotulenh'
 *
 * console.log(boardToText(randomSetup('2026-01-01', { mirrored: true, stacks: true })))
 * ```
 * @throws `invalid-options`, and `invalid-argument` for a bad seed.
 */
export function randomSetup(seed: Seed, options?: RandomSetupOptions): Board {
  checkOptions(options, { mirrored: BOOLEAN, stacks: BOOLEAN })
  return dealStart(createRng(seed), options ?? {})
}

import { BOOLEAN } from '../../core/arguments'
import type { Board } from '../board'
import { checkedBoard } from '../input/board'
import { checkOptions } from '../input/options'
import { COLOR, listOf, oneOf } from '../input/requirements'
import { coordsOf, Grid } from '../model/squares'
import type { ReasonParams } from '../reasons'
import { flattenPiece } from '../setup/pieces'
import { ARMY, COLORS, type Color, PIECE_SYMBOLS, type Placement } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { startViolationOf } from '../words/violation'
import { facingCommanders, firstCheckOn, missingCommander } from './commanders'

/** The rules that {@link validateFreeSetup} checks. */
export const FREE_SETUP_RULES = Object.freeze([
  'commander-missing',
  'heroic',
  'army',
  'own-half',
  'commanders-facing',
  'wrong-color',
  'in-check',
] as const)

/** The id of a free set-up rule. {@link validateFreeSetup} describes each one. */
export type FreeSetupRule = (typeof FREE_SETUP_RULES)[number]

/** The options of {@link validateFreeSetup}. */
export interface FreeSetupOptions {
  /**
   * Checks only this player's secret half. A piece of the other colour is then `wrong-color`, and
   * `commanders-facing` and `in-check` are not checked. Default: both sides are checked.
   */
  side?: Color | undefined
  /**
   * Whether a side must have its whole army. If `false`, it may have fewer pieces. Default:
   * `false`.
   */
  complete?: boolean | undefined
  /** The rules not to check. Default: none. */
  skip?: readonly FreeSetupRule[] | undefined
}

/** Each side's ranks, counted from 1. */
const HALVES = {
  r: { from: 1, to: Grid.RanksInAHalf },
  b: { from: Grid.RanksInAHalf + 1, to: Grid.Ranks },
}

/** Every single piece with its square, including passengers. */
function unitsOf(placements: readonly Placement[]): Placement[] {
  return placements.flatMap(({ square, piece }) =>
    flattenPiece(piece).map((unit) => ({ square, piece: unit })),
  )
}

/** The fields that identify one piece in a violation. */
function fieldsOf({ square, piece: { type, color } }: Placement): ReasonParams['starts-as-hero'] {
  return { square, type, color }
}

function heroes(units: readonly Placement[]): CotulenhViolation[] {
  return units
    .filter(({ piece }) => piece.heroic)
    .map((unit) => startViolationOf('starts-as-hero', fieldsOf(unit), fieldsOf(unit)))
}

function wrongCounts(
  units: readonly Placement[],
  color: Color,
  complete: boolean,
): CotulenhViolation[] {
  return PIECE_SYMBOLS.flatMap((type) => {
    const placed = units.filter(({ piece }) => piece.type === type)
    const army = ARMY[type]
    const params = { color, type, count: placed.length, army }
    if (placed.length > army) return [startViolationOf('too-many', params, fieldsOf(placed[army]))]
    return complete && placed.length < army
      ? [startViolationOf('too-few', params, { type, color })]
      : []
  })
}

function outsideOwnHalf(placements: readonly Placement[], color: Color): CotulenhViolation[] {
  const { from, to } = HALVES[color]
  return placements
    .filter(({ square }) => {
      const rank = coordsOf(square).rank + 1
      return rank < from || rank > to
    })
    .map((placement) =>
      startViolationOf('wrong-half', { ...fieldsOf(placement), from, to }, fieldsOf(placement)),
    )
}

function faultsOfSide(
  placements: readonly Placement[],
  color: Color,
  complete: boolean,
): CotulenhViolation[] {
  const own = placements.filter(({ piece }) => piece.color === color)
  const units = unitsOf(own)
  return [
    ...missingCommander(units, color),
    ...heroes(units),
    ...wrongCounts(units, color, complete),
    ...outsideOwnHalf(own, color),
  ]
}

function opponentsPieces(placements: readonly Placement[], side: Color): CotulenhViolation[] {
  return placements
    .filter(({ piece }) => piece.color !== side)
    .map((placement) =>
      startViolationOf('opponents-piece', { ...fieldsOf(placement), side }, fieldsOf(placement)),
    )
}

/** Neither player could see these from their own half, so the violations have no `color`. */
function faultsOfBoth(board: Board, placements: readonly Placement[]): CotulenhViolation[] {
  const checks = COLORS.flatMap((color) => firstCheckOn(board, color))
  return [
    ...facingCommanders(placements),
    ...checks.map((check) => startViolationOf('starts-in-check', check, { square: check.square })),
  ]
}

/**
 * Checks a board as the start of a game with free set-up, in which each player arranges their own
 * army. Returns the violations, or an empty array. The rules are this library's interpretation of
 * the game's published rules:
 *
 * - `commander-missing`: each side must have a commander.
 * - `heroic`: no piece can start as a hero.
 * - `army`: a side cannot have more of a type than {@link ARMY} gives, including passengers. With
 *   `complete`, it must have exactly that many.
 * - `own-half`: red must be on ranks 1 to 6, and blue on ranks 7 to 12.
 * - `commanders-facing`: commanders on the same file or rank must have a piece between them, even
 *   if they are carried.
 * - `in-check`: neither commander can be in check, whichever side is to move. The violation names
 *   the first attacker.
 * - `wrong-color`: with `side`, the board must contain only that player's pieces. These violations
 *   come last. If you show only one violation, look for this rule first, because the wrong
 *   player's half also breaks other rules.
 *
 * A server checks each half with `side`, merges the halves, and then checks the whole board.
 * Neither player could see the other half, so `commanders-facing` and `in-check` have no `color`.
 * Ask both players to set up again, or `skip` those rules. For `in-check`, `params.color` says
 * whose commander it is.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}.
 * @throws `invalid-options` for an unknown option or a bad value.
 *
 * @example
 * ```ts
 * import { Board, validateFreeSetup } from 'rulesmith/cotulenh'
 *
 * const half = new Board()
 * half.place({ type: 'c', color: 'r' }, 'g8')
 * console.log(validateFreeSetup(half, { side: 'r' }).map(({ rule }) => rule)) // [ 'own-half' ]
 * ```
 */
export function validateFreeSetup(
  board: Board,
  options?: FreeSetupOptions,
): CotulenhViolation<FreeSetupRule>[] {
  const placements = checkedBoard(board).pieces()
  checkOptions(options, { side: COLOR, complete: BOOLEAN, skip: listOf(oneOf(FREE_SETUP_RULES)) })
  const { side, complete = false, skip } = options ?? {}
  const faults = [
    ...(side ? [side] : COLORS).flatMap((color) => faultsOfSide(placements, color, complete)),
    ...(side ? opponentsPieces(placements, side) : faultsOfBoth(board, placements)),
  ]
  const skipped = new Set<string>(skip)
  return faults.filter(({ rule }) => !skipped.has(rule)) as CotulenhViolation<FreeSetupRule>[]
}

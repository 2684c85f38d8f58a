import { BOOLEAN, type Requirement } from '../../core/arguments'
import type { Board } from '../board'
import { checkedBoard } from '../input/board'
import { checkOptions } from '../input/options'
import { COLOR } from '../input/requirements'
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

/** The id of a rule of free set-up. */
export type FreeSetupRule = (typeof FREE_SETUP_RULES)[number]

/** What {@link validateFreeSetup} checks. */
export interface FreeSetupOptions {
  /** Check one player's secret half, on which the other colour is `wrong-color`. Default: both. */
  side?: Color | undefined
  /** Ask for the whole army, not just for no more than it holds. Default: `false`. */
  complete?: boolean | undefined
  /** The rules that your players do without. Default: none. */
  skip?: readonly FreeSetupRule[] | undefined
}

/** Each side's ranks, counted from 1. */
const HALVES = {
  r: { from: 1, to: Grid.RanksInAHalf },
  b: { from: Grid.RanksInAHalf + 1, to: Grid.Ranks },
}

/** Every piece on its own, carried or not, with its square. */
function unitsOf(placements: readonly Placement[]): Placement[] {
  return placements.flatMap(({ square, piece }) =>
    flattenPiece(piece).map((unit) => ({ square, piece: unit })),
  )
}

/** The fields by which a violation names one piece. */
function about({ square, piece: { type, color } }: Placement): ReasonParams['starts-as-hero'] {
  return { square, type, color }
}

function heroes(units: readonly Placement[]): CotulenhViolation[] {
  return units
    .filter(({ piece }) => piece.heroic)
    .map((unit) => startViolationOf('starts-as-hero', about(unit), about(unit)))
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
    if (placed.length > army) return [startViolationOf('too-many', params, about(placed[army]))]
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
    .map((stray) => startViolationOf('wrong-half', { ...about(stray), from, to }, about(stray)))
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

function intruders(placements: readonly Placement[], side: Color): CotulenhViolation[] {
  return placements
    .filter(({ piece }) => piece.color !== side)
    .map((intruder) =>
      startViolationOf('opponents-piece', { ...about(intruder), side }, about(intruder)),
    )
}

/** What neither player could see from their own half, so these violations blame no `color`. */
function faultsOfBoth(board: Board, placements: readonly Placement[]): CotulenhViolation[] {
  const checks = COLORS.flatMap((color) => firstCheckOn(board, color))
  return [
    ...facingCommanders(placements),
    ...checks.map((check) => startViolationOf('starts-in-check', check, { square: check.square })),
  ]
}

const RULE_LIST: Requirement = {
  expected: `an array with only these ids: ${FREE_SETUP_RULES.join(', ')}`,
  // Unlike `every`, `findIndex` also visits the holes of a sparse array.
  accepts: (value) =>
    Array.isArray(value) && value.findIndex((id) => !FREE_SETUP_RULES.includes(id)) < 0,
}

/**
 * Every way in which a board falls short as the start of a game with free set-up.
 *
 * Rules: `commander-missing`, `heroic`, `army` and `own-half`; then `commanders-facing` and
 * `in-check` for a whole board, or `wrong-color` for one `side`.
 * @example
 * ```ts
 * import { Board, validateFreeSetup } from 'rulesmith/cotulenh'
 *
 * const half = new Board()
 * half.place({ type: 'c', color: 'r' }, 'g8')
 * console.log(validateFreeSetup(half, { side: 'r' }).map(({ rule }) => rule)) // [ 'own-half' ]
 * ```
 * @throws `invalid-argument` for anything but a board, and `invalid-options`.
 */
export function validateFreeSetup(
  board: Board,
  options?: FreeSetupOptions,
): CotulenhViolation<FreeSetupRule>[] {
  const placements = checkedBoard(board).pieces()
  checkOptions(options, { side: COLOR, complete: BOOLEAN, skip: RULE_LIST })
  const { side, complete = false, skip } = options ?? {}
  const faults = [
    ...(side ? [side] : COLORS).flatMap((color) => faultsOfSide(placements, color, complete)),
    ...(side ? intruders(placements, side) : faultsOfBoth(board, placements)),
  ]
  const skipped = new Set<string>(skip)
  return faults.filter(({ rule }) => !skipped.has(rule)) as CotulenhViolation<FreeSetupRule>[]
}

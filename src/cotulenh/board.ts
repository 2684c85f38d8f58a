import { checked } from '../core/arguments'
import { deepFreeze } from '../core/data'
import { holderOf, subscribeOf } from '../core/holder'
import * as edits from './edits'
import { loadFen } from './fen/read'
import { writeFen } from './fen/write'
import { allowsAirForceOnWater } from './input/options'
import { COLOR } from './input/requirements'
import { type Coverage, coverageOf } from './model/air-defense'
import { commanderIndex, copyOf, emptyPosition, type Position } from './model/position'
import { NAMES } from './model/squares'
import { placementsOf, readSetup, setupOf } from './setup/entries'
import { attachState, change, commit, peek, read, replace, setStatus } from './state'
import type {
  AirDefense,
  BoardOptions,
  Color,
  Piece,
  PieceSymbol,
  Placement,
  PlaceOptions,
  RelocateOptions,
  Setup,
  SetupInput,
  Square,
  StackOptions,
} from './types'
import type { CotulenhVerdict, Placed, Rejected } from './verdicts'

function putting(piece: Piece, square: Square, allowCombine: boolean) {
  return (position: Position): boolean => edits.put(position, piece, square, allowCombine)
}

/** The air defence that each board last worked out. */
const lastCoverage = new WeakMap<object, Partial<Record<Color, Coverage>>>()

/**
 * A position that always keeps the rules of placement. A refused edit changes nothing. A board
 * works behind a reactive proxy, and deep comparisons go by its position and options.
 * @example
 * ```ts
 * import { Board, START_FEN } from 'rulesmith/cotulenh'
 *
 * const board = Board.fromFen(START_FEN)
 * board.relocate('c5', 'c4', { combine: true }) // the infantry boards the navy
 * const placed = board.place({ type: 't', color: 'r' }, 'a1')
 * if (!placed.ok) console.log(placed.rule, placed.message)
 * ```
 */
export class Board {
  /**
   * An empty board, red to move.
   * @throws `invalid-options`
   */
  constructor(options?: BoardOptions) {
    attachState(this, emptyPosition(allowsAirForceOnWater(options)))
  }

  /**
   * A board with the position of a FEN.
   * @throws `invalid-options`, or as {@link Board.load} does.
   */
  static fromFen(fen: string, options?: BoardOptions): Board {
    const board = new Board(options)
    board.load(fen)
    return board
  }

  /**
   * A board with all that is legal in a setup, and the first 1,000 entries that are not. Of two
   * entries that clash, the first stands.
   * @throws `invalid-options`; `invalid-argument` for a malformed setup, turn, counter or deployment;
   * `limit-exceeded` for a deployment too long for a FEN.
   */
  static fromSetup(
    setup: SetupInput,
    options?: BoardOptions,
  ): { board: Board; rejected: Rejected[] } {
    const board = new Board(options)
    return { board, rejected: change(board, (position) => readSetup(position, setup)) }
  }

  /**
   * The classic form of {@link Board.place}: `false` for `invalid-square`, `invalid-piece`,
   * `illegal-stack`, `terrain` or `commander-limit`.
   * @throws `illegal-stack` if `allowCombine` is set and the piece cannot stack with the occupant.
   */
  put(piece: Piece, square: Square, allowCombine = false): boolean {
    // Solvers call this in a loop, on a board that nothing watches. A closure would cost a fifth more.
    const { owner, state, listeners } = holderOf<Position>(this)
    if (this === owner && !listeners) return edits.put(state, piece, square, allowCombine)
    return change(this, putting(piece, square, allowCombine))
  }

  /**
   * Puts a piece or stack on a square, in place of whatever stood there unless `combine` is set.
   * Never throws: it refuses with `invalid-options`, `invalid-square`, `invalid-piece`,
   * `illegal-stack`, `terrain` or `commander-limit`.
   * @example
   * ```ts
   * import { Board, START_FEN } from 'rulesmith/cotulenh'
   *
   * const placed = Board.fromFen(START_FEN).place({ type: 'i', color: 'r' }, 'f4', { combine: true })
   * console.log(placed.ok ? placed.piece.type : placed.message) // t: the tank carries it
   * ```
   */
  place(piece: Piece, square: Square, options?: PlaceOptions): Placed {
    return change(this, (position) => edits.place(position, piece, square, options))
  }

  /** What {@link Board.place} would answer. Changes nothing. */
  checkPlace(piece: Piece, square: Square, options?: PlaceOptions): Placed {
    return edits.place(copyOf(read(this)), piece, square, options)
  }

  /**
   * Where {@link Board.place} would succeed.
   * @throws `invalid-options`
   */
  legalSquares(piece: Piece, options?: PlaceOptions): Square[] {
    return edits.legalSquares(read(this), piece, options)
  }

  /**
   * Drags what stands on a square, or one piece of its stack, to another: all or nothing. Refuses
   * as {@link Board.place} does, and with `no-piece`, `same-square`, or `terrain` for what would
   * be left behind.
   * @example
   * ```ts
   * import { Board, START_FEN } from 'rulesmith/cotulenh'
   *
   * const dragged = Board.fromFen(START_FEN).relocate('c4', 'g5')
   * if (!dragged.ok) console.log(dragged.message) // the navy cannot stand on g5: it needs water
   * ```
   */
  relocate(from: Square, to: Square, options?: RelocateOptions): Placed {
    const draft = copyOf(peek(this))
    const placed = edits.relocate(draft, from, to, options)
    if (placed.ok) commit(this, draft)
    return placed
  }

  /** What {@link Board.relocate} would answer. Changes nothing. */
  checkRelocate(from: Square, to: Square, options?: RelocateOptions): Placed {
    return edits.relocate(copyOf(read(this)), from, to, options)
  }

  /**
   * Where {@link Board.relocate} would succeed.
   * @throws `invalid-options`
   */
  legalTargets(from: Square, options?: RelocateOptions): Square[] {
    return edits.legalTargets(copyOf(read(this)), from, options)
  }

  /**
   * Takes one piece of a stack off, named by its type or as a piece, and gives it back. The rest
   * regroups. It gives `undefined` and changes nothing if that piece is not there, or if the rest
   * would be left at sea: {@link Board.unstack} says which.
   */
  remove(square: Square, type: PieceSymbol | Piece | undefined): Piece | undefined
  /** Empties a square and gives what stood there: `undefined` for an empty or unknown square. */
  remove(square: Square): Piece | undefined
  remove(square: Square, type?: PieceSymbol | Piece): Piece | undefined {
    return change(this, (position) => edits.remove(position, square, type))
  }

  /**
   * Takes one piece off a square and gives it back; the rest of its stack regroups. Refuses with
   * `invalid-square`, `invalid-piece`, `no-piece`, or `terrain` for what would be left behind.
   */
  unstack(square: Square, type: PieceSymbol): CotulenhVerdict<{ piece: Piece }> {
    return change(this, (position) => edits.unstack(position, square, type))
  }

  /**
   * Makes the carrier, or the piece of its stack that `type` names, a hero or not. Refuses with
   * `invalid-options`, `invalid-square`, `invalid-piece` or `no-piece`.
   */
  setHeroic(square: Square, heroic: boolean, options?: StackOptions): Placed {
    return change(this, (position) => edits.setHeroic(position, square, heroic, options))
  }

  /**
   * One piece of a stack, named by its type or as a piece: `undefined` if it is not there. The
   * carrier comes with what it carries.
   */
  get(square: Square, type: PieceSymbol | Piece | undefined): Piece | undefined
  /** What stands on a square, frozen: `undefined` for an empty or unknown square. */
  get(square: Square): Piece | undefined
  get(square: Square, type?: PieceSymbol | Piece): Piece | undefined {
    return edits.get(read(this), square, type)
  }

  /** The occupied squares of one side or both, a12 to k1, with their frozen pieces. */
  pieces(color?: Color): Placement[] {
    if (color !== undefined) checked('color', COLOR, color)
    return deepFreeze(placementsOf(read(this))).filter(
      ({ piece }) => !color || piece.color === color,
    )
  }

  /** Where a side's commander is, carried or not. */
  commanderSquare(color: Color): Square | undefined {
    return NAMES[commanderIndex(read(this), checked('color', COLOR, color) === 'r' ? 0 : 1)]
  }

  /**
   * The squares that a side's anti-air guns, navies and missiles cover, each with its defenders.
   * It is the same frozen object until one of those defenders has come, gone or changed.
   */
  airDefense(color: Color): AirDefense {
    checked('color', COLOR, color)
    const { owner } = holderOf(this)
    const coverage = lastCoverage.get(owner) ?? {}
    lastCoverage.set(owner, coverage)
    coverage[color] = coverageOf(read(this).cells, color, coverage[color])
    return coverage[color].defense
  }

  /** The side to move. Setting anything but a colour throws `invalid-argument`. */
  get turn(): Color {
    return read(this).turn
  }

  set turn(color: Color) {
    setStatus(this, 'turn', color)
  }

  /** The half-move clock. Setting anything but a whole number from 0 throws `invalid-argument`. */
  get halfMoves(): number {
    return read(this).halfMoves
  }

  set halfMoves(count: number) {
    setStatus(this, 'halfMoves', count)
  }

  /** The move number. Setting anything but a whole number from 1 throws `invalid-argument`. */
  get moveNumber(): number {
    return read(this).moveNumber
  }

  set moveNumber(count: number) {
    setStatus(this, 'moveNumber', count)
  }

  /** Rises with every change to this instance, and with each `load` and `clear`: a key for caches. */
  get revision(): number {
    return read(this).revision
  }

  /**
   * Replaces the position with that of a FEN.
   * @throws `invalid-fen` with every violation, or `limit-exceeded` past 4,096 characters. The
   * board is then as it was.
   */
  load(fen: string): void {
    replace(this, loadFen(fen, peek(this).airForceOnWater))
  }

  /** The position as a FEN, with each stack in its fixed order. */
  fen(): string {
    return writeFen(read(this))
  }

  /** The FEN, so that `JSON.stringify` saves a board. {@link Board.fromFen} opens it. */
  toJSON(): string {
    return this.fen()
  }

  /**
   * Calls `listener` with this board at once, and after each change that raises its `revision`.
   * Gives a function that ends the calls. This is Svelte's store contract, and it may be passed on
   * without its board.
   * @throws `invalid-argument` for anything but a function.
   */
  get subscribe(): (listener: (board: this) => void) => () => void {
    return subscribeOf(this)
  }

  /** The position as plain data that is yours to edit. */
  toSetup(): Setup {
    return setupOf(placementsOf(read(this)), read(this))
  }

  /** Takes every piece off, and resets the turn and the counters. */
  clear(): void {
    replace(this, emptyPosition(peek(this).airForceOnWater))
  }

  /** An independent board with the same position and options, and a revision of its own. It has no listeners. */
  clone(): Board {
    const board = new Board()
    holderOf<Position>(board).state = copyOf(read(this))
    return board
  }
}

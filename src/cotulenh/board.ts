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

/** The cached air defence of each board. */
const lastCoverage = new WeakMap<object, Partial<Record<Color, Coverage>>>()

/**
 * A CoTuLenh position that always meets the placement rules. It checks terrain, stacks, and that a
 * side has at most one commander. It does not count other pieces, so a puzzle may have five tanks.
 * It knows nothing about moves or checkmate, or whether a position could arise in a game.
 *
 * An edit that breaks a rule returns a verdict with `ok: false` and changes nothing. The board
 * copies the pieces that you pass in, and the pieces that it returns are frozen, except for those
 * from {@link Board.toSetup}.
 *
 * **In a store**
 *
 * - A board works inside a reactive proxy, such as Vue's `reactive` or `ref`. An effect that calls
 *   one of its queries, such as `fen()` or `revision`, runs again after an edit through the proxy.
 *   An effect that only reads `ref.value` does not, because the board is still the same object.
 * - An edit to the original board, and not through the proxy, does not run effects again.
 *   {@link Board.subscribe} reports all edits.
 * - Any change through a read-only proxy throws `invalid-argument`. That includes Vue's `readonly`,
 *   a Valtio snapshot, and a Solid 2 store outside its setter.
 * - `deepStrictEqual` and `toEqual` compare boards by their FEN and options.
 * - `structuredClone` and `postMessage` do not copy a board. Send {@link Board.fen} or
 *   {@link Board.toSetup} instead.
 *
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
   * Creates an empty board with red to move. For the start position, use
   * `Board.fromFen(START_FEN)`.
   *
   * @throws `invalid-options` for an unknown option or a bad value.
   */
  constructor(options?: BoardOptions) {
    attachState(this, emptyPosition(allowsAirForceOnWater(options)))
  }

  /**
   * Creates a board from a FEN. {@link Board.load} describes the text that is accepted.
   *
   * @throws `invalid-options` for an unknown option or a bad value.
   * @throws `invalid-fen` or `limit-exceeded`, as {@link Board.load} does.
   */
  static fromFen(fen: string, options?: BoardOptions): Board {
    const board = new Board(options)
    board.load(fen)
    return board
  }

  /**
   * Creates a board with all the legal entries of a setup. The other entries are returned in
   * `rejected`, each with its violation.
   *
   * Entries are placed in order, so the first of two conflicting entries is kept. A second entry
   * for an occupied square is rejected as `same-square`. If any entry is rejected, `deploy` is
   * dropped. `rejected` has at most 1,000 entries. If there were more, the last violation has
   * `more: true`.
   *
   * @throws `invalid-options` for an unknown option or a bad value.
   * @throws `invalid-argument` if `pieces` is not an array of objects, or if the turn, a counter or
   * the deployment is not valid.
   * @throws `limit-exceeded` if the deployment makes the FEN longer than 4,096 characters.
   */
  static fromSetup(
    setup: SetupInput,
    options?: BoardOptions,
  ): { board: Board; rejected: Rejected[] } {
    const board = new Board(options)
    return { board, rejected: change(board, (position) => readSetup(position, setup)) }
  }

  /**
   * Like {@link Board.place}, but returns a boolean. It has the same arguments as `put` in
   * `@cotulenh/core`. It is the fastest way to edit, because it creates no verdict.
   *
   * It returns `false` for `invalid-square`, `invalid-piece`, `illegal-stack`, `terrain` or
   * `commander-limit`. The current `@cotulenh/core` throws in those cases.
   *
   * @param allowCombine - Whether to stack with the piece on the square, and not replace it.
   * Default: `false`.
   * @throws `illegal-stack` if `allowCombine` is `true` and the piece cannot stack with the one on
   * the square. The message starts like `Failed to combine pieces at d5`, and then says why.
   * @throws `invalid-argument` if `allowCombine` is not a boolean.
   */
  put(piece: Piece, square: Square, allowCombine = false): boolean {
    // A fast path for solvers, which call this in a loop. A closure would take a fifth more time.
    const { owner, state, listeners } = holderOf<Position>(this)
    if (this === owner && !listeners) return edits.put(state, piece, square, allowCombine)
    return change(this, putting(piece, square, allowCombine))
  }

  /**
   * Puts a piece or stack on a square. It replaces what is there, unless you set `combine`.
   *
   * Bad input never makes it throw. It refuses with the first of these rules that is broken:
   *
   * - `invalid-options`: an option is unknown or has a bad value.
   * - `invalid-square`: the square is not one of `a1` to `k12`.
   * - `invalid-piece`: the piece, or one that it carries, has a bad `type`, `color`, `heroic` or
   *   `carrying`. Also a piece that carries itself or has more than 4,096 parts.
   * - `illegal-stack`: the piece cannot stack with what it carries. With `combine: true`, also if
   *   it cannot stack with the piece on the square.
   * - `terrain`: the piece, or the carrier of the stack, is on the wrong terrain.
   * - `commander-limit`: the piece is or carries a commander, and its side has one on another
   *   square.
   *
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

  /** Returns the verdict that {@link Board.place} would return, without changing the board. */
  checkPlace(piece: Piece, square: Square, options?: PlaceOptions): Placed {
    return edits.place(copyOf(read(this)), piece, square, options)
  }

  /**
   * Returns the squares where {@link Board.place} would succeed, from `a12` to `k1`. The array is
   * empty for an invalid piece.
   *
   * @throws `invalid-options` for an unknown option or a bad value.
   */
  legalSquares(piece: Piece, options?: PlaceOptions): Square[] {
    return edits.legalSquares(read(this), piece, options)
  }

  /**
   * Moves the piece or stack on `from` to `to`. With the `type` option, it moves only that piece of
   * the stack. This is a drag in an editor and not a game move, so it ignores distance and the
   * turn. It either succeeds completely or changes nothing.
   *
   * It refuses as {@link Board.place} does, and also with:
   *
   * - `no-piece`: `from` is empty, or has no piece of that `type`.
   * - `same-square`: `from` and `to` are the same.
   * - `terrain`: the rest of the stack cannot be left on `from`, such as a tank on water.
   *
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

  /** Returns the verdict that {@link Board.relocate} would return, without changing the board. */
  checkRelocate(from: Square, to: Square, options?: RelocateOptions): Placed {
    return edits.relocate(copyOf(read(this)), from, to, options)
  }

  /**
   * Returns the squares to which {@link Board.relocate} would succeed, from `a12` to `k1`. The
   * array is empty if `from` is not a square or the piece is not there.
   *
   * @throws `invalid-options` for an unknown option or a bad value.
   */
  legalTargets(from: Square, options?: RelocateOptions): Square[] {
    return edits.legalTargets(copyOf(read(this)), from, options)
  }

  /**
   * Removes one piece from a stack and returns it. The other pieces stay as a smaller stack.
   *
   * `type` is a type or a piece. A piece must have the stack's colour, and what it carries is
   * removed too. Its `heroic` is ignored. `undefined` removes the whole stack.
   *
   * It returns `undefined` and changes nothing if the piece is not there, or if a passenger would
   * be left on water where it cannot be placed. {@link Board.unstack} tells you which. In
   * `@cotulenh/core`, the first case throws and the second leaves the passenger on water.
   */
  remove(square: Square, type: PieceSymbol | Piece | undefined): Piece | undefined
  /** Empties a square and returns what was on it, or `undefined` for an empty or invalid square. */
  remove(square: Square): Piece | undefined
  remove(square: Square, type?: PieceSymbol | Piece): Piece | undefined {
    return change(this, (position) => edits.remove(position, square, type))
  }

  /**
   * Removes one piece from a square, and returns it as the verdict's `piece`. The other pieces stay
   * as a smaller stack. The carrier's type removes only the carrier.
   *
   * It refuses with `invalid-square`, `invalid-piece` or `no-piece`. It refuses with `terrain` if
   * the rest cannot be left on the square, such as a tank on water.
   */
  unstack(square: Square, type: PieceSymbol): CotulenhVerdict<{ piece: Piece }> {
    return change(this, (position) => edits.unstack(position, square, type))
  }

  /**
   * Sets whether a piece is a hero. In a stack it changes the carrier, unless the `type` option
   * names another piece. The verdict's `piece` is the whole stack.
   *
   * It refuses with `invalid-options`, `invalid-square`, `invalid-piece` or `no-piece`.
   */
  setHeroic(square: Square, heroic: boolean, options?: StackOptions): Placed {
    return change(this, (position) => edits.setHeroic(position, square, heroic, options))
  }

  /**
   * Returns one piece of a stack, or `undefined` if it is not there. As in `@cotulenh/core`, the
   * carrier is returned with all that it carries.
   *
   * `type` is a type or a piece. A piece must have the stack's colour, and what it carries must be
   * in the stack too. Its `heroic` is ignored. `undefined` selects the whole stack.
   */
  get(square: Square, type: PieceSymbol | Piece | undefined): Piece | undefined
  /**
   * Returns the frozen piece or stack on a square, or `undefined` for an empty or invalid square.
   */
  get(square: Square): Piece | undefined
  get(square: Square, type?: PieceSymbol | Piece): Piece | undefined {
    return edits.get(read(this), square, type)
  }

  /**
   * Returns each occupied square with its frozen piece, from `a12` to `k1`. With `color`, it
   * returns only that side's squares.
   *
   * @throws `invalid-argument` if `color` is given and is not `r` or `b`.
   */
  pieces(color?: Color): Placement[] {
    if (color !== undefined) checked('color', COLOR, color)
    return deepFreeze(placementsOf(read(this))).filter(
      ({ piece }) => !color || piece.color === color,
    )
  }

  /**
   * Returns the square of a side's commander, even if it is carried. Returns `undefined` if the
   * side has none.
   *
   * @throws `invalid-argument` if `color` is not `r` or `b`.
   */
  commanderSquare(color: Color): Square | undefined {
    return NAMES[commanderIndex(read(this), checked('color', COLOR, color) === 'r' ? 0 : 1)]
  }

  /**
   * Returns the squares that a side's air defence covers, each with the squares of its defenders.
   *
   * An anti-air gun and a navy have level 1, and a missile has level 2. A hero has one level more.
   * A defender covers the squares where dx² + dy² ≤ level², including its own. That is up to 5, 13
   * or 29 squares. A carried piece covers nothing.
   *
   * It returns the same frozen object until a defender of that side is added, removed or changed.
   *
   * @throws `invalid-argument` if `color` is not `r` or `b`.
   */
  airDefense(color: Color): AirDefense {
    checked('color', COLOR, color)
    const { owner } = holderOf(this)
    const coverage = lastCoverage.get(owner) ?? {}
    lastCoverage.set(owner, coverage)
    coverage[color] = coverageOf(read(this).cells, color, coverage[color])
    return coverage[color].defense
  }

  /**
   * The side to move. It is red on a new board, and editing pieces does not change it. Setting
   * anything except `r` or `b` throws `invalid-argument`.
   *
   * A Solid 2 store keeps such an assignment to itself, and the board does not see it. If you set
   * the turn or a counter there, keep the board in a signal.
   */
  get turn(): Color {
    return read(this).turn
  }

  set turn(color: Color) {
    setStatus(this, 'turn', color)
  }

  /**
   * The half-move clock. It is 0 on a new board, and editing pieces does not change it. Setting
   * anything except a whole number from 0 to `Number.MAX_SAFE_INTEGER` throws `invalid-argument`.
   */
  get halfMoves(): number {
    return read(this).halfMoves
  }

  set halfMoves(count: number) {
    setStatus(this, 'halfMoves', count)
  }

  /**
   * The move number. It is 1 on a new board, and editing pieces does not change it. Setting
   * anything except a whole number from 1 to `Number.MAX_SAFE_INTEGER` throws `invalid-argument`.
   */
  get moveNumber(): number {
    return read(this).moveNumber
  }

  set moveNumber(count: number) {
    setStatus(this, 'moveNumber', count)
  }

  /**
   * A number that increases with every change, and with every `load` and `clear`. A refused edit
   * does not increase it, and nor does an edit that leaves the position as it was.
   *
   * Use it as the key of a cache or a redraw. Only compare revisions of the same board.
   */
  get revision(): number {
    return read(this).revision
  }

  /**
   * Replaces the position with the one in a FEN. The board keeps its options and listeners.
   *
   * {@link Board.fen} describes the format. These variations are also accepted:
   *
   * - `R` or `B` as the side to move, a stack in any order, and `(T)` for `T`.
   * - A `+` before a stack, which applies to the next letter: `+(IT)` is `(T+I)`.
   * - Missing last fields, which default to `r - - 0 1`. `@cotulenh/core` does not accept that.
   * - A board without commanders, or with no pieces at all.
   *
   * **Pasted text.** The FEN may be inside a link, quotes, a code fence, JSON, HTML, a sentence or
   * a PGN. The text around it is ignored, so the moves of a PGN are not played. These are decoded:
   *
   * - Any white space between the fields, and a byte-order mark.
   * - From a URL: `_` or `+` between the fields, and percent escapes.
   * - From JSON, Markdown or HTML: backslash escapes, the `>` of a quoted line, entities and tags.
   * - From a chat or a word processor: long dashes and zero-width characters.
   * - A line break anywhere in the ranks, or a space in the ranks that is not before a piece.
   *
   * Text that could be a damaged part of the FEN is never ignored. So a FEN without its last fields
   * must end at a quote or at punctuation, because a word after it is read as the next field. A
   * single `r`, `b`, dash or number after that punctuation is refused too. Text with no FEN, or
   * with more than one possible meaning, gives one `fen-syntax` violation. {@link ReasonParams}
   * lists the reasons.
   *
   * In Chinese or Japanese text, put a space or punctuation such as `：`, `。` or `「` around the FEN.
   * A letter, an emoji, `＋` or a full-width parenthesis that touches the ranks is refused.
   *
   * @throws `invalid-fen` with all the violations that {@link validateFen} lists. The board does
   * not change.
   * @throws `limit-exceeded` if the text is longer than 4,096 characters, including any text around
   * the FEN.
   */
  load(fen: string): void {
    replace(this, loadFen(fen, peek(this).airForceOnWater))
  }

  /**
   * Returns the position as a FEN, such as {@link START_FEN}. The FEN does not include the board's
   * options.
   *
   * - The 12 ranks come first, from rank 12 to rank 1, separated by `/`. Red is upper case and blue
   *   is lower case. A number is a run of 1 to 11 empty squares.
   * - A stack is in parentheses, in the order of {@link STACKS}. A `+` before a letter marks a
   *   hero.
   * - Then come the side to move, two dashes, the half-move clock and the move number.
   * - A seventh field is a deployment in progress: see {@link Setup.deploy}.
   *
   * To put a FEN in a link, use `URLSearchParams`. A plain `+` in a URL is read as a space, so a
   * hero at the very start of the FEN would silently become a normal piece.
   */
  fen(): string {
    return writeFen(read(this))
  }

  /**
   * Returns the FEN, so `JSON.stringify` saves a board as a string. {@link Board.fromFen} reads it.
   * The options are not saved, so pass them again.
   */
  toJSON(): string {
    return this.fen()
  }

  /**
   * `subscribe(listener)` calls `listener` with this board now, and again after each change that
   * increases {@link Board.revision}. It returns a function that unsubscribes. A refused edit does
   * not call the listener.
   *
   * This is Svelte's store contract. It is always the same function and does not need `this`, so
   * you can pass `board.subscribe` straight to React's `useSyncExternalStore`.
   *
   * If a listener throws after a change, the change is kept and the other listeners are still
   * called. The edit then throws the first error. If it throws in the first call, `subscribe`
   * throws that error and the listener is not added.
   *
   * @throws `invalid-argument` if `listener` is not a function.
   */
  get subscribe(): (listener: (board: this) => void) => () => void {
    return subscribeOf(this)
  }

  /**
   * Returns a copy of the position as plain data, which you can edit. {@link Board.fromSetup} reads
   * it.
   */
  toSetup(): Setup {
    return setupOf(placementsOf(read(this)), read(this))
  }

  /** Removes all pieces, and resets the turn and the counters. Options and listeners are kept. */
  clear(): void {
    replace(this, emptyPosition(peek(this).airForceOnWater))
  }

  /**
   * Returns an independent board with the same position and options, and with no listeners. Its
   * `revision` changes independently of this board's.
   */
  clone(): Board {
    const board = new Board()
    holderOf<Position>(board).state = copyOf(read(this))
    return board
  }
}

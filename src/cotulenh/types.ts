/** The red side. It starts on ranks 1 to 6, moves first, and is upper case in a FEN. */
export const RED = 'r'
/** The blue side. It starts on ranks 7 to 12, and is lower case in a FEN. */
export const BLUE = 'b'
/** Both sides, red first. */
export const COLORS = Object.freeze([RED, BLUE] as const)
/** A side: {@link RED} or {@link BLUE}. */
export type Color = (typeof COLORS)[number]

export function opposite(color: Color): Color {
  return color === RED ? BLUE : RED
}

/** The commander. A side can have only one. */
export const COMMANDER = 'c'
/** Infantry. */
export const INFANTRY = 'i'
/** A tank. It can carry a commander, infantry or militia. */
export const TANK = 't'
/** Militia. */
export const MILITIA = 'm'
/** An engineer. It can carry artillery, an anti-air gun or a missile. */
export const ENGINEER = 'e'
/** Artillery. */
export const ARTILLERY = 'a'
/** An anti-air gun. It has air defence level 1. */
export const ANTI_AIR = 'g'
/** A missile. It has air defence level 2. */
export const MISSILE = 's'
/**
 * An air force. It can carry a tank, and one commander, infantry or militia. It may be placed on
 * water, but may not end a move there: see {@link BoardOptions.airForceOnWater}.
 */
export const AIR_FORCE = 'f'
/**
 * A navy. It has air defence level 1, and is the only piece that cannot be placed on `land`. It can
 * carry a tank, or an air force, or one commander, infantry or militia. It can also carry an air
 * force together with one of the others.
 */
export const NAVY = 'n'
/** A headquarters. It can carry a commander. */
export const HEADQUARTER = 'h'

/** The eleven types of piece. */
export const PIECE_SYMBOLS = Object.freeze([
  COMMANDER,
  INFANTRY,
  TANK,
  MILITIA,
  ENGINEER,
  ARTILLERY,
  ANTI_AIR,
  MISSILE,
  AIR_FORCE,
  NAVY,
  HEADQUARTER,
] as const)
/** A type of piece, as its lower-case FEN letter. */
export type PieceSymbol = (typeof PIECE_SYMBOLS)[number]

/**
 * The number of pieces of each type that a side starts with, 19 in all. A {@link Board} does not
 * enforce these numbers, except for the commander. {@link validateFreeSetup} does.
 */
export const ARMY: Readonly<Record<PieceSymbol, number>> = Object.freeze({
  c: 1,
  i: 2,
  t: 2,
  m: 1,
  e: 2,
  a: 2,
  g: 2,
  s: 1,
  f: 2,
  n: 2,
  h: 2,
})

/** One of the 132 squares: a lower-case file from `a` to `k`, and a rank from 1 to 12. */
export type Square =
  `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j' | 'k'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`

/** The coordinates of a square. `a1` is file 0, rank 0. */
export interface Coords {
  /** From 0 for file a to 10 for file k. */
  file: number
  /** From 0 for rank 1 to 11 for rank 12. */
  rank: number
}

/** The terrain of a square. `mixed` accepts both navies and land pieces. See {@link terrainAt}. */
export type Terrain = 'water' | 'mixed' | 'land'

/**
 * One piece, or a stack of pieces. {@link STACKS} lists the legal stacks.
 *
 * You can give a stack in any order and with any nesting. A board flattens it and picks the carrier
 * from its types, so an air force that carries a navy becomes a navy that carries an air force.
 * Each piece keeps its own `heroic`.
 *
 * A board ignores other fields, such as your own `id`, and does not store them. So a misspelt field
 * is not an error.
 */
export interface Piece {
  /** The type of the piece. In a stack, this is the carrier's type. */
  type: PieceSymbol
  /** The side that owns the piece. */
  color: Color
  /**
   * Whether this piece is a hero. It does not apply to the passengers. Default: `false`. It is
   * always set on a piece that the library returns.
   */
  heroic?: boolean | undefined
  /**
   * The passengers of a stack. A single piece that the library returns does not have this field.
   */
  carrying?: readonly Piece[] | undefined
}

/** A piece or stack with its square. */
export interface Placement {
  /** The square that the piece is on. */
  square: Square
  /** The piece or stack. */
  piece: Piece
}

/**
 * A position as plain data that you can edit. It is not checked, so it may break any placement
 * rule. {@link parseFen} and {@link Board.toSetup} return one. {@link makeFen} and
 * {@link Board.fromSetup} take one.
 */
export interface Setup {
  /** One entry for each occupied square. */
  pieces: Placement[]
  /** The side to move. */
  turn: Color
  /** The half-move clock: a whole number from 0 to `Number.MAX_SAFE_INTEGER`. */
  halfMoves: number
  /** The move number: a whole number from 1 to `Number.MAX_SAFE_INTEGER`. */
  moveNumber: number
  /**
   * A deployment in progress: the seventh field of a FEN, such as `c3:(NF):T>c5...`. The other
   * fields describe the position before the deployment.
   *
   * It must be a square, a colon, and then only pieces, squares and move symbols. Its moves are not
   * checked. A board keeps it until a piece, the turn or a counter changes.
   */
  deploy?: string | undefined
}

/** A {@link Setup} as an argument. Only `pieces` is required. */
export interface SetupInput {
  /** One entry for each occupied square, in any order. */
  readonly pieces: readonly Placement[]
  /** The side to move. Default: red. */
  readonly turn?: Color | undefined
  /** The half-move clock: a whole number from 0 to `Number.MAX_SAFE_INTEGER`. Default: 0. */
  readonly halfMoves?: number | undefined
  /** The move number: a whole number from 1 to `Number.MAX_SAFE_INTEGER`. Default: 1. */
  readonly moveNumber?: number | undefined
  /** A deployment in progress: see {@link Setup.deploy}. Default: none. */
  readonly deploy?: string | undefined
}

/**
 * What happens when a piece is placed on an occupied square.
 *
 * - `false`: it replaces the piece that is there, even an enemy or a commander.
 * - `true`: the two form a stack. If they cannot, the edit is refused with `illegal-stack`.
 * - `'auto'`: the two form a stack if they can. Otherwise it replaces the piece that is there.
 */
export type Combine = boolean | 'auto'

/** The options of a {@link Board}. They cannot change later, and a FEN does not include them. */
export interface BoardOptions {
  /**
   * Whether an air force may be placed on water without a navy to carry it. Default: `true`.
   *
   * An air force may never end a move there, and `@cotulenh/core` does not load such a position. If
   * your positions go to that engine, pass `false` or check them with {@link validatePlayable}.
   */
  airForceOnWater?: boolean | undefined
}

/** The options for placing a piece. */
export interface PlaceOptions {
  /** What happens if the square is occupied. Default: `false`, which replaces the piece there. */
  combine?: Combine | undefined
}

/** Selects one piece of a stack for an edit. */
export interface StackOptions {
  /**
   * The type of the piece to edit. The carrier's type selects only the carrier. Default: the whole
   * stack for {@link Board.relocate}, and the carrier for {@link Board.setHeroic}.
   */
  type?: PieceSymbol | undefined
}

/** The options of {@link Board.relocate}. Without `type`, the whole stack moves. */
export interface RelocateOptions extends PlaceOptions, StackOptions {}

/**
 * Maps each square under air defence to the squares of the pieces that cover it. A square that is
 * not covered has no key. See {@link Board.airDefense}.
 */
export type AirDefense = Readonly<Partial<Record<Square, readonly Square[]>>>

/** A capture that one piece could make. */
export interface Attack {
  /** The square of the attacker, or of the stack that it is in. */
  from: Square
  /** The square of the target. */
  to: Square
  /** The type of the attacker. It may be a passenger. */
  type: PieceSymbol
  /**
   * Only set if the attacker is an air force that is lost in the capture, because `to` is under
   * enemy air defence. Such an attack still gives check.
   */
  suicide?: true
}

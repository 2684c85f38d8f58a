/** The side that starts on ranks 1 to 6, moves first and is upper case in a FEN. */
export const RED = 'r'
/** The side that starts on ranks 7 to 12 and is lower case in a FEN. */
export const BLUE = 'b'
/** Both sides, red first. */
export const COLORS = Object.freeze([RED, BLUE] as const)
/** A side: {@link RED} or {@link BLUE}. */
export type Color = (typeof COLORS)[number]

export function opposite(color: Color): Color {
  return color === RED ? BLUE : RED
}

/** The commander. A side never has more than one. */
export const COMMANDER = 'c'
/** Infantry. */
export const INFANTRY = 'i'
/** A tank. It carries a commander, infantry or militia. */
export const TANK = 't'
/** Militia. */
export const MILITIA = 'm'
/** An engineer. It carries artillery, an anti-air gun or a missile. */
export const ENGINEER = 'e'
/** Artillery. */
export const ARTILLERY = 'a'
/** An anti-air gun: air defence of level 1. */
export const ANTI_AIR = 'g'
/** A missile: air defence of level 2. */
export const MISSILE = 's'
/** An air force. It carries a tank and a commander, infantry or militia. */
export const AIR_FORCE = 'f'
/** A navy: air defence of level 1, and the one piece that cannot stand on land. */
export const NAVY = 'n'
/** A headquarters. It carries a commander. */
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

/** How many of each type a side has at the start: 19 pieces. */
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

/** One of the 132 squares, from `a1` to `k12`. */
export type Square =
  `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j' | 'k'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`

/** Where a square lies: `a1` is file 0, rank 0. */
export interface Coords {
  /** From 0 for file a to 10 for file k. */
  file: number
  /** From 0 for rank 1 to 11 for rank 12. */
  rank: number
}

/** The ground of a square. Both a navy and a land piece may stand on `mixed`. */
export type Terrain = 'water' | 'mixed' | 'land'

/** One piece, or a stack of them. */
export interface Piece {
  /** What it is; in a stack, what the carrier is. */
  type: PieceSymbol
  /** Whose it is. */
  color: Color
  /** Whether this piece, not its passengers, is a hero. Always set in a result. */
  heroic?: boolean | undefined
  /** The other pieces of a stack. Left out of a result that is a single piece. */
  carrying?: readonly Piece[] | undefined
}

/** A piece or stack with its square. */
export interface Placement {
  /** Where it stands. */
  square: Square
  /** What stands there. */
  piece: Piece
}

/** A position as plain, editable and unchecked data: it may break any rule of placement. */
export interface Setup {
  /** One entry for each occupied square. */
  pieces: Placement[]
  /** The side to move. */
  turn: Color
  /** The half-move clock: 0 or more. */
  halfMoves: number
  /** The move number: 1 or more. */
  moveNumber: number
  /** A deployment in progress: the seventh field of a FEN, kept as unread text. */
  deploy?: string | undefined
}

/** A {@link Setup} as an argument. What it leaves out is as on a new board. */
export interface SetupInput {
  /** One entry for each occupied square, in any order. */
  readonly pieces: readonly Placement[]
  /** The side to move. Default: red. */
  readonly turn?: Color | undefined
  /** The half-move clock. Default: 0. */
  readonly halfMoves?: number | undefined
  /** The move number. Default: 1. */
  readonly moveNumber?: number | undefined
  /** The seventh field of a FEN, such as `c3:(NF):T>c5...`. */
  readonly deploy?: string | undefined
}

/**
 * What to do when a square is occupied: `false` replaces the occupant, `true` stacks with it or
 * refuses, and `'auto'` stacks where that is legal and otherwise replaces.
 */
export type Combine = boolean | 'auto'

/** The rules that a board keeps for its whole life. */
export interface BoardOptions {
  /**
   * Whether an air force may be placed on water without a navy under it. Pass `false` for
   * positions that `@cotulenh/core` must load. Default: `true`.
   */
  airForceOnWater?: boolean | undefined
}

/** How a piece arrives on a square. */
export interface PlaceOptions {
  /** What to do when the square is occupied. Default: `false`, which replaces the occupant. */
  combine?: Combine | undefined
}

/** Which piece of a stack an edit is about. */
export interface StackOptions {
  /** One piece of the stack. The carrier's type means the carrier alone. */
  type?: PieceSymbol | undefined
}

/** What is dragged and how it arrives. Without `type`, the whole stack moves. */
export interface RelocateOptions extends PlaceOptions, StackOptions {}

/** Each square under air defence, with the squares of the pieces that cover it. */
export type AirDefense = Readonly<Partial<Record<Square, readonly Square[]>>>

/** A capture that one piece could make. */
export interface Attack {
  /** Where the attacker stands, alone or in a stack. */
  from: Square
  /** The square that it could capture on. */
  to: Square
  /** What the attacker is. It may be a passenger. */
  type: PieceSymbol
  /** Set if the capture costs an air force its life, since `to` is under air defence. */
  suicide?: true
}

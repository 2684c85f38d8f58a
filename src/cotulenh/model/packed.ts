// biome-ignore-all lint/style/useLiteralEnumMembers: the compiler works out members of other enums too
import type { Color, Piece, PieceSymbol } from '../types'
import { Code } from './codes'

/**
 * A piece or stack as one small integer, or 0 for no piece. It has 11 bits for its types, 11 for
 * the types that are heroic, and one for its colour. Two more bits mark an illegal stack that has
 * both colours or the same type twice.
 */
export type PackedPiece = number

/** Some of the eleven types, one bit each: the low bits of a `PackedPiece`. */
export type TypeSet = number

/**
 * Each type's letter, at the index of its bit. Carriers come first, so a set's lowest bit is its
 * carrier.
 */
export const STACK_ORDER = 'nftehcimags'

/** Indexes in `STACK_ORDER`. */
enum Place {
  Navy = 0,
  AirForce = 1,
  Commander = 5,
  Last = 10,
}

// These are enums because the compiler inlines their values, which keeps `put` and `load` fast.
enum Bits {
  TypeCount = Place.Last + 1,
  Types = (1 << TypeCount) - 1,
  HeroicShift = TypeCount,
  BlueShift = HeroicShift + TypeCount,
  Blue = 1 << BlueShift,
}

/** Bit flags of a `PackedPiece`. Test them with `&`. */
export enum Part {
  Navy = 1 << Place.Navy,
  AirForce = 1 << Place.AirForce,
  Commander = 1 << Place.Commander,
  BothColors = Bits.Blue << 1,
  ATypeTwice = Bits.Blue << 2,
}

const PIECE_BY_LETTER: readonly PackedPiece[] = Array.from({ length: Code.AsciiEnd }, (_, code) => {
  const position = STACK_ORDER.indexOf(String.fromCharCode(code | Code.LowerCase))
  return position < 0 ? 0 : (1 << position) | (code & Code.LowerCase ? Bits.Blue : 0)
})

/** The piece for the character code of a FEN letter, or 0 for any other character. */
export function packLetter(code: number): PackedPiece {
  return code < Code.AsciiEnd ? PIECE_BY_LETTER[code] : 0
}

/** The set with only this type, or 0 if the value is not a type. */
export function setOf(type: unknown): TypeSet {
  const code = typeof type === 'string' && type.length === 1 ? type.charCodeAt(0) : 0
  return code >= Code.LetterA && code < Code.AsciiEnd ? PIECE_BY_LETTER[code] & Bits.Types : 0
}

export function typesOf(piece: PackedPiece): TypeSet {
  return piece & Bits.Types
}

/** The lowest bit, which is the carrier's. */
export function carrierOf(piece: PackedPiece): TypeSet {
  return piece & -piece
}

/** The types without the lowest bit. */
export function passengersOf(piece: PackedPiece): TypeSet {
  return piece & (piece - 1) & Bits.Types
}

/** The bit index of a set that has one type. */
function placeOf(type: TypeSet): number {
  return 31 - Math.clz32(type)
}

/** The character code of the carrier's type. */
export function letterOf(piece: PackedPiece): number {
  return STACK_ORDER.charCodeAt(placeOf(carrierOf(piece)))
}

/** The carrier's type. */
export function symbolOf(piece: PackedPiece): PieceSymbol {
  return String.fromCharCode(letterOf(piece)) as PieceSymbol
}

/** 0 for red and 1 for blue. */
export function sideOf(piece: PackedPiece): number {
  return (piece >> Bits.BlueShift) & 1
}

export function colorOf(piece: PackedPiece): Color {
  return sideOf(piece) ? 'b' : 'r'
}

export function isHeroic(piece: PackedPiece, type: TypeSet): boolean {
  return (piece & (type << Bits.HeroicShift)) !== 0
}

export function withHeroic(piece: PackedPiece, type: TypeSet, heroic: boolean): PackedPiece {
  return heroic ? piece | (type << Bits.HeroicShift) : piece & ~(type << Bits.HeroicShift)
}

/** Merges two pieces into one stack, which may be illegal. */
export function join(one: PackedPiece, other: PackedPiece): PackedPiece {
  if (!one) return other
  const colors = sideOf(one) !== sideOf(other) ? Part.BothColors : 0
  const repeats = typesOf(one) & typesOf(other) ? Part.ATypeTwice : 0
  return one | other | colors | repeats
}

/** The members of a stack that have these types. */
export function only(piece: PackedPiece, types: TypeSet): PackedPiece {
  if (!(piece & types)) return 0
  return piece & (types | (types << Bits.HeroicShift) | Bits.Blue)
}

export function without(stack: PackedPiece, members: PackedPiece): PackedPiece {
  return only(stack, typesOf(stack) & ~typesOf(members))
}

/** Packs a piece without its passengers. Returns 0 if a field is not valid. */
export function packOne({ type, color, heroic }: Piece): PackedPiece {
  const set = setOf(type)
  if (set === 0 || (color !== 'r' && color !== 'b')) return 0
  const piece = color === 'r' ? set : set | Bits.Blue
  if (heroic === true) return piece | (set << Bits.HeroicShift)
  return heroic === false || heroic === undefined ? piece : 0
}

/** Each member as a piece of its own, carrier first. */
export function membersOf(piece: PackedPiece): Piece[] {
  const members: Piece[] = []
  for (let rest = typesOf(piece); rest; rest = passengersOf(rest)) {
    const heroic = isHeroic(piece, carrierOf(rest))
    members.push({ type: symbolOf(rest), color: colorOf(piece), heroic })
  }
  return members
}

/** The first piece, carrying the others. */
export function stackOf([carrier, ...carrying]: readonly Piece[]): Piece {
  return carrying.length > 0 ? { ...carrier, carrying } : carrier
}

export function unpack(piece: PackedPiece): Piece {
  return stackOf(membersOf(piece))
}

import type { Square, Terrain } from '../types'
import { type PackedPiece, Part } from './packed'
import { NAMES, requireIndex, type SquareIndex } from './squares'

/** What a square offers, or what a piece can stand on. */
enum Ground {
  None = 0,
  Water = 1,
  Land = 2,
  Mixed = Water | Land,
}

/** Files a and b are the sea. File c is its coast, and the river is deep as far as file e. */
const GROUND: readonly Ground[] = NAMES.map((square) => {
  if (/[ab]/.test(square)) return Ground.Water
  return /c|[de][67]/.test(square) ? Ground.Mixed : Ground.Land
})

/** What the carrier of a legal stack can stand on. */
function groundFor(piece: PackedPiece, airForceOnWater: boolean): Ground {
  if (piece & Part.Navy) return Ground.Water
  return piece & Part.AirForce && airForceOnWater ? Ground.Mixed : Ground.Land
}

export function suitsTerrain(
  piece: PackedPiece,
  index: SquareIndex,
  airForceOnWater: boolean,
): boolean {
  return (GROUND[index] & groundFor(piece, airForceOnWater)) !== 0
}

const SQUARES_BY_GROUND = [Ground.None, Ground.Water, Ground.Land, Ground.Mixed].map((ground) =>
  NAMES.filter((_, index) => GROUND[index] & ground),
)

/** Every square for which `suitsTerrain` holds. A copy of a list is far quicker than a search. */
export function squaresSuiting(piece: PackedPiece, airForceOnWater: boolean): Square[] {
  return SQUARES_BY_GROUND[groundFor(piece, airForceOnWater)].slice()
}

/**
 * The ground of a square: water on files a and b, mixed on file c and on d6, e6, d7 and e7, and
 * land elsewhere.
 * @throws `invalid-argument` for anything but a square.
 */
export function terrainAt(square: Square): Terrain {
  const ground = GROUND[requireIndex(square)]
  if (ground === Ground.Mixed) return 'mixed'
  return ground === Ground.Water ? 'water' : 'land'
}

/** The ends of the two bridges over the river. For placing, they are ordinary land. */
export const BRIDGES: readonly Square[] = /* @__PURE__ */ Object.freeze(['f7', 'h7', 'f6', 'h6'])

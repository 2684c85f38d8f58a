import type { Square, Terrain } from '../types'
import { type PackedPiece, Part } from './packed'
import { NAMES, requireIndex, type SquareIndex } from './squares'

/** Bit flags for the terrain of a square, and for the terrain that a piece can be placed on. */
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

/** Every square where `suitsTerrain` is true. Copying an array is much faster than searching. */
export function squaresSuiting(piece: PackedPiece, airForceOnWater: boolean): Square[] {
  return SQUARES_BY_GROUND[groundFor(piece, airForceOnWater)].slice()
}

/**
 * Returns the terrain of a square. In a stack, only the carrier's type decides where it may be
 * placed.
 *
 * | terrain | squares | pieces that may be placed |
 * | --- | --- | --- |
 * | `water` | files a and b (24) | navy, and air force unless `airForceOnWater` is `false` |
 * | `mixed` | file c, d6, e6, d7 and e7 (16) | all |
 * | `land` | the other 92, including the {@link BRIDGES} | all except navy |
 *
 * @throws `invalid-argument` if `square` is not a square.
 */
export function terrainAt(square: Square): Terrain {
  const ground = GROUND[requireIndex(square)]
  if (ground === Ground.Mixed) return 'mixed'
  return ground === Ground.Water ? 'water' : 'land'
}

/** The four squares at the ends of the two bridges. For placing pieces, they are normal land. */
export const BRIDGES: readonly Square[] = /* @__PURE__ */ Object.freeze(['f7', 'h7', 'f6', 'h6'])

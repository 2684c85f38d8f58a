import { type IsometricView, type Pixel, toIsometric } from 'rulesmith/tilemap'

/** Everything is drawn at this size, and the camera scales it. */
export const VIEW = { tileWidth: 64, tileHeight: 32, elevationHeight: 9 } satisfies IsometricView

export function project(x: number, y: number, elevation = 0): Pixel {
  return toIsometric({ x, y, elevation }, VIEW)
}

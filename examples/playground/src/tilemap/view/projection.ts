import { type IsometricView, type Pixel, type Point, toIsometric } from 'rulesmith/tilemap'

/** Everything is drawn at this size, and the camera scales it. */
export const VIEW = { tileWidth: 64, tileHeight: 32, elevationHeight: 9 } satisfies IsometricView

export function project(x: number, y: number, elevation = 0): Pixel {
  return toIsometric({ x, y, elevation }, VIEW)
}

/** The place at elevation 0 that lies under a pixel. */
export function unproject({ x, y }: Pixel): Point {
  const [across, down] = [x / VIEW.tileWidth, y / VIEW.tileHeight]
  return { x: Math.round(down + across), y: Math.round(down - across) }
}

export function keyOfPoint({ x, y }: Point): string {
  return `${x} ${y}`
}

import {
  DX,
  DY,
  HEADINGS,
  type Heading,
  keyAt,
  opposite,
  pointAt,
  sideBit,
  sidesOf,
  type TileKey,
} from '../geometry'
import type { Point } from '../types'

/** Beside the bits of the sides, it marks a tile that no path may cross. */
const NO_CROSSING = 0b01_0000
/** Marks a tile onto which a path has stepped. */
const ENTERED = 0b10_0000

/** The tiles of some paths, each with the sides by which a path enters or leaves it. */
export class RoadNet {
  readonly #sides = new Map<TileKey, number>()

  #mark({ x, y }: Point, bits: number): void {
    const key = keyAt(x, y)
    this.#sides.set(key, (this.#sides.get(key) ?? 0) | bits)
  }

  isEntered({ x, y }: Point): boolean {
    return ((this.#sides.get(keyAt(x, y)) ?? 0) & ENTERED) !== 0
  }

  /** Adds a tile that a path enters from no neighbour: the base, or a tile after a gap. */
  enter(point: Point): void {
    this.#mark(point, ENTERED | NO_CROSSING)
  }

  /** Adds a step between two neighbours. */
  join(from: Point, to: Point, heading: Heading): void {
    this.#mark(from, sideBit(heading))
    this.#mark(to, ENTERED | sideBit(opposite(heading)))
  }

  /** Adds a tile that no path may cross, such as a fork. */
  close(point: Point): void {
    this.#mark(point, NO_CROSSING)
  }

  /** Whether just one path lies on a tile, and runs straight through at a right angle to `heading`. */
  isCrossable({ x, y }: Point, heading: Heading): boolean {
    const [one, other] = sidesOf(heading)
    return this.#sides.get(keyAt(x, y)) === (ENTERED | sideBit(one) | sideBit(other))
  }

  /** Visits each road tile that has a neighbouring road tile which no step joins it to. */
  forEachAlongside(visit: (point: Point) => void): void {
    this.#sides.forEach((sides, key) => {
      for (const side of HEADINGS) {
        if (sides & sideBit(side) || !this.#sides.has(key + keyAt(DX[side], DY[side]))) continue
        visit(pointAt(key))
        break
      }
    })
  }
}

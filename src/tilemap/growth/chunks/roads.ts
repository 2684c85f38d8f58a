// The roads of a generated chunk. Places here are counted from the chunk's corner.

import { DX, DY, HEADINGS, type Heading, opposite, stepFrom, stepsBetween } from '../../geometry'
import { type Random, rollIn, rollOf } from '../../grid/random'
import type { Point } from '../../types'
import { gateOf } from './cells'

/** The steps from the gate by which a road enters a chunk to one of its ends. */
export type Route = readonly Heading[]

/** How many detours of two tiles a road may take in a chunk of 7, at odds of 5:3:2:1. */
const DETOURS = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
const USUAL_SIZE = 7
/** A walk that has tried this many tiles gives up. */
const MAX_TRIES = 400
/** A main road may leave no room for a branch, so this many are drawn before plain ones are used. */
const MAX_SKETCHES = 6
/** A branch forks at least this far from its inner gate, so that it is a road of its own. */
const MIN_FORK_DISTANCE = 2

/** The road tiles inside a chunk's border. Only a gate lies on the border, so no two chunks' roads touch. */
class Sketch {
  readonly #size: number
  readonly #random: Random
  readonly #isRoad: boolean[]
  #triesLeft = 0

  constructor(size: number, random: Random, first: Point) {
    this.#size = size
    this.#random = random
    this.#isRoad = new Array(size * size).fill(false)
    this.#isRoad[first.y * size + first.x] = true
  }

  /** Whether a tile is inside the border, and touches no road but the tile that it is entered from. */
  #isClear(x: number, y: number): boolean {
    const size = this.#size
    if (x < 1 || y < 1 || x > size - 2 || y > size - 2) return false
    const road = this.#isRoad
    const at = y * size + x
    return !road[at] && +road[at - 1] + +road[at + 1] + +road[at - size] + +road[at + size] === 1
  }

  #search(from: Point, goal: Point, stepsLeft: number, steps: Heading[]): boolean {
    if (stepsBetween(from, goal) === 0) return true
    const first = rollIn(this.#random, [0, 3])
    const turn = this.#random() < 0.5 ? 1 : 3
    for (let i = 0; i < HEADINGS.length && this.#triesLeft > 0; i++) {
      const heading = (first + i * turn) % HEADINGS.length
      const next = stepFrom(from, heading)
      if (stepsBetween(next, goal) >= stepsLeft || !this.#isClear(next.x, next.y)) continue
      const at = next.y * this.#size + next.x
      this.#triesLeft--
      this.#isRoad[at] = true
      steps.push(heading)
      if (this.#search(next, goal, stepsLeft - 1, steps)) return true
      this.#isRoad[at] = false
      steps.pop()
    }
    return false
  }

  /** Draws a random, depth-first walk from a road tile to `goal`, if it finds one. */
  walk(from: Point, goal: Point): Heading[] | undefined {
    const detours = Math.round((rollOf(this.#random, DETOURS) * this.#size) / USUAL_SIZE)
    const steps: Heading[] = []
    this.#triesLeft = MAX_TRIES
    return this.#search(from, goal, stepsBetween(from, goal) + 2 * detours, steps)
      ? steps
      : undefined
  }
}

function innerGate(side: Heading, size: number): Point {
  const { x, y } = gateOf(side, size)
  return { x: x - DX[side], y: y - DY[side] }
}

/** Draws a branch from some tile of the main road to the gate of a side. */
function branchOf(
  sketch: Sketch,
  first: Point,
  main: readonly Heading[],
  goal: Point,
  random: Random,
): Heading[] | undefined {
  const shift = rollIn(random, [0, main.length])
  for (let i = 0; i <= main.length; i++) {
    const shared = main.slice(0, (shift + i) % (main.length + 1))
    const fork = shared.reduce(stepFrom, first)
    const own = stepsBetween(fork, goal) >= MIN_FORK_DISTANCE && sketch.walk(fork, goal)
    if (own) return [...shared, ...own]
  }
  return undefined
}

/**
 * A route for each exit, of which there may be two. With none, the one route ends in the far half of
 * the chunk.
 */
export function generateRoutes(
  size: number,
  entry: Heading,
  exits: readonly Heading[],
  random: Random,
): Route[] {
  const first = innerGate(opposite(entry), size)
  const [goal, fork] = (exits.length > 0 ? exits : [entry]).map((side) => innerGate(side, size))
  for (let attempt = 0; attempt < MAX_SKETCHES; attempt++) {
    const sketch = new Sketch(size, random, first)
    const main = sketch.walk(first, goal)
    if (!main) continue
    if (!fork) return [[entry, ...main, ...exits]]
    const branch = branchOf(sketch, first, main, fork, random)
    if (branch) return [main, branch].map((steps, i) => [entry, ...steps, exits[i]])
  }
  const half = (heading: Heading): Heading[] => new Array(size >> 1).fill(heading)
  return exits.length > 0 ? exits.map((exit) => [...half(entry), ...half(exit)]) : [half(entry)]
}

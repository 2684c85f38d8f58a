// What every try at dealing one pool shares: the map as the pool sees it, and how far apart the
// repeats of each variant should stand.
import { MAX_COLS } from '../../limits'
import type { Random } from '../../model/draws'
import type { MapLocation, RunMap } from '../../types'
import { addBlanks, type Deck, drawDeck, sum } from './deck'
import { isRationed, type Pool } from './pool'
import { NEVER, Repeats } from './repeats'

/** In place of a stretch: the location is of another type. */
export const OTHER_TYPE = -1
/** The steps between two locations that follow each other. */
export const RUNNING = 1
/** A variant can keep its share while its repeats stay this part of their average distance apart. */
const SPACING_KEPT = 0.4

/** A search looks at every pair of the type's locations, so it is made only up to this many. */
const MOST_SEARCHED = 128

export interface Table {
  /** Those of the whole map. */
  locations: readonly MapLocation[]
  pool: Pool
  deck: Deck
  dice: Random
  repeats: Repeats
  /** By id: the stretch that it belongs to. */
  stretchOf: Int16Array
  /** By id: the forks that it is a branch of, each as the ids of all its branches. */
  forksOf: Map<number, (readonly number[])[]>
  /** By stretch and variant: its part of the stretch's locations, on average. */
  shares: number[][]
  /** Whether the weights differ and some route must repeat a variant, so that spacing gives way to them. */
  isWeightFirst: boolean
  /** Whether the type has few enough locations for a search. */
  isSmall: boolean
  /** By stretch and variant: the steps from which a repeat is no fault. */
  farEnough: number[][]
}

/** By id: the most locations that a route meets on its way there, itself included, of those that count. */
export function depthsOf(
  locations: readonly MapLocation[],
  counts: (id: number) => boolean,
): Uint16Array {
  const depths = new Uint16Array(locations.length)
  for (const { id, next } of locations) {
    if (counts(id)) depths[id]++
    for (const to of next) depths[to] = Math.max(depths[to], depths[id])
  }
  return depths
}

/** The choice among the starts is a fork too. */
function forksOf({ locations }: RunMap, stretchOf: Int16Array): Table['forksOf'] {
  const forks: Table['forksOf'] = new Map()
  const isOwn = (id: number): boolean => stretchOf[id] !== OTHER_TYPE
  const add = (branches: readonly number[]): void => {
    const own = branches.filter(isOwn)
    if (own.length < 2) return
    for (const id of own) {
      const known = forks.get(id)
      if (known) known.push(branches)
      else forks.set(id, [branches])
    }
  }
  add(locations.slice(0, MAX_COLS).flatMap(({ id, row }) => (row === 0 ? [id] : [])))
  for (const { next } of locations) add(next)
  return forks
}

function sharesOf({ variants, stretches, locations }: Pool): number[][] {
  return stretches.map((stretch) => {
    const total = sum(
      stretch.variants.map((i) => (isRationed(variants[i]) ? 0 : variants[i].weight)),
    )
    return variants.map((variant) => {
      const byCount = variant.min / locations.length
      return isRationed(variant) || total === 0
        ? byCount
        : Math.max(variant.weight / total, byCount)
    })
  })
}

function hasUnequalWeights({ variants, stretches }: Pool): boolean {
  return stretches.some((stretch) => {
    const weighed = stretch.variants.map((i) => variants[i]).filter((one) => !isRationed(one))
    return weighed.some(({ weight }) => weight !== weighed[0].weight)
  })
}

/** Draws the deck. Throws `unsatisfiable` if there is none. */
export function tableOf(map: RunMap, pool: Pool, dice: Random): Table {
  const { locations, rows } = map
  const deck = drawDeck(pool, dice)
  const stretchOf = new Int16Array(locations.length).fill(OTHER_TYPE)
  pool.stretches.forEach((stretch, at) => {
    for (const { id } of stretch.locations) stretchOf[id] = at
  })
  const depths = depthsOf(locations, (id) => stretchOf[id] !== OTHER_TYPE)
  const mostOnRoute = depths.reduce((most, depth) => Math.max(most, depth), 1)
  const usable = pool.variants.filter(({ max }) => max > 0).length
  const isWeightFirst = hasUnequalWeights(pool) && usable < mostOnRoute

  addBlanks(pool, deck)
  const shares = sharesOf(pool)
  const farEnough = shares.map((row) =>
    pool.variants.map((variant, i) => {
      if (variant.name === undefined) return RUNNING
      if (!isWeightFirst && !isRationed(variant)) return NEVER
      const averageDistance = rows / mostOnRoute / row[i]
      return Math.min(Math.max(Math.round(SPACING_KEPT * averageDistance), RUNNING + 1), NEVER)
    }),
  )
  const repeats = new Repeats(locations, pool.variants.length)
  return {
    locations,
    pool,
    deck,
    dice,
    repeats,
    stretchOf,
    forksOf: forksOf(map, stretchOf),
    shares,
    isWeightFirst,
    isSmall: pool.locations.length <= MOST_SEARCHED,
    farEnough,
  }
}

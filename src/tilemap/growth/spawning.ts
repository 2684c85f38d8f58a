import { pointAt, type TileKey, xOf, yOf } from '../geometry'
import { ELEVATION, isBareTerrain } from '../grid/cell'
import { type Random, rollOf, tryByRank } from '../grid/random'
import { countIn } from '../grid/tile-table'
import { checkPieces } from '../limits'
import { allowanceOf, nearestHeightFor } from '../model/kinds'
import { tryFeature } from '../model/pieces'
import type { Draft, Grown } from '../model/types'
import { entryAt } from '../options/defaults'
import type { Area } from '../types'

/**
 * Puts a kind on the spots until the map has `total` of it, which must be more than it has. The
 * spots nearest to its elevation range go first. It returns the tiles that got one.
 */
export function scatter(
  draft: Draft,
  index: number,
  spots: readonly TileKey[],
  total: number,
  random: Random,
  plotsWithin?: Area,
): TileKey[] {
  const taken: TileKey[] = []
  const gapAt = (spot: TileKey): number => {
    const height = draft.grid.get(xOf(spot), yOf(spot)) & ELEVATION
    return Math.abs(nearestHeightFor(draft.kinds[index], height) - height)
  }
  const isEnough = (spot: TileKey): boolean => {
    if (tryFeature(draft, index, pointAt(spot), (sides) => rollOf(random, sides), plotsWithin))
      taken.push(spot)
    return draft.counts[index] >= total
  }
  tryByRank(spots, (spot) => gapAt(spot) + random(), isEnough)
  return taken
}

/**
 * Spawns each kind on the new land, by this wave's table, and returns their tiles in the order of
 * spawning. `share`, up to 1, scales down the counts for a narrow map. A kind that is paced towards
 * milestones is offered only at `offerChance`.
 */
export function spawnFeatures(
  { draft, newLand, revealed }: Grown,
  random: Random,
  share = 1,
  offerChance = 1,
): TileKey[] {
  const { grid, kinds, options, wave } = draft
  const spawns = entryAt(options.phases, wave)?.spawns
  const spawned: TileKey[] = []
  kinds.forEach((kind, index) => {
    const rule = spawns?.[kind.name]
    if (!rule) return
    const existing = draft.counts[index]
    const cap = rule.maxTotal
    const total = options.pacing
      ? allowanceOf(kind, wave, existing, cap, share)
      : Math.round(cap * share)
    if (existing >= total) return
    const isPaced = options.pacing && kind.goals.length > 1
    if (isPaced && offerChance < 1 && random() >= offerChance) return
    const passed = newLand.filter(
      (key) => isBareTerrain(grid.get(xOf(key), yOf(key))) && random() < rule.spawnChance,
    )
    checkPieces(countIn(draft.features) + Math.min(passed.length, total - existing), 'features')
    for (const key of scatter(draft, index, passed, total, random, revealed?.area))
      spawned.push(key)
  })
  return spawned
}

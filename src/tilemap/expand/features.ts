import { checkPieces } from '../limits'
import { type Dice, rollOf, tryByRank } from '../model/dice'
import { DX, DY, HEADINGS, type Heading, pointAt, type TileKey, xOf, yOf } from '../model/geometry'
import { ELEVATION, featureBits, isBareTerrain, PLOT, TERRAIN } from '../model/grid'
import { allowanceOf, levelFor } from '../model/kinds'
import { chained, type Draft, write } from '../model/land'
import { entryAt } from '../options/defaults'
import type { SavedFeature } from '../save/types'
import { type Bounds, DIRECTIONS, type Point } from '../types'

/**
 * Puts a feature on a tile if the rules allow it. `choosePlot` picks from the sides that are free,
 * for a kind that keeps a plot.
 */
export function putFeature(
  draft: Draft,
  index: number,
  { x, y }: Point,
  choosePlot: (sides: Heading[]) => Heading | undefined,
): boolean {
  const { grid } = draft
  const kind = draft.kinds[index]
  if (!isBareTerrain(grid.get(x, y))) return false
  // Adding 0 turns -0 into 0.
  const feature: SavedFeature = { kind: kind.name, x: x + 0, y: y + 0 }
  if (kind.keepsPlot) {
    const plot = choosePlot(
      HEADINGS.filter((side) => isBareTerrain(grid.get(x + DX[side], y + DY[side]))),
    )
    if (plot === undefined) return false
    write(draft, x + DX[plot], y + DY[plot], grid.get(x + DX[plot], y + DY[plot]) | PLOT)
    feature.plot = DIRECTIONS[plot]
  }
  write(draft, x, y, TERRAIN | levelFor(kind, grid.get(x, y) & ELEVATION) | featureBits(index))
  draft.counts[index]++
  draft.features = chained(draft.features, feature)
  return true
}

/** Puts a kind on the spots, those nearest to its band first, until the map has `total` of it, which is more than it has. */
export function scatter(
  draft: Draft,
  index: number,
  spots: readonly TileKey[],
  total: number,
  dice: Dice,
): void {
  const gapAt = (spot: TileKey): number => {
    const height = draft.grid.get(xOf(spot), yOf(spot)) & ELEVATION
    return Math.abs(levelFor(draft.kinds[index], height) - height)
  }
  const isEnough = (spot: TileKey): boolean => {
    putFeature(draft, index, pointAt(spot), (sides) => rollOf(dice, sides))
    return draft.counts[index] >= total
  }
  tryByRank(spots, (spot) => gapAt(spot) + dice(), isEnough)
}

/** A map with this part of the land that its expansions could have opened earns all its features. */
const WIDE_ENOUGH = 0.75

/** The part of its features that a map earns. The same expansions open the most land as a square. */
function openedShare({ width, height }: Bounds): number {
  const side = (width + height) / 2
  return Math.min(Math.sqrt((width * height) / (WIDE_ENOUGH * side * side)), 1)
}

/** Spawns each kind on the new land, by this wave's table. */
export function spawnFeatures(draft: Draft, newLand: readonly TileKey[], dice: Dice): void {
  const { grid, kinds, options, wave } = draft
  const spawns = entryAt(options.phases, wave)?.spawns
  const share = options.growth === 'fronts' ? openedShare(grid.bounds) : 1
  kinds.forEach((kind, index) => {
    const rule = spawns?.[kind.name]
    if (!rule) return
    const standing = draft.counts[index]
    const cap = rule.maxTotal
    const total = options.pacing ? allowanceOf(kind, wave, standing, cap, share) : cap
    if (standing >= total) return
    const passed = newLand.filter(
      (key) => isBareTerrain(grid.get(xOf(key), yOf(key))) && dice() < rule.spawnChance,
    )
    checkPieces(
      (draft.features?.length ?? 0) + Math.min(passed.length, total - standing),
      'features',
    )
    scatter(draft, index, passed, total, dice)
  })
}

import { contains, keyAt, rowByRow } from './geometry'
import { BUILT, Grid } from './grid'
import type { BuildingRule } from './option-types'
import { tileOf } from './tiles'
import type { Building, Tile } from './types'
import type { World } from './world'

/** All that a `TileMap` holds. Unlike a world, it is changed in place, by `setBuilding` alone. */
export interface Run {
  readonly world: World
  /** By the key of their tile. */
  readonly buildings: Map<number, Building>
  /** How many of each slot the buildings take. */
  readonly used: Record<string, number | undefined>
}

export function runOf(world: World): Run {
  return { world, buildings: new Map(), used: {} }
}

/** A copy that shares the land. `run` itself must not be changed again. */
export function copyRun({ world, buildings, used }: Run): Run {
  const grid = new Grid(world.grid.bounds, world.grid)
  return { world: { ...world, grid }, buildings: new Map(buildings), used: { ...used } }
}

/** The tile at any coordinates that a caller gives. */
export function tileAt({ world, buildings }: Run, x: number, y: number): Tile<string> | undefined {
  if (!Number.isInteger(x) || !Number.isInteger(y) || !contains(world.grid.bounds, x, y))
    return undefined
  const cell = world.grid.get(x, y)
  // Adding 0 turns -0 into 0.
  const tile = tileOf(cell, x + 0, y + 0, world.kinds)
  if (cell & BUILT) tile.occupied = buildings.get(keyAt(x, y)) as Building
  return tile
}

/** Row by row, so that the order in which they went up leaves no trace in a save. */
export function listBuildings({ buildings }: Run): Building[] {
  return [...buildings.values()].sort(rowByRow)
}

/** Puts up a building that the rules allow, or takes down one that stands. */
export function setBuilding(
  { world, buildings, used }: Run,
  building: Building,
  stands: boolean,
): void {
  const { kind, x, y } = building
  const { slot } = world.options.buildings[kind] as BuildingRule
  used[slot] = (used[slot] ?? 0) + (stands ? 1 : -1)
  world.grid.set(x, y, world.grid.get(x, y) ^ BUILT)
  if (stands) buildings.set(keyAt(x, y), building)
  else buildings.delete(keyAt(x, y))
}

// Keeps a place on the start for a building that covers several tiles.

import { refusalOfHeight } from '../checks/heights'
import { placesUnder, surfacesFor } from '../checks/site'
import { forEachIn } from '../geometry'
import { BUILT, type Cell, ELEVATION, isBareTerrain, PLOT, withElevation } from '../grid/cell'
import { withValueAt } from '../grid/tile-table'
import { draftOf, write } from '../model/state'
import type { Draft, TileMapState } from '../model/types'
import type { ResolvedFeatureRule } from '../options/types'
import type { Point } from '../types'

function cellsUnder({ grid }: TileMapState, site: readonly Point[]): Cell[] {
  return site.map(({ x, y }) => grid.get(x, y))
}

/** Whether a site is level terrain with nothing on it. A building may cover a plot. */
function isFree(state: TileMapState, site: readonly Point[]): boolean {
  const cells = cellsUnder(state, site).map((cell) => cell & ~PLOT)
  return cells.every((cell) => cell === cells[0] && isBareTerrain(cell))
}

/** The sites on a bare start of the largest building that fits there and needs no feature or ground. */
function sitesOfLargest(bare: TileMapState): Point[][] {
  let largest: Point[][] = []
  for (const rule of Object.values(bare.options.buildings)) {
    if (rule === false || !rule.size || rule.needs || !surfacesFor(rule).includes('terrain'))
      continue
    const sites: Point[][] = []
    forEachIn(bare.grid.bounds, (x, y) => {
      const site = placesUnder(rule, { x, y })
      if (cellsUnder(bare, site).every(isBareTerrain)) sites.push(site)
    })
    if (sites[0]?.length > (largest[0]?.length ?? 0)) largest = sites
  }
  return largest
}

/** Brings a site to one elevation, and tells whether the land around it still fits. */
function flatten(draft: Draft, site: readonly Point[], elevation: number): boolean {
  for (const place of site) {
    const cell = draft.grid.get(place.x, place.y)
    write(draft, place.x, place.y, withElevation(cell, elevation))
    draft.edited = withValueAt(draft.edited, place, place)
  }
  return site.every(({ x, y }) => !refusalOfHeight(draft, { x, y, elevation }))
}

function setTaken({ grid }: Draft, site: readonly Point[], isTaken: boolean): void {
  for (const { x, y } of site)
    grid.set(x, y, isTaken ? grid.get(x, y) | BUILT : grid.get(x, y) & ~BUILT)
}

function hasMinFeatures({ kinds, counts, options }: TileMapState): boolean {
  return kinds.every(
    ({ name }, i) => counts[i] >= (options.features[name] as ResolvedFeatureRule).initial[0],
  )
}

/**
 * The start with its features. If they leave a large building no room, they are scattered again
 * around a site that is kept free. Sites that are level already go first.
 */
export function withRoomToBuild(bare: Draft, scatterOn: (draft: Draft) => void): Draft {
  const sites = sitesOfLargest(bare)
  const usual = sites.length > 0 ? draftOf(bare) : bare
  scatterOn(usual)
  if (sites.some((site) => isFree(usual, site))) return usual
  for (const site of [...sites.filter((site) => isFree(bare, site)), ...sites]) {
    for (const cell of cellsUnder(bare, site)) {
      const draft = draftOf(bare)
      if (!flatten(draft, site, cell & ELEVATION)) continue
      setTaken(draft, site, true)
      scatterOn(draft)
      setTaken(draft, site, false)
      if (hasMinFeatures(draft)) return draft
    }
  }
  return usual
}

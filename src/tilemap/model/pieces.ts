// Grounds, features and buildings, as they are put on a draft and taken off it. The callers check the rules.

import { contains, DX, DY, forEachIn, HEADINGS, type Heading, pointOf, stepFrom } from '../geometry'
import {
  BUILT,
  ELEVATION,
  FEATURE,
  FIXED,
  featureBits,
  GROUND,
  groundIndex,
  isBareTerrain,
  PLOT,
  TERRAIN,
  withElevation,
  withType,
} from '../grid/cell'
import { valueAt, withValueAt } from '../grid/tile-table'
import { type LevelTiles, placesOf, signAt } from '../level/tiles'
import type { AnyBuildingRule } from '../options/names'
import type { BuildingRule } from '../options/types'
import { type Area, type Building, DIRECTIONS, type Point } from '../types'
import { authoredHeight, authoredSign } from './chunks'
import { type FeatureKind, nearestHeightFor } from './kinds'
import { roadOrTrailBits } from './paving'
import type { SavedFeature } from './save-format'
import { bitsOfGround } from './start'
import { write } from './state'
import type { Draft, TileMapState } from './types'

/** Gives a tile a ground: a name from the options, or plain terrain or blocked land. */
export function setGround(draft: Draft, { x, y }: Point, name: string): void {
  const cell = draft.grid.get(x, y) & ~(GROUND | FIXED)
  const bits = bitsOfGround(draft.options, name)
  // A road or a trail keeps its type, and lies on its ground as a bridge does.
  const isBridge = cell & roadOrTrailBits(draft) && name !== 'blocked'
  const isFixed = bits !== TERRAIN && authoredSign(draft, x, y)
  const next = isBridge ? cell | (bits & GROUND) : withType(cell, bits)
  write(draft, x, y, isFixed ? next | FIXED : next)
}

/** The index of a feature in a run's kinds, or -1. */
export function indexOfKind({ kinds }: TileMapState, name: string): number {
  return kinds.findIndex((kind) => kind.name === name)
}

/** The elevation of a tile under a feature. A height that the level gives stays as it is. */
export function heightUnder(
  state: TileMapState,
  index: number,
  place: Point,
  height: number,
): number {
  const isAuthored = authoredHeight(state, place.x, place.y) === height
  return isAuthored ? height : nearestHeightFor(state.kinds[index], height)
}

function addToCount(draft: Draft, index: number, change: number): void {
  const counts = draft.counts.slice()
  counts[index] += change
  draft.counts = counts
}

/** Gives an existing feature a plot on one side. */
export function setPlot(draft: Draft, feature: SavedFeature, side: Heading): void {
  const { x, y } = stepFrom(feature, side)
  write(draft, x, y, draft.grid.get(x, y) | PLOT)
  const withPlot = { kind: feature.kind, x: feature.x, y: feature.y, plot: DIRECTIONS[side] }
  draft.features = withValueAt(draft.features, feature, withPlot)
}

/** The sides of a tile on which a plot could lie. */
export function freeSides(
  { grid }: TileMapState,
  { x, y }: Point,
  within: Area = grid.bounds,
): Heading[] {
  return HEADINGS.filter(
    (side) =>
      isBareTerrain(grid.get(x + DX[side], y + DY[side])) &&
      contains(within, x + DX[side], y + DY[side]),
  )
}

export function addFeature(draft: Draft, index: number, place: Point, plot?: Heading): void {
  const { x, y } = pointOf(place)
  const feature = { kind: draft.kinds[index].name, x, y }
  if (plot === undefined) draft.features = withValueAt(draft.features, feature, feature)
  else setPlot(draft, feature, plot)
  const cell = draft.grid.get(x, y)
  const height = heightUnder(draft, index, place, cell & ELEVATION)
  write(draft, x, y, withElevation(cell, height) | featureBits(index))
  addToCount(draft, index, 1)
}

/** Whether the ground at a position suits the building that needs this kind of feature. */
export function suitsPlot(
  { grid, grounds }: TileMapState,
  { plotGrounds }: FeatureKind,
  { x, y }: Point,
): boolean {
  return plotGrounds.length === 0 || plotGrounds.includes(grounds[groundIndex(grid.get(x, y))])
}

/** Gives a plot a ground that suits its building. A level's own tiles stay as they are written. */
function fitPlot(draft: Draft, kind: FeatureKind, plot: Point): void {
  const { isDefault, level } = draft.start
  if (suitsPlot(draft, kind, plot) || (!isDefault && signAt(level, plot.x, plot.y))) return
  setGround(draft, plot, kind.plotGrounds[0])
  draft.edited = withValueAt(draft.edited, plot, plot)
}

/**
 * Adds a feature if its tile is bare terrain and there is room for its plot. `choosePlot` picks from
 * the sides that are free.
 */
export function tryFeature(
  draft: Draft,
  index: number,
  place: Point,
  choosePlot: (sides: Heading[]) => Heading | undefined,
  within?: Area,
): boolean {
  if (!isBareTerrain(draft.grid.get(place.x, place.y))) return false
  const { keepsPlot } = draft.kinds[index]
  const plot = keepsPlot ? choosePlot(freeSides(draft, place, within)) : undefined
  if (keepsPlot && plot === undefined) return false
  addFeature(draft, index, place, plot)
  if (plot !== undefined) fitPlot(draft, draft.kinds[index], stepFrom(place, plot))
  return true
}

/** Adds the features of a level that lies at `corner`, without plots, and returns their places. */
export function addAuthoredFeatures(draft: Draft, level: LevelTiles, corner: Point): Point[] {
  return Array.from(
    placesOf(level, ({ feature }) => feature),
    ({ x, y }) => {
      const place = { x: corner.x + x, y: corner.y + y }
      addFeature(draft, indexOfKind(draft, signAt(level, x, y)?.feature as string), place)
      return place
    },
  )
}

/** Gives a plot to each of those features that keeps one and has room for it. */
export function addAuthoredPlots(draft: Draft, places: readonly Point[], within?: Area): void {
  for (const { x, y } of places) {
    const feature = valueAt(draft.features, x, y) as SavedFeature
    const kind = draft.kinds[indexOfKind(draft, feature.kind)]
    const free = kind.keepsPlot ? freeSides(draft, feature, within) : []
    const side = free.find((it) => suitsPlot(draft, kind, stepFrom(feature, it))) ?? free[0]
    if (side !== undefined) setPlot(draft, feature, side)
  }
}

export function removeFeature(draft: Draft, { x, y }: Point): void {
  const { grid } = draft
  const feature = valueAt(draft.features, x, y) as SavedFeature
  draft.features = withValueAt(draft.features, feature, undefined)
  addToCount(draft, indexOfKind(draft, feature.kind), -1)
  write(draft, x, y, grid.get(x, y) & ~FEATURE)
  if (!feature.plot) return
  const plot = stepFrom(feature, DIRECTIONS.indexOf(feature.plot))
  write(draft, plot.x, plot.y, grid.get(plot.x, plot.y) & ~PLOT)
}

/** The tiles that a building covers, from its north-west one. */
export function footprintOf({ size }: Pick<AnyBuildingRule, 'size'>, { x, y }: Point): Area {
  return { minX: x, minY: y, maxX: size ? x + size[0] - 1 : x, maxY: size ? y + size[1] - 1 : y }
}

/** Adds or removes a building. */
export function setBuilding(draft: Draft, building: Building, isAdded: boolean): void {
  const { grid, options, slotsUsed } = draft
  const rule = options.buildings[building.kind] as BuildingRule
  const change = isAdded ? 1 : -1
  draft.slotsUsed = { ...slotsUsed, [rule.slot]: (slotsUsed[rule.slot] ?? 0) + change }
  if (building.data !== undefined) draft.dataLength += change * JSON.stringify(building.data).length
  forEachIn(footprintOf(rule, building), (x, y) => {
    write(draft, x, y, isAdded ? grid.get(x, y) | BUILT : grid.get(x, y) & ~BUILT)
    draft.buildings = withValueAt(draft.buildings, { x, y }, isAdded ? building : undefined)
  })
}

import { fail } from '../../../core/errors'
import { contains, forEachIn } from '../../geometry'
import type { Area, Building, Point, Portal } from '../../types'
import { type AnyView, overlapOf, sizeOf } from '../areas'
import type { Pixel } from '../types'
import type { TileArt } from './tileset'
import type { TiledObject, TiledProperty } from './types'

/** An object takes about 400 bytes, and a point of a route about 100. */
const MAX_OBJECTS = 100_000
const MAX_ROUTE_POINTS = 500_000

export function intProperty(name: string, value: number): TiledProperty {
  return { name, type: 'int', value }
}

function textProperty(name: string, value: string): TiledProperty {
  return { name, type: 'string', value }
}

function buildingProperties(map: AnyView, { kind, data }: Building): TiledProperty[] {
  const [width, height] = sizeOf(map, kind)
  return [
    ...(width * height > 1 ? [intProperty('columns', width), intProperty('rows', height)] : []),
    // Phaser writes a property over the sprite's field of that name, and a sprite has `data`.
    ...(data === undefined ? [] : [textProperty('buildingData', JSON.stringify(data))]),
  ]
}

function portalProperties({ pathId, spawnWave, spawnRate }: Portal): TiledProperty[] {
  return [
    textProperty('pathId', pathId),
    intProperty('spawnWave', spawnWave),
    { name: 'spawnRate', type: 'float', value: spawnRate },
  ]
}

function checkCount(count: number, limit: number, noun: string): void {
  if (count <= limit) return
  const cause = `the export is past the limit of ${limit} ${noun}: pass a smaller area`
  fail('limit-exceeded', `options.area: ${cause}`, { path: 'options.area' })
}

/** A point for each thing that stands in the area, and the whole route of each portal in it. */
export function objectsOf(map: AnyView, art: TileArt, area: Area): TiledObject[] {
  const unitY = art.gridHeight ?? art.tileHeight
  // On an isometric map Tiled measures objects along both axes of the grid, in cell heights.
  const unitX = art.orientation === 'isometric' ? unitY : art.tileWidth
  const isInside = ({ x, y }: Point): boolean => contains(area, x, y)
  const objects: TiledObject[] = []
  const add = (
    type: TiledObject['type'],
    name: string,
    { x, y }: Point,
    properties: TiledProperty[] = [],
    polyline?: Pixel[],
  ): void => {
    checkCount(objects.length + 1, MAX_OBJECTS, 'objects')
    objects.push({
      id: objects.length + 1,
      name,
      type,
      x: (x - area.minX + 0.5) * unitX,
      y: (y - area.minY + 0.5) * unitY,
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
      ...(polyline ? { polyline } : { point: true }),
      properties: [intProperty('elevation', map.tileAt(x, y)?.elevation ?? 0), ...properties],
    })
  }

  if (isInside(map.base)) add('base', 'base', map.base)
  forEachIn(overlapOf(area, map.bounds), (x, y) => {
    const feature = map.tileAt(x, y)?.feature
    if (feature) add('feature', feature, { x, y })
  })
  for (const building of map.buildings.filter(isInside)) {
    add('building', building.kind, building, buildingProperties(map, building))
  }
  let routePoints = 0
  for (const { id, portal, routeLength } of map.paths) {
    if (!isInside(portal)) continue
    routePoints += routeLength + 1
    checkCount(routePoints, MAX_ROUTE_POINTS, 'points on routes')
    add('portal', portal.id, portal, portalProperties(portal))
    const line = map
      .route(id)
      .map(({ x, y }) => ({ x: (x - portal.x) * unitX, y: (y - portal.y) * unitY }))
    add('route', id, portal, [], line)
  }
  return objects
}

// The objects that mark a level's base, features and late portals.

import { checked, wholeBetween } from '../../../../core/arguments'
import { keyAt, type TileKey } from '../../../geometry'
import type { Point } from '../../../types'
import type { Canvas } from './canvas'
import {
  type Fields,
  failAt,
  isObjectLayer,
  layerNamed,
  recordsIn,
  spendCells,
  type TiledFile,
} from './file'
import { type Outline, outlinesOf, tilesetOf } from './objects'

export interface Places {
  base?: Point
  readonly features: Map<TileKey, string>
  readonly spawnWaves: Map<TileKey, number>
}

function spawnWaveOf({ fields, path }: Outline): number {
  const properties = fields.properties ? recordsIn(fields, 'properties', path) : []
  const property =
    properties.find(({ name }) => name === 'spawnWave') ??
    properties.find(({ name }) => typeof name === 'string' && name.toLowerCase() === 'spawnwave')
  const wave = property?.value ?? 1
  return checked(`${path}.spawnWave`, wholeBetween(1, Number.MAX_SAFE_INTEGER), wave) as number
}

/** An object's class in lower case. A tile object without one has its tile's. */
function classOf(file: TiledFile, { fields, tile }: Outline): string {
  // Only Tiled 1.9 writes a class as `class`.
  const classIn = (owner: Fields | undefined): unknown => owner?.type || owner?.class
  let given = classIn(fields)
  if (!given && tile !== undefined) {
    const tileset = tilesetOf(file, tile)
    const tiles = Array.isArray(tileset.tiles) ? recordsIn(tileset, 'tiles', 'map.tilesets') : []
    spendCells(file, tiles.length)
    given = classIn(tiles.find(({ id }) => id === tile + 1 - (tileset.firstgid as number)))
  }
  return typeof given === 'string' ? given.toLowerCase() : ''
}

export function readPlaces(canvas: Canvas, name: string | undefined): Places {
  const places: Places = { features: new Map(), spawnWaves: new Map() }
  if (name === undefined) return places
  const layer = layerNamed(canvas.file, name, 'options.places')
  if (!isObjectLayer(layer)) failAt('options.places', 'must name a layer of objects, not of tiles')
  for (const outline of outlinesOf(canvas.file, layer)) {
    const { fields, path } = outline
    const kind = classOf(canvas.file, outline)
    if (kind !== 'base' && kind !== 'portal' && kind !== 'feature') continue
    const { x, y } = canvas.placeOf(outline)
    if (kind === 'portal') places.spawnWaves.set(keyAt(x, y), spawnWaveOf(outline))
    else if (kind === 'base') {
      if (places.base) failAt(path, `there is already a base at ${canvas.describe(places.base)}`)
      places.base = { x, y }
    } else if (typeof fields.name === 'string' && fields.name) {
      places.features.set(keyAt(x, y), fields.name)
    } else failAt(path, 'this feature has no name: give the object a name such as "house"')
  }
  if (places.base || places.features.size + places.spawnWaves.size > 0) return places
  const advice =
    'if the class is in an external tileset, turn on Preferences > Export Options > Resolve object types and properties'
  return failAt('options.places', `no object has the class base, feature or portal: ${advice}`)
}

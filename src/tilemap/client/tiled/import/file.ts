// The structure of a map in Tiled's JSON format: its grid, and its layers by name.

import {
  checked,
  checkLimit,
  FINITE,
  failArgument,
  POSITIVE,
  type Requirement,
  WHOLE,
} from '../../../../core/arguments'
import { isRecord } from '../../../../core/data'
import { fail } from '../../../../core/errors'
import { parseJson } from '../../../../core/json'
import { show } from '../../../../core/show'
import { suggest } from '../../../../core/suggest'
import { MAX_SIDE } from '../../../limits'
import type { Point } from '../../../types'

export type Fields = Record<string, unknown>

export interface Layer {
  readonly name: string
  /** Its name after those of its groups, such as `map/road`. */
  readonly fullName: string
  /** How messages name it. */
  readonly path: string
  readonly fields: Fields
  /** In pixels on the screen, with the offsets of its groups. */
  readonly offset: Point
}

export interface TiledFile {
  readonly tileWidth: number
  readonly tileHeight: number
  readonly isIsometric: boolean
  /** In tiles. An infinite map has none. */
  readonly size: { readonly width: number; readonly height: number } | undefined
  readonly layers: readonly Layer[]
  readonly tilesets: readonly Fields[]
  /** The cells that have been read so far. */
  cellsRead: number
}

const MAX_LAYERS = 10_000
const MAX_GROUP_DEPTH = 64
/** Four layers of the largest map. */
const MAX_CELLS_READ = 4 * MAX_SIDE * MAX_SIDE
const LAYERS_IN_MESSAGE = 20

const COUNT: Requirement = {
  expected: 'a whole number of at least 1',
  accepts: (value) => WHOLE.accepts(value) && POSITIVE.accepts(value),
}

/** Throws `invalid-argument`. */
export function failAt(path: string, cause: string): never {
  return fail('invalid-argument', `${path}: ${cause}`, { path })
}

/** A number of the file. Tiled leaves out a field that is 0. */
export function numberIn(fields: Fields, key: string, path: string, requirement = FINITE): number {
  return checked(`${path}.${key}`, requirement, fields[key] ?? 0) as number
}

export function recordsIn(fields: Fields, key: string, path: string): Fields[] {
  const list = fields[key]
  if (Array.isArray(list) && Array.from(list).every(isRecord)) return list
  return failArgument(`${path}.${key}`, 'an array of objects', list)
}

/** The size of a map, a layer or a chunk. */
export function sizeIn(fields: Fields, path: string): { width: number; height: number } {
  const [width, height] = ['width', 'height'].map((key) => {
    const side = checked(`${path}.${key}`, COUNT, fields[key]) as number
    checkLimit(`${path}.${key}`, side, MAX_SIDE, 'tiles')
    return side
  })
  return { width, height }
}

/**
 * Spends from the file's budget of cells to read, and throws `limit-exceeded` past it. Call it
 * before the work, so that a small file cannot cause a long wait.
 */
export function spendCells(file: TiledFile, cells: number): void {
  file.cellsRead += cells
  checkLimit('map', file.cellsRead, MAX_CELLS_READ, 'cells to read')
}

/** A distance on the screen, in tiles along the map's own axes. */
export function screenToTiles(file: TiledFile, { x, y }: Point): Point {
  const across = x / file.tileWidth
  const down = y / file.tileHeight
  return file.isIsometric ? { x: down + across, y: down - across } : { x: across, y: down }
}

/** Every layer and group, from the bottom up. */
function layersOf(map: Fields): Layer[] {
  const layers: Layer[] = []
  const add = (group: Fields, groupPath: string, groups: string[], { x, y }: Point): void => {
    checkLimit('map.layers', groups.length, MAX_GROUP_DEPTH, 'nested groups')
    for (const fields of recordsIn(group, 'layers', groupPath)) {
      const name = typeof fields.name === 'string' ? fields.name : ''
      const names = [...groups, name]
      const path = `map.layers[${show(name)}]`
      const offset = {
        x: x + numberIn(fields, 'offsetx', path),
        y: y + numberIn(fields, 'offsety', path),
      }
      layers.push({ name, fullName: names.join('/'), path, fields, offset })
      checkLimit('map.layers', layers.length, MAX_LAYERS, 'layers')
      if (fields.type === 'group' && fields.layers) add(fields, path, names, offset)
    }
  }
  add(map, 'map', [], { x: 0, y: 0 })
  return layers
}

/** Reads a map or its text. Throws `invalid-argument` or `limit-exceeded`. */
export function readFile(json: unknown): TiledFile {
  if (typeof json === 'string' && /^\s*</.test(json)) {
    failAt('map', 'this is TMX, which is XML: in Tiled, choose File > Export As > JSON map files')
  }
  if (typeof json === 'string' && /^\s*\(function/.test(json)) {
    failAt('map', "this is Tiled's JavaScript export: choose File > Export As > JSON map files")
  }
  if (typeof json === 'string' && /^[^{\n]*\.(tmj|tmx|json)$/i.test(json)) {
    failAt('map', `${show(json)} is the name of a file: read the file, and pass its text`)
  }
  const fields = typeof json === 'string' ? parseJson(json, 'invalid-argument', 'map') : json
  if (!isRecord(fields))
    return failArgument('map', "a map in Tiled's JSON format, as an object or a string", fields)
  if (fields.type === 'tileset') failAt('map', 'this is a tileset: pass the map that uses it')
  const { orientation = 'orthogonal' } = fields
  if (orientation !== 'orthogonal' && orientation !== 'isometric') {
    failArgument('map.orientation', '"orthogonal" or "isometric"', orientation)
  }
  return {
    layers: layersOf(fields),
    tilesets: fields.tilesets ? recordsIn(fields, 'tilesets', 'map') : [],
    tileWidth: checked('map.tilewidth', POSITIVE, fields.tilewidth) as number,
    tileHeight: checked('map.tileheight', POSITIVE, fields.tileheight) as number,
    isIsometric: orientation === 'isometric',
    size: fields.infinite ? undefined : sizeIn(fields, 'map'),
    cellsRead: 0,
  }
}

export function isObjectLayer({ fields }: Layer): boolean {
  return fields.type === 'objectgroup'
}

export function isTileLayer({ fields }: Layer): boolean {
  return fields.type === 'tilelayer'
}

function listed(layers: readonly Layer[]): string {
  const names = layers.slice(0, LAYERS_IN_MESSAGE).map(({ fullName }) => show(fullName))
  return names.join(', ') || 'none'
}

/** The layer of tiles or objects that the option at `path` names. */
export function layerNamed({ layers }: TiledFile, name: string, path: string): Layer {
  const usable = layers.filter((layer) => isTileLayer(layer) || isObjectLayer(layer))
  const exact = usable.filter(({ fullName }) => fullName === name)
  const found = exact.length > 0 ? exact : usable.filter((layer) => layer.name === name)
  if (found.length === 1) return found[0]
  if (found.length > 1) {
    const cause = `${found.length} layers are named ${show(name)}`
    return failAt(path, `${cause}: write "group/name", or rename one. They are ${listed(found)}`)
  }
  const names = usable.map((layer) => layer.name)
  const cause = layers.some((layer) => layer.name === name)
    ? `${show(name)} is a group or an image, and not a layer of tiles or objects`
    : `the map has no layer ${show(name)}${suggest(name, names)}`
  return failAt(path, `${cause}. Use one of these: ${listed(usable)}`)
}

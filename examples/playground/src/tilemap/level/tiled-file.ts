// Reads a map from Tiled. Maps share no convention, so the player says which layer contains what.
import {
  type Level,
  levelFromTiled,
  type Point,
  RulesmithError,
  type TiledImportOptions,
} from 'rulesmith/tilemap'
import { LEGEND, MOST_TILES } from './level'

interface Layer {
  name?: unknown
  layers?: unknown
  objects?: unknown
}

export interface TiledFile {
  name: string
  text: string
  /** By `group/name`. */
  layers: ReadonlyMap<string, Layer>
}

export const ROLES = ['road', 'blocked', 'water', 'pad'] as const
type Role = (typeof ROLES)[number]

/** What the form says: for each role a layer and its tile numbers, and the tile of the base. */
export type Choices = Record<Role | `${Role}-tiles` | 'x' | 'y', string>

/** The names by which the layer for a role is guessed. */
const USUAL_NAMES: Record<Role, RegExp> = {
  road: /road|path|route|street|waypoint/i,
  blocked: /block|wall|obstacle|forest|tree/i,
  water: /water|lake|river/i,
  pad: /pad|tower|spot/i,
}

const TILE_LIST = /^\s*(\d{1,4}(-\d{1,4})?([\s,]+|$))*$/

/** A file's layers, or why the page cannot use the file. */
export function openTiled(text: string, name: string): TiledFile | string {
  const within = ({ layers }: Layer, group: string): [string, Layer][] =>
    (Array.isArray(layers) ? layers : []).flatMap((layer: Layer) =>
      layer.layers ? within(layer, `${group}${layer.name}/`) : [[`${group}${layer.name}`, layer]],
    )
  const notAMap = `${name} is not a map in Tiled's JSON format. In Tiled, use File, Export As, JSON map files.`
  try {
    const map = JSON.parse(text)
    const layers = new Map(within(map, ''))
    if (layers.size === 0) return notAMap
    // The width and height of an infinite map mean nothing.
    return (!map.infinite && sizeRefusal(name, map.width, map.height)) || { name, text, layers }
  } catch {
    return notAMap
  }
}

export function guessChoices({ layers }: TiledFile): Partial<Choices> {
  const names = [...layers.keys()]
  // Polylines also say where the base is, so they are the best guess for the road.
  const withLines = names.find((name) => hasLines(layers.get(name)))
  const road = withLines ?? names.find((name) => USUAL_NAMES.road.test(name)) ?? names[0] ?? ''
  const guess = (role: Role): string =>
    names.find((name) => name !== road && USUAL_NAMES[role].test(name)) ?? ''
  return { road, blocked: guess('blocked'), water: guess('water'), pad: guess('pad') }
}

/** The level in the signs of the Level box, or why these choices give none. */
export function levelText(
  file: TiledFile,
  choices: Choices,
): { text: string; guessedBase: Point | undefined } | { error: string } {
  const badList = ROLES.map((role) => choices[`${role}-tiles`]).find(
    (list) => !TILE_LIST.test(list),
  )
  if (badList) return { error: `"${badList}" is not a list of tile numbers, such as 3, 7-9.` }
  const { water, pad } = choices
  if (water && water === pad && !(choices['water-tiles'].trim() && choices['pad-tiles'].trim())) {
    return { error: 'Water and pads are in the same layer, so list the tile numbers of each.' }
  }
  const options = optionsOf(choices)
  try {
    const guessedBase = options.base ? undefined : guessBase(file, options)
    const level = levelFromTiled(file.text, { ...options, base: options.base ?? guessedBase })
    const error = sizeRefusal(file.name, level.rows[0]?.length ?? 0, level.rows.length)
    return error ? { error } : { text: textOf(level), guessedBase }
  } catch (error) {
    if (!(error instanceof RulesmithError)) throw error
    return !options.base && error.violations[0]?.path === 'options.base'
      ? {
          error:
            'The road has no end for the base, so give the x and y of the base tile, counted from 0.',
        }
      : { error: error.message.replace(/\boptions\./g, '') }
  }
}

/** The last end of a road that is made of tiles. Polylines need no guess. */
function guessBase(file: TiledFile, { road }: TiledImportOptions): Point | undefined {
  if (hasLines(file.layers.get(typeof road === 'string' ? road : road.layer))) return undefined
  // The import needs some base before it marks the ends. An infinite map's rows may not start there.
  const { rows } = levelFromTiled(file.text, { road, base: { x: 0, y: 0 } })
  const [origin, end] = ['B', '@'].map((sign) => {
    const y = rows.map((row) => row.includes(sign)).lastIndexOf(true)
    return y < 0 ? undefined : { x: rows[y]?.lastIndexOf(sign) ?? 0, y }
  })
  return origin && end && { x: end.x - origin.x, y: end.y - origin.y }
}

function hasLines(layer: Layer | undefined): boolean {
  return Array.isArray(layer?.objects) && layer.objects.some((object) => object?.polyline)
}

function sizeRefusal(name: string, width: number, height: number): string | undefined {
  if (!(width * height > MOST_TILES)) return undefined
  return `${name} is ${width} by ${height} tiles. This page takes up to ${MOST_TILES.toLocaleString('en')} tiles.`
}

function optionsOf(choices: Choices): TiledImportOptions {
  const tilesOf = (role: Role): number[] => numbersIn(choices[`${role}-tiles`])
  const sourceOf = (role: Role): TiledImportOptions['road'] =>
    tilesOf(role).length > 0 ? { layer: choices[role], tiles: tilesOf(role) } : choices[role]
  const grounds = (['water', 'pad'] as const).filter((role) => choices[role])
  const groundOfLayer = (role: Role): string | Record<number, string> => {
    const sharing = grounds.filter((other) => choices[other] === choices[role])
    const byTile = sharing.flatMap((other) => tilesOf(other).map((tile) => [tile, other]))
    return byTile.length > 0 ? Object.fromEntries(byTile) : role
  }
  const { x, y } = choices
  return {
    road: sourceOf('road'),
    blocked: choices.blocked ? sourceOf('blocked') : undefined,
    grounds: Object.fromEntries(grounds.map((role) => [choices[role], groundOfLayer(role)])),
    base: x && y ? { x: Number(x), y: Number(y) } : undefined,
  }
}

/** `3, 7-9` gives 3, 7, 8 and 9. */
function numbersIn(list: string): number[] {
  return [...list.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) => {
    const [a, b] = [Number(first), Number(last)]
    return Array.from({ length: Math.abs(b - a) + 1 }, (_, i) => Math.min(a, b) + i)
  })
}

/** An imported level picks its own signs. This writes it in the signs of the page. */
function textOf({ rows, legend = {} }: Level): string {
  const ownSign = (sign: string): string => {
    const entry = legend[sign]
    if (!entry) return sign
    const same = Object.entries(LEGEND).find(
      ([, { ground, road }]) => ground === entry.ground && road === entry.road,
    )
    // The page has no sign for a crossing on a bridge, or for a road on a pad.
    return same?.[0] ?? (entry.crossing ? 'X' : '#')
  }
  return rows.map((row) => [...row].map(ownSign).join(' ')).join('\n')
}

import type { AnyView } from './client/areas'
import { keyAt, type TileKey } from './geometry'
import { rulesetOf } from './growth/table'
import { BUILT_IN_SIGNS, NO_LAND, type Sign, signsOf } from './level/signs'
import { signAt } from './level/tiles'
import type { TileMapSource } from './model/view'
import { featureOrder } from './options/names'
import type { Path, Tile } from './types'
import { viewTileMap } from './view/view'

const BUILT_IN = /* @__PURE__ */ new Map(Object.entries(BUILT_IN_SIGNS))
const TYPE_SIGNS = { base: 'B', path: '#', blocked: '~', terrain: '.' }

function isSameSign(a: Sign, b: Sign): boolean {
  return (
    a.type === b.type &&
    a.ground === b.ground &&
    a.feature === b.feature &&
    a.spawnWave === b.spawnWave &&
    a.isCrossing === b.isCrossing
  )
}

/** The first character with exactly this meaning. `:` is left for lanes. */
function findSign(signs: ReadonlyMap<string, Sign>, wanted: Sign): string | undefined {
  for (const [character, sign] of signs) {
    if (sign !== BUILT_IN_SIGNS[':'] && isSameSign(sign, wanted)) return character
  }
  return undefined
}

/**
 * The closest character, ignoring the ground and a portal's wave. No character gets a second
 * meaning.
 */
function roughSign(
  signs: ReadonlyMap<string, Sign>,
  { type, feature, spawnWave, isCrossing }: Sign,
): string {
  const sign = { type, feature, isCrossing, spawnWave: spawnWave && 1 }
  return findSign(signs, sign) ?? (signs.has('*') ? '?' : '*')
}

/** The tiles that roads enter twice. */
function crossingsOf(paths: readonly Path[]): Set<TileKey> {
  const walked = new Set<TileKey>()
  const crossings = new Set<TileKey>()
  for (const { x, y } of paths.flatMap(({ tiles }) => tiles.slice(1))) {
    const key = keyAt(x, y)
    if (walked.has(key)) crossings.add(key)
    walked.add(key)
  }
  return crossings
}

/**
 * Returns a function from a tile to its character. For a level, the text can be read as a level
 * again.
 */
function signerFor({ options, portals, paths }: AnyView): (tile: Tile<string>) => string {
  const { start, grounds = {} } = options
  const names = { features: featureOrder(options), grounds }
  const signs = start ? signsOf(start, names, () => {}) : BUILT_IN
  const level = start && rulesetOf(options).start.level
  const characters = [NO_LAND, ...signs.keys()]
  const waves = new Map(portals.map(({ x, y, spawnWave }) => [keyAt(x, y), spawnWave]))
  const crossings = crossingsOf(start ? paths : [])
  return (tile) => {
    const { x, y, type, ground, feature, occupied } = tile
    const spawnWave = waves.get(keyAt(x, y))
    if (occupied && !spawnWave) return type === 'path' ? 'x' : occupied.kind === 'tower' ? 'T' : 'S'
    if (tile.reserved && !start?.legend?.[':']) return tile.trail ? '+' : ':'
    if (!level && !feature && !spawnWave) return TYPE_SIGNS[type]
    const sign = {
      type,
      ground,
      feature,
      spawnWave,
      isCrossing: crossings.has(keyAt(x, y)) || undefined,
    }
    const drawn = level && signAt(level, x, y)
    // Several signs of a legend may mean the same, so a tile that has not changed keeps its own.
    if (drawn && isSameSign(drawn, sign)) {
      const character = characters[level.cells[y * level.width + x]]
      if (!':+'.includes(character) || start.legend?.[character]) return character
    }
    return findSign(signs, sign) ?? roughSign(signs, sign)
  }
}

/**
 * Returns a map as text, with north at the top. Each tile is one character, with spaces between
 * them:
 * - `B` base, `@` portal, `#` path, `:` lane, `+` trail
 * - `.` terrain, `~` blocked land, `_` no land
 * - `T` tower, `x` trap, `S` any other building
 * - `c` crystal, `h` house, `i` iron vein, `g` grave, `s` shrine, `*` your own feature
 *
 * A map with a `start` also uses `X` for a crossing, and the characters of its legend. Other maps
 * show a crossing as `#`, and can have a portal in the middle of a road. Fix those before you use
 * the text as a level.
 *
 * @throws `invalid-argument` if `map` is not a `TileMap`, a save or a snapshot. `invalid-save` for
 * a damaged save.
 */
export function tileMapToText<F extends string, K extends string>(
  map: TileMapSource<F, K>,
): string {
  const view = viewTileMap(map) as AnyView
  const { minX, minY, maxX, maxY } = view.bounds
  const signOf = signerFor(view)
  const lines: string[] = []
  for (let y = minY; y <= maxY; y++) {
    const row: string[] = []
    for (let x = minX; x <= maxX; x++) {
      const tile = view.tileAt(x, y)
      row.push(tile ? signOf(tile) : NO_LAND)
    }
    lines.push(row.join(' '))
  }
  return lines.join('\n')
}

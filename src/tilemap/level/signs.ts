// The meaning of each character in a level: the built-in ones, and those of its legend.

import { unknownName } from '../messages'
import type { TileType } from '../types'
import type { ReportFault } from './faults'
import type { LegendEntry, Level } from './types'

/** The meaning of one character of a level. */
export interface Sign {
  readonly type: TileType
  /** A name from the `grounds` option. Plain terrain and plain blocked land have none. */
  readonly ground?: string | undefined
  readonly feature?: string | undefined
  /** Set on a sign that must end a road. */
  readonly spawnWave?: number | undefined
  readonly isCrossing?: boolean | undefined
}

/** The names that a level may use. */
export interface LevelNames {
  readonly features: readonly string[]
  readonly grounds: Readonly<Record<string, { readonly type: 'terrain' | 'blocked' }>>
}

export const NO_LAND = '_'

export const BUILT_IN_SIGNS: Readonly<Record<string, Sign>> = {
  B: { type: 'base' },
  '#': { type: 'path' },
  '@': { type: 'path', spawnWave: 1 },
  X: { type: 'path', isCrossing: true },
  '.': { type: 'terrain' },
  ':': { type: 'terrain' },
  '+': { type: 'terrain' },
  '~': { type: 'blocked' },
  c: { type: 'terrain', feature: 'mana_crystal' },
  h: { type: 'terrain', feature: 'house' },
  i: { type: 'terrain', feature: 'iron_vein' },
  g: { type: 'terrain', feature: 'grave' },
  s: { type: 'terrain', feature: 'occult_shrine' },
}

/**
 * Spaces, and invisible characters that an editor adds: a zero-width space, and the selector after
 * an emoji.
 */
const UNSEEN = /\s|\u200b|\ufe0f/g

export function withoutSpaces(text: string): string {
  return text.replace(UNSEEN, '')
}

/** Whether a sign, or a tile, is path or the base. */
export function isRoad(sign: { readonly type: TileType } | undefined): boolean {
  return sign?.type === 'path' || sign?.type === 'base'
}

/** The meaning of a legend's entry, or what is wrong with it. */
function signOf(character: string, entry: LegendEntry, names: LevelNames): Sign | string {
  const { ground, feature, spawnWave, road, crossing } = entry
  const builtIn: Sign | undefined = BUILT_IN_SIGNS[character]
  const grounds = ['terrain', 'blocked', ...Object.keys(names.grounds)]
  if ([...character].length !== 1) return 'must be one character, and not a space'
  if (character === NO_LAND || builtIn?.type === 'base')
    return 'the meaning of this symbol cannot change'
  if ((ground ?? feature ?? spawnWave) === undefined && !road && !crossing) {
    return 'needs a ground, a feature, a spawnWave or road: true'
  }
  if (ground !== undefined && !grounds.includes(ground))
    return unknownName('ground', ground, grounds)
  if (feature !== undefined && !names.features.includes(feature)) {
    return unknownName('feature', feature, names.features)
  }
  const isPlain = ground === undefined || ground === 'terrain' || ground === 'blocked'
  const named = isPlain ? undefined : ground
  const isCrossing = crossing || builtIn?.isCrossing
  if (road || crossing || spawnWave !== undefined || isRoad(builtIn)) {
    if (road === false || (ground === 'blocked' && isRoad(builtIn)))
      return 'must stay a road: use another symbol for this land'
    if (crossing === false && isCrossing) return 'must stay a crossing: write # for a plain road'
    if (feature !== undefined) return 'a feature cannot be on a road'
    if (ground === 'blocked')
      return 'a road cannot be on plain blocked land: use the name of a ground'
    if (isCrossing && spawnWave !== undefined) return 'a road cannot end on a crossing'
    return { type: 'path', ground: named, spawnWave: spawnWave ?? builtIn?.spawnWave, isCrossing }
  }
  const type = isPlain ? (ground ?? 'terrain') : names.grounds[ground].type
  if (feature !== undefined && type === 'blocked') return 'a feature cannot be on blocked land'
  return { type, ground: named, feature }
}

/** Every sign that a level may hold. Its legend goes before the built-in signs. */
export function signsOf(level: Level, names: LevelNames, report: ReportFault): Map<string, Sign> {
  const signs = new Map(Object.entries(BUILT_IN_SIGNS))
  for (const [key, entry] of Object.entries(level.legend ?? {})) {
    if (!entry) continue
    const character = withoutSpaces(key)
    const sign = signOf(character, entry, names)
    if (typeof sign === 'string') report(`legend.${key}`, sign)
    else signs.set(character, sign)
  }
  return signs
}

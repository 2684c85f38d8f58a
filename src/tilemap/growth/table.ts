import { startOf } from '../model/start'
import type { Growth, Ruleset } from '../model/types'
import type { GrowthName, ResolvedTileMapOptions, TileMapOptions } from '../options/types'
import { CHUNKS } from './chunks/chunks'
import { FRONTS } from './fronts/fronts'
import { NONE } from './none'
import { WANDER } from './wander/wander'

/** Every growth mode, by its name in the options. */
export const GROWTHS: Readonly<Record<GrowthName, Growth>> = {
  wander: WANDER,
  fronts: FRONTS,
  chunks: CHUNKS,
  none: NONE,
}

export function growthOf(options: Pick<TileMapOptions, 'growth'>): Growth {
  return GROWTHS[options.growth ?? 'wander']
}

/** The rules that complete options give. Throws `invalid-options` for an invalid level. */
export function rulesetOf(options: ResolvedTileMapOptions): Ruleset {
  const growth = growthOf(options)
  const ruleset = { options, growth, start: startOf(options, growth) }
  growth.checkLevels?.(ruleset)
  return ruleset
}

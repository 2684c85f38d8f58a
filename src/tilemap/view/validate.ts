import { RulesmithError } from '../../core/errors'
import type { Violation } from '../../core/violation'
import type { TileFinder } from '../checks/site'
import { contains } from '../geometry'
import { rulesetOf } from '../growth/table'
import { readChunks } from '../model/chunks'
import type { TileMapSnapshot } from '../model/save-format'
import type { Inspection } from '../model/types'
import type { TileMapSource, TileMapView } from '../model/view'
import { RULES, type TileMapRule } from '../rules'
import { loadState } from '../save/read'
import type { Tile } from '../types'
import { checkFields } from '../validate/fields'
import { violationsOf } from '../validate/validate'
import { placeIn, readSnapshot } from './read-snapshot'
import { isSave, isView } from './view'

/** The rules that a save breaks. Throws `invalid-save` for one that is damaged in another way. */
function violationsOfSave(save: unknown): Violation<TileMapRule>[] {
  try {
    loadState(save)
    return []
  } catch (error) {
    if (!(error instanceof RulesmithError && error.violations.every(({ rule }) => rule in RULES))) {
      throw error
    }
    return error.violations as Violation<TileMapRule>[]
  }
}

function snapshotOf(view: TileMapView<string, string>): TileMapSnapshot {
  const { wave, options, bounds, base, paths, trails } = view
  return {
    wave,
    options,
    bounds,
    base,
    paths: [...paths],
    trails: [...trails],
    chunks: [...view.chunks],
    tiles: view.tiles(),
  }
}

/** Throws `invalid-argument` for a value that does not have the shape of a snapshot. */
function inspect(snapshot: TileMapSnapshot): Inspection {
  const { order, tiles, ...rest } = readSnapshot(snapshot)
  const { bounds, options } = rest
  const rowByRow: Tile<string>[] = []
  for (const index of order) if (index >= 0) rowByRow.push(tiles[index])
  const tileAt: TileFinder = (x, y) => {
    const index = contains(bounds, x, y) ? order[placeIn(bounds, x, y)] : -1
    return index < 0 ? undefined : tiles[index]
  }
  const ruleset = rulesetOf(options)
  const chunks = readChunks(ruleset, rest, 'invalid-argument', 'state.chunks')
  return { ...rest, ...ruleset, chunks, tiles: rowByRow, tileCount: tiles.length, tileAt }
}

/**
 * Checks a snapshot, a save or a `TileMap` against every rule, and returns the first 1,000
 * violations. A `TileMap` is always valid, so use this for data that you edited or received.
 *
 * A violation has `x` and `y` if it is about one tile. For a save, its `path` names the field. The
 * tiles of a snapshot can be in any order.
 *
 * The rules are `base`, `land`, `ground`, `path-chain`, `path-touch`, `portal`, `lane`, `front`,
 * `trail`, `chunk`, `claim`, `max-paths`, `feature-tile`, `feature-cap`, `feature-plot`,
 * `elevation`, `elevation-step`, `building` and `uneven`. {@link RULES} describes each one.
 *
 * @throws `invalid-argument` if `state` is none of the three. `invalid-save` for a save that cannot
 * be read. `limit-exceeded` for a `TileMap` with more than 2,097,152 tiles: pass its save instead.
 *
 * @example
 * ```ts
 * import { TileMap, validateTileMap } from 'rulesmith/tilemap'
 *
 * const state = new TileMap('meadow').snapshot()
 * state.tiles[0].elevation = 9
 * console.log(validateTileMap(state).map((violation) => violation.message))
 * ```
 */
export function validateTileMap<F extends string = string, K extends string = string>(
  state: TileMapSource<F, K>,
): Violation<TileMapRule>[] {
  if (isSave(state)) return violationsOfSave(state)
  return violationsOf(
    inspect(isView(state) ? snapshotOf(state) : (state as TileMapSnapshot)),
    checkFields,
  )
}

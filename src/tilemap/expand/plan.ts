import { fail } from '../../core/errors'
import { checkPieces } from '../limits'
import { type Dice, diceOf, rollOf } from '../model/dice'
import { type Heading, type TileKey, xOf, yOf } from '../model/geometry'
import { indexOfKind, type Land } from '../model/land'
import type { Plan } from '../model/state'
import { changedKeys, changedPaths, tileOf } from '../model/tiles'
import { linksBack, totalSteps } from '../model/tracks'
import { entryAt } from '../options/defaults'
import { DIRECTIONS, type Expansion, type Tile } from '../types'
import { putFeature, spawnFeatures } from './features'
import { growFront, openTrail } from './fronts'
import { growPaths, splitPaths, steerPaths, unfinishedFrom } from './paths'
import { addStrip, type Widened } from './strip'

/** What a wave rolls without regard to the side, so that previewing the others cannot dodge it. */
interface WaveRolls {
  readonly rows: number
  /** The splits that are due: this wave's, and those that found no room before. */
  readonly splits: number
}

interface Grown extends Widened {
  readonly extraEdge?: Heading
}

function rollWave({ key, options, wave, tracks, pendingSplits }: Land): WaveRolls {
  const dice = diceOf(key, `${wave}`)
  const rows = rollOf(dice, options.depth)
  const split = entryAt(options.splits, wave)
  const due = pendingSplits + (split && dice() < split.chance ? 1 : 0)
  const room = Math.max((split?.maxPaths ?? 1) - tracks.length, 0)
  return { rows, splits: Math.min(due, room) }
}

function diceFor({ key, wave }: Land, edge: Heading): Dice {
  return diceOf(key, DIRECTIONS[edge] + wave)
}

/** Grows the paths. If none can, every lane is empty, and one more edge moves to make room. */
function growWandering(widened: Widened, edge: Heading, dice: Dice): Grown {
  const { draft, newLand } = widened
  const growing = unfinishedFrom(draft, edge)
  const extraEdge = growPaths(draft, growing, dice) ? undefined : growing[0]?.lane
  if (extraEdge === undefined) return widened
  const wider = addStrip(draft, extraEdge, 1)
  wider.draft.written = draft.written.concat(wider.draft.written)
  growPaths(wider.draft, [growing[0]], dice)
  const bothStrips = newLand.concat(wider.newLand).sort((a, b) => a - b)
  return { draft: wider.draft, newLand: bothStrips, extraEdge }
}

function expandAsUsual(land: Land, edge: Heading, { rows, splits }: WaveRolls): Grown {
  const dice = diceFor(land, edge)
  let grown: Grown = addStrip(land, edge, rows)
  if (land.options.growth === 'fronts') {
    growFront(grown.draft, edge, dice)
    if (splits) openTrail(grown.draft)
  } else {
    grown = growWandering(grown, edge, dice)
    splitPaths(grown.draft, splits, dice)
  }
  spawnFeatures(grown.draft, grown.newLand, dice)
  return grown
}

/**
 * The expansion in which only the chosen tracks grow, or `usual` if none of them can. Its features
 * are those of `usual` that still find room, so that choosing a path is no way to roll for others.
 */
function expandAsChosen(
  land: Land,
  edge: Heading,
  { rows, splits }: WaveRolls,
  chosen: readonly number[],
  usual: Grown,
): Grown {
  const dice = diceFor(land, edge)
  const widened = addStrip(land, edge, rows)
  const { draft } = widened
  if (!steerPaths(draft, chosen, edge, dice)) return usual
  splitPaths(draft, splits, dice)
  const { features } = usual.draft
  const spawned = linksBack(features, (features?.length ?? 0) - (land.features?.length ?? 0))
  for (const { item } of spawned.reverse()) {
    const isOwnPlot = (side: Heading): boolean => DIRECTIONS[side] === item.plot
    putFeature(draft, indexOfKind(land, item.kind), item, (free) => free.find(isOwnPlot) ?? free[0])
  }
  return widened
}

/**
 * Works out the expansion that ends a wave. `land` stays as it is. `chosen` holds the indexes of the
 * only tracks that are to grow, if the player named any. Throws `limit-exceeded`.
 */
export function planExpansion(
  land: Land,
  edge: Heading,
  chosen: readonly number[],
): Plan<{ expansion: Expansion<string> }> {
  if (land.options.growth === 'fronts' && chosen.some((i) => land.tracks[i].heading !== edge)) {
    const cause = `under growth "fronts" only the road to the ${DIRECTIONS[edge]} grows on that side`
    fail('invalid-argument', `grow: ${cause}`, { path: 'grow' })
  }
  const rolls = rollWave(land)
  const usual = expandAsUsual(land, edge, rolls)
  const isSteered = chosen.length > 0 && land.options.growth !== 'fronts'
  const { draft, newLand, extraEdge } = isSteered
    ? expandAsChosen(land, edge, rolls, chosen, usual)
    : usual
  checkPieces(totalSteps(draft.tracks), 'steps of paths')
  const tileFor = (key: TileKey): Tile<string> => tileOf(draft, xOf(key), yOf(key))
  const expansion: Expansion<string> = {
    wave: land.wave,
    direction: DIRECTIONS[edge],
    bounds: draft.grid.bounds,
    added: newLand.map(tileFor),
    changed: changedKeys(land, draft).map(tileFor),
    paths: changedPaths(land, draft),
  }
  if (extraEdge !== undefined) expansion.extraEdge = DIRECTIONS[extraEdge]
  draft.wave++
  return { ok: true, result: { expansion }, land: draft }
}

// Which path grows, which way, and by which design.

import { fail } from '../../../core/errors'
import { show } from '../../../core/show'
import { suggest } from '../../../core/suggest'
import { pathCountFault } from '../../checks/progress'
import { HEADINGS, type Heading, opposite } from '../../geometry'
import { type Random, randomOf } from '../../grid/random'
import { idOf } from '../../model/tracks'
import type { Choice, Refusal, Steering, TileMapState } from '../../model/types'
import { entryAt } from '../../options/defaults'
import { DIRECTIONS, type ExpandMove } from '../../types'
import {
  areFree,
  cellBeside,
  chunkOptionsOf,
  entryOf,
  isUnfinished,
  mayGo,
  mayLeave,
  type UnfinishedTrack,
} from './cells'
import { type Design, designsOf, type Pose } from './designs'

/** Where a new chunk lies, and how its road runs through it. */
export interface ChunkSite {
  readonly track: UnfinishedTrack
  /** The side by which the track leaves, or `undefined` if it ends here. */
  readonly exit: Heading | undefined
}

export function chunkExpansions(state: TileMapState): ExpandMove[] {
  return state.tracks.filter(isUnfinished).flatMap((track) =>
    HEADINGS.filter((side) => mayGo(state, track, side)).map(
      (side): ExpandMove => ({
        type: 'expand',
        direction: DIRECTIONS[side],
        pathId: idOf(track.index),
      }),
    ),
  )
}

export function chunkSiteOf(state: TileMapState, track: UnfinishedTrack, side: Heading): ChunkSite {
  return { track, exit: mayLeave(state, track, side) ? side : undefined }
}

/** The sides by which roads leave a pose that lies on a site: first the track's own. */
export function exitsOf(
  state: TileMapState,
  { track, exit }: ChunkSite,
  { gates }: Pose,
): Heading[] {
  const entrance = opposite(entryOf(state, track))
  const branches = gates.filter((side) => side !== entrance && side !== exit)
  return exit === undefined ? branches : [exit, ...branches]
}

/** The poses of a design that join the road, leave by the site's exit, and fork only into free cells. */
export function fittingPoses(state: TileMapState, site: ChunkSite, design: Design): Pose[] {
  const { track, exit } = site
  if ((exit === undefined) !== design.forks < 0) return []
  const needed = [opposite(entryOf(state, track)), ...(exit === undefined ? [] : [exit])]
  return design.poses().filter((pose) => {
    if (!needed.every((side) => pose.gates.includes(side))) return false
    const cells = exitsOf(state, site, pose).map((side) => cellBeside(track.claim, side))
    return design.forks <= 0 || areFree(state, cells)
  })
}

/** The seed's draw, by weight, among the designs that fit. `undefined` means a generated chunk. */
export function drawDesign(
  state: TileMapState,
  site: ChunkSite,
  splits: number,
  random: Random,
): Design | undefined {
  const { options, wave } = state
  // One split that is due lets a design fork as often as this wave's limit has room for.
  const mostForks = splits && (entryAt(options.splits, wave)?.maxPaths ?? 1) - state.tracks.length
  const fitting = designsOf(options).filter((design) => {
    const { weight, fromWave = 1, untilWave = wave, forks } = design
    const isDue = weight > 0 && wave >= fromWave && wave <= untilWave && forks <= mostForks
    return isDue && fittingPoses(state, site, design).length > 0
  })
  const { generated } = chunkOptionsOf(options)
  let roll = random() * fitting.reduce((sum, { weight }) => sum + weight, generated)
  return fitting.find(({ weight }) => {
    roll -= weight
    return roll < 0
  })
}

/** Throws `invalid-argument` for a name that the options lack. */
export function designNamed({ options }: TileMapState, name: string): Design {
  const designs = designsOf(options)
  const design = designs.find((other) => other.name === name)
  if (design) return design
  const names = designs.map((other) => other.name)
  const hint = suggest(name, names) || ': add it to the option chunks.designs'
  return fail('invalid-argument', `unknown design ${show(name)}${hint}`, { path: 'design' })
}

function isLegal(
  state: TileMapState,
  track: UnfinishedTrack,
  side: Heading,
  card: Design | undefined,
): boolean {
  if (!mayGo(state, track, side)) return false
  return !card || fittingPoses(state, chunkSiteOf(state, track, side), card).length > 0
}

/** The order in which the seed tries the sides for a track. */
function seededSides({ key, wave }: TileMapState, { index }: UnfinishedTrack): Heading[] {
  const random = randomOf(key, `steer ${index} ${wave}`)
  const ranks = HEADINGS.map(random)
  return [...HEADINGS].sort((a, b) => ranks[a] - ranks[b] || a - b)
}

function noRoom(state: TileMapState, { edge, track }: Steering, card: Design | undefined): Refusal {
  const legal = state.tracks.filter(isUnfinished).flatMap((open) => {
    const sides = HEADINGS.filter((side) => isLegal(state, open, side, card)).map(
      (side) => DIRECTIONS[side],
    )
    return sides.length > 0 ? `${idOf(open.index)} (${sides.join(', ')})` : []
  })
  const asked = [
    track === undefined ? 'the map' : idOf(track),
    'cannot expand',
    edge !== undefined && DIRECTIONS[edge],
    card && `with the design ${show(card.name)}`,
  ]
  const why =
    card && card.forks < 0
      ? 'a dead end fits only a path that cannot continue'
      : 'this design fits nowhere now, because its exits are not free'
  const otherwise = card ? why : 'no expansion is legal, so call endWave'
  const advice = legal.length > 0 ? `the legal moves are ${legal.join(', ')}` : otherwise
  return { ok: false, rule: 'no-room', message: `${asked.filter(Boolean).join(' ')}: ${advice}` }
}

/** Fills in what the player left open: the path with the shortest route, and the seed's direction. */
export function steer(state: TileMapState, steering: Steering): Choice | Refusal {
  const { edge, track: index, design } = steering
  const card = design === undefined ? undefined : designNamed(state, design)
  const tooMany = card && card.forks > 0 && pathCountFault(state, state.tracks.length + card.forks)
  if (tooMany) {
    return {
      ok: false,
      rule: 'max-paths',
      message: `the design ${show(design)} would make ${tooMany}`,
    }
  }
  const tracks = state.tracks
    .filter(isUnfinished)
    .filter((track) => index === undefined || track.index === index)
    .sort((a, b) => a.head.distance - b.head.distance || a.index - b.index)
  for (const track of tracks) {
    const sides = edge === undefined ? seededSides(state, track) : [edge]
    const side = sides.find((way) => isLegal(state, track, way, card))
    if (side !== undefined) return { edge: side, grow: [track.index], design }
  }
  return noRoom(state, steering, card)
}

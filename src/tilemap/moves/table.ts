import { checked, failArgument, type Requirement } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { fail, RulesmithError } from '../../core/errors'
import { readArgument } from '../../core/read'
import { show } from '../../core/show'
import type { Verdict } from '../../core/violation'
import { type Heading, headingOf } from '../geometry'
import type { Plan } from '../model/plan'
import { indexOfPath } from '../model/tracks'
import type { Refusal, TileMapState } from '../model/types'
import { SLOTS_SHAPE } from '../options/shape'
import type { TileMapRule } from '../rules'
import type { Direction, ExpandMove, Expansion, Move, MoveResult } from '../types'
import { planBuild, planDemolish, planReplace, planSetData } from './build'
import {
  checkCase,
  type Fields,
  failPathId,
  readBuilding,
  readExpand,
  readPlace,
  readSteps,
  readText,
  readTileEdit,
  settingsOf,
} from './fields'
import { planBranch, planLay, unknownPath } from './roads'
import { planSetSlots } from './slots'
import { planSetTile } from './tile'
import { planEndWave, planExpansion } from './waves'

/** The last argument of `apply`, `check` and `applyMove`. */
export interface MoveSettings {
  /**
   * Which other moves to accept. By default only these are accepted, and any other is refused as
   * `not-allowed`:
   * - `expand` without `grow` or `design`
   * - `endWave` when no expansion is legal
   * - `build` and `replace` without `data`
   * - `demolish`
   *
   * `'all'` accepts every move. Use it only for moves that your own code made.
   *
   * A function is called for each other move that is well formed, and must return `true` to accept
   * it. It cannot be async. A move's `data` is whatever the client sent, so check it here.
   */
  readonly allow?: 'all' | ((move: Move) => boolean) | undefined
}

/** For the moves that the game makes itself. */
export const ALLOW_ALL: MoveSettings = { allow: 'all' }

export type MovePlan = Plan<MoveResult<string>> | Refusal
const CHOICE_FIELDS = ['grow', 'pathId', 'design']
const TILE_FIELDS = ['ground', 'elevation', 'feature']

const ALLOW: Requirement = {
  expected: '"all" or a function',
  accepts: (value) => value === undefined || value === 'all' || typeof value === 'function',
}

function headingsOf(steps: readonly Direction[]): Heading[] {
  return steps.map((step) => headingOf(step))
}

/** The indexes of the tracks that a caller's `grow` names. */
function chosenIn(state: TileMapState, grow: readonly string[] = []): number[] {
  return grow.map((id, i) => {
    const index = indexOfPath(state.tracks, id)
    return index < 0 ? failPathId(i, id) : index
  })
}

function planExpand(
  state: TileMapState,
  { direction, grow, pathId, design }: Omit<ExpandMove, 'type'>,
): ReturnType<typeof planExpansion> {
  const edge = direction === 'any' ? undefined : headingOf(direction)
  if (!state.growth.steer) {
    if (edge !== undefined && (pathId ?? design) === undefined) {
      return planExpansion(state, { edge, grow: chosenIn(state, grow) })
    }
    return fail(
      'invalid-argument',
      'the direction "any", pathId and design work only with growth "chunks"',
    )
  }
  if (grow)
    fail('invalid-argument', 'grow: has no effect with growth "chunks". Use pathId instead', {
      path: 'grow',
    })
  const track = pathId === undefined ? undefined : indexOfPath(state.tracks, pathId)
  const choice =
    track === -1 ? unknownPath(state, pathId) : state.growth.steer(state, { edge, track, design })
  return 'ok' in choice ? choice : planExpansion(state, choice)
}

/** The plan of a call of `expand` or `preview`. Throws `invalid-argument` or `limit-exceeded`. */
export function planExpandCall(
  state: TileMapState,
  direction: unknown,
  choice: unknown,
): Plan<{ expansion: Expansion<string> }> {
  if ([direction, choice].some((given) => isRecord(given) && given.type === 'expand')) {
    fail('invalid-argument', 'this is a move: pass it to apply, or to check for a preview')
  }
  const plan = planExpand(state, readExpand(direction, settingsOf('choice', choice, CHOICE_FIELDS)))
  return plan.ok ? plan : fail('invalid-argument', plan.message, { rule: plan.rule })
}

/** Everything that is specific to one type of move. */
interface MoveType<M extends Move> {
  /** Copies its fields from a caller's value, and throws for one that is wrong. Others are ignored. */
  read(given: Fields): Omit<M, 'type'>
  /** Why the move needs `allow`, in words for the refusal. `undefined` if it is always allowed. */
  whyRestricted(move: M, state: TileMapState): string | undefined
  plan(state: TileMapState, move: M): MovePlan
}

const MOVE_TYPES: { [T in Move['type']]: MoveType<Extract<Move, { type: T }>> } = {
  expand: {
    read: (given) => readExpand(given.direction, given),
    whyRestricted: ({ grow, design }) =>
      design === undefined ? grow && 'expand with grow' : 'expand with a design',
    plan: planExpand,
  },
  endWave: {
    read: () => ({}),
    whyRestricted: (_, state) =>
      state.growth.expansions(state).length > 0 ? 'skipping an expansion with endWave' : undefined,
    plan: planEndWave,
  },
  replace: {
    read: readBuilding,
    whyRestricted: ({ data }) => (data === undefined ? undefined : 'replace with data'),
    plan: (state, { kind, x, y, data }) => planReplace(state, kind, { x, y }, data),
  },
  build: {
    read: readBuilding,
    whyRestricted: ({ data }) => (data === undefined ? undefined : 'build with data'),
    plan: (state, { kind, x, y, data }) => planBuild(state, kind, { x, y }, data),
  },
  demolish: {
    read: readPlace,
    whyRestricted: () => undefined,
    plan: planDemolish,
  },
  lay: {
    read: (given) => ({ pathId: readText('pathId', given), steps: readSteps(given) }),
    whyRestricted: () => 'lay',
    plan: (state, { pathId, steps }) => planLay(state, pathId, headingsOf(steps)),
  },
  branch: {
    read: (given) => ({ ...readPlace(given), steps: readSteps(given) }),
    whyRestricted: () => 'branch',
    plan: (state, { x, y, steps }) => planBranch(state, { x, y }, headingsOf(steps)),
  },
  setTile: {
    read: (given) => ({ ...readPlace(given), ...readTileEdit(given) }),
    whyRestricted: () => 'setTile',
    plan: (state, { x, y, ...edit }) => planSetTile(state, { x, y }, edit),
  },
  setData: {
    read: (given) => ({ ...readPlace(given), data: given.data }),
    whyRestricted: () => 'setData',
    plan: (state, { x, y, data }) => planSetData(state, { x, y }, data),
  },
  setSlots: {
    read: ({ slots }) => ({ slots: readArgument(SLOTS_SHAPE, slots, 'slots') }),
    whyRestricted: () => 'setSlots',
    plan: (state, { slots }) => planSetSlots(state, slots),
  },
}

/** The result of `work`, with whatever it throws as the refusal `invalid-move`. */
function attempt<T>(work: () => T): T | Refusal {
  try {
    return work()
  } catch (error) {
    const message = error instanceof RulesmithError ? error.message : 'the move cannot be read'
    return { ok: false, rule: 'invalid-move', message }
  }
}

/** A copy of a caller's move, with only the fields of its type. Throws `invalid-argument`. */
function readMove(given: unknown): Move {
  if (!isRecord(given)) return failArgument('move', 'an object', given)
  const { type } = given
  if (typeof type !== 'string' || !Object.hasOwn(MOVE_TYPES, type)) {
    return failArgument('type', `one of ${Object.keys(MOVE_TYPES).map(show).join(', ')}`, type)
  }
  const fields = MOVE_TYPES[type as Move['type']].read(given)
  checkCase(given, fields)
  return Object.assign(fields, { type }) as Move
}

/**
 * Plans any value as a client's move, and changes nothing. Only the game's own mistakes throw: bad
 * settings, or an error in `allow`. That function may change the map, so the state is asked for
 * again after it.
 */
export function planMove(
  stateNow: () => TileMapState,
  given: unknown,
  settings: unknown,
): MovePlan {
  const { allow } = settingsOf('settings', settings, ['allow']) as MoveSettings
  checked('allow', ALLOW, allow)
  const state = stateNow()
  const move = attempt(() => readMove(given))
  if ('ok' in move) return move
  const { whyRestricted, plan }: MoveType<Move> = MOVE_TYPES[move.type]
  const needed = allow === 'all' ? undefined : whyRestricted(move, state)
  // Only `true` allows. The promise of an async function must not.
  if (needed && !(typeof allow === 'function' && allow(move) === true)) {
    const cause = allow
      ? 'the function in "allow" did not return true'
      : 'pass { allow } as the last argument to permit it'
    return { ok: false, rule: 'not-allowed', message: `${needed} is not allowed: ${cause}` }
  }
  return attempt(() => plan(stateNow(), move))
}

/** The plan of a call of `setTile`, whose edit may hold no other field. It never throws. */
export function planTileCall(state: TileMapState, x: number, y: number, edit: unknown): MovePlan {
  return attempt(() => {
    const fields = settingsOf('edit', edit, TILE_FIELDS)
    return planSetTile(state, readPlace({ x, y }), readTileEdit(fields))
  })
}

/** The public result of a plan. */
export function verdictOf<T>(plan: Plan<T> | Refusal): Verdict<T, TileMapRule> {
  return plan.ok ? { ok: true, ...plan.result } : plan
}

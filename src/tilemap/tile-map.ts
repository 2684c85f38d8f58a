import { advance, hold, holderOf, subscribeOf, watch } from '../core/holder'
import type { Verdict } from '../core/violation'
import { keyOf } from '../rng/key'
import type { Seed } from '../rng/types'
import type { Chunk } from './level/types'
import type { Plan } from './model/plan'
import type { ResumeOptions, TileMapSave, TileMapSnapshot } from './model/save-format'
import type { Refusal, TileMapState } from './model/types'
import { planBuild, planDemolish, planReplace, planSetData } from './moves/build'
import { settingsOf } from './moves/fields'
import { planSetSlots } from './moves/slots'
import {
  ALLOW_ALL,
  type MoveSettings,
  planExpandCall,
  planMove,
  planTileCall,
  verdictOf,
} from './moves/table'
import { planEndWave } from './moves/waves'
import { copyJson } from './options/json'
import type { ResolvedTileMapOptions, TileMapOptions } from './options/types'
import type { TileMapRule } from './rules'
import { withNewerOptions } from './save/newer-options'
import { loadState } from './save/read'
import { FORMAT } from './save/shape'
import { newRun } from './setup/new-run'
import { resolveTileMapOptions } from './setup/resolve'
import type {
  Area,
  Bounds,
  Building,
  BuildingKind,
  Change,
  Direction,
  ExpandMove,
  Expansion,
  ExpansionChoice,
  MoveResult,
  Path,
  Point,
  Portal,
  Tile,
  TileEdit,
  TileMapStats,
  Trail,
} from './types'
import { StateView } from './view/state-view'

function resume(save: unknown, settings: unknown): TileMapState {
  const { options } = settingsOf('settings', settings, ['options'])
  const state = loadState(save)
  return options === undefined ? state : withNewerOptions(state, options)
}

/** A map's one enumerable field, by which a deep comparison tells maps apart and a deep watcher sees a change. */
const SAVE_PROPERTY = {
  enumerable: true,
  get(this: object): TileMapSave {
    return now(this).save
  },
}

function attachState<T extends object>(map: T, state: TileMapState): T {
  hold(map, new StateView(state))
  return Object.defineProperty(map, FORMAT, SAVE_PROPERTY)
}

/** A map that holds a state, made without starting a run of its own first. */
function mapHolding<F extends string, K extends string, G extends string>(
  state: TileMapState,
): TileMap<F, K, G> {
  return attachState(Object.create(TileMap.prototype), state)
}

/** A map's view, for a query. An effect that asks will run again after the next change. */
const now: (map: object) => StateView = watch

/** A map's state, for a query. */
function stateNow(map: object): TileMapState {
  return StateView.stateOf(now(map))
}

/** A map's state, for a move. An effect that only moves does not come to depend on it. */
function stateIn(map: object): TileMapState {
  return StateView.stateOf(holderOf<StateView>(map).state)
}

function become(map: object, state: TileMapState): void {
  advance(map, () => new StateView(state, holderOf(map).state.revision + 1))
}

/** Makes a planned move, unless it was refused, and gives the plan back. */
function make<P extends Plan<unknown> | Refusal>(map: object, plan: P): P {
  if (plan.ok) become(map, plan.state)
  return plan
}

/**
 * A tower-defence map that grows for a whole run. `F`, `K` and `G` are the game's own features,
 * buildings and grounds, inferred from its options. Whatever it hands out is frozen or a copy. It works behind a
 * reactive proxy, and two maps are deeply equal just when their saves are.
 *
 * @example
 * ```ts
 * import { TileMap, tileMapToText } from 'rulesmith/tilemap'
 *
 * const map = new TileMap('meadow')
 * map.expand('north')
 * const built = map.build('tower', 0, 4)
 * console.log(built.ok || built.message, map.route('main_path_0').length, tileMapToText(map))
 * ```
 */
export class TileMap<F extends string = never, K extends string = never, G extends string = never> {
  /**
   * Starts a run on the level in the option `start`, or on 5 by 5 tiles.
   *
   * @throws `invalid-options` or `limit-exceeded` for the options; `invalid-argument` for the seed.
   */
  constructor(seed: Seed, options?: TileMapOptions<F, K, G>) {
    const resolved = resolveTileMapOptions(options)
    attachState(this, newRun(keyOf(seed), resolved))
  }

  /**
   * Resumes a run from a save, or from its text, and merges in a game's newer `options` if there are
   * any. Name the game's own kinds as type arguments, unless those options do.
   *
   * @throws `invalid-save` for one that is damaged or breaks a rule; `limit-exceeded` past a limit;
   * `invalid-options`, with the name of each option that would change what is on the map.
   */
  static fromJSON<F extends string = never, K extends string = never, G extends string = never>(
    save: unknown,
    // A number is what `saves.map(TileMap.fromJSON)` passes, and stands for no settings.
    settings?: ResumeOptions<F, K, G> | number,
  ): TileMap<F, K, G> {
    return mapHolding(resume(save, settings))
  }

  /** The wave to be fought: 1 at first. */
  get wave(): number {
    return now(this).wave
  }

  /** Rises with every change of this instance. A preview holds while it stays the same. */
  get revision(): number {
    return now(this).revision
  }

  /** The options in force. */
  get options(): ResolvedTileMapOptions<F, K, G> {
    return now(this).options as ResolvedTileMapOptions<F, K, G>
  }

  /** The extent of the map. */
  get bounds(): Bounds {
    return now(this).bounds
  }

  /** Where the base stands. */
  get base(): Point {
    return now(this).base
  }

  /** Every path, oldest first. */
  get paths(): readonly Path[] {
    return now(this).paths
  }

  /** The portal of each path. */
  get portals(): readonly Portal[] {
    return now(this).portals
  }

  /** Under `fronts`, the roads that no split has opened yet, clockwise. */
  get trails(): readonly Trail[] {
    return now(this).trails
  }

  /** Under `chunks`, those that have been revealed, row by row. The start is not among them. */
  get chunks(): readonly Chunk[] {
    return now(this).chunks
  }

  /** Every building, row by row. */
  get buildings(): readonly Building<K>[] {
    return now(this).buildings as Building<K>[]
  }

  /** The tile at (x, y), or `undefined` where there is no land. */
  tileAt(x: number, y: number): Tile<F, K, G> | undefined {
    return now(this).tileAt(x, y) as Tile<F, K, G> | undefined
  }

  /** The path with this id, if there is one. */
  path(id: string): Path | undefined {
    return now(this).path(id)
  }

  /**
   * The tiles of the map, or those of it that lie in an area, row by row.
   *
   * @throws `limit-exceeded` for more than 2,097,152.
   */
  tiles(area?: Area): Tile<F, K, G>[] {
    return now(this).tiles(area) as Tile<F, K, G>[]
  }

  /**
   * Ends this wave, by this wave's tables: one side moves out, paths grow and features spawn.
   *
   * @throws `invalid-argument` for an unknown direction or path, or an expansion that is not legal;
   * `limit-exceeded` past 4,096 tiles a
   * side, or another limit of a map.
   *
   * @example
   * ```ts
   * import { TileMap } from 'rulesmith/tilemap'
   *
   * const { added, changed, paths } = new TileMap('meadow').expand('east')
   * console.log(`redraw ${added.length + changed.length} tiles`, paths[0].portal)
   * ```
   */
  expand(direction: Direction | 'any', choice?: ExpansionChoice): Expansion<F, K, G>
  /** Expands as the callback of a list, as in `sides.forEach(map.expand, map)`. */
  expand(direction: Direction | 'any'): Expansion<F, K, G>
  expand(direction: Direction | 'any', choice?: ExpansionChoice): Expansion<F, K, G> {
    const plan = planExpandCall(stateIn(this), direction, choice)
    return make(this, plan).result.expansion as Expansion<F, K, G>
  }

  /** What {@link expand} would return, or throw, now. It changes nothing. */
  preview(direction: Direction | 'any', choice?: ExpansionChoice): Expansion<F, K, G>
  /** Previews as the callback of a list, as in `DIRECTIONS.map(map.preview, map)`. */
  preview(direction: Direction | 'any'): Expansion<F, K, G>
  preview(direction: Direction | 'any', choice?: ExpansionChoice): Expansion<F, K, G> {
    return planExpandCall(stateNow(this), direction, choice).result.expansion as Expansion<F, K, G>
  }

  /** Every expand move that is legal now. When there is none, call {@link endWave}. */
  expansions(): ExpandMove[] {
    const state = stateNow(this)
    return state.growth.expansions(state)
  }

  /** Ends this wave without an expansion. Nothing grows, splits or spawns. */
  endWave(): void {
    make(this, planEndWave(stateIn(this)))
  }

  /**
   * Lengthens a path by the player's own steps, and moves its portal and lane. A refusal names the
   * rule, and the first tile that breaks it.
   *
   * @example
   * ```ts
   * import { TileMap } from 'rulesmith/tilemap'
   *
   * const verdict = new TileMap('meadow').layPath('main_path_0', ['west', 'west'])
   * console.log(verdict.ok ? verdict.paths[0].portal : verdict.message)
   * ```
   */
  layPath(pathId: string, steps: readonly Direction[]): Verdict<Change<F, K, G>, TileMapRule> {
    return this.apply({ type: 'lay', pathId, steps }, ALLOW_ALL) as Verdict<
      Change<F, K, G>,
      TileMapRule
    >
  }

  /** Starts a path of 3 steps or more from the base or a tile of a path. Refuses as {@link layPath}. */
  branch(x: number, y: number, steps: readonly Direction[]): Verdict<Change<F, K, G>, TileMapRule> {
    return this.apply({ type: 'branch', x, y, steps }, ALLOW_ALL) as Verdict<
      Change<F, K, G>,
      TileMapRule
    >
  }

  /** Changes a tile's ground, elevation or feature, unless that would break a rule of the map. */
  setTile(x: number, y: number, edit: TileEdit<F, G>): Verdict<Change<F, K, G>, TileMapRule> {
    const plan = planTileCall(stateIn(this), x, y, edit)
    return verdictOf(make(this, plan)) as Verdict<Change<F, K, G>, TileMapRule>
  }

  /**
   * Whether a building may go on a tile. Refusals come in this order: `unknown-building`, `off-map`,
   * `not-terrain`, `not-path` or `wrong-ground`, `occupied`, `reserved`, `uneven`, `needs-feature`, `no-slot`.
   */
  checkBuild(kind: BuildingKind | K, x: number, y: number): Verdict<unknown, TileMapRule> {
    return now(this).checkBuild(kind, x, y)
  }

  /** Puts up a building, with a copy of `data`. Refuses as {@link checkBuild}, then `invalid-move`. */
  build(
    kind: BuildingKind | K,
    x: number,
    y: number,
    data?: unknown,
  ): Verdict<{ /** What now stands there. */ building: Building<K> }, TileMapRule> {
    const plan = planBuild(stateIn(this), kind, { x, y }, data)
    return verdictOf(make(this, plan)) as Verdict<{ building: Building<K> }, TileMapRule>
  }

  /**
   * Upgrades the building that covers a tile to another kind, with a copy of `data`. The new one takes
   * the old one's north-western tile. Refuses `no-building`, then as {@link build}, and then the old one stays.
   */
  replace(
    kind: BuildingKind | K,
    x: number,
    y: number,
    data?: unknown,
  ): Verdict<
    {
      /** What now stands there. */ building: Building<K> /** What stood there. */
      replaced: Building<K>
    },
    TileMapRule
  > {
    const plan = planReplace(stateIn(this), kind, { x, y }, data)
    return verdictOf(make(this, plan)) as Verdict<
      { building: Building<K>; replaced: Building<K> },
      TileMapRule
    >
  }

  /** Takes down the building that covers a tile and gives it, or `undefined` if none does. */
  demolish(x: number, y: number): Building<K> | undefined {
    const plan = make(this, planDemolish(stateIn(this), { x, y }))
    return plan.ok ? (plan.result.building as Building<K>) : undefined
  }

  /** Replaces a building's data; `undefined` removes it. Refuses `no-building` and `invalid-move`. */
  setBuildingData(x: number, y: number, data: unknown): Verdict<unknown, TileMapRule> {
    return verdictOf(make(this, planSetData(stateIn(this), { x, y }, data)))
  }

  /**
   * Merges new totals into `options.slots`.
   *
   * @throws `invalid-argument` for an unknown slot, or a total below what is in use.
   */
  setSlots(slots: Readonly<Record<string, number | undefined>>): void {
    make(this, planSetSlots(stateIn(this), slots))
  }

  /**
   * Plays a client's `Move`, and gives what its call gives. What is no move gets `invalid-move`. Only
   * a player's plain moves are played, and any other gets `not-allowed`, unless `allow` takes it.
   *
   * @throws `invalid-argument` for the settings. A bad move is a refusal.
   *
   * @example
   * ```ts
   * import { TileMap } from 'rulesmith/tilemap'
   *
   * const map = new TileMap('meadow')
   * const move = { type: 'setSlots', slots: { tower: 99 } }
   * console.log(map.apply(move).ok, map.apply(move, { allow: 'all' }).ok) // false true
   * ```
   */
  apply(
    move: unknown,
    // A number is what `moves.forEach(map.apply, map)` passes, and stands for no settings.
    settings?: MoveSettings | number,
  ): Verdict<MoveResult<F, K, G>, TileMapRule> {
    const plan = planMove(() => stateIn(this), move, settings)
    return verdictOf(make(this, plan)) as Verdict<MoveResult<F, K, G>, TileMapRule>
  }

  /** What {@link apply} would return now. It changes nothing. */
  check(
    move: unknown,
    settings?: MoveSettings | number,
  ): Verdict<MoveResult<F, K, G>, TileMapRule> {
    const plan = planMove(() => stateNow(this), move, settings)
    return verdictOf(plan) as Verdict<MoveResult<F, K, G>, TileMapRule>
  }

  /**
   * What a tower on this tile adds to its damage: the tile's elevation.
   *
   * @throws `invalid-argument` off the map.
   */
  damageBonus(x: number, y: number): number {
    return now(this).damageBonus(x, y)
  }

  /**
   * The tiles that a path's enemies walk, from its portal to the base.
   *
   * @throws `invalid-argument` for an unknown id.
   */
  route(pathId: string): readonly Point[] {
    return now(this).route(pathId)
  }

  /** The figures of the run so far. */
  stats(): TileMapStats<F> {
    return now(this).stats()
  }

  /**
   * The whole map as plain copies.
   *
   * @throws `limit-exceeded` for more than 2,097,152 tiles.
   */
  snapshot(): TileMapSnapshot<F, K, G> {
    return now(this).snapshot() as TileMapSnapshot<F, K, G>
  }

  /** Sixteen hexadecimal digits, equal for equal states on every engine. It is not cryptographic. */
  hash(): string {
    return now(this).hash()
  }

  /**
   * Calls a listener with the map at once and after each change, until the function that it returns
   * is called. This is Svelte's store contract, and it may be passed on without its map.
   *
   * @throws `invalid-argument` for a listener that is no function.
   */
  get subscribe(): (listener: (map: this) => void) => () => void {
    return subscribeOf(this)
  }

  /** A map that goes its own way from here, without the listeners. The two share what neither changes. */
  clone(): TileMap<F, K, G> {
    return mapHolding(stateNow(this))
  }

  /** Becomes the run in a save. Throws as {@link fromJSON}, and then stays as it was. */
  load(save: unknown, settings?: ResumeOptions<string, string, string>): void
  /** Loads as the callback of a list, as in `saves.forEach(map.load, map)`. */
  load(save: unknown): void
  load(save: unknown, settings?: unknown): void {
    become(this, resume(save, settings))
  }

  /** The whole run as JSON. Equal states give identical saves. `JSON.stringify` calls it. */
  toJSON(): TileMapSave {
    return copyJson(now(this).save)
  }
}

import { subscribeOf } from '../core/holder'
import type { Verdict } from '../core/violation'
import { keyOf } from '../rng/key'
import type { Seed } from '../rng/types'
import type { Chunk } from './level/types'
import type { ResumeOptions, TileMapSave, TileMapSnapshot } from './model/save-format'
import type { TileMapState } from './model/types'
import { planBuild, planDemolish, planReplace, planSetData } from './moves/build'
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
import { resume } from './save/resume'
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
import {
  attachState,
  commit,
  setState,
  stateForMove,
  stateForQuery,
  viewForQuery,
} from './view/current-state'

/** A map with the given state. It skips the constructor, which would start a new run. */
function mapWith<F extends string, K extends string, G extends string>(
  state: TileMapState,
): TileMap<F, K, G> {
  return attachState(Object.create(TileMap.prototype), state)
}

/**
 * A tower-defence map that grows during a run. It has the land, the paths and the buildings.
 * Enemies, combat and costs are up to your game.
 *
 * Everything that it returns is frozen or a copy, and does not change when the map does. A refused
 * move returns `{ ok: false, rule, message }`, usually with `x` and `y`, and changes nothing. The
 * map works inside a reactive proxy. Two maps are deeply equal if their saves are.
 *
 * A map can have 4,096 tiles per side. It can have 500,000 each of features, path steps, edited
 * tiles and tiles under buildings. Mazing, paths that rejoin, several bases and hex grids are not
 * supported.
 *
 * `F`, `K` and `G` are the names of your own features, buildings and grounds. TypeScript infers
 * them from the keys in the options, which include any built-in name that you change. To name the
 * type, write `typeof map`. `TileMap<string, string, string>` accepts every map.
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
   * Starts a run in wave 1. The same seed, options and moves always give the same map.
   *
   * @throws `invalid-options` or `limit-exceeded` for bad options. `invalid-argument` for a bad
   * seed.
   */
  constructor(seed: Seed, options?: TileMapOptions<F, K, G>) {
    const resolved = resolveTileMapOptions(options)
    attachState(this, newRun(keyOf(seed), resolved))
  }

  /**
   * Resumes a run from a save or its JSON string. The run continues exactly as if it had not
   * stopped. Top-level keys of your own are ignored.
   *
   * A save has no TypeScript types. Write the names of your features, buildings and grounds as type
   * arguments, both old and new: `TileMap.fromJSON<'gold', 'mine', 'water'>(save)`.
   *
   * @throws `invalid-save` if the save is damaged or breaks a rule. `limit-exceeded` if it is too
   * large. `invalid-options` if the newer options would change what is already on the map.
   */
  static fromJSON<F extends string = never, K extends string = never, G extends string = never>(
    save: unknown,
    // `saves.map(TileMap.fromJSON)` passes an index here, which is ignored.
    settings?: ResumeOptions<F, K, G> | number,
  ): TileMap<F, K, G> {
    return mapWith(resume(save, settings))
  }

  /** The current wave. It starts at 1, and `expand` and `endWave` add 1. */
  get wave(): number {
    return viewForQuery(this).wave
  }

  /**
   * A counter that starts at 0, and increases with every change to this instance. Use it as a cache
   * key. It is not saved, so use {@link hash} to compare different instances.
   */
  get revision(): number {
    return viewForQuery(this).revision
  }

  /** The map's options, with the defaults filled in. */
  get options(): ResolvedTileMapOptions<F, K, G> {
    return viewForQuery(this).options as ResolvedTileMapOptions<F, K, G>
  }

  /** The bounding box of the map. */
  get bounds(): Bounds {
    return viewForQuery(this).bounds
  }

  /** The position of the base. */
  get base(): Point {
    return viewForQuery(this).base
  }

  /** Every path, oldest first. */
  get paths(): readonly Path[] {
    return viewForQuery(this).paths
  }

  /** The portal of each path. A portal is active only from its `spawnWave`. */
  get portals(): readonly Portal[] {
    return viewForQuery(this).portals
  }

  /** With `growth: 'fronts'`, the roads that are not open yet, clockwise. Otherwise it is empty. */
  get trails(): readonly Trail[] {
    return viewForQuery(this).trails
  }

  /**
   * With `growth: 'chunks'`, the chunks that expansions added, row by row. It does not include the
   * start. Otherwise it is empty.
   */
  get chunks(): readonly Chunk[] {
    return viewForQuery(this).chunks
  }

  /** Every building, row by row. */
  get buildings(): readonly Building<K>[] {
    return viewForQuery(this).buildings as Building<K>[]
  }

  /**
   * Returns the tile at (x, y), or `undefined` if there is none. It is fast enough for every frame.
   */
  tileAt(x: number, y: number): Tile<F, K, G> | undefined {
    return viewForQuery(this).tileAt(x, y) as Tile<F, K, G> | undefined
  }

  /** Returns the path with this id, or `undefined` if there is none. */
  path(id: string): Path | undefined {
    return viewForQuery(this).path(id)
  }

  /**
   * Returns all the tiles, or those in an area, row by row. The area can reach outside the map.
   *
   * @throws `invalid-argument` if a limit of the area is not a number. `limit-exceeded` if the area
   * of the map to read has more than 2,097,152 positions.
   */
  tiles(area?: Area): Tile<F, K, G>[] {
    return viewForQuery(this).tiles(area) as Tile<F, K, G>[]
  }

  /**
   * Ends the wave and expands the map. Land is added, paths grow and may split, and features spawn.
   * It returns everything that changed. It never removes a path or a feature.
   *
   * `direction` is the side that grows. With `chunks`, it is the side where the road leaves the new
   * chunk, or `any` to let the seed choose. The number of rows and the roll for a split depend only
   * on the seed and the wave.
   *
   * @throws `invalid-argument` for an unknown direction, path or design, or for an expansion that
   * is not legal. {@link expansions} lists the legal ones. `limit-exceeded` if the map would be
   * past a limit, such as 4,096 tiles per side.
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
  /** Expands the map. This form lets you write `sides.forEach(map.expand, map)`. */
  expand(direction: Direction | 'any'): Expansion<F, K, G>
  expand(direction: Direction | 'any', choice?: ExpansionChoice): Expansion<F, K, G> {
    const plan = planExpandCall(stateForMove(this), direction, choice)
    return commit(this, plan).result.expansion as Expansion<F, K, G>
  }

  /**
   * Returns what {@link expand} would return now, and throws the same errors. It changes nothing.
   * Paths go around buildings, so a preview is valid only until the map changes. To preview a move
   * from {@link expansions}, pass it to {@link check}.
   */
  preview(direction: Direction | 'any', choice?: ExpansionChoice): Expansion<F, K, G>
  /** Previews an expansion. This form lets you write `DIRECTIONS.map(map.preview, map)`. */
  preview(direction: Direction | 'any'): Expansion<F, K, G>
  preview(direction: Direction | 'any', choice?: ExpansionChoice): Expansion<F, K, G> {
    return planExpandCall(stateForQuery(this), direction, choice).result.expansion as Expansion<
      F,
      K,
      G
    >
  }

  /**
   * Returns every legal `expand` move, for {@link apply}. If there is none, call {@link endWave}.
   *
   * With `wander` and `fronts`, a side is legal if it has room within `maxSize`. With `chunks`,
   * there is a move for each path and direction. The area in that direction must have no land and
   * no claim, and fit within `maxSize`. Without `maxSize`, some path must also keep a way out of
   * the map. A path with no such direction has one last move: it goes straight on, and is finished.
   */
  expansions(): ExpandMove[] {
    const state = stateForQuery(this)
    return state.growth.expansions(state)
  }

  /** Ends the wave without an expansion, so nothing grows, splits or spawns. It always succeeds. */
  endWave(): void {
    commit(this, planEndWave(stateForMove(this)))
  }

  /**
   * Adds 1 to 4,096 steps to the end of a path, and moves its portal and lane. It does not end the
   * wave. Steps clear blocked land, and can cross a straight piece of path at a right angle.
   *
   * A refusal has the first tile that breaks one of these rules:
   * - `unknown-path`: the map has no path with this id.
   * - `off-map`: a step leaves the map.
   * - `occupied`: a step is on a building, a feature, or a level's ground or blocked land.
   * - `feature-plot`: a step is on a plot.
   * - `path-touch`: a step is beside a path, or on one without crossing it.
   * - `lane`: a step is on or beside another path's lane, or the new end has no room for a lane.
   * - `trail`: a step is on or beside a trail.
   * - `front`: with `fronts`, the path crosses a path, or does not end at its own edge.
   * - `path-chain`: with `wander`, the path is finished, or would be longer than `pathLength`.
   * - `claim`: with `chunks`, the path is not finished, so only an expansion can make it longer.
   * - `invalid-move`: an argument is not valid, or the map would be past a limit.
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

  /**
   * Starts a new path of at least 3 steps, at the base or on any tile of a path. Its portal is
   * active from the current wave, or from wave 2 if this is wave 1. With `chunks` and `none`, the
   * new path is finished.
   *
   * It is refused like {@link layPath}, and also as:
   * - `path-chain` if it is too short, or does not start at the base or on a path.
   * - `front` with `growth: 'fronts'`, which has no branches.
   * - `max-paths` above the highest `maxPaths` of the waves that have ended. By default that is 1
   *   until wave 11 has ended. To allow branches without random splits, use
   *   `splits: [{ fromWave: 1, chance: 0, maxPaths: 4 }]`.
   */
  branch(x: number, y: number, steps: readonly Direction[]): Verdict<Change<F, K, G>, TileMapRule> {
    return this.apply({ type: 'branch', x, y, steps }, ALLOW_ALL) as Verdict<
      Change<F, K, G>,
      TileMapRule
    >
  }

  /**
   * Changes a tile's ground, elevation or feature. It is refused if the result would break a rule
   * of the map: {@link TileEdit} lists the cases. It is also refused as `off-map` if there is no
   * tile, and as `invalid-move` for a bad argument or an unknown ground.
   */
  setTile(x: number, y: number, edit: TileEdit<F, G>): Verdict<Change<F, K, G>, TileMapRule> {
    const plan = planTileCall(stateForMove(this), x, y, edit)
    return verdictOf(commit(this, plan)) as Verdict<Change<F, K, G>, TileMapRule>
  }

  /**
   * Returns `{ ok: true }` if the building can go on the tile. It changes nothing. Otherwise it
   * returns a refusal for the first of these rules that is broken:
   * - `unknown-building`: the options do not have this kind.
   * - `off-map`: there is no tile.
   * - `not-terrain`, `not-path` or `wrong-ground`: the tile does not match the building's `on`.
   * - `occupied`: the tile has a building or a feature.
   * - `reserved`: the tile is part of a lane or a trail.
   * - `uneven`: the tiles of a large building have different elevations.
   * - `needs-feature`: the feature that it needs is not beside it.
   * - `no-slot`: all its slots are taken.
   */
  checkBuild(kind: BuildingKind | K, x: number, y: number): Verdict<unknown, TileMapRule> {
    return viewForQuery(this).checkBuild(kind, x, y)
  }

  /**
   * Adds a building, with a copy of `data`. For a large building, (x, y) is its north-west tile. It
   * is refused like {@link checkBuild}, and as `invalid-move` if `data` is not plain JSON or is too
   * large.
   */
  build(
    kind: BuildingKind | K,
    x: number,
    y: number,
    data?: unknown,
  ): Verdict<
    {
      /** The new building. */
      building: Building<K>
    },
    TileMapRule
  > {
    const plan = planBuild(stateForMove(this), kind, { x, y }, data)
    return verdictOf(commit(this, plan)) as Verdict<{ building: Building<K> }, TileMapRule>
  }

  /**
   * Replaces the building on a tile with another kind, such as for an upgrade. The new building has
   * the same north-west tile, and a copy of `data`. It does not keep the old data.
   *
   * It is refused as `no-building` if there is none, and otherwise like {@link build}. The old
   * building's tiles and slot count as free. After a refusal, the old building stays.
   */
  replace(
    kind: BuildingKind | K,
    x: number,
    y: number,
    data?: unknown,
  ): Verdict<
    {
      /** The new building. */
      building: Building<K>
      /** The old building. */
      replaced: Building<K>
    },
    TileMapRule
  > {
    const plan = planReplace(stateForMove(this), kind, { x, y }, data)
    return verdictOf(commit(this, plan)) as Verdict<
      { building: Building<K>; replaced: Building<K> },
      TileMapRule
    >
  }

  /**
   * Removes the building on a tile, and frees its slot. Any tile of a large building works. It
   * returns the building, or `undefined` if there is none.
   */
  demolish(x: number, y: number): Building<K> | undefined {
    const plan = commit(this, planDemolish(stateForMove(this), { x, y }))
    return plan.ok ? (plan.result.building as Building<K>) : undefined
  }

  /**
   * Replaces the data of the building on a tile. `undefined` removes the data. It is refused as
   * `no-building` if there is none, and as `invalid-move` if `data` is not plain JSON or is too
   * large.
   */
  setBuildingData(x: number, y: number, data: unknown): Verdict<unknown, TileMapRule> {
    return verdictOf(commit(this, planSetData(stateForMove(this), { x, y }, data)))
  }

  /**
   * Sets new totals in `options.slots`. Slots that you leave out do not change.
   *
   * @throws `invalid-argument` for an unknown slot, or a total below the number in use.
   */
  setSlots(slots: Readonly<Record<string, number | undefined>>): void {
    commit(this, planSetSlots(stateForMove(this), slots))
  }

  /**
   * Plays a `Move`, and returns its result or a refusal. It accepts any value, so you can pass what
   * a client sent. A value that is not a move is refused as `invalid-move`. An expansion that is
   * not legal is refused as `no-room`, or as `max-paths` for a design with too many forks.
   *
   * By default only a player's basic moves are accepted, and others are refused as `not-allowed`.
   * See {@link MoveSettings.allow}.
   *
   * @throws `invalid-argument` for bad settings. A bad move never throws.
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
    // `moves.forEach(map.apply, map)` passes an index here, which is ignored.
    settings?: MoveSettings | number,
  ): Verdict<MoveResult<F, K, G>, TileMapRule> {
    const plan = planMove(() => stateForMove(this), move, settings)
    return verdictOf(commit(this, plan)) as Verdict<MoveResult<F, K, G>, TileMapRule>
  }

  /**
   * Returns what {@link apply} would return now. It changes nothing, so you can use it to show or
   * price a move.
   */
  check(
    move: unknown,
    settings?: MoveSettings | number,
  ): Verdict<MoveResult<F, K, G>, TileMapRule> {
    const plan = planMove(() => stateForQuery(this), move, settings)
    return verdictOf(plan) as Verdict<MoveResult<F, K, G>, TileMapRule>
  }

  /**
   * Returns the tile's elevation, from 0 to 6, which you add to the damage of a tower there.
   *
   * @throws `invalid-argument` if there is no tile at (x, y).
   */
  damageBonus(x: number, y: number): number {
    return viewForQuery(this).damageBonus(x, y)
  }

  /**
   * Returns the tiles that a path's enemies walk, from its portal to the base, including both. For
   * a branch, this continues along its parent paths. It is fast enough for every frame.
   *
   * @throws `invalid-argument` for an unknown id.
   */
  route(pathId: string): readonly Point[] {
    return viewForQuery(this).route(pathId)
  }

  /** Returns the size of the map, and counts of its tiles, features, paths and slots. */
  stats(): TileMapStats<F> {
    return viewForQuery(this).stats()
  }

  /**
   * Returns a copy of the whole map as plain data, with every tile. To save a run, use
   * {@link toJSON}.
   *
   * @throws `limit-exceeded` for more than 2,097,152 tiles.
   */
  snapshot(): TileMapSnapshot<F, K, G> {
    return viewForQuery(this).snapshot() as TileMapSnapshot<F, K, G>
  }

  /**
   * Returns 16 hexadecimal digits that identify the state of the map. Equal maps have the same hash
   * on every JavaScript engine, so a server can compare it with a client's. It is not
   * cryptographic.
   */
  hash(): string {
    return viewForQuery(this).hash()
  }

  /**
   * Calls a listener with the map now, and after each change. It returns a function that
   * unsubscribes. This is Svelte's store contract. You can pass `map.subscribe` on without binding
   * it.
   *
   * @throws `invalid-argument` if the listener is not a function.
   */
  get subscribe(): (listener: (map: this) => void) => () => void {
    return subscribeOf(this)
  }

  /**
   * Returns an independent copy, without the listeners. It is cheap, because the land is not
   * copied.
   */
  clone(): TileMap<F, K, G> {
    return mapWith(stateForQuery(this))
  }

  /**
   * Replaces this map's run with a saved one, and keeps the listeners. It takes the same arguments
   * as {@link fromJSON}, and throws the same errors. After an error, the map is unchanged.
   */
  load(save: unknown, settings?: ResumeOptions<string, string, string>): void
  /** Loads a save. This form lets you write `saves.forEach(map.load, map)`. */
  load(save: unknown): void
  load(save: unknown, settings?: unknown): void {
    setState(this, resume(save, settings))
  }

  /** Returns the save, as a new plain object. `JSON.stringify(map)` calls this. */
  toJSON(): TileMapSave {
    return copyJson(viewForQuery(this).save)
  }
}

import { anyTileMap } from 'rulesmith/arbitraries'
import {
  applyMove,
  type BuildingKind,
  DIRECTIONS,
  getSpawnRules,
  type MapFeature,
  type Move,
  PRESETS,
  resolveTileMapOptions,
  spawnMapFeatures,
  type Tile,
  TileMap,
  type TileMapOptions,
  type TileMapRule,
  tileMapToText,
  validateTileMap,
  viewTileMap,
} from 'rulesmith/tilemap'
import { expectTypeOf, test } from 'vitest'

const spawn = { spawnChance: 0.1, maxTotal: 3 }

test('a plain map knows the built-in names, and no others', () => {
  const map = new TileMap(1, PRESETS.classic)
  expectTypeOf(map.tileAt(0, 0)?.feature).toEqualTypeOf<MapFeature | undefined>()
  expectTypeOf(map.buildings[0].kind).toEqualTypeOf<BuildingKind>()
  // @ts-expect-error: no such building
  map.build('towr', 0, 0)
  // @ts-expect-error: no such side
  map.expand('up')
  // @ts-expect-error: no such option
  new TileMap(1, { dept: [1] })
})

test("a game's own names are inferred from its options", () => {
  const map = new TileMap(1, {
    features: { gold: { elevation: [1, 2] }, grave: false },
    phases: [{ fromWave: 1, spawns: { gold: spawn, house: spawn } }],
    buildings: { mine: { slot: 'support', needs: 'gold' }, mainframe: { needs: 'house' } },
  })
  expectTypeOf(map.expand('east').added[0].feature).toEqualTypeOf<MapFeature | 'gold' | undefined>()
  expectTypeOf(map.stats().features.gold).toEqualTypeOf<number>()
  expectTypeOf(map.clone().demolish(0, 0)?.kind).toEqualTypeOf<BuildingKind | 'mine' | undefined>()
  map.build('mine', 0, 0)
  // @ts-expect-error: no such building
  map.build('mines', 0, 0)
  validateTileMap(map.snapshot())
  tileMapToText(map)
  new TileMap(2, map.options).build('mine', 0, 0)
  TileMap.fromJSON<'gold', 'mine'>(map.toJSON()).build('mine', 0, 0)
})

test('a name that only refers to a feature must be one', () => {
  // @ts-expect-error: gold is misspelt
  new TileMap(1, { features: { gold: {} }, phases: [{ fromWave: 1, spawns: { glod: spawn } }] })
  // @ts-expect-error: gold is not declared
  new TileMap(1, { buildings: { mine: { slot: 'support', needs: 'gold' } } })
  // @ts-expect-error: a building of the game's own needs a slot
  new TileMap(1, { buildings: { mine: {} } })
  // @ts-expect-error: elevation is misspelt
  new TileMap(1, { features: { gold: { elevaton: [1, 2] } } })
})

test('options may be constant, undefined, or read from a file', () => {
  const options = {
    depth: [1, 2],
    features: { gold: { initial: [0, 1] } },
    pacing: undefined,
  } as const
  expectTypeOf(new TileMap(1, options)).toEqualTypeOf<TileMap<'gold'>>()
  anyTileMap(options).map((map) => map.stats().features.gold)
  expectTypeOf(getSpawnRules(1, options).gold.maxTotal).toEqualTypeOf<number>()
  new TileMap(1, { phases: [{ fromWave: 1, spawns: getSpawnRules(30) }] })
  expectTypeOf(new TileMap(1, resolveTileMapOptions(options)).stats().features.gold).toBeNumber()
  // @ts-expect-error: no such feature
  resolveTileMapOptions(options).features.silver
  new TileMap(1, resolveTileMapOptions(JSON.parse('{}'))).build('anything', 0, 0)
  new TileMap(1, resolveTileMapOptions('{}')).build('anything', 0, 0)
})

test('a verdict narrows, and a move is a union', () => {
  const verdict = new TileMap(1).build('tower', 0, 0)
  if (verdict.ok) expectTypeOf(verdict.building.x).toEqualTypeOf<number>()
  else expectTypeOf(verdict.rule).toEqualTypeOf<TileMapRule>()
  expectTypeOf({ type: 'build', kind: 'tower', x: 0, y: 0 } as const).toExtend<Move>()
})

test("spawnMapFeatures keeps a game's own tile type", () => {
  const [tile] = spawnMapFeatures([{ type: 'terrain', hp: 3 }], 1, { wave: 1 })
  expectTypeOf(tile.hp).toEqualTypeOf<number>()
  expectTypeOf(tile.feature).toEqualTypeOf<MapFeature | undefined>()
  const map = new TileMap(1)
  expectTypeOf(
    spawnMapFeatures(map.tiles(), 1, { wave: 1, counts: map.stats().features }),
  ).toEqualTypeOf(map.tiles())
})

test("edits, moves and newer options know a game's own names", () => {
  const options = {
    ...PRESETS.fronts,
    features: { gold: { spawn } },
    buildings: { keep: { slot: 'tower', size: [2, 2] }, spikes: { slot: 'tower', on: 'path' } },
  } as const
  const map = TileMap.fromJSON('{}', { options })
  expectTypeOf(map).toEqualTypeOf<TileMap<'gold', 'keep' | 'spikes'>>()
  map.load('{}', { options })
  const verdict = map.setTile(0, 0, { feature: 'gold' })
  if (verdict.ok)
    expectTypeOf(verdict.changed).toEqualTypeOf<Tile<'gold', 'keep' | 'spikes', never>[]>()
  // @ts-expect-error: no such feature
  map.setTile(0, 0, { feature: 'glod' })
  // @ts-expect-error: no such side
  map.layPath('main_path_0', ['up'])
  expectTypeOf(viewTileMap(map.snapshot()).stats().features.gold).toBeNumber()
  const next = applyMove(map.toJSON(), { type: 'setSlots', slots: {} } satisfies Move)
  if (next.ok) validateTileMap(next.save)
  map.subscribe((given) => given.build('keep', 0, 0))
})

test('calls that gained an argument still serve as callbacks, and a map widens to any names', () => {
  const map = new TileMap(1, { features: { gold: {} } })
  DIRECTIONS.forEach(map.expand, map)
  const maps: TileMap[] = ['{}'].map(TileMap.fromJSON)
  const wide: TileMap<string, string> = map
  validateTileMap(maps[0] ?? wide)
})

test('the names of grounds are inferred too', () => {
  const map = new TileMap(1, {
    grounds: { water: { type: 'blocked' }, pad: { type: 'terrain' } },
    start: { rows: ['B#@w'], legend: { w: { ground: 'water' } } },
    buildings: { boat: { slot: 'tower', on: ['water', 'pad'] } },
  })
  expectTypeOf(map.tileAt(0, 0)?.ground).toEqualTypeOf<'water' | 'pad' | undefined>()
  expectTypeOf(viewTileMap(map).tiles()[0].ground).toEqualTypeOf<'water' | 'pad' | undefined>()
  map.setTile(0, 0, { ground: 'pad' })
  map.replace('boat', 0, 0)
  tileMapToText(map)
  // @ts-expect-error: no such ground
  map.setTile(0, 0, { ground: 'lava' })
  // @ts-expect-error: no such ground
  new TileMap(1, { grounds: { pad: { type: 'terrain' } }, buildings: { tower: { on: 'pod' } } })
  // @ts-expect-error: no such ground
  new TileMap(1, { start: { rows: ['B#@w'], legend: { w: { ground: 'water' } } } })
})

test('newer options need only what is new', () => {
  type GameMap = TileMap<'gold', 'cannon' | 'tesla', 'pad'>
  const options = { buildings: { tesla: { slot: 'tower', needs: 'gold', on: 'pad' } } } as const
  expectTypeOf(
    TileMap.fromJSON<'gold', 'cannon' | 'tesla', 'pad'>('{}', { options }),
  ).toEqualTypeOf<GameMap>()
  TileMap.fromJSON<'gold' | 'oil', 'cannon', 'pad' | 'lava'>('{}', {
    options: {
      features: { oil: {}, house: false },
      buildings: { cannon: { on: 'lava' }, tower: { on: 'pad' } },
      grounds: { lava: { type: 'blocked' } },
    },
  })
  const map = TileMap.fromJSON<'gold', 'cannon' | 'tesla', 'pad'>('{}', { options })
  map.load('{}', { options: { buildings: { cannon: { needs: 'gold' } } } })
  // @ts-expect-error: gold is misspelt
  TileMap.fromJSON<'gold', 'mine'>('{}', { options: { buildings: { mine: { needs: 'glod' } } } })
  // @ts-expect-error: elevation is misspelt
  TileMap.fromJSON('{}', { options: { features: { gold: { elevaton: [1, 2] } } } })
})

test('complete options serve as newer ones, also in a generic function', () => {
  function restore<F extends string, K extends string>(
    save: unknown,
    options: TileMapOptions<F, K>,
  ): TileMap<F, K> {
    TileMap.fromJSON<F, K>(save, { options }).load(save, { options })
    return TileMap.fromJSON(save, { options })
  }
  const options: TileMapOptions<'gold', 'mine'> = {}
  const map = restore('{}', options)
  expectTypeOf(TileMap.fromJSON('{}', { options })).toEqualTypeOf(map)
  TileMap.fromJSON('{}', { options: map.options }).build('mine', 0, 0)
  TileMap.fromJSON<'gold', 'mine'>('{}', { options: map.options })
  TileMap.fromJSON('{}', { options: resolveTileMapOptions('{}') }).build('anything', 0, 0)
})

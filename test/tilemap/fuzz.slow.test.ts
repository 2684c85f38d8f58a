import fc from 'fast-check'
import { DIRECTIONS, resolveTileMapOptions, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { attempt } from '../support/errors'
import { anyDamaged, anyJunk, FUZZ_RUNS } from '../support/fuzz'
import { ALL, FRONTS, playTo, SIEGE, VARIANTS as WANDERING, wallPortals } from './support'

const SPAWNING = { features: { gold: { spawn: { spawnChance: 0.2, maxTotal: 4, fromWave: 2 } } } }
const VARIANTS = [...WANDERING, ...FRONTS, SIEGE, SPAWNING]
const RUNS = { numRuns: FUZZ_RUNS }
const LONG = 3_600_000

function expectSound(map) {
  expect(validateTileMap(map.snapshot())).toEqual([])
  expect(JSON.stringify(TileMap.fromJSON(map.toJSON()))).toBe(JSON.stringify(map))
}

function expectCoded({ code, message, violations }, ...codes) {
  expect([...codes, 'limit-exceeded']).toContain(code)
  expect([message.length > 10, violations.length > 0]).toEqual([true, true])
}

function playedMaps() {
  return VARIANTS.map((options, seed) => {
    const map = playTo(new TileMap(seed, options), 7)
    wallPortals(map, 1)
    for (const { x, y, elevation } of seed % 2
      ? map.tiles({ minX: 3, minY: 3, maxX: 5, maxY: 5 })
      : []) {
      map.setTile(x, y, x > y ? { ground: 'blocked' } : { elevation: elevation + 1 })
    }
    return map
  })
}

/** The saved options are long, so damage goes to the rest of a save as often as to all of it. */
function anyDamagedPart(wholes) {
  const rest = fc
    .constantFrom(...wholes)
    .chain(({ options, ...others }) =>
      anyDamaged(fc.constant(others)).map((damaged) =>
        damaged?.constructor === Object ? { options, ...damaged } : damaged,
      ),
    )
  return fc.oneof(rest, anyDamaged(fc.constantFrom(...wholes)))
}

test(
  'damaged options give a coded error or a sound run',
  () => {
    const sound = fc.constantFrom(...VARIANTS, ...VARIANTS.map(resolveTileMapOptions))
    fc.assert(
      fc.property(anyDamaged(sound), fc.nat(), (options, seed) => {
        const { value, error } = attempt(() => new TileMap(seed, options))
        if (error) expectCoded(error, 'invalid-options')
        else expectSound(playTo(value, 6))
      }),
      RUNS,
    )
  },
  LONG,
)

test(
  'a damaged save gives a coded error or a sound run that can go on',
  () => {
    fc.assert(
      fc.property(anyDamagedPart(playedMaps().map((map) => map.toJSON())), (save) => {
        const { value, error } = attempt(() => TileMap.fromJSON(save))
        if (error) return expectCoded(error, 'invalid-save')
        expectSound(value)
        expectSound(playTo(value, value.wave + 3))
      }),
      RUNS,
    )
  },
  LONG,
)

test(
  'a damaged state gives a coded error or a list of violations',
  () => {
    const states = VARIANTS.map((options, seed) => playTo(new TileMap(seed, options), 2).snapshot())
    fc.assert(
      fc.property(anyDamagedPart(states), (state) => {
        const { value, error } = attempt(() => validateTileMap(state))
        if (error) expectCoded(error, 'invalid-argument')
        else expect(value.filter(({ rule, message }) => !rule || !message)).toEqual([])
      }),
      RUNS,
    )
  },
  LONG,
)

test(
  'a damaged move is played whole, or refused with nothing changed',
  () => {
    const place = { x: fc.integer({ min: -3, max: 7 }), y: fc.integer({ min: -3, max: 7 }) }
    const side = fc.constantFrom(...DIRECTIONS)
    const steps = fc.array(side, { minLength: 1, maxLength: 4 })
    const sound = fc.oneof(
      fc.record({ type: fc.constant('expand'), direction: fc.constantFrom(...DIRECTIONS) }),
      fc.record({
        type: fc.constant('build'),
        kind: fc.constant('tower'),
        ...place,
        data: fc.jsonValue({ maxDepth: 2 }),
      }),
      fc.record({ type: fc.constantFrom('demolish', 'setData'), ...place }),
      fc.record({
        type: fc.constant('expand'),
        direction: side,
        grow: fc.constant(['main_path_0']),
      }),
      fc.record({ type: fc.constant('lay'), pathId: fc.constant('main_path_0'), steps }),
      fc.record({ type: fc.constant('branch'), ...place, steps }),
      fc.record({
        type: fc.constant('setTile'),
        ...place,
        ground: fc.constant('terrain'),
        elevation: fc.nat(3),
        feature: fc.constantFrom('house', false),
      }),
      fc.constant({ type: 'setSlots', slots: { tower: 30 } }),
    )
    const maps = playedMaps().map((map) => [map, JSON.stringify(map)])
    fc.assert(
      fc.property(anyDamaged(sound), fc.nat(maps.length - 1), (move, index) => {
        const map = maps[index][0].clone()
        const verdict = map.apply(move, ALL)
        expect(map.revision).toBe(verdict.ok ? 1 : 0)
        if (verdict.ok) expectSound(map)
        else
          expect([JSON.stringify(map), typeof verdict.message]).toEqual([maps[index][1], 'string'])
      }),
      RUNS,
    )
  },
  LONG,
)

/** The path to each list in some data, the first item of a list standing for all. */
function listsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return []
  if (Array.isArray(value)) return [path, ...listsIn(value[0], [...path, 0])]
  return Object.entries(value).flatMap(([key, child]) => listsIn(child, [...path, key]))
}

test(
  'any list that is long and damaged gives a coded error or violations, 1,000 at most',
  () => {
    const map = playedMaps()[VARIANTS.indexOf(FRONTS[1])]
    const readers = [
      [map.toJSON(), (save) => TileMap.fromJSON(save) && []],
      [map.snapshot(), validateTileMap],
      [map.toJSON().options, (options) => new TileMap(1, options) && []],
      [{ type: 'lay', pathId: 'main_path_0', steps: ['east'] }, (move) => [map.check(move, ALL)]],
    ]
    const lists = readers.flatMap(([data, read]) => listsIn(data).map((path) => [data, path, read]))
    const item = fc.oneof(anyJunk(), fc.constantFrom({}, [], 'its first item'))
    const length = fc.constantFrom(999, 1001, 5000, 600_000)
    fc.assert(
      fc.property(fc.constantFrom(...lists), item, length, ([data, path, read], junk, count) => {
        const copy = structuredClone(data)
        const holder = path.slice(0, -1).reduce((parent, key) => parent[key], copy)
        const [first] = holder[path.at(-1)]
        holder[path.at(-1)] = new Array(count).fill(junk === 'its first item' ? first : junk)
        const { value, error } = attempt(() => read(copy))
        expect((error?.violations ?? value).length).toBeLessThanOrEqual(1000)
      }),
      { numRuns: Math.ceil(FUZZ_RUNS / 4) },
    )
  },
  LONG,
)

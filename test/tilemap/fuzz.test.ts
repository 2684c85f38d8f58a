import fc from 'fast-check'
import { DIRECTIONS, resolveTileMapOptions, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { attempt } from '../support/errors'
import { anyDamaged, FUZZ_RUNS } from '../support/fuzz'
import { playTo, VARIANTS, wallPortals } from './support'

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
    const sound = fc.oneof(
      fc.record({ type: fc.constant('expand'), direction: fc.constantFrom(...DIRECTIONS) }),
      fc.record({
        type: fc.constant('build'),
        kind: fc.constant('tower'),
        ...place,
        data: fc.jsonValue({ maxDepth: 2 }),
      }),
      fc.record({ type: fc.constant('demolish'), ...place }),
    )
    const maps = playedMaps().map((map) => [map, JSON.stringify(map)])
    fc.assert(
      fc.property(anyDamaged(sound), fc.nat(maps.length - 1), (move, index) => {
        const map = maps[index][0].clone()
        const verdict = map.apply(move)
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

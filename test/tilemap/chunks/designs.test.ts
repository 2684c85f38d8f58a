import fc from 'fast-check'
import { PRESETS, TileMap, tiledPatch, toTiledJson, validateTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ruleIsNamed } from '../../support/rules'
import { ART, layerOf } from '../client/maps'
import { ALL, FEW } from '../support'
import { anyRun, DESIGNED, DESIGNS, GROUNDS, play } from './support'

const withDesigns = (designs, more?) =>
  new TileMap(1, { ...PRESETS.chunks, grounds: GROUNDS, chunks: { size: 5, designs, ...more } })

/** Expands to the north, and gives the design of the new chunk. */
function designNorth(map) {
  map.expand('north')
  return map.chunks[0].design
}

/** The eight ways to turn and mirror a square of anything. */
function positionsOf(square) {
  const turned = (rows) => rows.map((_, x) => rows.map((row) => row[x]).reverse())
  const turns = [square]
  while (turns.length < 4) turns.push(turned(turns.at(-1)))
  return turns.flatMap((rows) => [rows, rows.toReversed()])
}

const MEANINGS = {
  ...{
    '#': 'path',
    X: 'path',
    '@': 'path',
    '=': 'path water',
    '.': 'terrain',
    '~': 'blocked',
    _: '',
  },
  ...{ w: 'blocked water', p: 'terrain pad', c: 'terrain mana_crystal', h: 'terrain house' },
  ...{ g: 'terrain grave', i: 'terrain iron_vein', s: 'terrain occult_shrine' },
}

test('a design lies on the map as it is written, in one of its eight positions', () => {
  const met = new Set()
  fc.assert(
    fc.property(anyRun([DESIGNED, { ...DESIGNED, maxSize: [20, 20] }]), (run) => {
      const map = play(run)
      for (const { x, y, design } of map.chunks.filter((chunk) => chunk.design)) {
        const { rows, heights } = DESIGNS[design.name]
        met.add(design.name)
        const written = rows.map((row, dy) =>
          [...row].map(
            (sign, dx) => MEANINGS[sign] + (heights && sign !== '_' ? heights[dy][dx] : ''),
          ),
        )
        const seen = rows.map((row, dy) =>
          [...row].map((_, dx) => {
            const { type, ground, feature, elevation = '' } = map.tileAt(x + dx, y + dy) ?? {}
            return [type, ground, feature].filter(Boolean).join(' ') + (heights ? elevation : '')
          }),
        )
        expect(positionsOf(written)).toContainEqual(seen)
      }
    }),
    { numRuns: 40 },
  )
  expect([...met].sort()).toEqual(Object.keys(DESIGNS).sort())
})

describe('the seed draws', () => {
  const straight = { rows: Array(5).fill('..#..') }
  const drawn = (designs, more, seeds = 400) => {
    const { options } = withDesigns(designs, more)
    return Array.from({ length: seeds }, (_, seed) => designNorth(new TileMap(seed, options)))
  }
  const share = (list, test) => list.filter(test).length / list.length

  test('by weight, among the designs that fit', () => {
    const designs = {
      a: { ...straight, weight: 5 },
      b: straight,
      card: { ...straight, weight: 0 },
      bend: DESIGNS.bend,
      fork: DESIGNS.fork,
    }
    const list = drawn(designs, { generated: 2 })
    for (const [name, weight] of [
      ['a', 5],
      ['b', 1],
      [undefined, 2],
    ]) {
      expect(Math.abs(share(list, (design) => design?.name === name) - weight / 8)).toBeLessThan(
        0.06,
      )
    }
    expect(new Set(list.map((design) => design?.name)).size).toBe(3)
  })

  test('each position that fits as often', () => {
    const list = drawn({ ford: DESIGNS.ford }, { generated: 0 }, 200).map(({ rows }) => rows.join())
    expect(new Set(list).size).toBe(4)
    for (const text of new Set(list))
      expect(Math.abs(share(list, (other) => other === text) - 0.25)).toBeLessThan(0.09)
  })

  test('a design only in its waves, and a generated chunk where none fits', () => {
    const map = withDesigns({ a: { ...straight, fromWave: 2, untilWave: 4 } }, { generated: 0 })
    const names = ['north', 'north', 'east', 'east', 'east'].map((side) => map.expand(side).design)
    expect(names).toEqual([undefined, 'a', undefined, 'a', undefined])
  })
})

test('a design that forks twice is drawn when one split is due and there is room for both', () => {
  const splits = [{ fromWave: 1, chance: 1, maxPaths: 3 }]
  const chunks = { size: 5, generated: 0, designs: { star: DESIGNS.star } }
  const { design, paths } = new TileMap(1, { ...PRESETS.chunks, splits, chunks }).expand('north')
  expect([design, paths.length]).toEqual(['star', 3])
})

describe('a tile card', () => {
  test('is played where it fits, and needs allow in a move', () => {
    const map = withDesigns(DESIGNS)
    const move = { type: 'expand', direction: 'any', design: 'bend' }
    expect(map.apply(move).rule).toBe('not-allowed')
    expect(map.apply({ ...move, direction: 'north' }, ALL)).toEqual({
      ok: false,
      rule: 'no-room',
      message:
        'the map cannot expand north with the design "bend": the legal moves are main_path_0 (east, west)',
    })
    expect(map.apply({ ...move, design: 'lair' }, ALL).message).toContain(
      'a dead end fits only a path that cannot continue',
    )
    expect(map.apply({ ...move, design: 'fork' }, ALL).rule).toBe('max-paths')
    expect(thrown(() => map.expand('any', { design: 'bnd' })).message).toBe(
      'unknown design "bnd" (did you mean "bend"?)',
    )
    expect([map.revision, map.apply(move, ALL).expansion.design]).toEqual([0, 'bend'])
  })

  test('that is accepted keeps every rule', () => {
    fc.assert(
      fc.property(anyRun([DESIGNED]), (run) => {
        const map = new TileMap(run.seed, DESIGNED)
        for (const pick of run.picks) {
          const moves = map.expansions()
          map.apply(
            { ...moves[pick % moves.length], design: Object.keys(DESIGNS)[(pick >> 4) % 6] },
            ALL,
          )
        }
        expect([validateTileMap(map.snapshot()), validateTileMap(map.toJSON())]).toEqual([[], []])
      }),
      FEW,
    )
  })
})

ruleIsNamed('chunk', "a road that is not the design's", () => {
  const map = withDesigns(DESIGNS)
  map.expand('east', { design: 'bend' })
  const state = map.snapshot()
  const { design } = state.chunks[0]
  design.rows = design.rows.map((row) => row.replace('~', '#'))
  return validateTileMap(state)
})

test('newer options change the designs to come, and never old land', () => {
  const map = withDesigns({ ford: DESIGNS.ford }, { generated: 0 })
  map.expand('north')
  const resume = (chunks) => TileMap.fromJSON(JSON.stringify(map), { options: { chunks } })
  const changed = resume({ designs: { ford: { rows: Array(5).fill('~.#.~') } } })
  const dropped = resume({ designs: { ford: false, bend: DESIGNS.bend } })
  for (const resumed of [changed, dropped]) {
    expect(TileMap.fromJSON(JSON.stringify(resumed)).tiles()).toEqual(map.tiles())
  }
  expect(designNorth(changed).rows[0]).toBe('~.#.~')
  expect(Object.keys(dropped.options.chunks.designs)).toEqual(['bend'])
  expect(thrown(() => resume({ size: 7 })).message).toContain('chunks.size: must stay 5')
})

test('a patched export equals a new one after each chunk', () => {
  const area = { minX: -40, minY: -40, maxX: 44, maxY: 44 }
  const art = {
    ...ART,
    ground: { ...ART.ground, path: Array.from({ length: 16 }, (_, i) => 16 + i), water: 5 },
    portal: 6,
  }
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const map = new TileMap(seed, DESIGNED)
      const tiled = toTiledJson(map, art, { area })
      while (map.wave <= 8) {
        for (const { layer, x, y, gid } of tiledPatch(map, map.expand('any'), art, { area })) {
          layerOf(tiled, layer).data[y * tiled.width + x] = gid
        }
      }
      const cellsOf = ({ layers }) => layers.map(({ data }) => String(data))
      expect(cellsOf(tiled)).toEqual(cellsOf(toTiledJson(map, art, { area })))
    }),
    { numRuns: 10 },
  )
})

test.each([
  ['..#../..#../..#..', {}, 'rows: the design is 5 by 3, but a chunk is 5 by 5'],
  [
    '..#../..#../..B../..#../..#..',
    {},
    'row 2, column 2 (counting from 0): a design cannot have a base',
  ],
  [
    '.#.../.#.../.##../..#../..#..',
    {},
    'row 0, column 1 (counting from 0): a road may touch the edge',
  ],
  ['...../...../..#../...../.....', {}, 'a design needs a road at the middle of a side'],
  [
    '..#../..#../.##../..#../..#..',
    {},
    'row 2, column 1 (counting from 0): this road must end at the middle',
  ],
  [
    '..#../..#../...../..#../..#..',
    {},
    'row 3, column 2 (counting from 0): this road is not joined to the other roads',
  ],
  ['..#../...../...../...../.....', {}, 'no road leaves'],
  ['..#../..#../..5../...../.....', { legend: { 5: { spawnWave: 5 } } }, 'cannot have a spawnWave'],
  ['..#../..#../..#../..#../..#.?', {}, 'row 4, column 4 (counting from 0): unknown symbol'],
  ['..#../..#../..#../..#../..#..', { fromWave: 5, untilWave: 4 }, 'untilWave: must be at least'],
  [
    '..#../..#../..#../..#../..#..',
    { weight: 0, fromWave: 5 },
    'fromWave and untilWave have no effect',
  ],
])('the design %s with %j is refused', (text, more, message) => {
  const error = thrown(() => withDesigns({ mine: { rows: text.split('/'), ...more } }))
  expect([error.code, error.message]).toEqual(['invalid-options', expect.stringContaining(message)])
  expect(error.message).toMatch(/^chunks\.designs\.mine\./)
})

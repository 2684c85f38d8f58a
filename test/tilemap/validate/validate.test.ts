import { RULES, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ruleIsNamed } from '../../support/rules'
import {
  BRANCH,
  built,
  changed,
  crystal,
  edited,
  FEATURES,
  house,
  LANES,
  MAIN,
  plot,
} from '../faults'
import { drawnState, NO_FEATURES, playTo } from '../support'

ruleIsNamed('base', 'a blocked tile at the start', () =>
  validateTileMap(edited([[0, 4, { type: 'blocked' }]])),
)
ruleIsNamed('path-chain', 'a stray path tile', () =>
  validateTileMap(edited([[7, 7, { type: 'path' }]])),
)
ruleIsNamed('path-touch', 'a tight turn', () => validateTileMap(drawnState([{ steps: 'nnnes' }])))
ruleIsNamed('portal', 'one left behind', () =>
  validateTileMap(changed((s) => s.paths[0].portal.y++)),
)
ruleIsNamed('lane', 'none', () => validateTileMap(drawnState([MAIN], LANES)))
ruleIsNamed('max-paths', 'an early split', () =>
  validateTileMap(drawnState([MAIN, BRANCH], { splits: [] })),
)
ruleIsNamed('feature-tile', 'a house on a path', () =>
  validateTileMap(edited([house(2, 1)], FEATURES)),
)
ruleIsNamed('feature-cap', 'a shrine in wave 20', () =>
  validateTileMap(
    edited([[7, 7, { feature: 'occult_shrine', elevation: 4 }], plot(7, 6)], FEATURES),
  ),
)
ruleIsNamed('feature-plot', 'a crystal without', () =>
  validateTileMap(edited([crystal(7, 7)], FEATURES)),
)
ruleIsNamed('elevation', 'a half', () => validateTileMap(edited([[7, 7, { elevation: 1.5 }]])))
ruleIsNamed('elevation-step', 'a cliff', () => validateTileMap(edited([[7, 7, { elevation: 3 }]])))
ruleIsNamed('building', 'a tower on a path', () => validateTileMap(edited([built('tower', 2, 1)])))

test('a violation says where, in its message and its fields', () => {
  expect(validateTileMap(edited([[7, 6, { type: 'path' }]]))).toStrictEqual([
    {
      rule: 'path-chain',
      message: '(7, 6): this tile is path, but belongs to no path',
      x: 7,
      y: 6,
    },
  ])
  expect(validateTileMap(drawnState([MAIN, BRANCH], { splits: [] }))).toStrictEqual([
    {
      rule: 'max-paths',
      message: 'the map has 2 paths, but the maximum by wave 20 is 1 (see the option splits)',
    },
  ])
})

test('every rule has a sentence', () => {
  expect(Object.keys(RULES)).toHaveLength(33)
  for (const sentence of Object.values(RULES)) expect(sentence).toMatch(/^[A-Z].{20,}\.$/)
})

describe('what is not a state', () => {
  const tile = (fields) => (s) => Object.assign(s.tiles[3], fields)
  test.each([
    [
      (s) => s.tiles.push({}),
      'state.tiles must be an array of at most 224 tiles, not an array of length 225',
    ],
    [(s) => Object.assign(s, { tiles: null }), 'state.tiles must be an array'],
    [
      (s) => s.tiles.fill(null, 3, 4),
      'state.tiles[3] must be a tile whose x and y are whole numbers',
    ],
    [tile({ x: 0.5 }), 'state.tiles[3] must be a tile'],
    [tile({ y: '1' }), 'state.tiles[3] must be a tile'],
    [
      tile({ x: -6 }),
      'state.tiles[3] must be inside the bounds, at a position that no other tile has, not "(-6, -6)"',
    ],
    [tile({ y: 8 }), 'at a position that no other tile has'],
    [
      tile({ type: 'lava' }),
      'state.tiles[3].type must be "path" or "terrain" or "blocked" or "base"',
    ],
    [tile({ elevation: '1' }), 'state.tiles[3].elevation must be a number'],
    [tile({ feature: 3 }), 'state.tiles[3].feature must be a name'],
    [tile({ feature: '' }), '.feature must be a name'],
    [tile({ occupied: 'tower' }), 'state.tiles[3].occupied must be a building'],
    [tile({ reserved: 1 }), '.reserved must be true or left out'],
    [tile({ plot: false }), '.plot must be true or left out'],
    [(s) => s.bounds.width++, 'state.bounds.width must be 16, not 17'],
    [(s) => s.bounds.height++, 'state.bounds.height must be 14, not 15'],
    [
      (s) => s.paths[0].tiles.push({ x: 5000, y: 0 }),
      'state.paths[0].tiles[6]: must be a point whose x and y are whole numbers from -4096 to 4096',
    ],
    [
      (s) => s.paths[0].tiles.splice(0),
      'state.paths[0].tiles: must be an array of length 1 or more',
    ],
    [(s) => Object.assign(s.paths[0], { id: 0 }), 'state.paths[0].id: must be a string'],
    [(s) => Object.assign(s.paths[0], { length: '6' }), 'state.paths[0].length: must be a number'],
    [(s) => Object.assign(s, { wave: 0 }), 'state.wave: must be a whole number of at least 1'],
    [
      (s) => Object.assign(s, { options: { pacing: 1 } }),
      'state.options.pacing: must be true or false',
    ],
    [
      (s) => Object.assign(s, { options: { buildings: { wall: {} } } }),
      'state.options.buildings.wall.slot: is missing',
    ],
  ])('case %#', (change, message) => {
    const error = thrown(() => validateTileMap(changed(change)))
    expect([error.code, error.message]).toEqual([
      'invalid-argument',
      expect.stringContaining(message),
    ])
  })

  test('nothing at all', () => {
    for (const value of [undefined, null, []]) {
      expect(thrown(() => validateTileMap(value)).message).toContain(
        'state must be a TileMap, its save or its snapshot',
      )
    }
  })
})

test('tiles may come in any order, and the state is left as it was', () => {
  const state = playTo(new TileMap(3, { features: { ...NO_FEATURES, grave: {} } }), 24).snapshot()
  state.tiles.reverse()
  const before = structuredClone(state)
  expect(validateTileMap(state)).toEqual([])
  expect(state).toEqual(before)
})

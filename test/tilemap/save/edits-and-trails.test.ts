import fc from 'fast-check'
import { PRESETS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { asEditorsWrite } from '../../support/fuzz'
import { anyEditedMap, FEW, meadow, NO_FEATURES, playTo, SIEGE } from '../support'
import { faultsOf, text } from './saves'

test('an edited run resumes whole, and goes on as it would have', () => {
  fc.assert(
    fc.property(anyEditedMap(), (map) => {
      const resumed = TileMap.fromJSON(text(map))
      expect(text(resumed.snapshot())).toBe(text(map.snapshot()))
      expect(text(playTo(resumed, map.wave + 3))).toBe(text(playTo(map, map.wave + 3)))
    }),
    FEW,
  )
})

test('equal runs give one save, however they came about', () => {
  const buildings = (tower) => ({ buildings: { tower } })
  const spelledOut = { growth: 'wander', ...buildings({ size: [1, 1], on: 'terrain' }) }
  expect(text(new TileMap(1, spelledOut))).toBe(text(new TileMap(1)))

  const map = meadow()
  const before = text(map)
  map.setTile(-3, 4, { ground: 'blocked' })
  expect(map.toJSON()).toMatchObject({
    version: 3,
    trails: [],
    edits: [{ x: -3, y: 4, ground: 'blocked' }],
  })
  map.setTile(-3, 4, { ground: 'terrain' })
  expect(text(map)).toBe(before)
})

test('an edit that a path overtakes leaves the save', () => {
  const map = meadow()
  map.setTile(1, -3, { ground: 'blocked' })
  map.layPath('main_path_0', ['north'])
  expect([map.tileAt(1, -3).type, map.toJSON().edits]).toEqual(['terrain', []])
})

test("in version 1, trails and edits are the game's own keys", () => {
  const map = playTo(new TileMap(1), 5)
  expect(
    TileMap.fromJSON({
      ...map.toJSON(),
      version: 1,
      pendingSplits: 'own',
      trails: 3,
      edits: 'many',
    }),
  ).toEqual(map)
})

test('it reads the same however an editor wrote it, and in any order of its lists', () => {
  const map = playTo(new TileMap(1, { ...PRESETS.fronts, ...SIEGE }), 9)
  for (const { x, y } of map.tiles()) map.setTile(x, y, { ground: 'blocked' })
  const save = map.toJSON()
  const reversed = { ...save, trails: save.trails.toReversed(), edits: save.edits.toReversed() }
  for (const written of [...Object.values(asEditorsWrite(save)), reversed]) {
    expect(text(TileMap.fromJSON(written))).toBe(text(map))
  }
})

describe('a save in which', () => {
  const fronts = (change) => () => {
    const save = playTo(
      new TileMap(1, { ...PRESETS.fronts, depth: [2], features: NO_FEATURES }),
      4,
    ).toJSON()
    change(save)
    return save
  }
  const eastTrail = (steps) => fronts((save) => Object.assign(save.trails[0], { steps }))
  const holding = (fields) => () => ({
    ...meadow().toJSON(),
    version: 2,
    trails: [],
    edits: [],
    ...fields,
  })
  const editing = (x, y, fields) => holding({ edits: [{ x, y, ...fields }] })
  const BLOCK = { ground: 'blocked' }

  test.each([
    ['the version is 2', holding({})],
    ['the edits are missing', holding({ edits: undefined }), 'edits: must be an array'],
    [
      'a trail stops short',
      eastTrail('eee'),
      'front paths: (5, 2): this path or trail must end at the east edge of the map',
    ],
    [
      'a trail is empty',
      eastTrail(''),
      'trail trails[0]: step 0 must be n, e, s or w, and stay on the map',
    ],
    [
      'a trail leaves the map',
      eastTrail('eeeee'),
      'trail trails[0]: step 4 must be n, e, s or w, and stay on the map',
    ],
    [
      'a trail takes the road',
      eastTrail('nnnn'),
      'path-chain paths: (2, 1): main_path_0 is on a tile that is not path',
      'path-chain',
      'path-chain',
      'path-chain',
      'front paths: the north side must have one path or trail, not 2',
      'front paths: the east side must have one path or trail, not 0',
    ],
    [
      'a trail touches the road',
      eastTrail('eneee'),
      'trail trails: (3, 1): the east trail touches a path or a trail',
    ],
    [
      'a road forks',
      fronts((save) => save.paths.push({ ...save.paths[0], parent: 0 })),
      'max-paths',
      'path-touch',
      'path-touch',
      'path-touch',
      'path-touch',
      'portal',
      'front paths: (2, 2): path_1 must start at the base, and have no parent',
      'front',
      'front',
      'front',
      'front',
      'front paths: the north side must have one path or trail, not 2',
    ],
    [
      'a road has a lane',
      fronts((save) => Object.assign(save.paths[0], { lane: 'north' })),
      'lane paths: (2, -2): main_path_0 must have no lane',
    ],
    [
      'fronts are in version 1',
      fronts((save) => Object.assign(save, { version: 1 })),
      'east side must have',
      'south side must have',
      'west side must have',
    ],
    [
      'a map that wanders has a trail',
      holding({ trails: [{ steps: 'ee' }] }),
      'trail trails[0]: trails work only with growth "fronts"',
    ],
    ['an edit is off the map', editing(40, 0, { elevation: 1 }), 'off-map edits[0]'],
    [
      'an edit blocks a path',
      editing(2, -1, BLOCK),
      'path-chain paths: (2, -1): main_path_0 is on a tile that is not path',
    ],
    [
      'an edit blocks the start',
      editing(0, 0, BLOCK),
      'base paths: (0, 0): a tile of the default start cannot be blocked',
    ],
    [
      'an edit blocks a feature',
      editing(7, 7, BLOCK),
      'feature-tile features: (7, 7): mana_crystal must be on terrain, not on blocked',
    ],
    [
      'an edit makes a cliff',
      editing(-3, 4, { elevation: 6 }),
      "elevation-step edits: (-3, 4): elevation 6 must be within 1 of the neighbour's 2",
      "elevation-step edits: (-3, 4): elevation 6 must be within 1 of the neighbour's 1",
      "elevation-step edits: (-2, 4): elevation 1 must be within 1 of the neighbour's 6",
      "elevation-step edits: (-3, 5): elevation 2 must be within 1 of the neighbour's 6",
    ],
    [
      'an edit takes a feature out of its band',
      editing(7, 7, { elevation: 6 }),
      'elevation edits: (7, 7): elevation must be a whole number from 2 to 3, not 6',
    ],
    ['an edit is not in the figures', editing(-3, 4, BLOCK), 'stats.tiles'],
  ])('%s', (_, make, ...expected) => {
    expect(faultsOf(make())).toEqual(expected.map((piece) => expect.stringContaining(piece)))
  })

  test('a rule is broken gets its violations from the validator', () => {
    expect(validateTileMap(eastTrail('eee')()).map(({ rule }) => rule)).toEqual(['front'])
    expect(validateTileMap(eastTrail('eeee')())).toEqual([])
    expect(() => validateTileMap(holding({ wave: 0 })())).toThrow('wave: must be')
  })
})

test('a mistyped plain ground in a save gets a suggestion', () => {
  const save = { ...meadow().toJSON(), edits: [{ x: -3, y: 4, ground: 'terain' }] }
  expect(thrown(() => TileMap.fromJSON(save)).message).toContain('(did you mean "terrain"?)')
})

import fc from 'fast-check'
import { anyTileMap } from 'rulesmith/arbitraries'
import { DIRECTIONS, PRESETS, TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { anyPlayedMap, around, at, drawnSave, isFree, MANY_PATHS, playTo } from '../support'

/** A property of a map, a side and some of the map's paths. */
const onAnyChoice = (check) =>
  fc.assert(
    fc.property(
      fc.oneof(anyPlayedMap(), anyTileMap(MANY_PATHS)),
      fc.constantFrom(...DIRECTIONS),
      fc.nat(254),
      (map, side, bits) =>
        check(
          map,
          side,
          map.paths.filter((_, i) => (bits + 1) & (1 << i)).map(({ id }) => id),
        ),
    ),
    { numRuns: 80 },
  )

test('only the named paths grow, within pathGrowth, or else the expansion is the usual one', () => {
  onAnyChoice((map, side, grow) => {
    const expansion = map.preview(side, { grow })
    const gains = expansion.paths.flatMap(({ id, length }) =>
      map.path(id) && length > map.path(id).length ? [[id, length - map.path(id).length]] : [],
    )
    if (gains.length === 0 || gains.some(([id]) => !grow.includes(id)))
      expect(expansion).toEqual(map.preview(side))
    for (const [, gain] of gains) expect(gain).toBeLessThanOrEqual(map.options.pathGrowth[1])
    expect(map.expand(side, { grow: grow.toReversed() })).toEqual(expansion)
  })
})

test('the features are the usual ones, but where the roads leave one no room', () => {
  onAnyChoice((map, side, grow) => {
    const featuresOf = ({ added }) =>
      added
        .filter((tile) => tile.feature)
        .map(({ x, y, feature, elevation }) => ({ x, y, feature, elevation }))
    const usual = featuresOf(map.preview(side))
    const chosen = featuresOf(map.expand(side, { grow }))
    expect(usual).toEqual(expect.arrayContaining(chosen))
    const isBare = ({ x, y }) =>
      map.tileAt(x, y) && isFree(map.tileAt(x, y)) && !map.tileAt(x, y).plot
    const lost = usual.filter((one) => !chosen.map(at).includes(at(one)))
    expect(lost.filter((one) => isBare(one) && around(one).some(isBare))).toEqual([])
  })
})

test('in open land a path goes to whichever side it is sent', () => {
  const save = drawnSave([{ steps: 'nnnnn', lane: 'north' }], { reserveLanes: true, splits: [] })
  const endOf = (side) =>
    TileMap.fromJSON(save).expand(side, { grow: ['main_path_0'] }).paths[0].end
  expect([
    endOf('north').y < -3,
    endOf('east').x > 2,
    endOf('south').y > -3,
    endOf('west').x < 2,
  ]).toEqual([true, true, true, true])
})

test('naming no path, or a finished one, gives the usual expansion', () => {
  const map = playTo(new TileMap(2, PRESETS.classic), 25)
  expect(map.paths[0].isComplete).toBe(true)
  for (const choice of [{}, { grow: undefined }, { grow: [] }, { grow: ['main_path_0'] }]) {
    expect(map.preview('west', choice)).toEqual(map.preview('west'))
  }
})

test.each([
  [{ grow: ['path_1'] }, 'grow[0] must be the id of a path, such as "main_path_0", not "path_1"'],
  [{ grow: 'main_path_0' }, 'grow must be an array of at most 64 path ids, not "main_path_0"'],
  [{ grows: [] }, 'choice: unknown field "grows" (did you mean "grow"?)'],
  [
    ['main_path_0'],
    'choice must be an object with grow or pathId or design, not an array of length 1',
  ],
])('the choice %j is refused', (choice, message) => {
  const map = new TileMap(1)
  expect(thrown(() => map.expand('north', choice))).toMatchObject({
    code: 'invalid-argument',
    message,
  })
  expect(map.revision).toBe(0)
})

test('expand, preview and fromJSON still serve as the callback of a list', () => {
  const map = new TileMap(1)
  DIRECTIONS.forEach(map.expand, map)
  expect([map.toJSON(), map.toJSON()].map(TileMap.fromJSON)).toEqual([
    playTo(new TileMap(1), 4),
    map,
  ])
  expect(DIRECTIONS.map(map.preview, map)[1]).toEqual(map.preview('east'))
})

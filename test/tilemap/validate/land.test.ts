import { validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { built, cases, changed, crystal, edited, FEATURES, house, plot } from '../faults'

const paced =
  (...edits) =>
  () =>
    edited(edits, FEATURES)
const capped =
  (phases, count, wave = 20) =>
  () => ({
    ...edited(
      Array.from({ length: count }, (_, i) => house(i, 7)),
      { ...FEATURES, phases },
    ),
    wave,
  })
const housesFrom = (fromWave, maxTotal) => ({
  fromWave,
  spawns: { house: { spawnChance: 1, maxTotal } },
})

cases('a feature', [
  [
    'is of no kind',
    paced([7, 7, { feature: 'constructor' }]),
    'feature-tile (7, 7): unknown feature "constructor"',
  ],
  [
    'was dropped',
    () => edited([house(7, 7)]),
    'feature-tile (7, 7): the feature "house" is set to false',
  ],
  [
    'is on blocked land',
    paced([7, 7, { feature: 'house', type: 'blocked' }]),
    'feature-tile (7, 7): house must be on terrain, not on blocked',
  ],
  ['may be as many as the start has', capped([], 4)],
  [
    'is more than the start has',
    capped([housesFrom(1, 0)], 5),
    'feature-cap the house count is 5, but its cap by wave 20 is 4',
  ],
  ['may stay when the cap falls', capped([housesFrom(3, 6), housesFrom(9, 1)], 6)],
  [
    'passes the highest cap',
    capped([housesFrom(3, 6), housesFrom(9, 1)], 7),
    'its cap by wave 20 is 6',
  ],
  [
    'counts on a wave that has not ended',
    capped([housesFrom(20, 6)], 6),
    'its cap by wave 20 is 4',
  ],
  ['may count on the first wave from the start', capped([housesFrom(1, 6)], 6, 1)],
  [
    'counts only with its own kind',
    () =>
      edited([0, 1, 2, 3].map((x) => house(x, 7)).concat([crystal(7, 7), plot(7, 6)]), {
        ...FEATURES,
        phases: [],
      }),
  ],
  ['has no plot', paced(crystal(7, 7)), 'feature-plot (7, 7): mana_crystal has no plot of its own'],
  ['needs no plot without pacing', () => edited([crystal(7, 7)], { ...FEATURES, pacing: false })],
  [
    'needs no plot if it powers nothing',
    () => edited([crystal(7, 7)], { ...FEATURES, buildings: { power_siphon: false } }),
  ],
  [
    'shares its plot, while another has two',
    paced(crystal(0, 7), plot(1, 7), crystal(2, 7), plot(6, 7), crystal(7, 7), plot(8, 7)),
    'feature-plot (2, 7)',
    'feature-plot (6, 7): this tile is a plot, but belongs to no feature',
  ],
  [
    'may stand beside the plots of others',
    paced(plot(0, 6), crystal(1, 6), plot(2, 6), crystal(3, 6), plot(4, 6), crystal(5, 6)),
  ],
  [
    'has a blocked plot',
    paced(crystal(7, 7), [7, 6, { plot: true, type: 'blocked' }]),
    'feature-plot (7, 6): a plot must be terrain',
  ],
  [
    'has a house on its plot',
    paced(crystal(7, 7), house(7, 6), plot(7, 6)),
    'a plot must be terrain',
  ],
  [
    'may have a building on its plot',
    paced(crystal(7, 7), built('power_siphon', 7, 6, { plot: true })),
  ],
])

const flatAt = (elevation) => () =>
  changed((s) => s.tiles.map((tile) => Object.assign(tile, { elevation })))
cases('elevation', [
  ['may be 0', flatAt(0)],
  ['may be 2 at the start', flatAt(2)],
  [
    'is not a number',
    () => edited([[7, 7, { elevation: Number.NaN }]]),
    'elevation (7, 7): elevation must be a whole number from 0 to 6, not NaN',
  ],
  [
    'may be anywhere in a band, beside any height',
    paced(house(6, 6, 4), house(0, 0, 4), house(0, 6, 0)),
  ],
  ['is above a band', paced(house(7, 7, 5)), 'from 0 to 4, not 5'],
  [
    'is below a band',
    paced(crystal(7, 7), [7, 7, { elevation: 1 }], plot(7, 6)),
    'from 2 to 3, not 1',
  ],
  ['may step by 1', () => edited([[6, 6, { elevation: 2 }]])],
  [
    'steps by 2',
    () => edited([[6, 6, { elevation: 3 }]]),
    "elevation-step (6, 6): elevation 3 must be within 1 of the neighbour's 1",
    '(6, 6)',
    "(7, 6): elevation 1 must be within 1 of the neighbour's 3",
    '(6, 7)',
  ],
])

test.each([
  [-1, 224],
  [3, 25],
  [6, 25],
  [7, 224],
])('flat land at %i has %i tiles out of range', (elevation, tiles) => {
  expect(validateTileMap(flatAt(elevation)()).map(({ rule }) => rule)).toEqual(
    new Array(tiles).fill('elevation'),
  )
})

cases('a building', [
  ['is of no kind', paced(built('toString', 7, 7)), 'building (7, 7): unknown building "toString"'],
  [
    'says that it is elsewhere',
    paced([7, 7, { occupied: { kind: 'tower', x: 7, y: 6 } }]),
    'building (7, 7): the x and y of tower',
  ],
  [
    'is on blocked land',
    paced(built('tower', 7, 7, { type: 'blocked' })),
    'building (7, 7): tower must be on terrain',
  ],
  ['is on a feature', paced(house(7, 7), built('tower', 7, 7)), 'must be on terrain'],
  [
    'has the wrong feature beside it',
    paced(house(7, 6), built('mainframe', 7, 7)),
    'building (7, 7): mainframe needs grave',
  ],
  [
    'has no slot',
    () => edited([built('tower', 6, 7), built('tower', 7, 7)], { slots: { tower: 1 } }),
    'building (7, 7): no tower slot is free for tower (the limit is 1)',
  ],
])

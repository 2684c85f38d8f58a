import { BRANCH, cases, changed, edited, FEATURES, LANES, MAIN } from '../faults'
import { drawnState } from '../support'

const withPortal = (index, fields) => () =>
  changed((s) => Object.assign(s.paths[index].portal, fields))
const begun = (spawnWave) => () => drawnState([MAIN, { ...BRANCH, spawnWave }])

cases('a portal', [
  [
    'is not at the end',
    withPortal(1, { x: 4 }),
    'portal (4, -1): the portal of path_1 must be at the end',
  ],
  [
    'has the wrong id',
    withPortal(1, { id: 'portal_0' }),
    'portal (5, -1): the portal of path_1 must have the id portal_1',
  ],
  ['names another path', withPortal(1, { pathId: 'main_path_0' }), 'and the pathId path_1'],
  [
    'has the wrong rate',
    withPortal(1, { spawnRate: 1 }),
    'portal (5, -1): the spawnRate of path_1 must be 1.1, not 1',
  ],
  [
    'of the first path begins late',
    () => drawnState([{ ...MAIN, spawnWave: 2 }]),
    'portal (2, -3): main_path_0 cannot have the spawnWave 2',
  ],
  ['of a branch begins in wave 1', begun(1), 'cannot have the spawnWave'],
  ['of a branch may begin in wave 2', begun(2)],
  ['of a branch may begin in this wave', begun(20)],
  ['of a branch begins in a wave to come', begun(21), 'cannot have the spawnWave'],
])

const NORTH = { ...MAIN, lane: 'north' }
const inLane = (fields, options) => () =>
  edited([[2, -6, fields]], { ...LANES, ...options }, [NORTH])
const lanes =
  (...paths) =>
  () =>
    drawnState(paths, LANES)

cases('a lane', [
  ['may run along the rim', lanes({ steps: 'nnnnnnnn', lane: 'east' })],
  [
    'runs beside a path to its north',
    lanes({ steps: 'nneees', lane: 'west' }),
    'lane (4, 1)',
    'lane (3, 1)',
    'lane (2, 1)',
  ],
  [
    'runs east beside a path to its south',
    lanes({ steps: 'nnwwn', lane: 'east' }),
    'lane (1, -1)',
    'lane (2, -1)',
  ],
  [
    'may run in each direction',
    lanes(
      NORTH,
      { ...BRANCH, lane: 'east' },
      { x: 2, y: 0, steps: 'www', lane: 'south' },
      { x: 2, y: -2, steps: 'www', lane: 'west' },
    ),
  ],
  ['is missing', lanes(MAIN), 'lane (2, -3): main_path_0 must have a lane'],
  ['is kept against the options', () => drawnState([NORTH]), 'main_path_0 must have no lane'],
  [
    'is kept by a finished path',
    () => drawnState([{ ...NORTH, isComplete: true }], { ...LANES, pathLength: [5, 6] }),
    'must have no lane',
  ],
  ['may be blocked land', inLane({ type: 'blocked' })],
  [
    'is not reserved',
    inLane({ reserved: undefined }),
    'lane (2, -6): the lane of main_path_0 must be reserved',
  ],
  ['holds a feature', inLane({ feature: 'house' }, FEATURES), 'must be reserved and empty'],
  [
    'holds a plot',
    inLane({ plot: true }),
    'must be reserved and empty',
    'belongs to no feature',
    'feature-plot (2, -6): a plot must be terrain',
  ],
  [
    'holds a building',
    inLane({ occupied: { kind: 'tower', x: 2, y: -6 } }),
    'must be reserved and empty',
    'building (2, -6)',
  ],
  [
    'has a stray tile',
    () => edited([[7, 7, { reserved: true }]]),
    'lane (7, 7): this tile is reserved, but belongs to no lane',
  ],
  [
    'runs beside its own path, on the left',
    lanes({ steps: 'nnw', lane: 'south' }),
    'lane (1, 1): the lane of main_path_0 touches a path',
    'lane (1, 2)',
  ],
  [
    'runs beside its own path, on the right',
    lanes({ steps: 'nne', lane: 'south' }),
    'lane (3, 1)',
    'lane (3, 2)',
  ],
  [
    'runs beside a path along x',
    lanes({ steps: 'nneen', lane: 'west' }),
    'lane (3, -1)',
    'lane (2, -1)',
  ],
  ['runs over the base', lanes({ steps: 'nneess', lane: 'west' }), 'lane (2, 2)'],
  [
    'crosses another',
    lanes(NORTH, { ...BRANCH, steps: 'eennnn', lane: 'west' }),
    'lane (2, -5): the lane of main_path_0 touches another lane',
    'lane (2, -5): the lane of path_1 touches another',
  ],
  [
    'has a reserved tile beside it',
    () => edited([[3, -6, { reserved: true }]], LANES, [NORTH]),
    'lane (2, -6): the lane of main_path_0 touches another lane',
    'belongs to no lane',
  ],
  [
    'may run two tiles from another',
    lanes({ steps: 'nnnnnn', lane: 'north' }, { x: 2, y: 0, steps: 'eennnn', lane: 'north' }),
  ],
])

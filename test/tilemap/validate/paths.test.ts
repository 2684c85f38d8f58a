import { BRANCH, cases, changed, edited, LANES, MAIN } from '../faults'
import { drawnState } from '../support'

const cut = (state, keep, bounds) => {
  state.tiles = state.tiles.filter(keep)
  Object.assign(state.bounds, bounds)
}

cases('the base', [
  ['is said to be elsewhere', () => changed((s) => s.base.x++), 'base (3, 2): the base must be at'],
  ['is missing', () => edited([[2, 2, { type: 'path' }]]), 'base (2, 2): this tile is path, but'],
  ['has a twin', () => edited([[7, 7, { type: 'base' }]]), 'base (7, 7): this tile is base, but'],
  [
    'has blocked corners',
    () =>
      edited([
        [0, 0, { type: 'blocked' }],
        [4, 4, { type: 'blocked' }],
      ]),
    'base (0, 0): a tile of the default start',
    'base (4, 4)',
  ],
  [
    'may have blocked land just outside the start',
    () =>
      edited(
        [
          [-1, 0],
          [0, -1],
          [5, 4],
          [4, 5],
        ].map((p) => [...p, { type: 'blocked' }]),
      ),
  ],
  [
    'lacks a row of its start',
    () => changed((s) => cut(s, (t) => t.y < 4, { maxY: 3, height: 10 })),
    'base the map must contain the start',
  ],
  [
    'is left to the east',
    () => drawnState([{ steps: 'eee' }]),
    'base (2, 2): main_path_0 must run north',
  ],
  ['is left by one tile only', () => drawnState([{ steps: 'nee' }]), 'base (2, 2)'],
  [
    'is left by a path with a parent',
    () => changed((s) => Object.assign(s.paths[0], { parentId: 'x' }), [MAIN]),
    'base (2, 2)',
  ],
])

const withPath = (fields) => () => changed((s) => Object.assign(s.paths[1], fields))
const finished = (steps, options) => () => drawnState([{ steps, isComplete: true }], options)
const LENGTH = { ...LANES, pathLength: [5, 6] }

cases('a path', [
  [
    'is one more than the most',
    () =>
      drawnState([MAIN, BRANCH, { ...BRANCH, steps: 'www' }], {
        splits: [{ fromWave: 1, chance: 1, maxPaths: 2 }],
      }),
    'max-paths the map has 3 paths, but the maximum by wave 20 is 2 (see the option splits)',
  ],
  [
    'may fork twice, and from a branch',
    () =>
      drawnState([
        MAIN,
        BRANCH,
        { x: 2, y: -1, steps: 'www' },
        { parent: 1, x: 4, y: -1, steps: 'nnn' },
      ]),
  ],
  [
    'jumps',
    () => changed((s) => s.paths[0].tiles.splice(4, 1, { x: 7, y: 7 }), [MAIN]),
    'path-chain (7, 7): main_path_0 has a gap before this tile',
    'path-chain (2, -3): main_path_0 has a gap',
    'path-chain (7, 7): main_path_0 is on a tile that is not path',
    'path-chain (2, -2): this tile is path, but belongs to no path',
  ],
  [
    'runs over terrain',
    () => edited([[2, -3, { type: 'terrain' }]]),
    'path-chain (2, -3): main_path_0 is on a tile that is not path',
  ],
  ['leaves the map', () => drawnState([{ steps: 'nnnnnnnnn' }]), 'path-chain (2, -7)'],
  [
    'is a branch of two tiles',
    () => drawnState([MAIN, { ...BRANCH, steps: 'ee' }]),
    'path-chain (2, -1): path_1 needs at least 3 steps',
  ],
  [
    'forks from nothing',
    () => drawnState([MAIN, { x: 6, y: 6, steps: 'nnn' }]),
    'path-chain (6, 6): path_1 must start on its parent',
    'path-chain (6, 6): this tile is path, but belongs to no path',
  ],
  ['is its own parent', withPath({ parentId: 'path_1' }), 'path_1 must start on its parent'],
  [
    'names the wrong parent',
    () => drawnState([MAIN, BRANCH, { parent: 0, x: 4, y: -1, steps: 'nnn' }]),
    'path_2 must start on its parent',
  ],
  [
    'has the wrong id',
    withPath({ id: 'path_2' }),
    'path-chain (2, -1): the id of path_2',
    'portal (5, -1)',
  ],
  ['has the wrong direction', withPath({ direction: 'west' }), 'the direction of path_1'],
  ['has the wrong length', withPath({ length: 3 }), 'the length of path_1'],
  ['has the wrong routeLength', withPath({ routeLength: 3 }), 'the routeLength of path_1'],
  ['has the wrong start', withPath({ start: { x: 2, y: 0 } }), 'the start of path_1'],
  ['has the wrong end', withPath({ end: { x: 4, y: -1 } }), 'the end of path_1'],
  [
    'is finished with no length to reach',
    finished('nnnn', LANES),
    'path-chain (2, -2): main_path_0 cannot be finished at 5 tiles',
  ],
  ['is finished too soon', finished('nnn', LENGTH), 'cannot be finished at 4'],
  ['may be finished at its least length', finished('nnnn', LENGTH)],
  ['may be finished at its greatest length', finished('nnnnn', LENGTH)],
  ['is finished too late', finished('nnnnnn', LENGTH), 'cannot be finished at 7'],
  ['may be finished anywhere without lanes', finished('nnn', {})],
  [
    'is unfinished at its greatest length',
    () => drawnState([{ ...MAIN, lane: 'north' }], LENGTH),
    'cannot be unfinished at 6',
  ],
  ['may be unfinished below it', () => drawnState([{ steps: 'nnnn', lane: 'north' }], LENGTH)],
  [
    'may stay when the most paths falls',
    () =>
      drawnState([MAIN, BRANCH], {
        splits: [
          { fromWave: 19, chance: 1, maxPaths: 2 },
          { fromWave: 20, chance: 0, maxPaths: 1 },
        ],
      }),
  ],
  [
    'splits by the table of a wave that has not ended',
    () => drawnState([MAIN, BRANCH], { splits: [{ fromWave: 20, chance: 1, maxPaths: 2 }] }),
    'max-paths',
  ],
])

const LOOP = 'nnnnnnwwss'
cases('paths that meet', [
  [
    'cross the base',
    () => drawnState([{ steps: 'nneesswww' }]),
    'path-chain (2, 2)',
    'path-touch (2, 2): paths may cross only',
  ],
  [
    'are three on a crossing',
    () => drawnState([{ steps: `${LOOP}eee` }, { x: 2, y: -1, steps: 'nnn' }]),
    'path-touch (2, -2)',
    'path-touch (2, -3)',
    'path-touch (2, -4)',
  ],
  ['may cross themselves', () => drawnState([{ steps: `${LOOP}eee` }])],
  [
    'may cross each other',
    () => drawnState([{ steps: 'nnnnnnn' }, { x: 2, y: 0, steps: 'wwnneee' }]),
  ],
  [
    'cross against the options',
    () => drawnState([{ steps: `${LOOP}eee` }], { crossings: false }),
    'path-touch (2, -2): paths cross here, but',
  ],
  [
    'end on a crossing',
    () => drawnState([{ steps: `${LOOP}ee` }]),
    'path-touch (2, -2): paths may cross only',
  ],
  [
    'cross a portal',
    () => drawnState([{ steps: 'nnnn' }, { x: 2, y: 0, steps: 'wwnneee' }]),
    'path-touch (2, -2)',
  ],
  [
    'bounce off each other',
    () => drawnState([{ steps: 'nnnneee' }, { x: 2, y: 0, steps: 'wwnneenn' }]),
    'path-touch (2, -2)',
  ],
  [
    'share a stretch',
    () => drawnState([{ steps: 'nnnnnn' }, { x: 2, y: 0, steps: 'nnee' }]),
    'path-touch (2, -1)',
    'path-touch (2, -2)',
  ],
  [
    'share a stretch along x',
    () => drawnState([{ steps: 'nneeeee' }, { x: 3, y: 0, steps: 'eenn' }]),
    'path-touch (4, 0)',
    'path-touch (5, 0)',
  ],
  [
    'fork on a crossing',
    () => drawnState([{ steps: `${LOOP}eee` }, { x: 2, y: -2, steps: 'eee' }]),
    'path-touch (2, -2)',
    'path-touch (3, -2)',
  ],
  [
    'run alongside',
    () => drawnState([MAIN, { ...BRANCH, steps: 'enee' }]),
    'path-touch (2, -2): this tile runs alongside',
    'path-touch (3, -2)',
  ],
  [
    'come beside the base',
    () => drawnState([{ steps: 'nneessw' }]),
    'path-touch (2, 2)',
    'path-touch (3, 2)',
  ],
])

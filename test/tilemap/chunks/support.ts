import fc from 'fast-check'
import { PRESETS, TileMap } from 'rulesmith/tilemap'

export const EARLY_SPLITS = { splits: [{ fromWave: 1, chance: 0.5, maxPaths: 8 }] }
export const GROUNDS = { water: { type: 'blocked', share: 0.4 }, pad: { type: 'terrain' } }

const rowsOf = (text) => text.split('/')

/** Designs of 5 by 5. No two of a design's eight positions look alike. */
export const DESIGNS = {
  ford: {
    rows: rowsOf('p.#../ww=ww/ww=w_/c.#../..#.~'),
    heights: rowsOf('60000/00000/00000/60300/00005'),
    legend: { w: { ground: 'water' }, p: { ground: 'pad' }, '=': { road: true, ground: 'water' } },
  },
  bend: { rows: rowsOf('g..../~..../..###/..#.h/..#..') },
  loop: { rows: rowsOf('~..../.##../.#X##/..#../..#..') },
  fork: { rows: rowsOf('i..../...../#####/..#../..#..') },
  star: { rows: rowsOf('s.#../..#../#####/..#../..#..') },
  lair: { rows: rowsOf('~..../.@#../..#../..#../..#..') },
}

export const DESIGNED = {
  ...PRESETS.chunks,
  ...EARLY_SPLITS,
  grounds: GROUNDS,
  chunks: { size: 5, designs: DESIGNS },
}

/** Two chunks wide, with three roads. The one to the west opens late. */
export const TWO_CHUNKS = {
  rows: rowsOf('.......#../.......#../3#B#####../..#......./..#.......'),
  legend: { 3: { spawnWave: 3 } },
}

/** Three chunks. The road faces the fourth cell of their box. */
export const L_SHAPE = {
  rows: ['.....', '.....', '..B##', '.....', '.....']
    .map((row) => `${row}_____`)
    .concat(Array(5).fill('..........')),
}

export const VARIANTS = [
  { ...DESIGNED, start: L_SHAPE },
  PRESETS.chunks,
  { ...PRESETS.chunks, ...EARLY_SPLITS },
  { ...PRESETS.chunks, ...EARLY_SPLITS, chunks: { size: 15 }, grounds: GROUNDS },
  { ...PRESETS.chunks, ...EARLY_SPLITS, maxSize: [30, 22] },
  { ...PRESETS.chunks, ...EARLY_SPLITS, chunks: { size: 5 }, start: TWO_CHUNKS },
  DESIGNED,
  { ...DESIGNED, chunks: { ...DESIGNED.chunks, generated: 0 }, maxSize: [25, 25] },
]

export const anyRun = (variants = VARIANTS) =>
  fc.record({
    seed: fc.nat(),
    options: fc.constantFrom(...variants),
    picks: fc.array(fc.nat(), { maxLength: 30, size: 'max' }),
  })

/** Plays a run by legal moves. `each` sees the map before each one, and the move. */
export function play({ seed, options, picks }, each?) {
  const map = new TileMap(seed, options)
  for (const pick of picks) {
    const moves = map.expansions()
    if (moves.length === 0) break
    const move = moves[pick % moves.length]
    each?.(map, move)
    const verdict = map.apply(move)
    if (!verdict.ok) throw new Error(verdict.message)
  }
  return map
}

export const anyChunkMap = (variants?) => anyRun(variants).map((run) => play(run))

export const cornerOf = ({ minX, minY }) => ({ x: minX, y: minY })

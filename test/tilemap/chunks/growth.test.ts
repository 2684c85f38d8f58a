import fc from 'fast-check'
import { anyTileMap } from 'rulesmith/arbitraries'
import { applyMove, DIRECTIONS, PRESETS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { playedBy } from '../../bench/tilemap-bots.js'
import { thrown } from '../../support/errors'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import { at, FEW, moved } from '../support'
import { anyChunkMap, anyRun, cornerOf, DESIGNED, L_SHAPE, play, TWO_CHUNKS } from './support'

const isIn = ({ minX, minY, maxX, maxY }, { x, y }) =>
  x >= minX && x <= maxX && y >= minY && y <= maxY
const squareAt = ({ x, y }, size) => ({ minX: x, minY: y, maxX: x + size - 1, maxY: y + size - 1 })
const textOf = (move) => `${move.pathId} ${move.direction}`

/** The legal moves, straight from the rule. A cell goes by its corner. */
function legalMoves(map) {
  const { chunks, maxSize } = map.options
  const { size } = chunks
  const open = map.paths.filter(({ claim }) => claim)
  const claims = open.map(({ claim }) => cornerOf(claim))
  const hasLand = (cell) => map.tiles(squareAt(cell, size)).length > 0
  const isFree = (cell) => !hasLand(cell) && !claims.map(at).includes(at(cell))
  const boxWith = (cells) => {
    const areas = [map.bounds, ...cells.map((cell) => squareAt(cell, size))]
    const edge = (pick, key) => pick(...areas.map((area) => area[key]))
    return {
      minX: edge(Math.min, 'minX'),
      minY: edge(Math.min, 'minY'),
      maxX: edge(Math.max, 'maxX'),
      maxY: edge(Math.max, 'maxY'),
    }
  }
  function isLegal(own, next) {
    if (!isFree(next)) return false
    const { minX, minY, maxX, maxY } = boxWith([...claims, next])
    if (maxSize) return maxX - minX < maxSize[0] && maxY - minY < maxSize[1]
    const box = boxWith([own])
    const reached = new Map(
      [next, ...claims.filter((cell) => cell !== own)].map((cell) => [at(cell), cell]),
    )
    for (const cell of reached.values()) {
      if (!isIn(box, cell)) return true
      for (const near of DIRECTIONS.map((side) => moved(cell, side, size)))
        if (isFree(near)) reached.set(at(near), near)
    }
    return false
  }
  return open.flatMap(({ id, end, claim }, i) => {
    const sides = DIRECTIONS.filter((side) => isLegal(claims[i], moved(claims[i], side, size)))
    const straightOn = DIRECTIONS.filter((side) => isIn(claim, moved(end, side)))
    return (sides.length > 0 ? sides : straightOn).map((side) => `${id} ${side}`)
  })
}

ruleHolds(
  'claim',
  'each unfinished path claims the empty cell at its end, and the legal moves keep it so',
  fc.property(anyRun(), (run) => {
    const map = play(run, (before) =>
      expect(before.expansions().map(textOf)).toEqual(legalMoves(before)),
    )
    const { size } = map.options.chunks
    for (const { claim, end, isComplete } of map.paths) {
      expect(claim === undefined).toBe(isComplete)
      if (!claim) continue
      const middle = { x: claim.minX + (size - 1) / 2, y: claim.minY + (size - 1) / 2 }
      expect(DIRECTIONS.map((side) => moved(end, side, (size + 1) / 2))).toContainEqual(middle)
      expect([claim, map.tiles(claim)]).toEqual([squareAt(cornerOf(claim), size), []])
    }
    const claimed = map.paths.flatMap(({ claim }) => (claim ? at(cornerOf(claim)) : []))
    expect(new Set(claimed).size).toBe(claimed.length)
    if (!run.options.maxSize) expect(map.wave).toBe(run.picks.length + 1)
  }),
  FEW,
)

ruleHolds(
  'chunk',
  'an expansion reveals the claimed cell, whose road goes on towards the chosen side, or ends',
  fc.property(anyRun(), (run) => {
    play(run, (before, move) => {
      const { size } = before.options.chunks
      const { claim, tiles } = before.path(move.pathId)
      const after = before.clone()
      const { added, design, pathId, direction } = after.apply(move).expansion
      expect([added, pathId, direction]).toEqual([after.tiles(claim), move.pathId, move.direction])
      expect(added).toHaveLength(size * size - (design === 'ford' ? 1 : 0))
      expect(after.chunks.map(at).sort()).toEqual(
        [...before.chunks, cornerOf(claim)].map(at).sort(),
      )
      const path = after.path(pathId)
      expect(path.tiles.slice(tiles.length).every((tile) => isIn(claim, tile))).toBe(true)
      if (path.claim) expect(cornerOf(path.claim)).toEqual(moved(cornerOf(claim), direction, size))
      if (path.claim && size === 7) expect(path.length - tiles.length).toBeLessThanOrEqual(13)
    })
  }),
  FEW,
)

describe('a planted fault', () => {
  const northwards = (waves, options) =>
    playedBy('north', 1, { ...PRESETS.chunks, ...options }, waves).snapshot()
  const planted =
    (change, state = northwards(2)) =>
    () => {
      change(state)
      return validateTileMap(state)
    }

  ruleIsNamed(
    'claim',
    'no claim',
    planted(({ paths }) => delete paths[0].claim),
  )
  ruleIsNamed(
    'claim',
    'the wrong cell',
    planted(({ paths }) => Object.assign(paths[0].claim, { minX: 7, maxX: 13 })),
  )
  ruleIsNamed(
    'claim',
    'a finished path with a claim',
    planted(({ paths }) => Object.assign(paths[0], { isComplete: true })),
  )
  ruleIsNamed(
    'claim',
    'every path finished',
    planted(({ paths }) => Object.assign(paths[0], { isComplete: true, claim: undefined })),
  )
  ruleIsNamed(
    'claim',
    'a cell past maxSize',
    planted(({ options }) => Object.assign(options, { maxSize: [21, 21] })),
  )
  ruleIsNamed(
    'chunk',
    'more chunks than waves',
    planted((state) => Object.assign(state, { wave: 2 })),
  )
  ruleIsNamed(
    'chunk',
    'a chunk that no road enters',
    planted((state) => {
      const land = state.tiles.filter(({ y }) => y >= 0)
      state.tiles.push(...land.map(({ x, y }) => ({ x: x + 7, y, type: 'terrain', elevation: 0 })))
      for (const tile of state.tiles) if (!tile.feature) tile.elevation = 0
      state.chunks.push({ x: 7, y: 0 })
      Object.assign(state.bounds, { maxX: 13, width: 14 })
      state.wave++
    }),
  )
  ruleIsNamed(
    'land',
    'a missing tile',
    planted(({ tiles }) =>
      tiles.splice(
        tiles.findIndex(({ type }) => type === 'blocked'),
        1,
      ),
    ),
  )
  ruleIsNamed(
    'land',
    'tiles in no chunk',
    planted(({ chunks }) => chunks.pop()),
  )
  ruleIsNamed(
    'land',
    'bounds that are too wide',
    planted(({ bounds }) => Object.assign(bounds, { maxX: 7, width: 8 })),
  )
  ruleIsNamed(
    'claim',
    'a claim under another way of growing',
    planted(
      ({ paths }) => Object.assign(paths[0], { claim: squareAt({ x: 0, y: -5 }, 5) }),
      new TileMap(1).snapshot(),
    ),
  )
})

test('a map keeps every rule, and resumes from its save as if unbroken', () => {
  fc.assert(
    fc.property(anyChunkMap(), (map) => {
      expect(validateTileMap(JSON.parse(JSON.stringify(map.snapshot())))).toEqual([])
      const resumed = TileMap.fromJSON(JSON.stringify(map))
      expect(JSON.stringify(resumed.snapshot())).toBe(JSON.stringify(map.snapshot()))
      for (const move of map.expansions().slice(-2)) {
        const { save: _, ...verdict } = applyMove(map.toJSON(), move)
        expect([resumed.check(move), verdict]).toEqual([map.check(move), map.check(move)])
      }
    }),
    { numRuns: 40 },
  )
})

test('edits and buildings keep the rules, survive a save, and never change a chunk', () => {
  fc.assert(
    fc.property(anyRun(), (run) => {
      const options = { ...run.options, slots: { tower: 9999 } }
      const bare = new TileMap(run.seed, options)
      play({ ...run, options }, (built, move) => {
        const { claim } = built.path(move.pathId)
        const near = {
          minX: claim.minX - 1,
          minY: claim.minY - 1,
          maxX: claim.maxX + 1,
          maxY: claim.maxY + 1,
        }
        for (const { x, y } of built.tiles(near)) built.build('tower', x, y)
        expect(built.check(move).expansion.added).toEqual(bare.apply(move).expansion.added)
      })
      const edited = play(run, (map) => {
        const tiles = map.tiles()
        for (const [i, n] of run.picks.slice(0, 9).entries()) {
          const { x, y, elevation, type } = tiles[(n + map.wave * 31) % tiles.length]
          const side = DIRECTIONS[i % 4]
          if (type === 'path') map.branch(x, y, [side, side, DIRECTIONS[(i + 1) % 4]])
          else
            map.setTile(
              x,
              y,
              [
                { ground: 'blocked' },
                { ground: 'terrain' },
                { elevation: elevation + 1 },
                { feature: 'house' },
              ][i % 4],
            )
        }
      })
      expect(validateTileMap(edited.snapshot())).toEqual([])
      const resumed = TileMap.fromJSON(JSON.stringify(edited))
      expect(JSON.stringify(resumed.snapshot())).toBe(JSON.stringify(edited.snapshot()))
    }),
    FEW,
  )
})

test('anyTileMap gives sound maps of chunks, also with edits', () => {
  fc.assert(
    fc.property(anyTileMap(DESIGNED, { edits: true }), (map) => {
      expect([validateTileMap(map), validateTileMap(map.toJSON())]).toEqual([[], []])
    }),
    { numRuns: 15 },
  )
})

test.each([5, 7, 9, 11, 13, 15])('chunks of %i have the blockedShare that is asked for', (size) => {
  for (const blockedShare of [0.1, 0.3]) {
    const shares = Array.from({ length: 4 }, (_, seed) => {
      const map = new TileMap(seed, { ...PRESETS.chunks, chunks: { size }, blockedShare })
      while (map.wave <= 45) map.expand('any')
      return map.stats().tiles.blocked / (46 * size * size)
    })
    expect(Math.abs(shares.reduce((a, b) => a + b) / 4 - blockedShare)).toBeLessThan(0.04)
  }
})

test('a road may claim a cell that the start leaves empty', () => {
  const map = new TileMap(1, { ...PRESETS.chunks, chunks: { size: 5 }, start: L_SHAPE })
  expect([map.tiles().length, cornerOf(map.paths[0].claim)]).toEqual([75, { x: 5, y: 0 }])
  expect([map.expand('east').added.length, validateTileMap(map)]).toEqual([25, []])
})

test('a newer maxSize with no room for a claim is a fault of the options, not of the save', () => {
  const save = new TileMap(1, PRESETS.chunks).toJSON()
  expect(thrown(() => TileMap.fromJSON(save, { options: { maxSize: [7, 7] } }))).toMatchObject({
    code: 'invalid-options',
    message: 'maxSize: must be at least the size of the map, which is 7 by 14 with its claims',
  })
})

const COURTYARD = Array.from(
  { length: 15 },
  (_, y) => `${y === 7 ? '..B##' : '.....'}${(y > 4 && y < 10 ? '_' : '.').repeat(5)}.....`,
)

test.each([
  [{ chunks: { size: 5 }, start: { rows: COURTYARD } }, 'the map cannot keep growing'],
  [{ chunks: { size: 5 }, blockedShare: 0.4 }, 'must be at most 0.37 for chunks of 5'],
  [{ chunks: { size: 6 } }, 'chunks.size: must be 5 or 7'],
  [{ chunks: { generated: 0 } }, 'chunks.generated: has no effect without designs'],
  [{ growth: 'wander', chunks: { size: 5 } }, 'chunks: has no effect with growth "wander"'],
  [{ depth: [4] }, 'depth: has no effect with growth "chunks"'],
  [{ start: TWO_CHUNKS }, 'the level is 10 by 5, but must be made of whole chunks of 7 by 7'],
  [
    { chunks: { size: 5 }, start: { rows: ['.#...', '.#...', '.B...', '.....', '.....'] } },
    'row 0, column 1 (counting from 0): a road must end',
  ],
  [
    {
      chunks: { size: 5 },
      start: { rows: TWO_CHUNKS.rows.map((_, y) => (y === 2 ? '..B##.....' : '..........')) },
    },
    'row 2, column 4 (counting from 0): a road must end',
  ],
])('the options %j are refused', (options, message) => {
  expect(thrown(() => new TileMap(1, { ...PRESETS.chunks, ...options }))).toMatchObject({
    code: 'invalid-options',
    message: expect.stringContaining(message),
  })
})

test.each([
  ['no chunks', (save) => delete save.chunks],
  ['a chunk twice', (save) => save.chunks.push(save.chunks[0])],
  ['a chunk off the grid', (save) => save.chunks[0].x++],
  ['a chunk on the start', (save) => save.chunks.push({ x: 0, y: 0 })],
  ['a chunk outside the bounds', (save) => save.chunks.push({ x: 700, y: 0 })],
  [
    'a design of another size',
    (save) => Object.assign(save.chunks[0], { design: { name: 'a', rows: ['#'] } }),
  ],
  [
    'a design with an unknown character',
    (save) => Object.assign(save.chunks[0], { design: { name: 'a', rows: ['?'] } }),
  ],
  [
    'a road that stops short',
    (save) => Object.assign(save.paths[0], { steps: save.paths[0].steps.slice(0, -1) }),
  ],
])('a save with %s is refused', (_, damage) => {
  const save = playedBy('north', 1, PRESETS.chunks, 3).toJSON()
  damage(save)
  expect(thrown(() => TileMap.fromJSON(save)).code).toBe('invalid-save')
})

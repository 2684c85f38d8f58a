import fc from 'fast-check'
import { DIRECTIONS, PRESETS, TileMap, tileMapToText } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { playedBy } from '../../bench/tilemap-bots.js'
import { thrown } from '../../support/errors'
import { ALL, around, at, FEW, moved } from '../support'
import { anyChunkMap, anyRun, cornerOf, EARLY_SPLITS, play, TWO_CHUNKS } from './support'

describe('the choice', () => {
  const fronts = (seed = 1) =>
    new TileMap(seed, { ...PRESETS.chunks, chunks: { size: 5 }, start: TWO_CHUNKS })

  test('in wave 1 is of three ways for one road, on a start of one chunk', () => {
    const map = new TileMap(1, PRESETS.chunks)
    expect([map.bounds.width, map.bounds.height, map.base]).toEqual([7, 7, { x: 3, y: 3 }])
    expect(map.expansions()).toEqual(
      ['north', 'east', 'west'].map((direction) => ({
        type: 'expand',
        direction,
        pathId: 'main_path_0',
      })),
    )
    map.expand('east')
    map.expand('east')
    expect([map.tileAt(7, 0), tileMapToText(map).split('\n').at(-1).slice(-3)]).toEqual([
      undefined,
      '_ _',
    ])
  })

  test('without a path is of the shortest route that can go that way, and the oldest of equals', () => {
    fc.assert(
      fc.property(anyChunkMap(), fc.constantFrom(...DIRECTIONS, 'any'), (map, direction) => {
        const able = map
          .expansions()
          .filter((move) => direction === 'any' || move.direction === direction)
        const [first] = able
          .map(({ pathId }) => map.path(pathId))
          .sort((a, b) => a.routeLength - b.routeLength)
        const verdict = map.check({ type: 'expand', direction })
        expect(verdict.expansion?.pathId ?? verdict.rule).toBe(first?.id ?? 'no-room')
      }),
      FEW,
    )
  })

  test('by the seed is one of the legal moves, each as often', () => {
    const counts = { north: 0, east: 0, west: 0 }
    for (let seed = 0; seed < 300; seed++) {
      const map = new TileMap(seed, PRESETS.chunks)
      const steered = map.preview('any')
      counts[steered.direction]++
      if (seed < 10) expect(steered).toEqual(map.preview(steered.direction))
    }
    for (const count of Object.values(counts)) expect(Math.abs(count - 100)).toBeLessThan(25)
  })

  test('that is not legal is refused with the legal ones, and changes nothing', () => {
    const map = new TileMap(1, PRESETS.chunks)
    const message =
      'main_path_0 cannot expand south: the legal moves are main_path_0 (north, east, west)'
    expect(map.apply({ type: 'expand', direction: 'south', pathId: 'main_path_0' })).toEqual({
      ok: false,
      rule: 'no-room',
      message,
    })
    expect(thrown(() => map.expand('south', { pathId: 'main_path_0' }))).toMatchObject({
      code: 'invalid-argument',
      message,
    })
    expect(map.apply({ type: 'expand', direction: 'east', pathId: 'path_1' }).rule).toBe(
      'unknown-path',
    )
    expect(thrown(() => map.expand('east', { grow: ['main_path_0'] })).message).toContain('pathId')
    expect(map.layPath('main_path_0', ['east']).rule).toBe('claim')
    expect([map.apply({ type: 'endWave' }).rule, map.revision]).toEqual(['not-allowed', 0])
  })

  test.each([['any'], ['north', { pathId: 'main_path_0' }], ['north', { design: 'ford' }]])(
    '%s, %j needs chunks',
    (direction, choice) => {
      expect(thrown(() => new TileMap(1).expand(direction, choice)).message).toContain(
        'growth "chunks"',
      )
    },
  )

  test('on a start with several roads is among them all', () => {
    const map = fronts()
    expect(map.paths.map(({ claim }) => at(cornerOf(claim)))).toEqual(['5,-5', '0,5', '-5,0'])
    expect([map.expansions().length, map.portals[2].spawnWave]).toEqual([9, 3])
  })

  test('runs out under maxSize, and the waves then go on by endWave', () => {
    const map = playedBy('random', 2, { ...PRESETS.chunks, ...EARLY_SPLITS, maxSize: [21, 21] })
    expect([map.expansions(), map.paths.every(({ isComplete }) => isComplete)]).toEqual([[], true])
    expect(Math.max(map.bounds.width, map.bounds.height)).toBeLessThanOrEqual(21)
    expect(map.apply({ type: 'expand', direction: 'any' }).message).toContain('call endWave')
    expect(map.apply({ type: 'endWave' }).ok).toBe(true)
    expect(new TileMap(1, { ...PRESETS.chunks, maxSize: [7, 13] }).expansions()).toEqual([])
  })
})

test('a split that is due forks the first chunk that has a free side', () => {
  const options = {
    ...PRESETS.chunks,
    chunks: { size: 5 },
    splits: [{ fromWave: 1, chance: 1, maxPaths: 64 }],
  }
  fc.assert(
    fc.property(anyRun([options]), (run) => {
      play(run, (before, move) => {
        const corner = cornerOf(before.path(move.pathId).claim)
        const claimed = before.paths.flatMap(({ claim }) => (claim ? at(cornerOf(claim)) : []))
        const free = DIRECTIONS.map((side) => moved(corner, side, 5)).filter(
          (cell) => !before.tileAt(cell.x, cell.y) && !claimed.includes(at(cell)),
        )
        const [own, branch] = before.check(move, ALL).expansion.paths
        expect(branch !== undefined).toBe(!own.isComplete && free.length > 1)
        if (branch)
          expect([branch.parentId, branch.portal.spawnWave]).toEqual([own.id, before.wave + 1])
      })
    }),
    FEW,
  )
})

test('a split that finds no room waits for the next chunk', () => {
  const splits = [
    { fromWave: 1, chance: 1, maxPaths: 2 },
    { fromWave: 2, chance: 0, maxPaths: 2 },
  ]
  const designs = { straight: { rows: Array(5).fill('..#..'), weight: 0 } }
  const map = new TileMap(1, { ...PRESETS.chunks, splits, chunks: { size: 5, designs } })
  map.expand('north', { design: 'straight' })
  const resumed = TileMap.fromJSON(JSON.stringify(map))
  expect([resumed.paths.length, resumed.expand('north').paths.length]).toEqual([1, 2])
})

test('generated roads wind, and land beside a road is never plain blocked land', () => {
  const lengths = new Set()
  for (let seed = 0; seed < 60; seed++) {
    const map = playedBy('random', seed, PRESETS.chunks, 4)
    lengths.add(map.preview('any').added.filter(({ type }) => type === 'path').length)
    const beside = map.paths[0].tiles.flatMap(around).map(({ x, y }) => map.tileAt(x, y)?.type)
    expect(beside).not.toContain('blocked')
  }
  expect([...lengths]).toEqual(expect.arrayContaining([7, 9, 11, 13]))
})

test('the choices of one wave offer different features, within the caps', () => {
  const offers = Array.from({ length: 40 }, (_, seed) => {
    const map = playedBy('random', seed, PRESETS.chunks, 1 + (seed % 30))
    const kindsOf = (move) =>
      map
        .check(move)
        .expansion.added.flatMap(({ feature }) => feature ?? [])
        .sort()
        .join()
    return new Set(map.expansions().map(kindsOf)).size
  })
  expect(offers.filter((kinds) => kinds > 1).length).toBeGreaterThan(24)
})

test('a player who seeks features gets more than one who avoids them', () => {
  const featuresOf = (bot) =>
    [0, 1, 2].flatMap((seed) => playedBy(bot, seed, PRESETS.chunks).toJSON().features).length
  expect(featuresOf('seeker') / featuresOf('avoider')).toBeGreaterThan(1.2)
})

import fc from 'fast-check'
import { TileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { withTower } from '../support'

describe('building data', () => {
  const nested = (depth) =>
    Array.from({ length: depth }).reduce((inner, _, i) => (i % 2 ? [inner] : { inner }), 0)

  test('is any JSON, copied and saved', () => {
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 4 }), (data) => {
        const map = TileMap.fromJSON(JSON.stringify(withTower(data)))
        expect(map.buildings[0].data).toEqual(JSON.parse(JSON.stringify(data)))
      }),
      { numRuns: 40 },
    )
  })

  test('is frozen, with keys in one order, and the original stays free', () => {
    const data = {
      level: -0,
      target: undefined,
      runes: ['fire'],
      bare: Object.assign(Object.create(null), { on: true }),
    }
    const map = withTower(data)
    data.runes.push('ice')
    const kept = map.tileAt(0, 0).occupied.data
    expect([JSON.stringify(kept), kept.level]).toEqual([
      '{"bare":{"on":true},"level":0,"runes":["fire"]}',
      0,
    ])
    expect([map.buildings[0], kept, kept.runes].every(Object.isFrozen)).toBe(true)
    expect(JSON.stringify(withTower(JSON.parse('{"__proto__":{"a":1}}')).buildings[0].data)).toBe(
      '{"__proto__":{"a":1}}',
    )
  })

  test('can be replaced and removed', () => {
    const map = withTower({ level: 1 })
    expect([map.setBuildingData(0, 0, null), map.buildings[0].data, map.revision]).toEqual([
      { ok: true },
      null,
      2,
    ])
    map.setBuildingData(0, 0, undefined)
    expect(map.tileAt(0, 0).occupied).toStrictEqual({ kind: 'tower', x: 0, y: 0 })
    expect(map.stats().slots.tower.used).toBe(1)
    expect(map.setBuildingData(99, 0, 1).rule).toBe('no-building')
    expect(map.setBuildingData(1, 0, 1).message).toBe('(1, 0): there is no building here')
  })

  test('may reach its limits', () => {
    for (const data of [
      nested(64),
      'x'.repeat(65_535),
      new Array(65_535).fill(0),
      { a: 0, ['k'.repeat(65_532)]: 0 },
    ]) {
      expect(withTower(data).buildings).toHaveLength(1)
    }
  })

  test('is refused, with the place, where it is not JSON or past a limit', () => {
    const cyclic = { name: 'loop' }
    cyclic.self = cyclic
    const doubling = Array.from({ length: 60 }).reduce((inner) => [inner, inner], 0)
    const map = withTower('old')
    for (const [data, message] of [
      [{ list: [1, Number.NaN] }, 'data.list[1] must be plain JSON, not NaN'],
      [{ a: Infinity, b: 1n }, 'data.a must be plain JSON, not Infinity'],
      [new Array(2), 'data[0] must be plain JSON'],
      [new Date(0), 'data must be plain JSON, not a value of type Date'],
      [new (class Tower {})(), 'data must be plain JSON'],
      [() => 1, 'data must be plain JSON'],
      [cyclic, 'data contains itself, or is more than 64 levels deep'],
      [nested(65), 'more than 64 levels deep'],
      [nested(100_000), 'more than 64 levels deep'],
      [doubling, 'data has more than 65536 values and characters'],
      ['x'.repeat(65_536), 'more than 65536'],
      [{ ['k'.repeat(65_535)]: 0 }, 'more than 65536'],
      [new Array(2 ** 32 - 1), 'more than 65536'],
    ]) {
      const refusal = { ok: false, rule: 'invalid-move', message: expect.stringContaining(message) }
      expect([map.build('tower', 1, 0, data), map.setBuildingData(0, 0, data)]).toMatchObject([
        refusal,
        refusal,
      ])
    }
    expect([map.revision, map.buildings]).toEqual([1, [{ kind: 'tower', x: 0, y: 0, data: 'old' }]])
  })
})

test('a build is refused before the data of all buildings makes the save too long to read', () => {
  const map = new TileMap(1, { depth: [30], blockedShare: 0, slots: { tower: 999 } })
  const spots = map.expand('south').added.filter((tile) => !tile.feature)
  const data = '\u0001'.repeat(64_000)
  const refused = spots.find(({ x, y }) => !map.build('tower', x, y, data).ok)
  expect(map.buildings).toHaveLength(87)
  map.demolish(spots[0].x, spots[0].y)
  expect(map.build('tower', refused.x, refused.y, data).ok).toBe(true)
})

import fc from 'fast-check'
import { DIRECTIONS, TileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { ALL, meadow } from './support'

describe('apply', () => {
  test('gives what each call gives, and check says the same beforehand', () => {
    const [called, applied] = [meadow(), meadow()]
    const steps = ['south', 'south', 'south']
    const place = { x: 0, y: 0 }
    for (const [move, call] of [
      [{ type: 'build', kind: 'tower', ...place }, () => called.build('tower', 0, 0)],
      [{ type: 'setData', ...place, data: 2 }, () => called.setBuildingData(0, 0, 2)],
      [{ type: 'setSlots', slots: { tower: 1 } }, () => called.setSlots({ tower: 1 })],
      [{ type: 'demolish', ...place }, () => ({ building: called.demolish(0, 0) })],
      [
        { type: 'lay', pathId: 'main_path_0', steps: ['east'] },
        () => called.layPath('main_path_0', ['east']),
      ],
      [{ type: 'branch', x: 2, y: 2, steps }, () => called.branch(2, 2, steps)],
      [
        { type: 'setTile', ...place, feature: 'house' },
        () => called.setTile(0, 0, { feature: 'house' }),
      ],
      [
        { type: 'expand', direction: 'west', grow: ['path_1'] },
        () => ({ expansion: called.expand('west', { grow: ['path_1'] }) }),
      ],
    ]) {
      const expected = { ok: true, ...call() }
      expect([applied.check(move, ALL), applied.apply(move, ALL), applied]).toEqual([
        expected,
        expected,
        called,
      ])
    }
  })

  test("replays a client's moves to the same save", () => {
    const place = { x: fc.integer({ min: -2, max: 6 }), y: fc.integer({ min: -2, max: 6 }) }
    const anyMove = fc.oneof(
      fc.record({ type: fc.constant('expand'), direction: fc.constantFrom(...DIRECTIONS) }),
      fc.record({
        type: fc.constant('build'),
        kind: fc.constantFrom('tower', 'power_siphon'),
        ...place,
        data: fc.nat(),
      }),
      fc.record({ type: fc.constant('demolish'), ...place }),
    )
    fc.assert(
      fc.property(fc.array(anyMove, { maxLength: 60, size: 'max' }), (moves) => {
        const [client, server] = [new TileMap(7), new TileMap(7)]
        for (const move of moves) {
          const { type, direction, kind, x, y, data } = move
          const play = {
            expand: () => client.expand(direction),
            build: () => client.build(kind, x, y, data).ok,
            demolish: () => client.demolish(x, y),
          }
          expect(server.apply(JSON.parse(JSON.stringify(move)), ALL).ok).toBe(Boolean(play[type]()))
        }
        expect(JSON.stringify(server)).toBe(JSON.stringify(client))
      }),
      { numRuns: 30 },
    )
  })

  test.each([
    ['{}', 'move must be an object, not "{}"'],
    [
      { type: 'sell' },
      'type must be one of "expand", "endWave", "replace", "build", "demolish", "lay", "branch", "setTile", "setData", "setSlots", not "sell"',
    ],
    [{ type: 'expand' }, 'direction must be "north" or "east" or "south" or "west", not undefined'],
    [{ type: 'demolish', x: '1', y: 1 }, 'x must be a whole number, not "1"'],
    [{ type: 'build', kind: 'tower', x: 1 }, 'y must be a whole number, not undefined'],
    [{ type: 'build', x: 1, y: 1 }, 'kind must be a string, not undefined'],
  ])('says what is wrong with %j', (move, message) => {
    expect(meadow().apply(move, ALL)).toStrictEqual({ ok: false, rule: 'invalid-move', message })
  })

  test.each([
    [{ type: 'expand', direction: 'north', pathID: 'path_2' }, 'pathID', 'pathId'],
    [{ type: 'build', kind: 'tower', x: 0, y: 0, Data: 1 }, 'Data', 'data'],
    [{ type: 'setTile', x: 0, y: 0, ground: 'terrain', ELEVATION: 1 }, 'ELEVATION', 'elevation'],
  ])('refuses a field in the wrong case in %j', (move, given, meant) => {
    expect(meadow().apply(move, ALL)).toStrictEqual({
      ok: false,
      rule: 'invalid-move',
      message: `move: unknown field "${given}" (did you mean "${meant}"?)`,
    })
  })

  test('ignores a field in another case that cannot change the move', () => {
    const move = { type: 'build', kind: 'tower', x: 0, y: 0 }
    for (const extra of [{ X: 96 }, { pathID: 'path_2' }, { Data: undefined }]) {
      expect(meadow().apply({ ...move, ...extra })).toStrictEqual(meadow().apply(move))
    }
  })

  test('is named, with check, when a move is passed to expand or preview', () => {
    const map = meadow()
    const [move] = map.expansions()
    const advice = 'this is a move: pass it to apply, or to check for a preview'
    expect(() => map.expand(move)).toThrow(advice)
    expect(() => map.preview(move)).toThrow(advice)
    expect(() => map.preview(move.direction, move)).toThrow(advice)
  })

  test('does not throw even for a move that does', () => {
    const { proxy, revoke } = Proxy.revocable({}, {})
    revoke()
    expect(meadow().apply(proxy, ALL)).toMatchObject({
      rule: 'invalid-move',
      message: 'the move cannot be read',
    })
    expect(
      meadow().apply({ type: 'build', kind: 'tower', x: 0, y: 0, sentAt: 5 }, ALL),
    ).toStrictEqual({
      ok: true,
      building: { kind: 'tower', x: 0, y: 0 },
    })
  })
})

import fc from 'fast-check'
import { applyMove } from 'rulesmith/tilemap'
import { describe, expect, test, vi } from 'vitest'
import { thrown } from '../support/errors'
import { ruleHolds, ruleIsNamed } from '../support/rules'
import { ALL, meadow } from './support'

const PLAIN = [
  { type: 'expand', direction: 'west' },
  { type: 'build', kind: 'tower', x: 1, y: 0 },
  { type: 'build', kind: 'tower', x: 1, y: 0, data: undefined, sentAt: 5 },
  { type: 'demolish', x: 0, y: 0 },
]
const SLOTS = { type: 'setSlots', slots: { tower: 99 } }
const PRIVILEGED = [
  { type: 'expand', direction: 'west', grow: ['main_path_0'] },
  { type: 'expand', direction: 'west', grow: [] },
  ...[{ level: 99 }, null, 0, false, ''].map((data) => ({ ...PLAIN[1], data })),
  { type: 'lay', pathId: 'main_path_0', steps: ['east'] },
  { type: 'branch', x: 2, y: 2, steps: ['south', 'south', 'south'] },
  { type: 'setTile', x: 1, y: 0, feature: 'house' },
  { type: 'setData', x: 0, y: 0, data: { level: 99 } },
  { type: 'setData', x: 0, y: 0 },
  SLOTS,
]

/** A map on which each of those moves keeps the rules. */
function ready() {
  const map = meadow()
  map.build('tower', 0, 0)
  return map
}

const PLAYERS = {
  apply: (map, move, settings) => map.apply(move, settings),
  check: (map, move, settings) => map.check(move, settings),
  applyMove: (map, move, settings) => applyMove(map.toJSON(), move, settings),
}

ruleHolds(
  'not-allowed',
  'a move is played just if it is plain, or the game allows it',
  fc.property(
    fc.constantFrom(...Object.values(PLAYERS)),
    fc.constantFrom(...PLAIN, ...PRIVILEGED),
    fc.option(fc.subarray(PRIVILEGED.map(({ type }) => type)), { nil: undefined }),
    (play, move, types) => {
      const map = ready()
      const verdict = play(map, move, types && { allow: ({ type }) => types.includes(type) })
      if (PLAIN.includes(move) || types?.includes(move.type)) expect(verdict.ok).toBe(true)
      else expect([verdict.rule, map.hash()]).toEqual(['not-allowed', ready().hash()])
    },
  ),
)
ruleIsNamed('not-allowed', 'a client that gives itself slots', () => ready().apply(SLOTS))

describe.each(Object.entries(PLAYERS))('%s', (_, play) => {
  test.each(PRIVILEGED)('refuses %j by default, and plays it with "all"', (move) => {
    expect([play(ready(), move).rule, play(ready(), move, ALL).ok]).toEqual(['not-allowed', true])
  })

  test('shows allow only a well-formed copy of a move that is not plain', () => {
    const allow = vi.fn(() => true)
    const malformed = [
      null,
      undefined,
      [],
      { type: 'setSlots', slots: null },
      { type: 'setSlots', slots: { tower: '9' } },
      { type: 'lay', pathId: 'main_path_0', steps: ['up'] },
      { type: 'expand', direction: 'west', grow: [null] },
      { type: 'build', x: 1, y: 0, data: 1 },
    ]
    for (const move of malformed) expect(play(ready(), move, { allow }).rule).toBe('invalid-move')
    for (const move of [...PLAIN, { ...SLOTS, x: 'stray' }]) play(ready(), move, { allow })
    expect(allow.mock.calls).toEqual([[SLOTS]])
  })

  test('takes only true for a yes, so an async function allows nothing', () => {
    expect(play(ready(), SLOTS, { allow: async () => false })).toEqual({
      ok: false,
      rule: 'not-allowed',
      message: 'setSlots is not allowed: the function in "allow" did not return true',
    })
  })

  test.each([{ allow: true }, { allow: ['setSlots'] }, { alow: 'all' }, 'all', null])(
    'throws for the settings %j',
    (settings) => {
      expect(thrown(() => play(ready(), PLAIN[0], settings)).code).toBe('invalid-argument')
    },
  )
})

test('a move is planned on the map as allow leaves it', () => {
  const map = ready()
  const verdict = map.apply(PRIVILEGED[2], { allow: () => map.build('tower', 1, 0).ok })
  expect([verdict.rule, map.buildings.length]).toEqual(['occupied', 2])
})

test('apply may be the callback of a list', () => {
  const map = ready()
  expect([PLAIN[0], SLOTS].map(map.apply, map).map(({ ok }) => ok)).toEqual([true, false])
})

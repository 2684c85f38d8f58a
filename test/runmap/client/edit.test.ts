import fc from 'fast-check'
import { anyRunMap } from 'rulesmith/arbitraries'
import {
  editRunMap,
  generateRunMap,
  PRESETS,
  restoreRunMap,
  validateRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { allRoutes, BARE, drawn, keepsRouteRule, pathsOf, route, upTo } from '../support'
import { anyPlayedMap, sorted } from './support'

/** A function from a map to an edit of it. */
const anyEditor = () =>
  fc
    .tuple(
      fc.constantFrom('setType', 'addPath', 'addPath', 'cutPath', 'cutPath', 'setData'),
      fc.nat(),
      fc.nat(9),
      fc.option(fc.json({ maxDepth: 2 }), { nil: undefined }),
    )
    .map(([type, pick, other, json]) => ({ locations }) => {
      const { id, next } = locations[pick % locations.length]
      if (type === 'setType') return { type, id, to: ['combat', 'elite', 'tavern'][other % 3] }
      if (type === 'setData')
        return { type, id, data: json && JSON.parse(JSON.stringify(JSON.parse(json))) }
      const near = (id + other) % locations.length
      return { type, from: id, to: type === 'cutPath' ? (next[other % 3] ?? near) : near }
    })

/** The locations after an edit, or nothing if it names a path that cannot be laid or cut. */
function byHand(map, { type, id, from, to, data }) {
  const locations = structuredClone(map.locations)
  if (type === 'setType') locations[id].type = to
  if (type === 'setData') locations[id].data = data
  if (from === undefined) return locations
  const { row, next } = locations[from]
  if (next.includes(to) === (type === 'addPath') || locations[to].row <= row) return undefined
  locations[from].next =
    type === 'addPath' ? sorted([...next, to]) : next.filter((one) => one !== to)
  return locations
}

const edited = (map, ...edits) => edits.reduce((before, edit) => editRunMap(before, edit).map, map)

test('an edit makes its one change, unless a location would be on none of the routes', () => {
  const seen = new Set()
  fc.assert(
    fc.property(anyPlayedMap(), anyEditor(), (map, editor) => {
      const before = structuredClone(map)
      const locations = byHand(map, editor(map))
      const verdict = editRunMap(map, editor(map))
      seen.add(verdict.rule)
      expect(map).toEqual(before)
      const onRoutes = new Set(locations ? allRoutes({ ...map, locations }).flat() : [])
      if (!locations) expect(verdict.rule).toBe('path-step')
      else if (onRoutes.size < locations.length) expect(verdict.rule).toBe('orphan')
      else expect(verdict.map.locations).toEqual(locations)
    }),
    runs(200),
  )
  expect(seen).toEqual(new Set([undefined, 'path-step', 'orphan']))
})

test('whatever edits give is reopened whole', () => {
  fc.assert(
    fc.property(anyPlayedMap(), fc.array(anyEditor(), { maxLength: 5 }), (start, editors) => {
      let map = start
      for (const editor of editors) {
        const verdict = editRunMap(map, editor(map))
        if (!verdict.ok) continue
        map = verdict.map
        expect(JSON.stringify(restoreRunMap(JSON.stringify(map)))).toBe(JSON.stringify(map))
      }
    }),
    runs(100),
  )
})

describe('with options', () => {
  const routes = [route('tavern', { min: 1 }), route('combat elite', { maxStreak: 3 })]
  const options = {
    rows: 9,
    types: { ...BARE, tavern: { share: 0.2 }, elite: { share: 0.1 } },
    routes,
  }

  test('an edit is refused as `route` exactly when some route would break a guarantee', () => {
    const seen = new Set()
    fc.assert(
      fc.property(anyRunMap(options), anyEditor(), (map, editor) => {
        const free = editRunMap(map, editor(map))
        fc.pre(free.ok)
        const verdict = editRunMap(map, editor(map), options)
        const breaks = (one) => routes.some((rule) => !keepsRouteRule(one, rule))
        const broken = validateRunMap(free.map, options).map(({ rule }) => rule)
        seen.add(verdict.rule)
        if (!broken.some((rule) => rule !== 'route' && !rule.startsWith('path-'))) {
          expect(verdict.rule === 'route').toBe(allRoutes(free.map).some(breaks))
        }
        if (broken.length === 0) expect(verdict).toEqual(free)
        else expect([...broken, 'route']).toContain(verdict.rule)
      }),
      runs(200),
    )
    expect([...seen]).toEqual(expect.arrayContaining([undefined, 'route', 'path-step']))
  })

  test('a shortcut past every rest breaks the guarantee, and a harmless one only path-step', () => {
    const map = drawn('.o. o.o T.T o.o .o.')
    const rested = {
      types: BARE,
      fixedRows: { 2: 'tavern' },
      routes: [route('tavern', { min: 1 })],
    }
    expect(editRunMap(map, { type: 'addPath', from: 1, to: 5 }, rested).rule).toBe('route')
    expect(editRunMap(map, { type: 'addPath', from: 0, to: 3 }, rested).rule).toBe('path-step')
  })

  test('a rule that the map broke already is not held against the next edit', () => {
    const map = edited(drawn('.o. o.o o.o .o.'), { type: 'addPath', from: 0, to: 3 })
    const verdictOf = (edit) => editRunMap(map, edit, { types: BARE })
    expect(verdictOf({ type: 'setData', id: 1, data: 1 }).ok).toBe(true)
    expect(verdictOf({ type: 'addPath', from: 0, to: 4 }).rule).toBe('path-step')
    expect(verdictOf({ type: 'setType', id: 1, to: 'shop' }).rule).toBe('unknown-type')
  })
})

test('an edit that is undone gives back the map of version 1', () => {
  const map = generateRunMap(1, PRESETS.spire)
  const shortcut = { from: 0, to: map.locations.length - 1 }
  const changed = edited(map, { type: 'addPath', ...shortcut }, { type: 'setData', id: 3, data: 0 })
  expect(changed.version).toBe(3)
  expect(
    edited(changed, { type: 'cutPath', ...shortcut }, { type: 'setData', id: 3 }),
  ).toStrictEqual(map)
})

test("a game's own fields are kept, and the result shares nothing with the arguments", () => {
  const map = drawn('.o. ooo .o.')
  Object.assign(map.locations[1], { encounter: ['cultist'], seen: undefined })
  const data = { loot: [1, -0], gone: undefined }
  const changed = edited(map, { type: 'setData', id: 2, data })
  data.loot.push(2)
  map.locations[1].encounter.push('louse')
  map.locations[0].next.length = 0
  expect(changed.locations.slice(0, 3)).toStrictEqual([
    { id: 0, row: 0, col: 1, type: 'combat', next: [1, 2, 3] },
    { id: 1, row: 1, col: 0, type: 'combat', next: [4], encounter: ['cultist'] },
    { id: 2, row: 1, col: 1, type: 'combat', next: [4], data: { loot: [1, 0] } },
  ])
  expect(restoreRunMap(JSON.stringify(changed))).toStrictEqual(changed)
})

test('an edit can mend a location that was stranded by hand', () => {
  const map = drawn('.o. ooo .o.')
  map.locations[1].next = []
  expect(editRunMap(map, { type: 'setType', id: 2, to: 'shop' })).toMatchObject({
    rule: 'orphan',
    message: 'row 1, column 0: the location is not on any route: it needs a path to a later row',
  })
  expect(pathsOf(edited(map, { type: 'addPath', from: 1, to: 4 }))).toHaveLength(6)
})

const loop = []
loop.push(loop, loop)
const setData = (data) => ({ type: 'setData', id: 1, data })

test.each([
  [null, 'invalid-argument', 'edit must be an object with a type, not null'],
  [{ type: 'move' }, 'invalid-argument', 'edit.type: must be "setType" or "addPath" or'],
  [{ type: 'setType', id: 5, to: 'shop' }, 'invalid-argument', 'edit.id must be an id from 0 to 4'],
  [
    { type: 'setType', id: 1, to: '__proto__' },
    'invalid-argument',
    'edit.to: cannot be "__proto__"',
  ],
  [{ type: 'addPath', id: 1, to: 4 }, 'invalid-argument', 'edit.from: is missing'],
  [setData({ at: new Date(0) }), 'invalid-argument', 'edit.data.at: must be plain JSON'],
  [setData([1, undefined]), 'invalid-argument', 'edit.data[1]: must be plain JSON'],
  [setData(NaN), 'invalid-argument', 'edit.data: must be plain JSON'],
  [
    setData(loop),
    'limit-exceeded',
    'edit.data: is nested past the limit of 32 levels, or contains itself',
  ],
  [setData(upTo(150_000)), 'limit-exceeded', 'past the limit of 150000'],
  [setData('x'.repeat(4_000_001)), 'limit-exceeded', 'past the limit of 4000000'],
])('a bad edit is named: %#', (edit, code, message) => {
  expect(thrown(() => editRunMap(drawn('.o. ooo .o.'), edit))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  })
})

test('no edit takes a map past what a save may hold', () => {
  const laden = edited(generateRunMap(1), setData(upTo(100_000)))
  const more = { type: 'setData', id: 2, data: upTo(100_000) }
  expect(thrown(() => editRunMap(laden, more)).code).toBe('limit-exceeded')

  const pathTo = (to) => ({ type: 'addPath', from: 0, to })
  const hub = upTo(33).reduce((map, to) => edited(map, pathTo(to)) ?? map, generateRunMap(1))
  expect(thrown(() => editRunMap(hub, pathTo(33))).code).toBe('limit-exceeded')
})

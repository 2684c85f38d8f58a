import {
  editRunMap,
  generateRunMap,
  mergeRunMapOptions as merge,
  PRESETS,
  resolveRunMapOptions,
  retypeRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'

const one = { count: 1 }
const own = { types: { mystery: { count: 2, maxPerRow: 1, wideRow: 4 } }, perRow: [3, 4] }

test.each([
  ['types.Tavern', /did you mean "tavern"/, { types: { Tavern: { count: 2 } } }],
  ['types.Combat', /did you mean "combat"/, { types: { Combat: one } }],
  ['types.Shop', /did you mean "shop"/, merge(PRESETS.spire, { types: { Shop: one } })],
  ['defaultType', /did you mean "event"/, { defaultType: 'Event' }],
  ['fixedRows.4', /did you mean "tavern"/, { fixedRows: { 4: 'TAVERN' } }],
  ['rowPlan.3.oneOf', /did you mean "gate"/, { rowPlan: { 3: { oneOf: ['gate', 'Gate'] } } }],
  ['types.evnt', /did you mean "event"/, { types: { evnt: false } }],
  ['types.Elite', /did you mean "elite"/, { types: { Elite: false } }],
  ['types.zzz', /unknown type/, { types: { zzz: false } }],
  ['types.mistery', /did you mean "mystery"/, merge(own, { types: { mistery: false } })],
  ['types.boss', /fixedRows.-1/, merge(PRESETS.spire, { types: { boss: false } })],
  ['types.combat', /defaultType/, { types: { combat: false } }],
  ['fixedRows.4', /did you mean "tavern"/, { fixedRows: { 4: 'tavern ' } }],
  ['types.forge', /remove types.forge, or add it to droppedTypes/, { types: { forge: false } }],
  ['droppedTypes', /set types.elite to false/, { droppedTypes: ['elite'] }],
  [
    'types.elite.rowGap',
    /fewer rows than rowGapFrom \(10\)/,
    { rows: 9, types: { elite: { rowGap: 3 } } },
  ],
  ['perRow', /walks/, { walks: 4, perRow: PRESETS.spire.perRow }],
  ['starts', /walks/, { walks: 4, starts: 3 }],
  ['perRow', /walks/, merge(PRESETS.spireStrict, { perRow: 3 })],
  ['extraPaths', /walks/, { ...PRESETS.spireStrict, extraPaths: 1 }],
  ['extraPaths', /exits/, { exits: 2, crossings: true, extraPaths: 1 }],
  ['starts', /rowPlan.0/, { starts: 3, rowPlan: { 0: { size: 2 } } }],
  ['perRow', /rowPlan/, { perRow: 4, rowPlan: { 1: { size: 3, every: 1 } } }],
  ['rowPlan.-2.every', /past the inner rows/, { rowPlan: { '-2': { size: 1, every: 3 } } }],
  ['types.tavern.wideRow', /maxPerRow/, { types: { tavern: { wideRow: 4 } } }],
  ['types.event.rowGapFrom', /rowGap/, { types: { event: { rowGapFrom: 4 } } }],
  [
    'types.shop',
    /none of its rows is available/,
    { types: { shop: { share: 0.1, rows: [20, 25] } } },
  ],
  ['types.lair', /none of its rows is available/, { types: { lair: { count: [0, 1], rows: -1 } } }],
  [
    'types.elite.prefer.band',
    /not allowed in rows 0 to 1/,
    { types: { elite: { prefer: { band: [0, 0.1] } } } },
  ],
  [
    'routes[0]',
    /none of its rows is available/,
    { routes: [{ types: ['combat'], max: 0, rows: 0 }] },
  ],
])('%s is refused with %s', (path, cause, options) => {
  const { code, violations } = thrown(() => generateRunMap(1, options))
  expect(code).toBe('invalid-options')
  expect(violations).toMatchObject([{ path, message: expect.stringMatching(cause) }])
})

test('a layer that frees a row by another key than the one that fixed it is refused', () => {
  const { violations } = thrown(() => merge(PRESETS.spire, { fixedRows: { 15: false } }))
  expect(violations).toMatchObject([{ path: 'fixedRows.15', message: /fixedRows.-1/ }])
})

test.each([
  ['walks over a preset', merge(PRESETS.spire, { walks: 5 })],
  ["walks over a game's own sizes", merge(own, { walks: 5 })],
  ['a limit that is lifted', merge(own, { types: { mystery: { maxPerRow: false } } })],
  ['a default limit that is lifted', { types: { elite: { rowGap: false } } }],
  ["a preset's type that is dropped", { ...PRESETS.spire, types: { shop: false } }],
  ['a type under a new spelling', { types: { tavern: false, Tavern: one } }],
  ['a shorter preset', merge(PRESETS.spireStrict, { rows: 10, fixedRows: { 8: false } })],
  ['resolved options', resolveRunMapOptions(PRESETS.spireStrict)],
])('%s is accepted, also after JSON', (_, options) => {
  expect(generateRunMap(1, JSON.stringify(options))).toEqual(generateRunMap(1, options))
})

test('every type of every preset may be dropped', () => {
  for (const name of Object.values(PRESETS).flatMap(({ types }) => Object.keys(types))) {
    expect(resolveRunMapOptions({ types: { [name]: false } }).types[name]).toBe(false)
  }
})

test("a game's own type is dropped by a later layer, however the layers are grouped", () => {
  const drop = { types: { mystery: false } }
  for (const options of [
    merge(own, drop),
    merge(merge(own, drop), drop),
    merge(own, merge(drop, { rows: 15 })),
    merge(own, merge({ types: { mystery: one } }, drop)),
  ]) {
    expect(generateRunMap(1, JSON.stringify(options))).toEqual(
      generateRunMap(1, { perRow: own.perRow }),
    )
  }
})

test('an option that one layer switches off is back when the next switches it on', () => {
  expect(merge(own, { walks: 4 }, { walks: false }).perRow).toEqual(own.perRow)
})

test('an edit to a type of the map in another case is refused', () => {
  const edit = { type: 'setType', id: 1, to: 'Elite' }
  expect(thrown(() => editRunMap(generateRunMap(1), edit)).message).toMatch(/did you mean "elite"/)
})

describe.each([
  ['retypeRunMap', (map) => retypeRunMap(map, 2)],
  ['editRunMap', (map) => editRunMap(map, { type: 'setData', id: 0, data: 1 }).map],
])('%s', (_, change) => {
  test("keeps a copy of a game's own keys", () => {
    const map = { walked: [0, 1], ...generateRunMap(1), hero: { gold: 9, deck: ['bash'] } }
    const changed = change(map)
    expect(changed).toMatchObject({ walked: [0, 1], hero: map.hero })
    expect(changed.hero.deck).not.toBe(map.hero.deck)
  })

  test('keeps what JSON cannot hold', () => {
    const loop = { seen: new Set([1]) }
    loop.self = loop
    const changed = change({ ...generateRunMap(1), loop })
    expect(changed.loop.seen).toBe(loop.seen)
    expect(changed.loop.self).toBe(changed.loop)
  })
})

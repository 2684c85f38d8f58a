import fc from 'fast-check'
import { anyTileMap } from 'rulesmith/arbitraries'
import { PRESETS, TileMap, tileMapToText } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { anyJunk } from '../../support/fuzz'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import {
  anyPlayedMap,
  around,
  at,
  GOLD_RUSH,
  isFree,
  laneOf,
  meadow,
  SIEGE,
  withTower,
} from '../support'

const KINDS = ['tower', 'power_siphon', 'mine', 'keep', 'lab', 'spikes', 'moat', 'constructor']
const SOME = { numRuns: 8 }

const ORDER = [
  'unknown-building',
  'off-map',
  'not-terrain',
  'not-path',
  'occupied',
  'reserved',
  'uneven',
  'needs-feature',
  'no-slot',
]

/** The places of a save's features of one kind, or of all. */
const featuresIn = (save, kind) => save.features.filter((one) => !kind || one.kind === kind)

/** The places that a building covers from a corner, or the corners from which it covers a place. */
function spread({ size: [width, height] = [1, 1] }, { x, y }, sign) {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + sign * (i % width),
    y: y + sign * Math.floor(i / width),
  }))
}

/**
 * For each rule, the corners that it shuts out. It reads no tile's type or marks: it starts from what
 * is in the way, as the save and the drawing show it, and spreads that by the building's size.
 */
function shutOut(map, kind, corners) {
  const save = map.toJSON()
  const rule = Object.hasOwn(save.options.buildings, kind) && save.options.buildings[kind]
  if (!rule) return { 'unknown-building': corners }
  const { minX, minY } = save.bounds
  const drawn = tileMapToText(map)
    .split('\n')
    .flatMap((row, y) => row.split(' ').map((sign, x) => ({ x: minX + x, y: minY + y, sign })))
  const covering = (places) => places.flatMap((place) => spread(rule, place, -1))
  const allBut = (places, but, set = new Set(but.map(at))) =>
    places.filter((one) => !set.has(at(one)))
  const road = map.paths.flatMap((path) => path.tiles.slice(1))
  const kept = [
    ...map.portals.flatMap((portal) => laneOf(save.bounds, portal)),
    ...map.trails.flatMap((trail) => trail.tiles),
  ]
  // The drawing shows a lane over whatever ground lies beneath it.
  const blocked = [
    ...drawn.filter(({ sign }) => sign === '~'),
    ...kept.filter(({ x, y }) => map.tileAt(x, y).type === 'blocked'),
  ]
  const built = save.buildings.flatMap((other) =>
    spread(save.options.buildings[other.kind], other, 1),
  )
  const heights = (corner) =>
    new Set(spread(rule, corner, 1).map(({ x, y }) => map.tileAt(x, y)?.elevation))
  const { used, total } = save.stats.slots[rule.slot]
  const outside = allBut(
    corners.flatMap((corner) => spread(rule, corner, 1)),
    drawn,
  )
  return {
    'off-map': covering(outside),
    'not-terrain': rule.on ? [] : covering([map.base, ...road, ...blocked]),
    'not-path': rule.on ? covering(allBut(drawn, road)) : [],
    occupied: covering([...featuresIn(save), ...built]),
    reserved: covering(kept),
    uneven: corners.filter((corner) => heights(corner).size > 1),
    'needs-feature': rule.needs
      ? allBut(corners, covering(featuresIn(save, rule.needs).flatMap(around)))
      : [],
    'no-slot': used === total ? corners : [],
  }
}

/** On any map, `rule` is given at just the corners that it shuts out and no earlier rule does. */
function refusesJustWhereDue(rule) {
  const maps = fc.oneof(
    ...[SIEGE, { ...SIEGE, ...PRESETS.fronts }, GOLD_RUSH].map((options) => anyTileMap(options)),
  )
  return fc.property(
    maps,
    fc.subarray(KINDS, { minLength: 3, maxLength: 3 }),
    fc.boolean(),
    (map, kinds, isFull) => {
      if (isFull) map.setSlots({ tower: map.stats().slots.tower.used })
      const corners = [...map.tiles(), { x: map.bounds.maxX + 1, y: 0 }]
      for (const kind of kinds) {
        const shut = shutOut(map, kind, corners)
        const due = new Set(shut[rule]?.map(at))
        for (const earlier of ORDER.slice(0, ORDER.indexOf(rule))) {
          for (const corner of shut[earlier] ?? []) due.delete(at(corner))
        }
        const refused = corners.filter(({ x, y }) => map.checkBuild(kind, x, y).rule === rule)
        expect(refused.map(at)).toEqual(corners.map(at).filter((corner) => due.has(corner)))
      }
    },
  )
}

ruleHolds('unknown-building', 'first of all', refusesJustWhereDue('unknown-building'), SOME)
ruleHolds('off-map', 'for a known kind', refusesJustWhereDue('off-map'), SOME)
ruleHolds('not-terrain', 'on the map', refusesJustWhereDue('not-terrain'), SOME)
ruleHolds('not-path', 'for a trap', refusesJustWhereDue('not-path'), SOME)
ruleHolds('uneven', 'on free terrain', refusesJustWhereDue('uneven'), SOME)
ruleHolds('occupied', 'on terrain', refusesJustWhereDue('occupied'), SOME)
ruleHolds('reserved', 'on empty terrain', refusesJustWhereDue('reserved'), SOME)
ruleHolds('needs-feature', 'on free terrain', refusesJustWhereDue('needs-feature'), SOME)
ruleHolds('no-slot', 'last of all', refusesJustWhereDue('no-slot'), SOME)

ruleHolds(
  'no-building',
  'just the tiles with a building take data or can be cleared',
  fc.property(anyPlayedMap(), (map) => {
    const wrong = map.tiles().filter(({ x, y, occupied }) => {
      const rules = [map.setBuildingData(x, y, 1).rule, map.apply({ type: 'demolish', x, y }).rule]
      return rules.some((rule) => rule !== (occupied ? undefined : 'no-building'))
    })
    expect([wrong, map.buildings]).toEqual([[], []])
  }),
  SOME,
)

ruleHolds(
  'invalid-move',
  'what is not a move is refused, and changes nothing',
  fc.property(anyJunk(), (junk) => {
    const map = new TileMap(1)
    const moves = [junk, { type: junk }, { type: 'expand', direction: junk }]
    if (!Number.isInteger(junk))
      moves.push(
        { type: 'demolish', x: junk, y: 0 },
        { type: 'build', kind: 'tower', x: 0, y: junk },
      )
    if (typeof junk !== 'string') moves.push({ type: 'build', kind: junk, x: 0, y: 0 })
    expect(moves.map((move) => map.apply(move).rule)).toEqual(moves.map(() => 'invalid-move'))
    expect(map.revision).toBe(0)
  }),
)

ruleIsNamed('unknown-building', 'a castle', () => meadow().build('castle', 0, 0))
ruleIsNamed('off-map', 'past the rim', () => meadow().build('tower', 10, 0))
ruleIsNamed('not-terrain', 'on the base', () => meadow().build('tower', 2, 2))
ruleIsNamed('not-path', 'a trap on the base', () => meadow(SIEGE).build('spikes', 2, 2))
ruleIsNamed('occupied', 'on a crystal', () => meadow().build('tower', 7, 7))
ruleIsNamed('reserved', 'on a lane', () => meadow().build('tower', 2, -4))
ruleIsNamed('needs-feature', 'diagonal to it', () => meadow().build('power_siphon', 6, 6))
ruleIsNamed('no-slot', 'none at all', () => meadow({ slots: { tower: 0 } }).build('tower', 0, 0))
ruleIsNamed('no-building', 'bare land', () => meadow().setBuildingData(0, 0, 1))
ruleIsNamed('invalid-move', 'no such type', () => meadow().apply({ type: 'fly' }))

test.each([
  [['towr', 1, 0], 'unknown-building', '(1, 0): unknown building "towr" (did you mean "tower"?)'],
  [['castle', 1, 0], 'unknown-building', '(1, 0): unknown building "castle"'],
  [
    ['mainframe', 1, 0],
    'unknown-building',
    '(1, 0): the building "mainframe" is set to false in the options',
  ],
  [['tower', 0.5, 0], 'off-map', '(0.5, 0): x and y must be whole numbers'],
  [['tower', 0, 0.5], 'off-map', '(0, 0.5): x and y must be whole numbers'],
  [['tower', 2, 1], 'not-terrain', '(2, 1): this tile is path, not terrain'],
  [['tower', 0, 0], 'occupied', '(0, 0): this tile is taken by tower'],
  [['tower', 7, 7], 'occupied', '(7, 7): this tile is taken by mana_crystal'],
  [
    ['tower', 2, -6],
    'reserved',
    '(2, -6): this tile is reserved for a lane, so that a path can grow',
  ],
  [['repair_station', 6, 7], 'needs-feature', '(6, 7): repair_station needs iron_vein beside it'],
  [['tower', 1, 0], 'no-slot', '(1, 0): no tower slot is free (the limit is 1)'],
])('building %j is refused as %s', ([kind, x, y], rule, message) => {
  const map = meadow({ slots: { tower: 1 }, buildings: { mainframe: false } })
  map.build('tower', 0, 0)
  const refusal = { ok: false, rule, message: expect.stringContaining(message), x, y }
  expect([map.checkBuild(kind, x, y), map.build(kind, x, y)]).toEqual([refusal, refusal])
  expect([map.revision, map.buildings.length]).toEqual([1, 1])
})

test('what is no name or no coordinate is refused, and never thrown at', () => {
  const map = withTower()
  expect(map.build(['tower'], 1, 0).rule).toBe('unknown-building')
  expect(map.build(Symbol('tower'), 1, 0).rule).toBe('unknown-building')
  for (const [x, y] of [
    ['0', 0],
    [0, null],
    [Number.NaN, 0],
    [0, 1n],
  ]) {
    expect(Object.keys(map.build('tower', x, y))).toEqual(['ok', 'rule', 'message'])
    expect([map.tileAt(x, y), map.demolish(x, y)]).toEqual([undefined, undefined])
  }
  expect([map.demolish(16384, -1), map.tileAt(2 ** 32, 0)]).toEqual([undefined, undefined])
})

test('a building shows on its tile, in the list and in the slots, until it is demolished', () => {
  const map = meadow()
  const building = { kind: 'tower', x: 0, y: 0 }
  expect(map.checkBuild('tower', 0, 0)).toStrictEqual({ ok: true })
  expect(map.build('tower', -0, -0)).toStrictEqual({ ok: true, building })
  expect(map.tileAt(-0, -0)).toStrictEqual({
    x: 0,
    y: 0,
    type: 'terrain',
    elevation: map.damageBonus(0, 0),
    occupied: building,
  })
  expect([
    map.build('power_siphon', 7, 6).ok,
    map.build('power_siphon', 6, 7).ok,
    map.build('tower', 5, -5).ok,
  ]).toEqual([true, true, true])
  expect(map.buildings.map(({ y }) => y)).toEqual([-5, 0, 6, 7])
  expect(map.stats().slots).toEqual({
    tower: { used: 2, total: 15 },
    support: { used: 2, total: 12 },
  })
  expect([map.demolish(0, 0), map.demolish(0, 0), map.revision]).toEqual([building, undefined, 5])
  expect([isFree(map.tileAt(0, 0)), map.buildings.length, map.stats().slots.tower.used]).toEqual([
    true,
    3,
    1,
  ])
  expect(map.demolish(6, 7) && map.tileAt(6, 7).plot).toBe(true)
})

test('slots merge into the options, never below what is in use', () => {
  const map = withTower()
  map.setSlots({ tower: 1, support: undefined })
  expect([map.options.slots, map.revision]).toEqual([{ tower: 1, support: 12 }, 2])
  expect(map.checkBuild('tower', 1, 0).rule).toBe('no-slot')
  for (const [slots, message, path] of [
    [{ support: 3, tower: 0 }, 'slots.tower must be at least the 1 in use, not 0', 'slots.tower'],
    [{ towers: 3 }, 'unknown slot "towers" (did you mean "tower"?)', 'slots.towers'],
    [{ tower: 1.5 }, 'slots.tower: must be a whole number of at least 0, not 1.5', 'slots.tower'],
    [null, 'slots: must be an object, not null', 'slots'],
  ]) {
    expect(thrown(() => map.setSlots(slots))).toMatchObject({
      code: 'invalid-argument',
      message,
      violations: [{ path }],
    })
  }
  expect(TileMap.fromJSON(map.toJSON()).options.slots).toEqual({ tower: 1, support: 12 })
  expect(Object.isFrozen(map.options.slots)).toBe(true)
})

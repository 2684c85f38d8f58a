// A client plays any mix of moves, and keeps its own copy of the tiles from what the moves give back.
import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { applyMove, DIRECTIONS, RULES, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { ALL, at, FRONTS, MANY_PATHS, SIEGE, VARIANTS } from './support'

const text = (value) => JSON.stringify(value)
const ROOM_TO_BRANCH = { depth: [4], splits: [{ fromWave: 1, chance: 0.1, maxPaths: 12 }] }
const pickFrom = (items, n) => items[n % items.length]
const number = fc.noBias(fc.nat())
const side = fc.constantFrom(...DIRECTIONS)
const steps = fc
  .array(fc.tuple(side, fc.integer({ min: 1, max: 3 })), { minLength: 1, maxLength: 3 })
  .map((legs) => legs.flatMap(([way, tiles]) => new Array(tiles).fill(way)))

/** A place on or beside something of note, where edits are most likely to do harm. */
function placeOn(map, n) {
  const { features, buildings, bounds } = map.toJSON()
  const corner = { x: bounds.maxX, y: bounds.minY }
  const groups = [map.portals, features, buildings, map.paths[0].tiles, [corner]].filter(
    (group) => group.length,
  )
  const { x, y } = pickFrom(pickFrom(groups, n), n >> 8)
  return {
    x: x + pickFrom([0, 0, 0, 1, -1, 2], n >> 14),
    y: y + pickFrom([0, 0, 0, 1, -1, -2], n >> 20),
  }
}

/** A building's place, if the map has any. */
function siteOn(map, n) {
  const { x, y } = pickFrom(map.buildings, n) ?? placeOn(map, n)
  return { x, y }
}

/** Each makes a move for the map as it now is. */
const MOVES = {
  expand: (_, { direction }) => ({ direction }),
  steer: (map, { direction, n }) => ({
    type: 'expand',
    direction,
    grow: [pickFrom(map.paths, n).id],
  }),
  lay: (map, { n, steps }) => ({ pathId: pickFrom(map.paths, n).id, steps }),
  branch: (map, { n, m, steps }) => ({ ...pickFrom(pickFrom(map.paths, n).tiles, m), steps }),
  build: (map, { n, m }) => ({
    ...placeOn(map, n),
    kind: pickFrom(Object.keys(map.options.buildings), m),
  }),
  demolish: (map, { n }) => siteOn(map, n),
  setData: (map, { n, m }) => ({ ...siteOn(map, n), data: { m } }),
  setSlots: (_, { m }) => ({ slots: { tower: m % 20 } }),
  setTile: (map, { n, m }) => ({
    ...placeOn(map, n),
    ground: pickFrom([undefined, undefined, 'terrain', 'blocked'], m),
    elevation: pickFrom([undefined, undefined, undefined, 0, 1, 2, 3], m >> 4),
    feature: pickFrom(
      [undefined, undefined, undefined, false, false, ...Object.keys(map.options.features)],
      m >> 12,
    ),
  }),
}

/** Each gives the map with which play goes on. */
const DETOURS = {
  preview: (map, { direction }) => map.preview(direction) && map,
  clone: (map, { direction }) => {
    const copy = map.clone()
    map.expand(direction)
    return copy
  },
  save: (map) => TileMap.fromJSON(text(map)),
}

const ACTIONS = [
  ...Object.keys(MOVES),
  ...Object.keys(DETOURS),
  'lay',
  'branch',
  'branch',
  'setTile',
  'setTile',
  'build',
]
const anyAction = fc.record({
  name: fc.noBias(fc.constantFrom(...ACTIONS)),
  direction: side,
  n: number,
  m: number,
  steps,
})

/** Brings a client's tiles up to date from a verdict alone. */
function repaint(tiles, options, { type, x, y, data }, { expansion, changed = [], building }) {
  for (const tile of expansion ? [...expansion.added, ...expansion.changed] : changed)
    tiles.set(at(tile), { ...tile })
  const subject = type === 'setData' ? { ...tiles.get(at({ x, y })).occupied, data } : building
  if (!subject) return
  const [width, height] = options.buildings[subject.kind].size ?? [1, 1]
  for (let i = 0; i < width * height; i++) {
    const tile = tiles.get(at({ x: subject.x + (i % width), y: subject.y + Math.floor(i / width) }))
    if (type === 'demolish') delete tile.occupied
    else tile.occupied = subject
  }
}

const tilesOfWays = (map) =>
  [...map.paths, ...map.trails].reduce((sum, way) => sum + way.tiles.length, 0)

test('no mix of moves, previews, clones and saves breaks a rule or stalls a run', () => {
  const variants = [...VARIANTS, ...FRONTS, { ...SIEGE, ...MANY_PATHS }, ROOM_TO_BRANCH]
  const made = new Set()
  fc.assert(
    fc.property(
      anySeed(),
      fc.noBias(fc.oneof(fc.constantFrom(...variants), fc.constantFrom(...variants.slice(-2)))),
      fc.array(anyAction, { minLength: 40, maxLength: 100, size: 'max' }),
      (seed, options, actions) => {
        let map = new TileMap(seed, options)
        let save = map.toJSON()
        const server = new TileMap(seed, options)
        const tiles = new Map(map.tiles().map((tile) => [at(tile), tile]))
        for (const action of actions) {
          if (action.name in DETOURS) {
            map = DETOURS[action.name](map, action)
            continue
          }
          const move = { type: action.name, ...MOVES[action.name](map, action) }
          const [hash, revision, length] = [map.hash(), map.revision, tilesOfWays(map)]
          const mustGrow = map.options.reserveLanes && map.paths.some((path) => !path.isComplete)
          const foretold = text(map.check(move, ALL))
          const verdict = map.apply(move, ALL)
          const { save: next = save, ...pure } = applyMove(save, move, ALL)
          expect([text(verdict), text(pure)]).toEqual([foretold, foretold])
          if (!verdict.ok) {
            expect([map.hash(), map.revision, verdict.rule in RULES]).toEqual([
              hash,
              revision,
              true,
            ])
            expect(Number.isInteger(verdict.x)).toBe(verdict.rule !== 'invalid-move')
            continue
          }
          made.add(action.name)
          save = next
          server.apply(JSON.parse(text(move)), ALL)
          repaint(tiles, map.options, move, verdict)
          expect(validateTileMap({ ...map.snapshot(), tiles: [...tiles.values()] })).toEqual([])
          if (verdict.expansion && mustGrow) expect(tilesOfWays(map)).toBeGreaterThan(length)
        }
        expect(map.tiles()).toEqual(map.tiles().map((tile) => tiles.get(at(tile))))
        expect([text(server), text(save), text(TileMap.fromJSON(save).tiles())]).toEqual([
          text(map),
          text(map),
          text(map.tiles()),
        ])
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 30) },
  )
  expect([...made].sort()).toEqual(Object.keys(MOVES).sort())
}, 3_600_000)

// An export with room to grow, and the patches that keep it current.
import fc from 'fast-check'
import { buildSpots, DIRECTIONS, TileMap, tiledPatch, toTiledJson } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ART, anyBuiltMap, anyMap, BUILT_ART, FULL_ART, from, grown, layerOf } from './maps'

const ROOMY = { minX: -20, minY: -22, maxX: 25, maxY: 24 }
/** Areas that hold a small map, cut through it, or miss it. */
const anyArea = () =>
  fc
    .tuple(...from(0, 2).map(() => fc.integer({ min: -20, max: 10 })), fc.nat(40), fc.nat(40))
    .map(([minX, minY, across, down]) => ({ minX, minY, maxX: minX + across, maxY: minY + down }))
const tileLayers = (tiled) => tiled.layers.filter(({ data }) => data)

describe('an area', () => {
  test('holds the cells of the plain export where the map is, and empty ones elsewhere', () => {
    fc.assert(
      fc.property(anyMap(), anyArea(), (map, area) => {
        const plain = toTiledJson(map, FULL_ART)
        const tiled = toTiledJson(map, FULL_ART, { area })
        const [width, height] = [area.maxX - area.minX + 1, area.maxY - area.minY + 1]
        expect(tiled).toMatchObject({ width, height })
        expect(tiled.properties.map(({ value }) => value)).toEqual([area.minX, area.minY, map.wave])
        const expected = tileLayers(plain).map((layer) => {
          const data = from(0, width * height).map((cell) => {
            const [x, y] = [area.minX + (cell % width), area.minY + Math.floor(cell / width)]
            const inPlain = (y - map.bounds.minY) * plain.width + x - map.bounds.minX
            return map.tileAt(x, y) ? layer.data[inPlain] : 0
          })
          return { ...layer, width, height, data }
        })
        expect(JSON.stringify(tileLayers(tiled))).toBe(JSON.stringify(expected))
      }),
      { numRuns: 30 },
    )
  })

  test('holds the objects that start in it, measured from its corner', () => {
    fc.assert(
      fc.property(anyMap(), anyArea(), (map, area) => {
        const tiled = toTiledJson(map, ART, { area })
        const [right, down] = [
          (map.bounds.minX - area.minX) * 32,
          (map.bounds.minY - area.minY) * 16,
        ]
        for (const name of ['places', 'routes']) {
          const expected = layerOf(toTiledJson(map, ART), name)
            .objects.map((o) => ({ ...o, id: expect.any(Number), x: o.x + right, y: o.y + down }))
            .filter(({ x, y }) => x > 0 && y > 0 && x < tiled.width * 32 && y < tiled.height * 16)
          expect(layerOf(tiled, name).objects).toEqual(expected)
        }
      }),
      { numRuns: 30 },
    )
  })

  test.each([
    [null, 'options: must be an object'],
    [ROOMY, 'unknown option "maxX"'],
    [{ aera: ROOMY }, 'did you mean "area"?'],
    [{ area: 7 }, 'options.area: must be an object'],
    [{ area: { ...ROOMY, minX: 0.5 } }, 'options.area.minX must be a whole number from -4096'],
    [{ area: { ...ROOMY, maxY: 1e9 } }, 'options.area.maxY must be a whole number from -4096'],
    [{ area: { ...ROOMY, maxY: -30 } }, 'options.area.maxY - options.area.minY'],
  ])('is refused in %j', (options, message) => {
    const map = new TileMap(1)
    for (const call of [
      () => toTiledJson(map, ART, options),
      () => tiledPatch(map, { changed: [] }, ART, options),
    ]) {
      expect(thrown(call)).toMatchObject({
        code: 'invalid-argument',
        message: expect.stringContaining(message),
      })
    }
  })
})

describe('tiledPatch', () => {
  const pick = (items, n) => items[n % items.length] ?? { x: 2, y: 2 }
  const WALKS = DIRECTIONS.flatMap((way) => [[way], [way, way, way]])
  /** The first verdict that accepts, of a move tried with each item from the nth on. */
  function firstMade(items, n, move) {
    for (const i of items.keys()) {
      const verdict = move(pick(items, n + i))
      if (verdict.ok) return verdict
    }
    return { ok: false }
  }
  /** Each changes a map in a way that `n` picks, and gives what the call gave. */
  const CHANGES = [
    (map, n) => map.expand(DIRECTIONS[n % 4]),
    (map, n) => map.apply({ type: 'expand', direction: DIRECTIONS[n % 4] }),
    (map, n) => {
      const kind = pick(['tower', 'keep', 'pit'], n)
      return map.apply({ type: 'build', kind, ...pick(buildSpots(map, kind), n) })
    },
    (map, n) => firstMade(WALKS, n, (steps) => map.layPath(pick(map.paths, n).id, steps)),
    (map, n) => {
      const { x, y } = pick(pick(map.paths, n).tiles, n >> 3)
      return firstMade(WALKS, n, (steps) => map.branch(x, y, steps))
    },
    (map, n) => {
      const edits = [
        { ground: 'blocked' },
        { ground: 'terrain' },
        { elevation: 1 },
        { feature: false },
      ]
      return firstMade(map.tiles(), n, ({ x, y }) => map.setTile(x, y, pick(edits, n >> 3)))
    },
    (map, n) => {
      const { x, y } = pick(map.buildings, n)
      return map.demolish(x, y) ?? { ok: false }
    },
  ]

  test('after any change, and after taking it back, the patched export equals a new one', () => {
    const anyChanges = fc.array(fc.tuple(fc.constantFrom(...CHANGES), fc.nat()), {
      size: 'max',
      maxLength: 12,
    })
    const areas = fc.oneof(fc.constant(ROOMY), anyArea())
    fc.assert(
      fc.property(anyBuiltMap(), areas, anyChanges, (map, area, changes) => {
        const tiled = toTiledJson(map, BUILT_ART, { area })
        for (const [change, n] of changes) {
          const before = map.clone()
          const made = change(map, n)
          for (const state of n % 3 ? [map] : [map, before, map]) {
            for (const { layer, x, y, gid } of tiledPatch(state, made, BUILT_ART, { area })) {
              layerOf(tiled, layer).data[y * tiled.width + x] = gid
            }
            const fresh = toTiledJson(state, BUILT_ART, { area })
            expect(JSON.stringify(tileLayers(tiled))).toBe(JSON.stringify(tileLayers(fresh)))
          }
        }
      }),
      { numRuns: 40 },
    )
  })

  test('it lists the new strip and what borders it, each cell once, row by row', () => {
    const map = grown(1, 40)
    const expansion = map.expand('south')
    const cells = tiledPatch(map, expansion, ART).filter(({ layer }) => layer === 'ground')
    const places = cells.map(({ x, y }) => y * map.bounds.width + x)
    expect(places).toEqual([...new Set(places)].sort((a, b) => a - b))
    const { added, changed } = expansion
    expect(cells.length).toBeLessThanOrEqual(added.length + map.bounds.width + 9 * changed.length)
  })

  test('a building changes its own cells, and a refusal none', () => {
    const map = new TileMap(1)
    const [{ x, y }] = buildSpots(map, 'tower')
    const art = { ...ART, buildings: { tower: 9 } }
    expect(tiledPatch(map, map.build('tower', x, y), art)).toEqual([
      { layer: 'ground', x, y, gid: 1 },
      { layer: 'props', x, y, gid: 10 },
    ])
    expect(tiledPatch(map, map.build('tower', x, y), art)).toEqual([])
  })

  test.each([
    [{ changed: 3 }, 'change.changed must be an array of tiles'],
    [{ changed: [], added: [null] }, 'change.added[0].x must be a whole number'],
    [{ ok: true, expansion: { changed: [{ x: 1 }] } }, 'change.expansion.changed[0].y must be'],
    [{ ok: true, building: { kind: 'towr', x: 1, y: 1 } }, 'change.building.kind: unknown'],
    [
      { type: 'expand', direction: 'north' },
      'change must be an expansion, a building or the result of a move',
    ],
  ])('it refuses %j', (change, message) => {
    expect(thrown(() => tiledPatch(new TileMap(1), change, ART)).message).toContain(message)
  })
})

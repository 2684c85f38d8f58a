import fc from 'fast-check'
import { autotileMask, buildSpots, poweredBy, TileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { anyMap, grown, STEPS } from './maps'

const beside = (map, { x, y }) => Object.values(STEPS).map(([dx, dy]) => map.tileAt(x + dx, y + dy))

describe('buildSpots', () => {
  const NEEDS = { tower: undefined, power_siphon: 'mana_crystal', repair_station: 'iron_vein' }

  test('they are the free terrain tiles, beside the feature that the kind needs', () => {
    fc.assert(
      fc.property(anyMap(), fc.constantFrom(...Object.entries(NEEDS)), (map, [kind, needs]) => {
        map.setSlots({ tower: 99 })
        const expected = map
          .tiles()
          .filter((tile) => tile.type === 'terrain')
          .filter((tile) => !tile.feature && !tile.occupied && !tile.reserved)
          .filter((tile) => !needs || beside(map, tile).some((near) => near?.feature === needs))
        expect(buildSpots(map, kind)).toEqual(expected.map(({ x, y }) => ({ x, y })))
      }),
    )
  })

  test('there are none while the slots are full', () => {
    const map = grown(1, 4, { slots: { tower: 1 } })
    const [{ x, y }] = buildSpots(map, 'tower')
    expect(map.build('tower', x, y).ok).toBe(true)
    expect(buildSpots(map, 'tower')).toEqual([])
  })

  test("a game's own kind has them too", () => {
    const map = grown(1, 4, { buildings: { ballista: { slot: 'tower' } } })
    expect(buildSpots(map, 'ballista')).toEqual(buildSpots(map, 'tower'))
  })

  test('a misspelt kind is an error, not an empty list', () => {
    const error = thrown(() => buildSpots(new TileMap(1), 'towr'))
    expect(error.violations).toMatchObject([{ rule: 'unknown-building', path: 'kind' }])
    expect(error.message).toMatch(/^kind: .*"towr".*did you mean "tower"/)
  })
})

test('poweredBy gives the features beside a tile, clockwise from the north', () => {
  fc.assert(
    fc.property(anyMap(), (map) => {
      const tiles = [...map.tiles(), { x: 2, y: map.bounds.maxY + 1 }]
      expect(tiles.map(({ x, y }) => poweredBy(map, x, y))).toEqual(
        tiles.map((tile) => beside(map, tile).filter((near) => near?.feature)),
      )
    }),
    { numRuns: 30 },
  )
})

describe('autotileMask', () => {
  test('it adds 1, 2, 4 and 8 for each neighbour of the same type', () => {
    const isRoad = (tile) => tile?.type === 'path' || tile?.type === 'base'
    const joins = (a, b) => a.type === b?.type || (isRoad(a) && isRoad(b))
    fc.assert(
      fc.property(anyMap(), (map) => {
        const expected = map.tiles().map((tile) => {
          const [north, east, south, west] = beside(map, tile).map((near) => +joins(tile, near))
          return north + 2 * east + 4 * south + 8 * west
        })
        expect(map.tiles().map(({ x, y }) => autotileMask(map, x, y))).toEqual(expected)
      }),
      { numRuns: 30 },
    )
  })

  test('the first path runs from the base to the north, and nothing joins off the map', () => {
    const map = new TileMap(1)
    expect([2, 1, 0, -1, -5].map((y) => autotileMask(map, 2, y))).toEqual([1, 5, 4, 0, 0])
  })
})

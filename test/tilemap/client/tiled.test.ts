import fc from 'fast-check'
import {
  autotileMask,
  blobIndex,
  buildSpots,
  cliffMask,
  TileMap,
  toTiledJson,
  trailMask,
} from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ART, anyBuiltMap, anyMap, BUILT_ART, FULL_ART, from, grown, layerOf } from './maps'

const valuesOf = ({ properties }) => Object.fromEntries(properties.map((p) => [p.name, p.value]))

test('the map has the fields that Tiled and Phaser need', () => {
  const map = grown(1, 4)
  const { minX, minY, width, height } = map.bounds
  const tiled = toTiledJson(map, ART)
  const shown = { x: 0, y: 0, opacity: 1, visible: true }
  expect(JSON.parse(JSON.stringify(tiled))).toStrictEqual(tiled)
  expect(tiled).toMatchObject({
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    infinite: false,
    width,
    height,
    tilewidth: 32,
    tileheight: 16,
    nextlayerid: 5,
    properties: [
      { name: 'originX', type: 'int', value: minX },
      { name: 'originY', type: 'int', value: minY },
      { name: 'wave', type: 'int', value: 5 },
    ],
    tilesets: [
      { firstgid: 1, name: 'tiles', image: 'tiles.png', imagewidth: 256, imageheight: 128 },
    ],
    layers: [
      { id: 1, name: 'ground', type: 'tilelayer', width, height, ...shown },
      { id: 2, name: 'props', type: 'tilelayer', width, height, ...shown },
      { id: 3, name: 'routes', type: 'objectgroup', ...shown },
      { id: 4, name: 'places', type: 'objectgroup', ...shown },
    ],
  })
})

test('each cell, shifted by the origin, shows its tile', () => {
  fc.assert(
    fc.property(anyMap(), (map) => {
      const tiled = toTiledJson(map, FULL_ART)
      const { originX, originY } = valuesOf(tiled)
      const tiles = from(0, map.tiles().length).map((cell) =>
        map.tileAt(originX + (cell % tiled.width), originY + Math.floor(cell / tiled.width)),
      )
      const pictures = (name) => layerOf(tiled, name).data.map((gid) => gid - 1)
      const ground = ({ x, y, type }) => {
        if (type === 'blocked') return 64 + blobIndex(map, x, y)
        return type === 'path' ? 16 + autotileMask(map, x, y) : ART.ground[type]
      }
      const prop = ({ x, y, feature, occupied }) => {
        if (map.portals.some((portal) => portal.x === x && portal.y === y)) return 63
        return occupied ? 42 : (FULL_ART.features[feature] ?? -1)
      }
      expect(pictures('ground')).toEqual(tiles.map(ground))
      expect(pictures('elevation')).toEqual(tiles.map(({ elevation }) => 32 + elevation))
      expect(pictures('cliffs')).toEqual(tiles.map(({ x, y }) => 112 + cliffMask(map, x, y)))
      expect(pictures('props')).toEqual(tiles.map(prop))
    }),
    { numRuns: 30 },
  )
})

test.each([
  [{}, 32, 16],
  [{ orientation: 'isometric', gridHeight: 8 }, 8, 8],
])('objects stand at the centres of their tiles, with %j', (layout, unitX, unitY) => {
  fc.assert(
    fc.property(anyMap(), (map) => {
      const tiled = toTiledJson(map, { ...ART, ...layout })
      const { minX, minY } = map.bounds
      const tileOf = (x, y) => ({ x: x / unitX - 0.5 + minX, y: y / unitY - 0.5 + minY })
      const place = (type, name, { x, y }, extra = {}) => {
        return { type, name, x, y, elevation: map.tileAt(x, y).elevation, ...extra }
      }
      const [places, routes] = ['places', 'routes'].map((name) => layerOf(tiled, name).objects)
      expect(
        places.map((o) => ({ type: o.type, name: o.name, ...tileOf(o.x, o.y), ...valuesOf(o) })),
      ).toEqual([
        place('base', 'base', map.base),
        ...map
          .tiles()
          .flatMap((tile) => (tile.feature ? place('feature', tile.feature, tile) : [])),
        ...map.buildings.map((b) =>
          place('building', b.kind, b, { buildingData: JSON.stringify(b.data) }),
        ),
        ...map.portals.map(({ id, lane, ...portal }) => place('portal', id, portal, portal)),
      ])
      expect(
        routes.map((o) => [o.name, o.polyline.map(({ x, y }) => tileOf(o.x + x, o.y + y))]),
      ).toEqual(map.paths.map(({ id }) => [id, map.route(id)]))
      const ids = [...places, ...routes].map(({ id }) => id).sort((a, b) => a - b)
      expect(ids).toEqual(from(1, tiled.nextobjectid - 1))
      expect(tiled.tileheight).toBe(unitY)
    }),
    { numRuns: 30 },
  )
})

// The counts that Tiled 1.8.2 itself writes for these images.
test.each([
  [{ imageWidth: 132, imageHeight: 66, margin: 1, spacing: 1 }, 4, 8],
  [{ imageWidth: 133, imageHeight: 67, margin: 1, spacing: 1 }, 4, 8],
  [{ imageWidth: 131, imageHeight: 65, margin: 1, spacing: 1 }, 3, 3],
  [{ imageWidth: 148, imageHeight: 52, margin: 20, spacing: 0 }, 4, 4],
  [{ imageWidth: 100, imageHeight: 66, margin: 0, spacing: 2 }, 3, 6],
])('an image of %j is cut into tiles as Tiled cuts it', (image, columns, tilecount) => {
  const ground = { terrain: 0, blocked: 0, base: 0, path: 0 }
  const art = { ...ART, ...image, tileHeight: 32, ground, name: 'land', portal: tilecount - 1 }
  const { margin, spacing } = image
  const [tileset] = toTiledJson(new TileMap(1), art).tilesets
  expect(tileset).toMatchObject({ name: 'land', margin, spacing, columns, tilecount })
  const error = thrown(() => toTiledJson(new TileMap(1), { ...art, portal: tilecount }))
  expect(error.message).toContain(`from 0 to ${tilecount - 1}, not ${tilecount}`)
})

test('trails, traps and each tile of a large building have their pictures', () => {
  fc.assert(
    fc.property(anyBuiltMap(), (map) => {
      const pictures = (art, name) =>
        layerOf(toTiledJson(map, art), name).data.map((gid) => gid - 1)
      const tiles = map.tiles()
      const art = { ...BUILT_ART, features: {}, portal: undefined }
      const prop = ({ x, y, occupied: { kind, ...corner } = {} }) =>
        kind === 'keep' ? 50 + 3 * (y - corner.y) + x - corner.x : (art.buildings[kind] ?? -1)
      expect(pictures(art, 'props')).toEqual(tiles.map(prop))
      expect(pictures({ ...ART, buildings: { keep: 7 } }, 'props')).toEqual(
        tiles.map(({ occupied }) => (occupied?.kind === 'keep' ? 7 : -1)),
      )
      expect(pictures(art, 'trails')).toEqual(
        tiles.map(({ x, y, trail }) => (trail ? 128 + trailMask(map, x, y) : -1)),
      )
      expect(pictures({ ...ART, trail: 0 }, 'trails')).toEqual(
        tiles.map(({ trail }) => (trail ? 0 : -1)),
      )
    }),
    { numRuns: 20 },
  )
})

test('a large building is one object with its size, and a portal hides a trap', () => {
  const buildings = { hall: { slot: 'tower', size: [2, 1] }, pit: { slot: 'tower', on: 'path' } }
  const map = grown(1, 4, { buildings })
  const [[hall], [portal]] = [buildSpots(map, 'hall'), map.portals]
  expect([map.build('hall', hall.x, hall.y).ok, map.build('pit', portal.x, portal.y).ok]).toEqual([
    true,
    true,
  ])
  const tiled = toTiledJson(map, { ...ART, portal: 8, buildings: { pit: 9 } })
  expect(layerOf(tiled, 'props').data.filter(Boolean)).toEqual([9])
  const halls = layerOf(tiled, 'places').objects.filter(({ name }) => name === 'hall')
  expect(halls.map(valuesOf)).toMatchObject([{ columns: 2, rows: 1 }])
  const error = thrown(() => toTiledJson(map, { ...ART, buildings: { hall: [1, 2, 3] } }))
  expect(error.message).toContain('tileset.buildings.hall: must be an array of length 2')
})

test("a game's own features and buildings can have tiles", () => {
  const map = new TileMap(1, { features: { well: { initial: [1, 1] } } })
  const tiled = toTiledJson(map, { ...ART, features: { well: 9 } })
  expect(layerOf(tiled, 'props').data.filter(Boolean)).toEqual([10])
})

test.each([
  [{ portal: 64 }, 'tileset.portal: must be a whole number from 0 to 63, not 64'],
  [{ ground: { ...ART.ground, base: undefined } }, 'tileset.ground.base'],
  [
    { ground: { ...ART.ground, path: [1, 2] } },
    'tileset.ground.path: must be an array of length 16 or 47',
  ],
  [{ ground: { ...ART.ground, path: from(20, 47) } }, 'tileset.ground.path[44]: must be a whole'],
  [{ cliffs: from(0, 47) }, 'tileset.cliffs: must be an array of length 16'],
  [{ trail: [1] }, 'tileset.trail: must be an array of length 16'],
  [{ elevation: [0] }, 'tileset.elevation: must be an array of length 7'],
  [{ features: { hous: 1 } }, 'unknown feature "hous" (did you mean "house"?)'],
  [{ buildings: JSON.parse('{"__proto__":1}') }, 'unknown building "__proto__"'],
  [{ tilewidth: 32 }, 'did you mean "tileWidth"?'],
  [{ image: '' }, 'tileset.image: must be the path of an image'],
  [{ tileWidth: 300 }, 'no tile of 300 by 16 fits'],
  [{ margin: 200 }, 'no tile of 32 by 16 fits'],
  [{ orientation: 'hexagonal' }, 'must be "orthogonal" or "isometric"'],
])('a tileset with %j is refused', (fault, message) => {
  const error = thrown(() => toTiledJson(new TileMap(1), { ...ART, ...fault }))
  expect(error.code).toBe('invalid-argument')
  expect(error.message).toContain(message)
})

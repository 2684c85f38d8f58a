import { posix } from 'node:path'
import fc from 'fast-check'
import { applyMove, PRESETS, TileMap, viewTileMap } from 'rulesmith/tilemap'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { countIn, valueAt, valuesIn, withValueAt } from '../../src/tilemap/grid/tile-table'
import { filesIn } from '../support/files'
import { ALL, at, isFree, playTo, SIEGE } from './support'

const sources = filesIn('src/tilemap', /\.ts$/)

/** The folders and top-level files of the engine. Each may import only those before it. */
const LAYERS =
  `types limits messages rules geometry level options grid model checks growth setup validate
  moves save view client text tile-map apply-move index`.split(/\s+/)

const layerOf = (path) => LAYERS.indexOf(path.split('/')[2].replace('.ts', ''))

test('imports between the folders run one way', () => {
  expect(sources.filter(({ path }) => layerOf(path) < 0).map(({ path }) => path)).toEqual([])
  const upward = sources.flatMap(({ path, text }) =>
    ts
      .preProcessFile(text)
      .importedFiles.map(({ fileName }) => posix.join(path, '..', fileName))
      .filter((file) => file.startsWith('src/tilemap/') && layerOf(file) > layerOf(path))
      .map((file) => `${path} imports ${file}`),
  )
  expect(upward).toEqual([])
})

test('no file asks which way of growing a run has', () => {
  const asking = sources.filter(({ text }) => /growth\b[^\n]{0,20}[!=]== '(?!wander)/.test(text))
  expect(asking.map(({ path }) => path)).toEqual([])
})

/** Every object that can be reached from a value. */
function objectsIn(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found
  found.add(value)
  for (const child of Object.values(value)) objectsIn(child, found)
  return found
}

test('whatever a map hands out twice is frozen', () => {
  const start = { rows: ['.B#@', '.ww.'], legend: { w: { ground: 'water' } } }
  const withLevel = { start, grounds: { water: { type: 'blocked' } } }
  for (const options of [{ ...PRESETS.fronts, ...SIEGE }, withLevel]) {
    const map = playTo(new TileMap(1, options), 14)
    const { x, y } = map.tiles().find(isFree)
    map.build('tower', x, y, { level: [1] })
    const move = { type: 'expand', direction: 'east' }
    const save = applyMove(map.toJSON(), move, ALL).save
    const read = () =>
      objectsIn([
        [map.options, map.bounds, map.base, map.paths, map.portals, map.trails, map.buildings],
        [map.tiles(), map.route('main_path_0'), map.stats(), map.snapshot(), map.toJSON()],
        [map.expansions(), map.preview('west'), map.check(move), applyMove(save, move)],
      ])
    const first = read()
    expect([...read()].filter((value) => first.has(value) && !Object.isFrozen(value))).toEqual([])
  }
})

test('a view has no member that leads to the state', () => {
  expect('state' in viewTileMap(new TileMap(1).toJSON())).toBe(false)
})

test('the saves of a run share the parts that a move does not change', () => {
  const map = playTo(new TileMap(1), 20)
  const [one, other] = map.tiles().filter((tile) => isFree(tile) && !tile.plot)
  const play = (save, move) => applyMove(save, move, ALL).save
  const before = play(map.toJSON(), { type: 'setTile', x: one.x, y: one.y, ground: 'blocked' })
  const after = play(before, { type: 'build', kind: 'tower', x: other.x, y: other.y })
  for (const field of ['options', 'features', 'edits', 'trails'])
    expect(after[field]).toBe(before[field])
  expect([before.edits.length, before.buildings.length, after.buildings.length]).toEqual([1, 0, 1])
})

test('a table of tiles agrees with a Map, and its older versions stay as they were', () => {
  const coordinate = fc.oneof(
    fc.integer({ min: -2, max: 2 }),
    fc.integer({ min: -4096, max: 4096 }),
  )
  const change = fc.record({ x: coordinate, y: coordinate, isKept: fc.boolean() })
  fc.assert(
    fc.property(fc.array(change, { maxLength: 60, size: 'max' }), (changes) => {
      const versions = [[undefined, new Map()]]
      for (const place of changes) {
        const [table, older] = versions.at(-1)
        const plain = new Map(older)
        if (place.isKept) plain.set(at(place), place)
        else plain.delete(at(place))
        versions.push([withValueAt(table, place, plain.get(at(place))), plain])
      }
      for (const [table, plain] of versions) {
        const rowByRow = [...plain.values()].sort((a, b) => a.y - b.y || a.x - b.x)
        expect([countIn(table), valuesIn(table)]).toEqual([plain.size, rowByRow])
        expect(changes.every((it) => valueAt(table, it.x, it.y) === plain.get(at(it)))).toBe(true)
      }
    }),
    { numRuns: 20 },
  )
})

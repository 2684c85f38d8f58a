import fc from 'fast-check'
import { cotulenh, createRng, restoreRng, runmap, tilemap } from 'rulesmith'
import { expect, test } from 'vitest'
import { attempt } from '../support/errors'
import { anyJunk, FUZZ_RUNS } from '../support/fuzz'

const functionsOf = (engine) =>
  Object.entries(engine).filter(
    ([name, value]) => typeof value === 'function' && /^[a-z]/.test(name),
  )

const methodsOf = (make) =>
  Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(make())))
    .filter(([name, { value }]) => name !== 'constructor' && typeof value === 'function')
    .map(([name]) => [name, (...args) => make()[name](...args)])

const newRunMap = () => runmap.generateRunMap(1)
const newTileMap = () => new tilemap.TileMap(1)
const newBoard = () => cotulenh.Board.fromFen(cotulenh.START_FEN)

const CALLS = [
  ...functionsOf({ createRng, restoreRng, ...runmap, ...tilemap, ...cotulenh }),
  ...[() => createRng(1), newTileMap, newBoard].flatMap(methodsOf),
  ['new TileMap', (...args) => new tilemap.TileMap(...args)],
  ['TileMap.fromJSON', tilemap.TileMap.fromJSON],
  ['new Board', (...args) => new cotulenh.Board(...args)],
  ['Board.fromFen', cotulenh.Board.fromFen],
  ['Board.fromSetup', cotulenh.Board.fromSetup],
]

/** Values that are right for some call, so that the later arguments are reached too. */
const anySound = fc
  .constantFrom(
    newRunMap,
    newTileMap,
    newBoard,
    () => newRunMap().locations,
    () => newTileMap().snapshot(),
    () => newTileMap().tiles(),
    () => newBoard().toSetup(),
    () => ({ type: 't', color: 'r' }),
    () => ({ x: 0, y: 0, width: 9, height: 9 }),
    () => ({ tileWidth: 2, tileHeight: 1, elevationHeight: 1 }),
    ...['tower', 'north', 'main_path_0', 'c5', 'r', 0, 1, [0]].map((value) => () => value),
  )
  .map((make) => make())

test.each(CALLS)('%s throws only coded errors, whatever it is given', (_name, call) => {
  fc.assert(
    fc.property(fc.array(fc.oneof(anySound, anyJunk()), { maxLength: 4 }), (args) => {
      expect(attempt(() => call(...args)).error?.message).not.toBe('')
    }),
    { numRuns: Math.ceil(FUZZ_RUNS / 3) },
  )
})

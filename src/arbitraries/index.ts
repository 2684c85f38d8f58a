/**
 * fast-check arbitraries that generate seeds, maps and boards for your own property tests. When a
 * property fails, they shrink to a small counterexample.
 *
 * Install `fast-check` 4 or 5 to use them. Always await `fc.assert`. In version 5, a test that does
 * not await it passes even if the property fails.
 *
 * @module rulesmith/arbitraries
 */

export { anyBoard, anyPiece, anySquare } from './cotulenh'
export { anyLevel, type LevelOptions } from './level'
export { anyRunMap, anyRunMapOptions } from './runmap'
export { anySeed } from './seed'
export { anyTileMap } from './tilemap'

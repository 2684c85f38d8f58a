/**
 * fast-check arbitraries for a game's own property tests. Install `fast-check` to use them.
 *
 * @module rulesmith/arbitraries
 */

export { anyBoard, anyPiece, anySquare } from './cotulenh'
export { anyLevel, type LevelOptions } from './level'
export { anyRunMap, anyRunMapOptions } from './runmap'
export { anySeed } from './seed'
export { anyTileMap } from './tilemap'

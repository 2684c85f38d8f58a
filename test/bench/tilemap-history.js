import { applyMove, buildSpots, DIRECTIONS, TileMap } from 'rulesmith/tilemap'

/** An undo history of saves from `applyMove`: one more tower in each, on a map of four strips of 30 rows. */
export function undoHistory(length) {
  const map = new TileMap(1, { depth: [30], blockedShare: 0, slots: { tower: length } })
  for (const side of DIRECTIONS) map.expand(side)
  const history = [map.toJSON()]
  for (const spot of buildSpots(map, 'tower').slice(0, length)) {
    history.push(applyMove(history.at(-1), { type: 'build', kind: 'tower', ...spot }).save)
  }
  return history
}

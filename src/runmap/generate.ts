import { fail } from '../core/errors'
import { type Key, keyOf } from '../rng/key'
import type { Seed } from '../rng/types'
import { assignTypes } from './assign/assign'
import { type Board, type Obstacle, type Search, typeAt } from './assign/board'
import { explain } from './clashes'
import { connectLocations } from './connect'
import { diceFor } from './draws'
import { SEARCH_STEPS } from './limits'
import type { RunMapOptions } from './option-types'
import { readRulebook } from './options'
import { exits, type Paths } from './paths'
import { placeLocations } from './place'
import { countOf, firstCell, firstCol, type RowMask, withoutFirst } from './row-mask'
import type { Rulebook } from './rulebook'
import type { Fault } from './rules'
import { type BuiltInType, FORMAT, type MapLocation, type RunMap, VERSION } from './types'
import { checkRunMap } from './validate/check'

/** The key of the reserve map, which a seed gets when its own search finds none. */
export const RESERVE: Key = [0, 0, 0, 0]

export function toRunMap(board: Board, paths: Paths): RunMap {
  const { layout } = board
  const { cols, rows, names } = board.book
  const locations: MapLocation[] = []
  for (let row = 0; row < rows; row++) {
    const firstOfNextRow = locations.length + countOf(layout[row])
    const idOf = (cells: RowMask): number =>
      firstOfNextRow + countOf(layout[row + 1] & (firstCell(cells) - 1))
    for (let rest = layout[row]; rest; rest = withoutFirst(rest)) {
      const cell = firstCell(rest)
      const first = exits(paths, row, cell)
      const second = withoutFirst(first)
      const third = withoutFirst(second)
      // A list that is written out takes a third of the memory of one that grows.
      const next = second ? [idOf(first), idOf(second)] : first ? [idOf(first)] : []
      if (third) next.push(idOf(third))
      const type = names[typeAt(board, row, cell)]
      locations.push({ id: locations.length, row, col: firstCol(cell), type, next })
    }
  }
  return { format: FORMAT, version: VERSION, cols, rows, locations }
}

/** One key's map, or why it has none. Each stage draws from a stream of its own. */
export function searchRunMap(book: Rulebook, key: Key): RunMap | Fault {
  const placing = diceFor(key, 'place')
  const connecting = diceFor(key, 'connect')
  const search: Search = { book, dice: diceFor(key, 'assign'), steps: SEARCH_STEPS }
  let broken: Fault | undefined
  while (search.steps > 0) {
    const board = assignTypes(search, placeLocations(book, placing), true)
    if (!board) continue
    const map = toRunMap(board, connectLocations(board, connecting))
    broken = undefined
    checkRunMap(book, map, (rule) => {
      broken = { rule, message: `no map was found that keeps ${rule}` }
    })
    if (!broken) return map
  }
  return broken ?? explain(book, search.obstacle as Obstacle)
}

/**
 * Makes a run map: places its locations, assigns their types, connects them, and checks the result
 * against every rule in {@link RULES}. One seed and one set of options always give one map.
 *
 * @throws `invalid-options` with every fault; `limit-exceeded`; `invalid-argument` for a bad seed;
 * `unsatisfiable` with the rules that clash (`count`, `rows`, `row-gap`, `every-rows`, `fixed-row`,
 * `endpoints` or `route`) and a way out.
 *
 * @example
 * ```ts
 * import { generateRunMap, runMapToText } from 'rulesmith/runmap'
 *
 * const map = generateRunMap('2026-01-01', {
 *   types: { tavern: { count: [2, 3] }, shop: { count: 2, rowGap: 3 } },
 *   fixedRows: { '-1': 'boss' },
 *   routes: [{ types: ['tavern'], min: 1 }],
 * })
 * console.log(runMapToText(map))
 * ```
 */
export function generateRunMap<K extends string = never, F extends string = never>(
  seed: Seed,
  options?: RunMapOptions<K, F>,
): RunMap<K | F | BuiltInType>
export function generateRunMap(seed: Seed, options?: unknown): RunMap {
  const book = readRulebook(options)
  const own = searchRunMap(book, keyOf(seed))
  const found = 'rule' in own ? searchRunMap(book, RESERVE) : own
  return 'rule' in found ? fail('unsatisfiable', found.message, found) : found
}

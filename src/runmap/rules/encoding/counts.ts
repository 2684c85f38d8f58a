// Counts and lists of literals that the clauses of several rules share.

import type { IntRange } from '../../../core/range'
import type { AddClause, Count } from '../../sat/formula'
import { type Literal, not } from '../../sat/literal'
import type { PlacedType } from '../../spec/placed-type'
import { NONE } from '../../spec/type-numbers'
import type { Cell, Path, Variables } from './variables'

/**
 * A count costs its cells times its cap in clauses. Past this, a map is counted a stretch at a
 * time.
 */
const MAX_COUNT_COST = 100_000

export function keepWithin(count: Count, [min, max]: IntRange, addClause: AddClause): void {
  addClause(count.atLeast(min))
  addClause(not(count.atLeast(max + 1)))
}

export function existing(items: readonly (Path | Cell)[]): Literal[] {
  return items.map(({ exists }) => exists)
}

/** For each cell of a row: whether it has this type. */
export function inRow(map: Variables, type: number, row: number): Literal[] {
  return map.rows[row].map(({ is }) => is[type])
}

/** The rows that are not fixed. */
export function freeRows({ spec: { fixed } }: Variables): number[] {
  return [...fixed.keys()].filter((row) => fixed[row] === NONE)
}

export function allowOnly(
  map: Variables,
  row: number,
  types: readonly number[],
  addClause: AddClause,
): void {
  for (const { exists, is } of map.rows[row])
    addClause(not(exists), ...types.map((type) => is[type]))
}

/** How many paths leave a cell. Without an `exits` option it counts only up to 2. */
export function exitCount(map: Variables, cell: Cell): Count {
  const counts = map.once('exits', (): Count[] => [])
  counts[cell.id] ??= map.formula.count([existing(cell.exits)], map.spec.hasExitRule ? Infinity : 2)
  return counts[cell.id]
}

/** How many of a counted type the whole map has, unless that needs too many clauses. */
export function wholeCount(map: Variables, { type, max }: PlacedType): Count | undefined {
  return map.once(`count ${type}`, () => {
    const groups = freeRows(map).map((row) => inRow(map, type, row))
    const cells = groups.reduce((sum, group) => sum + group.length, 0)
    return cells * Math.min(max, cells) > MAX_COUNT_COST
      ? undefined
      : map.formula.count(groups, max + 1)
  })
}

import { encodeRules, LAYOUT_RULES, TYPE_CLAUSE_RULES } from '../rules/apply'
import type { Variables } from '../rules/encoding/variables'
import type { Scope } from './scope'
import type { Task } from './task'

/** Writes the clauses of every rule that applies within a scope. */
export function writeRules(map: Variables, { kept = [] }: Task, scope: Scope): void {
  if (scope !== 'types') encodeRules(LAYOUT_RULES, map)
  for (const { row, col, type } of kept) {
    for (const cell of map.rows[row]) if (cell.col === col) map.formula.define(cell.is[type])
  }
  encodeRules(TYPE_CLAUSE_RULES, map)
}

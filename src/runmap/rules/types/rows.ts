import { firstCol, withoutFirst } from '../../model/row-mask'
import { not } from '../../sat/literal'
import { USE_FREE_ROWS } from '../../spec/missing-rows'
import type { PlacedType } from '../../spec/placed-type'
import { NONE } from '../../spec/type-numbers'
import { freeRows, inRow } from '../encoding/counts'
import { switchedOff } from '../looser'
import { keptByQuickSearch, type Rule } from '../rule'
import { typeClash } from '../words'

function allowedRows({ firstRow, lastRow }: PlacedType): string {
  return `rows ${firstRow} to ${lastRow}`
}

export const rowsRule: Rule = {
  subject: 'types',
  check({ spec: { names, placedTypes, fixed, rows }, cellsByType }, report) {
    for (const placed of placedTypes) {
      const { name: type, firstRow, lastRow } = placed
      const cells = cellsByType[placed.type]
      for (let row = 0; row < rows; row++) {
        if (row === firstRow && lastRow >= firstRow) row = lastRow + 1
        if (!cells[row] || fixed[row] !== NONE) continue
        report({ row, type }, `${type} is only allowed in ${allowedRows(placed)}`)
      }
    }
    // The types after the placed ones are only for fixed rows.
    for (let number = placedTypes.length + 1; number < names.length; number++) {
      const type = names[number]
      for (let row = 0; row < rows; row++) {
        for (
          let rest = fixed[row] === NONE ? cellsByType[number][row] : 0;
          rest;
          rest = withoutFirst(rest)
        ) {
          report({ row, col: firstCol(rest), type }, `${type} is only allowed in its fixed rows`)
        }
      }
    }
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    for (const placed of map.spec.placedTypes) {
      const addClause = clausesFor({
        path: [...placed.path, 'rows'],
        asks: placed.range.join(' to '),
        looser: switchedOff,
      })
      for (const row of freeRows(map)) {
        if (row >= placed.firstRow && row <= placed.lastRow) continue
        for (const literal of inRow(map, placed.type, row)) addClause(not(literal))
      }
    }
  },
  findClashes: ({ placedTypes, rows }) =>
    placedTypes.map((placed) => {
      if (placed.min === 0 || placed.rows.length > 0) return false
      const [first, last] = placed.range
      const canGrow = placed.lastRow < placed.firstRow && first >= 0 && last < 0
      const remedy = canGrow
        ? `use at least ${Math.max(first, 1) + Math.max(-last, 2)} rows`
        : USE_FREE_ROWS
      const allowed = first === last ? `a place in row ${first}` : `one of rows ${first} to ${last}`
      const needs = `${allowed}, but a map of ${rows} rows has none available: ${remedy}`
      return typeClash(placed, needs, 'rows', 'count')
    }),
}

// Two fixed rows need not keep the gap from each other.

import { not } from '../../sat/literal'
import { NONE } from '../../spec/type-numbers'
import { downTo } from '../looser'
import { keptByQuickSearch, type Rule } from '../rule'
import { typeClash } from '../words'

export const rowGapRule: Rule = {
  subject: 'types',
  check({ spec: { placedTypes, fixed, rows }, cellsByType }, report) {
    for (const { type, name, rowGap } of placedTypes) {
      let lastHolder = -Infinity
      let lastFreeHolder = -Infinity
      for (let row = 0; rowGap > 0 && row < rows; row++) {
        if (!cellsByType[type][row]) continue
        const other = fixed[row] === NONE ? lastHolder : lastFreeHolder
        if (row - other <= rowGap) {
          report({ row, type: name }, `${name} is also in row ${other}, but rowGap is ${rowGap}`)
        }
        lastHolder = row
        if (fixed[row] === NONE) lastFreeHolder = row
      }
    }
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    const { placedTypes, rows, fixed } = map.spec
    for (const { type, path, rowGap } of placedTypes) {
      if (rowGap === 0) continue
      const addClause = clausesFor({
        path: [...path, 'rowGap'],
        looser: () => [downTo(rowGap, 0)],
      })
      const holds = map.rowsWith(type)
      for (let row = 0; row < rows; row++) {
        for (let later = row + 1; later <= row + rowGap && later < rows; later++) {
          if (fixed[row] !== NONE && fixed[later] !== NONE) continue
          addClause(not(holds[row]), not(holds[later]))
        }
      }
    }
  },
  findClashes: ({ placedTypes }) =>
    placedTypes.map((placed) => {
      const { rows, everyRows, rowGap, firstRow, lastRow } = placed
      // A fixed row between two holders could keep the gap for them.
      const hasNoFixedRow = rows.length === lastRow - firstRow + 1
      if (rows.length < 2 * everyRows || rowGap < everyRows || !hasNoFixedRow) return false
      const needs = `a location every ${everyRows} rows, but rowGap is ${rowGap}: raise everyRows above rowGap`
      return typeClash(placed, needs, 'rowGap', 'everyRows')
    }),
}

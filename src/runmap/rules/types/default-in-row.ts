import { FALSE, not } from '../../sat/literal'
import { DEFAULT, NONE } from '../../spec/type-numbers'
import { freeRows, inRow } from '../encoding/counts'
import { switchedOff } from '../looser'
import { none, type Rule } from '../rule'

export const defaultInRowRule: Rule = {
  subject: 'types',
  check(map, report) {
    const { defaultInRow, allowsRowsOfOne, rows, fixed, names } = map.spec
    for (let row = 1; defaultInRow && row < rows - 1; row++) {
      if (fixed[row] !== NONE || map.cellsByType[DEFAULT][row]) continue
      if (allowsRowsOfOne && map.sizeOf(row) === 1) continue
      report({ row }, `must have at least one ${names[DEFAULT]} location`)
    }
  },
  // The quick search always leaves the default type in a row, so it cannot use the freedom.
  exactOnly: ({ defaultInRow }) => (defaultInRow ? [] : [['defaultInRow']]),
  encode(map, clausesFor) {
    if (!map.spec.defaultInRow) return
    const addClause = clausesFor({
      path: ['defaultInRow'],
      asks: `${map.spec.names[DEFAULT]} in every row that is not fixed`,
      looser: switchedOff,
    })
    for (const row of freeRows(map)) {
      const isExempt = map.spec.allowsRowsOfOne ? not(map.size(row).atLeast(2)) : FALSE
      addClause(...inRow(map, DEFAULT, row), isExempt)
    }
  },
  findClashes: none,
}

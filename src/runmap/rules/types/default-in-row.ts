import { DEFAULT, NONE } from '../../spec/type-numbers'
import { freeRows, inRow } from '../encoding/counts'
import { switchedOff } from '../looser'
import { none, type Rule } from '../rule'

export const defaultInRowRule: Rule = {
  subject: 'types',
  check({ spec: { defaultInRow, rows, fixed, names }, held }, report) {
    for (let row = 1; defaultInRow && row < rows - 1; row++) {
      if (fixed[row] !== NONE || held[DEFAULT][row]) continue
      report({ row }, `must hold at least one ${names[DEFAULT]}`)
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
    for (const row of freeRows(map)) addClause(...inRow(map, DEFAULT, row))
  },
  findClashes: none,
}

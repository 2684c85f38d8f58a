import { upTo } from '../looser'
import { keptByQuickSearch, type Rule } from '../rule'
import { typeClash } from '../words'

export const everyRowsRule: Rule = {
  subject: 'types',
  check({ spec, held }, report) {
    for (const { type, name, rows, everyRows } of spec.placedTypes) {
      if (everyRows > rows.length) continue
      let rowsWithout = 0
      for (const row of rows) {
        rowsWithout = held[type][row] ? 0 : rowsWithout + 1
        if (rowsWithout !== everyRows) continue
        report({ row, type: name }, `ends a run of ${everyRows} rows that must hold one ${name}`)
      }
    }
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    for (const { type, path, rows, everyRows } of map.spec.placedTypes) {
      if (everyRows > rows.length) continue
      const addClause = clausesFor({
        path: [...path, 'everyRows'],
        looser: () => [upTo(everyRows, map.spec.rows)],
      })
      const holds = map.holders(type)
      for (let end = everyRows; end <= rows.length; end++) {
        addClause(...rows.slice(end - everyRows, end).map((row) => holds[row]))
      }
    }
  },
  findClashes: ({ placedTypes }) =>
    placedTypes.map((placed) => {
      const { rows, everyRows, max } = placed
      const needed = Math.floor(rows.length / everyRows)
      if (needed <= max) return false
      const needs = `count ${needed} for everyRows ${everyRows}, not ${max}: raise one`
      return typeClash(placed, needs, 'everyRows', 'count')
    }),
}

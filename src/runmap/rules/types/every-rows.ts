import { upTo } from '../looser'
import { keptByQuickSearch, type Rule } from '../rule'
import { typeClash } from '../words'

export const everyRowsRule: Rule = {
  subject: 'types',
  check({ spec, cellsByType }, report) {
    for (const { type, name, rows, everyRows } of spec.placedTypes) {
      if (everyRows > rows.length) continue
      let rowsWithout = 0
      for (const row of rows) {
        rowsWithout = cellsByType[type][row] ? 0 : rowsWithout + 1
        if (rowsWithout !== everyRows) continue
        report(
          { row, type: name },
          `${name} is missing for ${everyRows} consecutive rows, but everyRows is ${everyRows}`,
        )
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
      const holds = map.rowsWith(type)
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
      const needs = `a count of ${needed} because everyRows is ${everyRows}, but count allows ${max}: raise one of them`
      return typeClash(placed, needs, 'everyRows', 'count')
    }),
}

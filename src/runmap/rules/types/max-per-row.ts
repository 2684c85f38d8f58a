import { countOf, hasSeveral } from '../../model/row-mask'
import { FALSE } from '../../sat/literal'
import { NONE } from '../../spec/type-numbers'
import { freeRows, inRow } from '../encoding/counts'
import { upTo } from '../looser'
import { keptByQuickSearch, none, type Rule } from '../rule'

export const maxPerRowRule: Rule = {
  subject: 'types',
  check(map, report) {
    const { placedTypes, fixed, rows } = map.spec
    for (const { type, name, maxPerRow, wideRow } of placedTypes) {
      if (maxPerRow >= map.spec.cols) continue
      const cells = map.cellsByType[type]
      for (let row = 0; row < rows; row++) {
        if (!hasSeveral(cells[row]) || fixed[row] !== NONE) continue
        const count = countOf(cells[row])
        if (count <= maxPerRow + (map.sizeOf(row) >= wideRow ? 1 : 0)) continue
        report({ row, type: name }, `has ${count} ${name} locations, but maxPerRow is ${maxPerRow}`)
      }
    }
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    const { placedTypes, cols } = map.spec
    for (const { type, path, maxPerRow, wideRow } of placedTypes) {
      if (maxPerRow >= cols) continue
      const addClause = clausesFor({
        path: [...path, 'maxPerRow'],
        looser: () => [upTo(maxPerRow, cols)],
      })
      for (const row of freeRows(map)) {
        const cells = inRow(map, type, row)
        const isWide = cells.length >= wideRow ? map.size(row).atLeast(wideRow) : FALSE
        map.formula.atMost(maxPerRow, cells, (...literals) => addClause(isWide, ...literals))
        if (isWide !== FALSE) map.formula.atMost(maxPerRow + 1, cells, addClause)
      }
    }
  },
  findClashes: none,
}

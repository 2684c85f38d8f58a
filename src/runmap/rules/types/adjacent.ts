// Two locations that are both in fixed rows need not keep apart.

import { around, firstCol, movedLeft, movedRight, withoutFirst } from '../../model/row-mask'
import type { AddClause } from '../../sat/formula'
import { FALSE, not } from '../../sat/literal'
import type { PlacedType } from '../../spec/placed-type'
import { NONE } from '../../spec/type-numbers'
import type { Variables } from '../encoding/variables'
import { switchedOff } from '../looser'
import { keptByQuickSearch, none, type Rule } from '../rule'

function keepFromNeighbours(map: Variables, placed: PlacedType, addClause: AddClause): void {
  const { fixed } = map.spec
  for (const cell of map.cells) {
    if (cell.is[placed.type] === FALSE) continue
    for (let row = cell.row - 1; row <= cell.row + 1; row++) {
      if (fixed[cell.row] !== NONE && fixed[row] !== NONE) continue
      for (const other of map.rows[row] ?? []) {
        if (other === cell || Math.abs(other.col - cell.col) > 1) continue
        for (const type of placed.notAdjacentTo) {
          // A pair of one type needs its clause only once.
          if (type === placed.type && other.id < cell.id) continue
          addClause(not(cell.is[placed.type]), not(other.is[type]))
        }
      }
    }
  }
}

export const adjacentRule: Rule = {
  subject: 'types',
  check({ spec: { placedTypes, fixed, rows, names }, cellsByType }, report) {
    for (const { type, name, apart } of placedTypes) {
      const own = cellsByType[type]
      for (let row = 0; row < rows; row++) {
        if (!own[row] || fixed[row] !== NONE) continue
        for (const other of apart) {
          const cells = cellsByType[other]
          const beside =
            movedLeft(cells[row]) | movedRight(cells[row]) | around(cells[row - 1] | cells[row + 1])
          for (let rest = own[row] & beside; rest; rest = withoutFirst(rest)) {
            const at = { row, col: firstCol(rest), type: name }
            report(at, `${name} must not be adjacent to ${names[other]}`)
          }
        }
      }
    }
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    for (const placed of map.spec.placedTypes) {
      if (placed.notAdjacentTo.length === 0) continue
      const addClause = clausesFor({
        path: [...placed.path, 'notAdjacentTo'],
        looser: switchedOff,
      })
      keepFromNeighbours(map, placed, addClause)
    }
  },
  findClashes: none,
}

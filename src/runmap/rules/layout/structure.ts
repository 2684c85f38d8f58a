// The rules about positions and paths. The exact search has variables only for cells on the grid
// and for valid steps between them, so positions and steps need no clauses.

import { not } from '../../sat/literal'
import { existing } from '../encoding/counts'
import { keptByQuickSearch, none, type Rule } from '../rule'
import { checkCrossings, checkOrphans, checkPositions, checkSteps } from '../survey/links'

/** Only the functions that take a route report this rule. No map breaks it. */
export const unknownLocationRule: Rule = {
  subject: 'layout',
  check: none,
  exactOnly: none,
  encode: none,
  findClashes: none,
}

export const uniquePositionRule: Rule = {
  subject: 'layout',
  check: ({ map }, report) => checkPositions(map, report),
  exactOnly: none,
  encode: none,
  findClashes: none,
}

export const pathStepRule: Rule = {
  subject: 'layout',
  check: ({ links }, report) => checkSteps(links, report),
  exactOnly: none,
  encode: none,
  findClashes: none,
}

export const orphanRule: Rule = {
  subject: 'layout',
  check({ map, cells, links }, report) {
    // Whole rows are quicker to compare than single locations, and most maps have no orphan.
    let orphans = 0
    for (let row = 1; row < map.rows; row++) {
      orphans |= (cells[row - 1] & ~links.left[row - 1]) | (cells[row] & ~links.entered[row])
    }
    if (orphans) checkOrphans(map, links, report)
  },
  exactOnly: keptByQuickSearch,
  encode({ spec, formula, cells }) {
    for (const { row, exists, entries, exits } of cells) {
      if (row > 0) formula.addClause(existing(entries), not(exists))
      if (row < spec.rows - 1) formula.addClause(existing(exits), not(exists))
    }
  },
  findClashes: none,
}

export const pathCrossingRule: Rule = {
  subject: 'layout',
  check: ({ links }, report) => checkCrossings(links, report),
  exactOnly: ({ crossings }) => (crossings ? [['crossings']] : []),
  encode(map, clausesFor) {
    if (map.spec.crossings) return
    const addClause = clausesFor({
      path: ['crossings'],
      asks: 'paths that do not cross',
      looser: () => [[true]],
    })
    // Only two diagonals can cross, because all the paths beside a hub meet in it.
    for (const { from, to, exists } of map.paths) {
      const right = map.cells[from.id + 1]
      if (to.col !== from.col + 1 || right.row !== from.row || right.col !== to.col) continue
      for (const other of right.exits) {
        if (other.to.col === from.col) addClause(not(exists), not(other.exists))
      }
    }
  },
  findClashes: none,
}

import { MAX_WALKS } from '../../limits'
import type { AddClause } from '../../sat/formula'
import { not } from '../../sat/literal'
import { chooseRoute, type Routes } from '../encoding/along-routes'
import { existing, wholeCount } from '../encoding/counts'
import type { Variables } from '../encoding/variables'
import { placeOf } from '../fault'
import { upTo } from '../looser'
import { routeConstraint } from '../routes/route-words'
import { type ClausesFor, none, type Rule } from '../rule'
import { canCover, emptyCover } from '../survey/walk-cover'

/**
 * Symmetry breaking: walks that cannot cross are ordered from left to right, so no other order is
 * tried.
 */
function keepLeftOf({ formula, rows }: Variables, left: Routes, right: Routes): void {
  for (const cells of rows) {
    for (const [i, cell] of cells.entries()) {
      formula.addClause(cells.slice(i).map(right.visits), not(left.visits(cell)))
    }
  }
}

/**
 * Each walk is a route, so a map has no more of a type than its walks times a route's `max`. That
 * follows from the other clauses, but the solver would take very long to learn it.
 */
function shareOutCounts(map: Variables, clausesFor: ClausesFor, addClause: AddClause): void {
  const { guarantees, placedTypes, rows, walks } = map.spec
  for (const guarantee of guarantees) {
    const { max, counts, isWeighted, some, firstRow, lastRow } = guarantee
    if (max === undefined || isWeighted || some || firstRow > 1 || lastRow < rows - 2) continue
    for (const placed of placedTypes) {
      const count = placed.isCounted && counts[placed.type] && wholeCount(map, placed)
      if (!count) continue
      // The limit holds only while both rules are on, so each of them owns one clause.
      const isExcused = map.formula.variable()
      const addRouteClause = clausesFor(routeConstraint(map.spec, guarantee, 'max'))
      addRouteClause(not(count.atLeast(walks * max + 1)), isExcused)
      addClause(not(isExcused))
    }
  }
}

export const walksRule: Rule = {
  subject: 'layout',
  check(map, report) {
    const { walks, plan } = map.spec
    if (!walks) return
    const starts = map.sizeOf(0)
    if (starts < 2 && !plan[0]?.size) {
      report({ row: 0 }, `must have at least 2 starts with walks, but has ${starts}`)
    }
    const { locations } = map.graph
    const cover = emptyCover(map.graph)
    for (let id = 0; id < locations.length; id++) {
      const entries = cover.entries[id]
      if (locations[id].row !== 1 || entries <= 1) continue
      report(placeOf(locations[id]), `${entries} starts lead here, but walks allows only one`)
    }
    if (!canCover(cover, walks)) {
      report({ path: ['walks'] }, `it takes more than ${walks} walks to cover every path`)
    }
  },
  exactOnly: ({ walks }) => (walks ? [['walks']] : []),
  encode(map, clausesFor) {
    const { spec, formula, rows } = map
    const { walks } = spec
    if (!walks) return
    const addClause = clausesFor({
      path: ['walks'],
      looser: () => [upTo(walks, Math.min(2 * walks, MAX_WALKS))],
    })
    if (!spec.plan[0]?.size) addClause(map.size(0).atLeast(2))
    for (const { entries } of rows[1]) formula.atMost(1, existing(entries), addClause)
    shareOutCounts(map, clausesFor, addClause)

    const all = Array.from({ length: walks }, () => chooseRoute(map))
    for (const [i, walk] of all.entries()) {
      for (const cells of rows) formula.atMost(1, cells.map(walk.visits), formula.define)
      if (i > 0 && !spec.crossings) keepLeftOf(map, all[i - 1], walk)
    }
    for (const path of map.paths)
      addClause(not(path.exists), ...all.map((walk) => walk.takes(path)))
  },
  findClashes: none,
}

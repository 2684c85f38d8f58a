import { zeros } from '../../model/row-mask'
import { FALSE, not } from '../../sat/literal'
import { everyRoute, limitRuns } from '../encoding/along-routes'
import { exitCount } from '../encoding/counts'
import { placeOf } from '../fault'
import { upTo } from '../looser'
import { none, type Rule } from '../rule'
import { locationCount } from '../words'

export const corridorRule: Rule = {
  subject: 'layout',
  check(map, report) {
    const { maxCorridor } = map.spec
    if (maxCorridor === Infinity) return
    const { locations, next } = map.graph
    // By id: how many consecutive locations, from this one on, leave the player no choice.
    const lengths = zeros(locations.length)
    const isContinuation = zeros(locations.length)
    for (let id = locations.length - 1; id >= 0; id--) {
      const { row } = locations[id]
      if (row <= 0 || next[id].length !== 1 || map.sizeOf(row + 1) <= 1) continue
      lengths[id] = lengths[next[id][0]] + 1
      isContinuation[next[id][0]] = 1
    }
    for (let id = 0; id < locations.length; id++) {
      if (lengths[id] <= maxCorridor || isContinuation[id]) continue
      const words = `starts a corridor of ${locationCount(lengths[id])} with only one exit, but maxCorridor is ${maxCorridor}`
      report(placeOf(locations[id]), words)
    }
  },
  exactOnly: ({ maxCorridor }) => (maxCorridor === false ? [] : [['maxCorridor']]),
  encode(map, clausesFor) {
    const { rows, maxCorridor } = map.spec
    if (maxCorridor >= rows - 2) return
    const leavesNoChoice = map.cells.map((cell) => {
      if (cell.row === 0 || cell.row === rows - 1) return FALSE
      const hasFork = exitCount(map, cell).atLeast(2)
      return map.formula.all([cell.exists, not(hasFork), map.size(cell.row + 1).atLeast(2)])
    })
    const addClause = clausesFor({
      path: ['maxCorridor'],
      looser: () => [upTo(maxCorridor, rows)],
    })
    limitRuns(everyRoute(map), leavesNoChoice, maxCorridor, addClause)
  },
  findClashes: none,
}

import { not } from '../../sat/literal'
import { exitCount } from '../encoding/counts'
import { placeOf } from '../fault'
import { widened } from '../looser'
import { none, type Rule } from '../rule'
import { amount } from '../words'

export const exitsRule: Rule = {
  subject: 'layout',
  check(map, report) {
    if (!map.spec.hasExitRule) return
    const [fewest, most] = map.spec.exits
    const { locations, next } = map.graph
    for (const [id, location] of locations.entries()) {
      const least = Math.min(fewest, map.sizeOf(location.row + 1))
      const exits = next[id].length
      if (exits >= least && exits <= most) continue
      const wanted = `${amount([least, most])} ${most === 1 ? 'exit' : 'exits'}`
      report(placeOf(location), `must have ${wanted}, but has ${exits}`)
    }
  },
  exactOnly: ({ exits }) => (exits ? [['exits']] : []),
  encode(map, clausesFor) {
    const { cols, rows, exits, hasExitRule } = map.spec
    if (!hasExitRule) return
    const addClause = clausesFor({
      path: ['exits'],
      looser: () => widened(exits, 1, cols),
    })
    for (const cell of map.cells) {
      if (cell.row === rows - 1) continue
      const count = exitCount(map, cell)
      addClause(not(count.atLeast(exits[1] + 1)))
      for (let n = 2; n <= exits[0]; n++) {
        addClause(not(cell.exists), not(map.size(cell.row + 1).atLeast(n)), count.atLeast(n))
      }
    }
  },
  findClashes: none,
}

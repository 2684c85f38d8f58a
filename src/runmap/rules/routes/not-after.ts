// A path between two fixed rows is exempt.

import { valueAt } from '../../model/option-path'
import { not } from '../../sat/literal'
import { NONE } from '../../spec/type-numbers'
import { placeOf } from '../fault'
import { switchedOff } from '../looser'
import { none, type Rule } from '../rule'

export const notAfterRule: Rule = {
  subject: 'routes',
  check(map, report) {
    const { placedTypes, fixed } = map.spec
    if (placedTypes.every(({ notAfter }) => notAfter.length === 0)) return
    const { locations, next, types } = map.graph
    const forbiddenBefore: (readonly number[] | undefined)[] = []
    for (const { type, notAfter } of placedTypes) forbiddenBefore[type] = notAfter
    for (let id = 0; id < locations.length; id++) {
      for (const to of next[id]) {
        if (types[to] === NONE || !forbiddenBefore[types[to]]?.includes(types[id])) continue
        const { row, col, type } = locations[id]
        if (fixed[row] !== NONE && fixed[locations[to].row] !== NONE) continue
        const words = `must not come directly after the ${type} in row ${row}, column ${col}`
        report(placeOf(locations[to]), `${locations[to].type} ${words}`)
      }
    }
  },
  exactOnly: ({ types }) =>
    Object.keys(types)
      .filter((name) => (valueAt(types, [name, 'notAfter']) as string[] | undefined)?.length)
      .map((name) => ['types', name, 'notAfter']),
  encode(map, clausesFor) {
    const { placedTypes, fixed } = map.spec
    for (const { type, path, notAfter } of placedTypes) {
      if (notAfter.length === 0) continue
      const addClause = clausesFor({
        path: [...path, 'notAfter'],
        looser: switchedOff,
      })
      for (const { from, to, exists } of map.paths) {
        if (fixed[from.row] !== NONE && fixed[to.row] !== NONE) continue
        for (const other of notAfter) addClause(not(exists), not(from.is[other]), not(to.is[type]))
      }
    }
  },
  findClashes: none,
}

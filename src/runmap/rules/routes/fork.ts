// An exit into a row that allows only one type is left out of this rule.

import type { AddClause } from '../../sat/formula'
import { FALSE, type Literal, not } from '../../sat/literal'
import { type MapSpec, rowsWithChoice } from '../../spec/map-spec'
import { existing } from '../encoding/counts'
import type { Path } from '../encoding/variables'
import { placeOf } from '../fault'
import { none, type Rule } from '../rule'

/** A type that these exits hold more often than `forks` allows. */
function repeatedType({ forks }: MapSpec, names: readonly string[]): string | undefined {
  if (forks === 'distinct') return names.find((name, i) => names.indexOf(name) < i)
  return names.length > 1 && names.every((name) => name === names[0]) ? names[0] : undefined
}

function keepDistinct(exits: readonly Path[], type: number, addClause: AddClause): void {
  for (let i = 1; i < exits.length; i++) {
    for (let j = 0; j < i; j++) {
      const [a, b] = [exits[i], exits[j]]
      addClause(not(a.exists), not(b.exists), not(a.to.is[type]), not(b.to.is[type]))
    }
  }
}

export const forkRule: Rule = {
  subject: 'routes',
  check(map, report) {
    const { spec } = map
    if (spec.forks === 'any') return
    const { locations, next } = map.graph
    const hasChoice = rowsWithChoice(spec)
    for (let id = 0; id < locations.length; id++) {
      if (next[id].length < 2) continue
      const exits = next[id].filter((to) => hasChoice[locations[to].row])
      const repeated = repeatedType(
        spec,
        exits.map((to) => locations[to].type),
      )
      if (repeated === undefined) continue
      const words = `of its exits lead to ${repeated}, but forks is ${spec.forks}`
      report(placeOf(locations[id]), `${spec.forks === 'mixed' ? 'all' : 'two'} ${words}`)
    }
  },
  exactOnly: ({ forks }) => (forks === 'any' ? [] : [['forks']]),
  encode({ spec, formula, cells }, clausesFor) {
    if (spec.forks === 'any') return
    const addClause = clausesFor({
      path: ['forks'],
      looser: () => [spec.forks === 'distinct' ? ['mixed', 'any'] : ['any']],
    })
    const hasChoice = rowsWithChoice(spec)
    for (const cell of cells) {
      const exits = cell.exits.filter(({ to }) => hasChoice[to.row])
      if (exits.length < 2) continue
      // Of two exits, "not all alike" and "all different" say the same.
      const isMixed = spec.forks === 'mixed' && exits.length > 2
      const isFork = isMixed ? formula.count([existing(exits)], 2).atLeast(2) : FALSE
      for (let type = 0; type < spec.names.length; type++) {
        if (exits.every(({ to }) => to.is[type] === FALSE)) continue
        const leadsElsewhere = ({ exists, to }: Path): Literal =>
          formula.all([exists, not(to.is[type])])
        if (isMixed) addClause(not(isFork), ...exits.map(leadsElsewhere))
        else keepDistinct(exits, type, addClause)
      }
    }
  },
  findClashes: none,
}

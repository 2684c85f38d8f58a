// A game may spend or sell keys, so a player can be without one anywhere. That is why every
// location needs an exit that is not locked, and not only those that can be reached without a key.

import { show } from '../../../core/show'
import { lockOf } from '../../model/locks'
import { valueAt } from '../../model/option-path'
import { zeros } from '../../model/row-mask'
import type { AddClause } from '../../sat/formula'
import { type Literal, not, TRUE } from '../../sat/literal'
import { hasLocks, keyNeededAt } from '../../spec/locks'
import { NONE } from '../../spec/type-numbers'
import type { Cell, Variables } from '../encoding/variables'
import { placeOf } from '../fault'
import { switchedOff } from '../looser'
import { none, type Rule } from '../rule'
import type { Survey } from '../survey/survey'

/** The map's own locks. One that has none, such as a map that a search is making, gets the spec's. */
function keysNeeded({ spec, map, types }: Survey): (string | undefined)[] {
  const own = map.locations.map((location) => lockOf(map, location))
  return own.some((key) => key) ? own : own.map((_, id) => keyNeededAt(spec, id, types[id]))
}

/** By cell: whether some route meets this type before it. */
function comesAfter(map: Variables, type: number): Literal[] {
  return map.once(`after ${type}`, () => {
    const { formula, cells } = map
    const isAfter: Literal[] = []
    const hasMet: Literal[] = []
    for (const { id, is, entries } of cells) {
      const ways = entries.map(({ exists, from }) => formula.all([exists, hasMet[from.id]]))
      isAfter[id] = formula.any(ways)
      hasMet[id] = formula.any([is[type], isAfter[id]])
    }
    return isAfter
  })
}

export const lockRule: Rule = {
  subject: 'routes',
  check(survey, report) {
    const { spec } = survey
    if (!hasLocks(spec) && !survey.carriesLocks) return
    const { locations, next, types } = survey.graph
    const keys = keysNeeded(survey)
    const areLocked = (ids: readonly number[]): boolean =>
      ids.length > 0 && ids.every((id) => keys[id])
    const stuck = 'is locked, so a player without the key is stuck'
    if (areLocked([...keys.keys()].filter((id) => locations[id].row === 0))) {
      report({ row: 0 }, `every start ${stuck}`)
    }
    for (const [id, location] of locations.entries()) {
      if (areLocked(next[id])) report(placeOf(location), `every exit ${stuck}`)
    }
    for (const [type, key] of spec.names.entries()) {
      if (!keys.includes(key)) continue
      const isAfterKey = zeros(locations.length)
      for (const [id, location] of locations.entries()) {
        if (isAfterKey[id] || types[id] === type) for (const to of next[id]) isAfterKey[to] = 1
        if (isAfterKey[id] || keys[id] !== key) continue
        report(
          placeOf(location),
          `needs ${key}, but no ${key} location comes before it on any route`,
        )
      }
    }
  },
  exactOnly: ({ types }) =>
    Object.keys(types)
      .map((name) => ['types', name, 'needs'])
      .filter((path) => valueAt(types, path.slice(1))),
  encode(map, clausesFor) {
    const { spec, formula, cells, rows } = map
    if (!hasLocks(spec)) return
    const isLocked = cells.map(() => formula.variable())
    const lockIf = (condition: Literal, id: number, key: string, addClause: AddClause): void => {
      const type = spec.names.indexOf(key)
      addClause(not(condition), isLocked[id])
      if (type !== NONE) addClause(not(condition), comesAfter(map, type)[id])
    }
    for (const { type, path, needs } of spec.placedTypes) {
      if (!needs) continue
      const addClause = clausesFor({ path: [...path, 'needs'], looser: switchedOff })
      for (const { id, is } of cells)
        if (spec.fixedLocks?.[id] === undefined) lockIf(is[type], id, needs, addClause)
    }
    const isOpen = (exists: Literal, { id }: Cell): Literal =>
      formula.all([exists, not(isLocked[id])])
    formula.define(...rows[0].map((cell) => isOpen(cell.exists, cell)))
    for (const { id, exists, exits } of cells) {
      const key = spec.fixedLocks?.[id]
      if (key) {
        const path = ['map', 'locations', id, 'needs']
        lockIf(TRUE, id, key, clausesFor({ path, asks: show(key), looser: none }))
      }
      if (exits.length > 0)
        formula.define(not(exists), ...exits.map((path) => isOpen(path.exists, path.to)))
    }
  },
  findClashes: none,
}

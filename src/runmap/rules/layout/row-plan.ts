import { show } from '../../../core/show'
import { pathText } from '../../model/option-path'
import { fromStart } from '../../model/rows'
import { hasRowPlan, type PlannedRow, plannedRowOf } from '../../options/row-plan'
import type { MapSpec } from '../../spec/map-spec'
import { CHOICE, NONE } from '../../spec/type-numbers'
import { allowOnly, keepWithin } from '../encoding/counts'
import { placeOf } from '../fault'
import { switchedOff, widened } from '../looser'
import { none, type Rule } from '../rule'
import { isOnGrid } from '../survey/links'
import { amount, locationCount, namesOf, noSuchRow, rowClash } from '../words'

/**
 * Why an entry's own row cannot follow it: there is none, or another key or `fixedRows` has taken
 * it.
 */
function planFault(spec: MapSpec, row: number, own: PlannedRow): string | false {
  const { plan, fixed, names } = spec
  const taken = plan[row]
  if (!taken) return noSuchRow(spec)
  const isOpen = fixed[row] === NONE || fixed[row] === CHOICE
  if (!isOpen && own.oneOf && !own.oneOf.includes(fixed[row])) {
    return `is already set to ${names[fixed[row]]} by fixedRows`
  }
  const summary = ({ size, oneOf = [] }: PlannedRow): string =>
    `${size} ${isOpen ? [...oneOf].sort((a, b) => a - b) : ''}`
  return summary(own) !== summary(taken) && `is already set by ${pathText(taken.path)}`
}

export const rowPlanRule: Rule = {
  subject: 'layout',
  check(map, report) {
    const { plan, hubs } = map.spec
    for (let row = 0; hubs && row < plan.length; row++) {
      const planned = plan[row]
      const size = map.sizeOf(row)
      if (!planned?.size || (size >= planned.size[0] && size <= planned.size[1])) continue
      const path = [...planned.path, 'size']
      report(
        { row, path },
        `has ${locationCount(size)}, but ${pathText(path)} is ${amount(planned.size)}`,
      )
    }
  },
  exactOnly: (options) => (hasRowPlan(options) ? [['rowPlan']] : []),
  encode(map, clausesFor) {
    for (const [row, planned] of map.spec.plan.entries()) {
      const size = planned?.size
      if (!size) continue
      const addClause = clausesFor({
        path: [...planned.path, 'size'],
        looser: () => widened(size, 1, map.spec.cols),
      })
      keepWithin(map.size(row), size, addClause)
    }
  },
  findClashes: none,
  typePart: {
    check({ spec, map, types }, report) {
      for (let i = 0; spec.hubs && i < types.length; i++) {
        const location = map.locations[i]
        const planned = spec.plan[location.row]
        if (!planned?.oneOf || planned.oneOf.includes(types[i]) || !isOnGrid(map, location))
          continue
        const path = [...planned.path, 'oneOf']
        const wanted = `${pathText(path)} allows only ${namesOf(spec, planned.oneOf)}`
        report({ ...placeOf(location), path }, `the type is ${show(location.type)}, but ${wanted}`)
      }
    },
    encode(map, clausesFor) {
      for (const [row, planned] of map.spec.plan.entries()) {
        if (!planned?.oneOf) continue
        const addClause = clausesFor({
          path: [...planned.path, 'oneOf'],
          relaxedBy: planned.path,
          looser: switchedOff,
        })
        allowOnly(map, row, planned.oneOf, addClause)
      }
    },
    findClashes: (spec, { options }) =>
      Object.entries(options.rowPlan).map(([key, entry]) => {
        if (!entry) return false
        const own = plannedRowOf(key, entry, spec.names)
        const fault = planFault(spec, fromStart(Number(key), spec.rows), own)
        return fault !== false && rowClash(spec, own.path, fault)
      }),
  },
}

import { show } from '../../../core/show'
import { fromStart } from '../../model/rows'
import { DEFAULT } from '../../spec/type-numbers'
import { allowOnly } from '../encoding/counts'
import { placeOf } from '../fault'
import { switchedOff } from '../looser'
import { keptByQuickSearch, type Rule } from '../rule'
import { isOnGrid } from '../survey/links'
import { noSuchRow, rowClash } from '../words'

export const fixedRowRule: Rule = {
  subject: 'types',
  check({ spec: { fixed, fixedBy, names }, map, types }, report) {
    for (let i = 0; fixedBy.size > 0 && i < types.length; i++) {
      const location = map.locations[i]
      const wanted = fixed[location.row]
      if (wanted < DEFAULT || wanted === types[i] || !isOnGrid(map, location)) continue
      const words = `the type is ${show(location.type)}, but fixedRows sets this row to ${names[wanted]}`
      report(placeOf(location), words)
    }
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    const { fixed, fixedBy } = map.spec
    for (const [row, path] of fixedBy) {
      allowOnly(map, row, [fixed[row]], clausesFor({ path, looser: switchedOff }))
    }
  },
  findClashes: (spec, { options }) =>
    Object.entries(options.fixedRows).map(([key, name]) => {
      const holder = spec.names[spec.fixed[fromStart(Number(key), spec.rows)]]
      if (!name || holder === name) return false
      return rowClash(
        spec,
        ['fixedRows', key],
        holder ? `is already set to ${holder} by another key` : noSuchRow(spec),
      )
    }),
}

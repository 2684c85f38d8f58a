import { show } from '../../../core/show'
import { isOtherForm, suggest } from '../../../core/suggest'
import { NONE } from '../../spec/type-numbers'
import { placeOf } from '../fault'
import { none, type Rule } from '../rule'
import { isOnGrid } from '../survey/links'

export const unknownTypeRule: Rule = {
  subject: 'types',
  check({ spec: { names }, map, types }, report) {
    for (let i = types.indexOf(NONE); i >= 0; i = types.indexOf(NONE, i + 1)) {
      const location = map.locations[i]
      if (!isOnGrid(map, location)) continue
      // The list of names shows any slip, except for a name that looks just like one of them.
      const lookalikes = names.filter((name) => isOtherForm(location.type, name))
      const known = `${names.join(', ')}${suggest(location.type, lookalikes)}`
      report(placeOf(location), `the type ${show(location.type)} is not one of ${known}`)
    }
  },
  exactOnly: none,
  // The exact search has variables only for the known types.
  encode: none,
  findClashes: none,
}

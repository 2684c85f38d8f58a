// What the compiler cannot see in the table of rules. A new option is tested here without being listed.
import { generateRunMap, resolveRunMapOptions, validateRunMap } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { addScope } from '../../src/runmap/exact/scope'
import { writeRules } from '../../src/runmap/exact/write-rules'
import { readSpec } from '../../src/runmap/resolve'
import { Variables } from '../../src/runmap/rules/encoding/variables'
import { attempt, thrown } from '../support/errors'

const DEFAULTS = resolveRunMapOptions()
/** The options that the quick search reads for itself. */
const BASIC = 'cols rows perRow starts extraPaths defaultType types fixedRows routes'.split(' ')
const VALUES = [2, true, false, 'mixed', { 3: { size: 2 } }]

/** The options that have clauses of their own, with what a clash needs to know of each. */
function constraintsOf(options) {
  const spec = readSpec(options)
  const map = new Variables(spec, true)
  addScope(map, 'grid', [])
  writeRules(map, { spec }, 'grid')
  return [...map.switches.values()]
}

describe.each(Object.keys(DEFAULTS).filter((key) => !BASIC.includes(key)))(
  'the option %s',
  (key) => {
    const changed = VALUES.filter((value) => value !== DEFAULTS[key])
      .map((value) => ({ [key]: value }))
      .find((options) => !attempt(() => resolveRunMapOptions(options)).error)

    test('rules out the quick search', () => {
      expect(changed, 'no value in VALUES fits').toBeDefined()
      expect(thrown(() => resolveRunMapOptions({ ...changed, search: 'quick' })).message).toContain(
        `does not support ${key}`,
      )
    })

    test('has clauses, and looser values for a clash', () => {
      const own = [...constraintsOf(changed), ...constraintsOf({})].filter(
        ({ path }) => path[0] === key,
      )
      expect(own.flatMap(({ looser }) => looser().flat())).not.toEqual([])
    })
  },
)

test('the validator checks a rule whichever search its options would run', () => {
  const map = generateRunMap(0)
  for (const search of [undefined, 'exact']) {
    const violations = validateRunMap(map, { forks: 'distinct', search })
    expect(new Set(violations.map(({ rule }) => rule))).toEqual(new Set(['fork']))
  }
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addScope } from '../../../src/runmap/exact/scope'
import { writeRules } from '../../../src/runmap/exact/write-rules'
import { Variables } from '../../../src/runmap/rules/encoding/variables'
import { Formula } from '../../../src/runmap/sat/formula'
import { constant, FALSE, not } from '../../../src/runmap/sat/literal'
import { brokenRules } from '../oracle'
import { anyRoughCase } from '../rough'
import { upTo } from '../support'
import { specFor } from './support'

const steps = Infinity

test('gates and counts are forced to their true values, from constants and variables alike', () => {
  const input = fc.record({ holds: fc.boolean(), isConstant: fc.boolean() })
  const groups = fc.array(fc.array(input, { maxLength: 5 }), { maxLength: 4 })
  fc.assert(
    fc.property(groups, fc.nat(8), (inputs, cap) => {
      const formula = new Formula()
      const assumed = []
      const literals = inputs.map((group) =>
        group.map(({ holds, isConstant }) => {
          const literal = isConstant ? constant(holds) : formula.variable()
          assumed.push(holds ? literal : not(literal))
          return literal
        }),
      )
      const total = inputs.flat().filter(({ holds }) => holds).length
      const count = formula.count(literals, cap)
      const isOver = formula.variable()
      formula.atMost(cap, literals.flat(), (...clause) => formula.define(isOver, ...clause))
      const truths = [
        [formula.any(literals.flat()), total > 0],
        [formula.all(literals.flat()), total === assumed.length],
        ...upTo(cap + 1).map((amount) => [count.atLeast(amount), total >= amount]),
      ].map(([literal, holds]) => (holds ? literal : not(literal)))
      const canHold = (literal) =>
        formula.solve({ steps, assumed: [...assumed, literal] }) === 'possible'
      expect(truths.filter(canHold)).toEqual(truths)
      expect(truths.map(not).filter(canHold)).toEqual([])
      expect(canHold(not(isOver))).toBe(total <= cap)
    }),
    { numRuns: 200 },
  )
})

/** Whether the clauses of all the rules let this very map be. */
function isSolution(map, options, isTraced) {
  const spec = specFor(options)
  const variables = new Variables(spec, isTraced)
  addScope(variables, 'hubs', [])
  writeRules(variables, { spec }, 'hubs')
  const at = (list, { row, col }) => list.find((item) => item.row === row && item.col === col)
  const present = map.locations.flatMap((location) => {
    const cell = at(variables.cells, location)
    const pathTo = (id) =>
      cell?.exits.find(({ to }) => at([to], map.locations[id]))?.exists ?? FALSE
    return [
      cell?.exists ?? FALSE,
      cell?.is[spec.names.indexOf(location.type)] ?? FALSE,
      ...location.next.map(pathTo),
    ]
  })
  const absent = [...variables.cells, ...variables.paths]
    .map(({ exists }) => exists)
    .filter((exists) => !present.includes(exists))
  const assumed = [...(variables.switches?.keys() ?? []), ...present, ...absent.map(not)]
  return variables.formula.solve({ steps, assumed }) === 'possible'
}

// If the clauses refused a good map, `impossible` would prove nothing.
test('the clauses allow a map exactly if it keeps every rule', () => {
  const verdicts = new Set()
  fc.assert(
    fc.property(anyRoughCase(), fc.boolean(), ({ map, options }, isTraced) => {
      const isGood = brokenRules(map, options).length === 0
      expect(isSolution(map, options, isTraced)).toBe(isGood)
      verdicts.add(isGood)
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
  )
  expect(verdicts.size).toBe(2)
})

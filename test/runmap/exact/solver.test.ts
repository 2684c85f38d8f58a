import fc from 'fast-check'
import Logic from 'logic-solver'
import { describe, expect, test } from 'vitest'
import { FALSE, not, TRUE } from '../../../src/runmap/sat/literal'
import { Solver } from '../../../src/runmap/sat/solver'

const steps = Infinity

/** Literals over variables 1 to `count`. Repeats and both signs of one variable may meet. */
const anyLiterals = (count, minLength, maxLength) =>
  fc.array(fc.integer({ min: 2, max: 2 * count + 1 }), { minLength, maxLength })

function solverOf(count, clauses) {
  const solver = new Solver()
  for (let i = 0; i < count; i++) solver.variable()
  for (const clause of clauses) solver.add(clause)
  return solver
}

/** Every assignment that keeps the clauses, each as a test of a literal. */
function allSolutions(count, clauses) {
  return Array.from(
    { length: 1 << count },
    (_, bits) => (literal) => (((2 * bits + 1) >> (literal >> 1)) & 1) !== (literal & 1),
  ).filter((holds) => clauses.every((clause) => clause.some(holds)))
}

/** `holes + 1` pigeons, no two in one hole: impossible, and hard to prove so. */
function pigeons(holes) {
  const solver = new Solver()
  const row = () => Array.from({ length: holes }, () => solver.variable())
  const birds = Array.from({ length: holes + 1 }, row)
  for (const [i, bird] of birds.entries()) {
    solver.add(bird)
    for (const other of birds.slice(0, i)) {
      for (let hole = 0; hole < holes; hole++) solver.add([not(bird[hole]), not(other[hole])])
    }
  }
  return solver
}

describe('against brute force', () => {
  const COUNT = 8
  const anyClauses = fc.array(anyLiterals(COUNT, 1, 5), { maxLength: 40, size: 'max' })

  test('one solver answers question after question, and each clash is one', () => {
    const round = fc.record({
      added: fc.array(anyLiterals(COUNT, 2, 4), { maxLength: 12, size: 'max' }),
      assumed: anyLiterals(COUNT, 0, 4),
      guesses: anyLiterals(COUNT, 0, 8),
    })
    fc.assert(
      fc.property(fc.array(round, { maxLength: 5 }), (rounds) => {
        const solver = solverOf(COUNT, [])
        const clauses = []
        for (const { added, ...question } of rounds) {
          for (const clause of added) solver.add(clause)
          clauses.push(...added)
          const solutions = allSolutions(COUNT, clauses)
          const canHold = (literals) => solutions.some((holds) => literals.every(holds))
          const status = solver.solve({ steps, ...question })
          expect(status).toBe(canHold(question.assumed) ? 'possible' : 'impossible')
          if (status === 'possible') {
            const holds = (literal) => solver.holds(literal)
            expect(clauses.every((clause) => clause.some(holds))).toBe(true)
            expect(question.assumed.every(holds)).toBe(true)
          } else {
            expect(question.assumed).toEqual(expect.arrayContaining(solver.clash))
            expect(canHold(solver.clash)).toBe(false)
          }
        }
      }),
      { numRuns: 200 },
    )
  })

  test('guesses that are a solution are the solution, and stay so for the next question', () => {
    fc.assert(
      fc.property(anyClauses, fc.nat(), (clauses, pick) => {
        const solutions = allSolutions(COUNT, clauses)
        fc.pre(solutions.length > 0)
        const literals = Array.from({ length: 2 * COUNT }, (_, i) => i + 2)
        const guesses = literals.filter(solutions[pick % solutions.length])
        const solver = solverOf(COUNT, clauses)
        for (const question of [{ guesses }, {}]) {
          expect(solver.solve({ steps, ...question })).toBe('possible')
          expect(literals.filter((literal) => solver.holds(literal))).toEqual(guesses)
        }
      }),
    )
  })
})

test('a partial question settles its guesses, and leaves the rest alone', () => {
  const solver = pigeons(6)
  const [a, b] = [solver.variable(), solver.variable()]
  solver.add([not(a), not(b)])
  expect(solver.solve({ steps: 1000, guesses: [a, b], isPartial: true })).toBe('possible')
  expect([solver.holds(a), solver.holds(b)]).toEqual([true, false])
  expect(solver.solve({ steps: 1000, guesses: [a, b] })).toBe('undecided')
})

test('logic-solver agrees on random formulas at the edge of the possible', () => {
  const COUNT = 60
  const anyClauses = fc.array(fc.noBias(anyLiterals(COUNT, 3, 3)), {
    minLength: 250,
    maxLength: 250,
  })
  const seen = new Set()
  fc.assert(
    fc.property(anyClauses, (clauses) => {
      const peer = new Logic.Solver()
      const named = (literal) => `${literal & 1 ? '-' : ''}v${literal >> 1}`
      for (const clause of clauses) peer.require(Logic.or(clause.map(named)))
      const status = solverOf(COUNT, clauses).solve({ steps })
      expect(status).toBe(peer.solve() ? 'possible' : 'impossible')
      seen.add(status)
    }),
    { numRuns: 16 },
  )
  expect(seen.size).toBe(2)
})

test('constants count as what they are, and an empty clause never holds', () => {
  const solver = solverOf(1, [[FALSE, 2], [TRUE]])
  expect(solver.solve({ steps })).toBe('possible')
  expect([TRUE, FALSE, 2].map((literal) => solver.holds(literal))).toEqual([true, false, true])
  expect(solver.solve({ steps, assumed: [FALSE] })).toBe('impossible')
  solver.add([])
  expect(solver.solve({ steps, assumed: [2] })).toBe('impossible')
  expect(solver.clash).toEqual([])
})

test('a clause gives way to its `unless`', () => {
  const solver = solverOf(1, [])
  solver.add([], 2)
  expect(solver.solve({ steps })).toBe('possible')
  expect(solver.holds(2)).toBe(true)
})

test('a search stops when its steps run out, and the next goes on from what it learnt', () => {
  const solver = pigeons(6)
  const before = solver.steps
  expect(solver.solve({ steps: 20_000 })).toBe('undecided')
  expect(solver.steps - before).toBeGreaterThan(20_000)
  expect(solver.steps - before).toBeLessThan(22_000)
  expect(solver.solve({ steps })).toBe('impossible')
})

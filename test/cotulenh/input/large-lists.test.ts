// Every list and record that the engine takes, long and damaged throughout.
import fc from 'fast-check'
import {
  Board,
  boardToSvg,
  combinePieces,
  describeViolation,
  makeFen,
  pieceName,
  randomSetup,
  START_FEN,
  validateFen,
  validateFreeSetup,
} from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { attempt, thrown } from '../../support/errors'
import { anyJunk } from '../../support/fuzz'
import { runs } from '../../support/mutation'
import { fenOf, piece } from '../support'

const many = (count, value) => Array(count).fill(value)
const keyed = (list) => Object.fromEntries(list.map((value, index) => [`key${index}`, value]))
const tank = (square) => ({ square, piece: piece('T') })

const FAULTS_OF = {
  'entries of makeFen': (count) => thrown(() => makeFen({ pieces: many(count, {}) })).violations,
  'entries of fromSetup': (count) =>
    Board.fromSetup({ pieces: many(count, tank('a1')) }).rejected.map(({ violation }) => violation),
  'options of a board': (count) => thrown(() => new Board(keyed(many(count, 1)))).violations,
  'characters of a FEN': (count) =>
    validateFen(START_FEN.replace('6c4', 'x'.repeat(Math.min(count, 3900)))),
}

test.each(Object.entries(FAULTS_OF))('the %s give 1,000 faults at most', (_, faultsOf) => {
  expect(faultsOf(1000).filter(({ more }) => !more)).toHaveLength(1000)
  for (const count of [1001, 100_000]) {
    const faults = faultsOf(count)
    expect(faults).toHaveLength(1000)
    expect(faults.findIndex(({ more }) => more)).toBe(999)
    expect(faults[999].message).toContain('only the first 1000 violations are listed')
  }
})

test('fromSetup places what is legal after the last fault that it lists', () => {
  const { board } = Board.fromSetup({ pieces: [...many(5000, {}), tank('d1')] })
  expect(board.fen()).toBe(fenOf({ d1: 'T' }))
})

const CALLS = {
  fromSetup: (list) => Board.fromSetup({ pieces: list }).rejected,
  'pieces of fromSetup': (list) =>
    Board.fromSetup({ pieces: list.map((value) => ({ square: 'd1', piece: value })) }).rejected,
  makeFen: (list) => makeFen({ pieces: list.map((square) => ({ square })) }),
  combinePieces,
  carrying: (list) => [new Board().place({ ...piece('T'), carrying: list }, 'd1')],
  'options of an edit': (list) => [new Board().place(piece('T'), 'd1', keyed(list))],
  randomSetup: (list) => randomSetup(1, keyed(list)).pieces(),
  marks: (list) => [boardToSvg(new Board(), { marks: list })],
  skip: (list) => validateFreeSetup(new Board(), { skip: list }),
  'names of a language': (list) => pieceName('t', { pieces: keyed(list) }),
  'sentences of a language': (list) =>
    describeViolation(validateFen('')[0], { sentences: keyed(list) }),
}

test.each(Object.entries(CALLS))('a long damaged list gives a short answer: %s', (_, call) => {
  const entry = fc.oneof(anyJunk(), fc.constantFrom({}, piece('T'), tank('d1'), 'army'))
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 3 }), (entries) => {
      const { value, error } = attempt(() => call(many(3000, entries).flat()))
      expect((error?.violations ?? value ?? []).length).toBeLessThanOrEqual(1000)
      expect(error?.message.length ?? 0).toBeLessThan(5000)
    }),
    runs(8),
  )
})

test('a list of a billion holes is not walked', () => {
  const holes = Array(1e9)
  expect(combinePieces(holes)).toBeUndefined()
  expect(thrown(() => validateFreeSetup(new Board(), { skip: holes })).code).toBe('invalid-options')
})

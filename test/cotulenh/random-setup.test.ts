import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { randomSetup } from 'rulesmith/cotulenh'
import { createRng } from 'rulesmith/rng'
import { expect, test } from 'vitest'
import { dealStart } from '../../src/cotulenh/random-setup'
import { thrown } from '../support/errors'
import { runs } from '../support/mutation'
import { plainAttacks } from './attacks/reference'
import {
  ALL_SQUARES,
  armySize,
  commandersFace,
  count,
  groundOf,
  isHome,
  listed,
  mayBePlaced,
  rankOf,
  TYPES,
  unitsOn,
} from './support'

test.each([
  ['a start', randomSetup],
  ['the start after the last deal', (seed, options) => dealStart(createRng(seed), options, 0)],
])('%s has two complete armies that keep every rule, and no capture', (_, deal) => {
  fc.assert(
    fc.property(anySeed(), fc.boolean(), fc.boolean(), (seed, mirrored, stacks) => {
      const board = deal(seed, { mirrored, stacks })
      expect([...plainAttacks(board, 'r'), ...plainAttacks(board, 'b')]).toEqual([])
      const units = unitsOn(board)
      for (const color of ['r', 'b']) {
        expect(TYPES.map((type) => count(units, color, type))).toEqual(TYPES.map(armySize))
        const stacked = board.pieces(color).filter(({ piece }) => piece.carrying)
        expect(stacks ? [2, 3, 4] : [0]).toContain(stacked.length)
      }
      expect(units.filter(({ heroic, square, color }) => heroic || !isHome(square, color))).toEqual(
        [],
      )
      expect(
        board.pieces().filter(({ square, piece }) => !mayBePlaced(piece.type, square, false)),
      ).toEqual([])
      expect(commandersFace(board)).toBe(false)

      expect(units.filter(({ square }) => [6, 7].includes(rankOf(square)))).toEqual([])
      const rear = units
        .filter(({ type }) => 'ch'.includes(type))
        .map(({ square }) => rankOf(square))
      expect(rear.filter((rank) => rank > 2 && rank < 11)).toEqual([])

      for (const color of ['r', 'b']) {
        const post = board.commanderSquare(color)
        const ahead = (square) => (rankOf(square) - rankOf(post)) * (color === 'r' ? 1 : -1) > 0
        const screens = board
          .pieces(color)
          .filter(({ square }) => square[0] === post[0] && ahead(square))
        expect(screens).not.toEqual([])
      }

      const mirror = units.map((unit) => ({
        ...unit,
        square: unit.square[0] + (13 - rankOf(unit.square)),
      }))
      expect(
        listed(mirror, 'square', 'type').join() === listed(units, 'square', 'type').join(),
      ).toBe(mirrored)
    }),
    runs(),
  )
})

test('follows its seed, and by default neither mirrors nor stacks', () => {
  expect(randomSetup(7).fen()).toBe(randomSetup('7', { mirrored: false, stacks: false }).fen())
  expect(new Set(Array.from({ length: 20 }, (_, seed) => randomSetup(seed).fen())).size).toBe(20)
})

test('leaves a random source untouched when it refuses the options', () => {
  const rng = createRng(1)
  expect(thrown(() => randomSetup(rng, { mirror: true })).code).toBe('invalid-options')
  expect(rng.next()).toBe(createRng(1).next())
})

test.each([{}, { mirrored: true }, { stacks: true }, { mirrored: true, stacks: true }])(
  'starts with %j are varied: all differ, and each type comes on each of its ranks',
  (options) => {
    const boards = Array.from({ length: 150 }, (_, seed) => randomSetup(seed, options))
    expect(new Set(boards.map((board) => board.fen())).size).toBe(boards.length)
    const red = boards.flatMap(unitsOn).filter(({ color }) => color === 'r')
    for (const type of TYPES) {
      const ranks = red.filter((unit) => unit.type === type).map(({ square }) => rankOf(square))
      // From rank 5, these would have their own mirror image in range.
      const front = options.mirrored && 'anf'.includes(type) ? 4 : 5
      const allowed = [1, 2, 3, 4, 5].slice(0, 'ch'.includes(type) ? 2 : front)
      expect(ranks, type).toEqual(expect.arrayContaining(allowed))
    }
    const land = ALL_SQUARES.filter((square) => rankOf(square) <= 5 && groundOf(square) !== 'water')
    expect(red.map(({ square }) => square)).toEqual(expect.arrayContaining(land))
  },
)

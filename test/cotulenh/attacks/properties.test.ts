import fc from 'fast-check'
import { anyBoard, anySquare } from 'rulesmith/arbitraries'
import { attackers, attacks, inCheck, swapSides } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { computed, reactive } from 'vue'
import { runs } from '../../support/mutation'
import { anyBoardWithCommanders, anyColor } from '../arbitraries'
import { boardOf, piece, rankOf } from '../support'
import { other, plainAttacks, plainChecks } from './reference'

test('attacks lists what a plain search finds, in the same order', () => {
  fc.assert(
    fc.property(anyBoard(), anyColor(), (board, color) => {
      expect(attacks(board, color)).toStrictEqual(plainAttacks(board, color))
    }),
    runs(200),
  )
})

test('mirroring the ranks and swapping the colours mirrors the attacks', () => {
  const mirror = (square) => square[0] + (13 - rankOf(square))
  const asSet = (list) => list.map((attack) => JSON.stringify(attack)).sort()
  fc.assert(
    fc.property(anyBoard(), anyColor(), (board, color) => {
      const mirrored = attacks(board, color).map((attack) => ({
        ...attack,
        from: mirror(attack.from),
        to: mirror(attack.to),
      }))
      expect(asSet(attacks(swapSides(board), other(color)))).toEqual(asSet(mirrored))
    }),
    runs(),
  )
})

test('attackers gives the attacks on one square, with infantry on it if it is empty', () => {
  fc.assert(
    fc.property(anyBoard(), anySquare(), anyColor(), (board, square, color) => {
      const before = board.fen()
      const infantry = { type: 'i', color: other(color) }
      // No board holds infantry at sea, so the plain search is handed a stand-in.
      const filled = { get: (at) => board.get(at) ?? (at === square ? infantry : undefined) }
      expect(attackers(board, square, color)).toStrictEqual(
        plainAttacks(filled, color).filter(({ to }) => to === square),
      )
      expect(board.fen()).toBe(before)
    }),
    runs(),
  )
})

test('a side is in check just when its commander can be captured', () => {
  fc.assert(
    fc.property(fc.oneof(anyBoard(), anyBoardWithCommanders()), anyColor(), (board, color) => {
      expect(inCheck(board, color)).toBe(plainChecks(board, color).length > 0)
    }),
    runs(),
  )
})

test('behind a reactive proxy, check is worked out again after an edit', () => {
  const board = reactive(boardOf({ g12: 'c' }))
  const check = computed(() => inCheck(board, 'b'))
  expect(check.value).toBe(false)
  board.place(piece('T'), 'g10')
  expect(check.value).toBe(true)
})

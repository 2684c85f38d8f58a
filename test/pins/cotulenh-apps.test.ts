// What apps store or translate by: the keys of positions, and the reasons of violations.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { cotulenh, createRng } from 'rulesmith'
import { expect, test } from 'vitest'
import { crowdedBoard } from './cotulenh-cases.js'

const { positionKey, REASONS, swapSides } = cotulenh

test('swapSides and positionKey give the pinned text for 200 boards', () => {
  const hash = createHash('sha256')
  for (let seed = 0; seed < 200; seed++) {
    const board = crowdedBoard(createRng(seed), cotulenh)
    board.turn = seed % 2 ? 'b' : 'r'
    const keys = [false, true].map((eitherSide) => positionKey(board, { eitherSide }))
    hash.update([swapSides(board).fen(), ...keys].join('\n'))
  }
  expect(hash.digest('hex').slice(0, 16)).toBe('35a268fadd106742')
})

test('every pinned reason is still there, under its rule', () => {
  const pinned = JSON.parse(readFileSync('test/pins/cotulenh-reasons.json', 'utf8'))
  expect(REASONS).toMatchObject(pinned)
})

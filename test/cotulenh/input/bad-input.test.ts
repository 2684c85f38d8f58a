import { deepStrictEqual } from 'node:assert'
import fc from 'fast-check'
import { anyPiece, anySquare } from 'rulesmith/arbitraries'
import * as cotulenh from 'rulesmith/cotulenh'
import { Board, makeFen, parseFen, RULES, START_FEN, validateFen } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { attempt } from '../../support/errors'
import { anyDamaged, anyJunk, FUZZ_RUNS } from '../../support/fuzz'
import { runs } from '../../support/mutation'
import { anyBusySquare, anyColor, anyCombine, anyType } from '../arbitraries'
import { fenOf, piece } from '../support'

const POSITION = fenOf(
  { a12: 'nf+t', b3: 'NT', c3: 'FTC', d6: 'es', f6: '+G', k1: 'hc' },
  'b - - 10 20 c3:F',
)

test('any text is loaded, or refused with its faults inside it', () => {
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'0119+()/ -cCtTnNrb\n'), maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  )
  const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(3), typed), { maxLength: 4 })
  fc.assert(
    fc.property(fc.constantFrom(START_FEN, POSITION, ''), edits, (sound, changes) => {
      const text = changes.reduce(
        (fen, [at, cut, added]) => fen.slice(0, at) + added + fen.slice(at + cut),
        sound,
      )
      const board = Board.fromFen(POSITION)
      const { error } = attempt(() => board.load(text))
      const faults = validateFen(text)
      const parsed = parseFen(text)
      deepStrictEqual(error?.violations ?? [], faults)
      deepStrictEqual(
        parsed.ok,
        faults.every(({ rule }) => rule !== 'fen-syntax'),
      )
      deepStrictEqual(board.fen(), error ? POSITION : makeFen(parsed.setup))
      for (const { rule, offset, length } of faults) {
        deepStrictEqual(
          [rule in RULES, offset >= 0, offset + length <= text.length],
          [true, true, true],
        )
      }
    }),
    runs(FUZZ_RUNS),
  )
})

/** The arguments of every function and method, each of them sound, damaged or junk. */
function anyCall() {
  const or = (sound) => fc.oneof({ arbitrary: sound, weight: 3 }, anyJunk())
  const data = (sound) => fc.oneof(sound, anyDamaged(sound), anyJunk())
  const square = or(anyBusySquare())
  const color = or(anyColor())
  const type = or(anyType())
  const number = or(fc.nat(20))
  const stack = data(anyPiece())
  const fen = or(fc.constant(START_FEN))
  const board = or(fc.constant(POSITION).map((text) => Board.fromFen(text)))
  const options = data(fc.record({ airForceOnWater: fc.boolean() }))
  const locale = data(
    fc.constantFrom('vi', { fallback: 'vi', pieces: { t: 'tăng' }, sentences: {} }),
  )
  const placing = data(fc.record({ combine: anyCombine() }))
  const dragging = data(fc.record({ combine: anyCombine(), type: anyType() }))
  const pieces = fc.array(fc.record({ square: anySquare(), piece: anyPiece() }), { maxLength: 3 })
  const setup = data(
    fc.record({ pieces, turn: anyColor(), halfMoves: fc.nat(), deploy: fc.constant('c3:F') }),
  )
  return {
    new: [options],
    fromFen: [fen, options],
    fromSetup: [setup, options],
    put: [stack, square, or(fc.boolean())],
    place: [stack, square, placing],
    checkPlace: [stack, square, placing],
    legalSquares: [stack, placing],
    relocate: [square, square, dragging],
    checkRelocate: [square, square, dragging],
    legalTargets: [square, dragging],
    remove: [square, fc.oneof(type, stack)],
    unstack: [square, type],
    setHeroic: [square, or(fc.boolean()), data(fc.record({ type: anyType() }))],
    get: [square, fc.oneof(type, stack)],
    pieces: [color],
    commanderSquare: [color],
    airDefense: [color],
    turn: [color],
    halfMoves: [number],
    moveNumber: [number],
    load: [fen],
    subscribe: [or(fc.constant(() => {}))],
    describeViolation: [
      data(fc.constantFrom(...validateFen(fenOf({ a1: 'T', d1: 'TS' })))),
      locale,
    ],
    pieceName: [type, locale],
    positionKey: [board, data(fc.record({ eitherSide: fc.boolean() }))],
    swapSides: [board],
    validatePlayable: [board],
    attacks: [board, color],
    attackers: [board, square, color],
    inCheck: [board, color],
    algebraic: [number],
    boardToSvg: [
      board,
      data(
        fc.record({
          bottom: anyColor(),
          marks: fc.constant(['a1', { square: 'b2', color: 'red' }]),
          locale,
          squareSize: number,
        }),
      ),
    ],
    boardToText: [board],
    canStayOnSquare: [square, type],
    combinePieces: [data(fc.array(anyPiece(), { maxLength: 3 }))],
    coordsOf: [square],
    flattenPiece: [stack],
    haveCommander: [stack],
    isSquare: [square],
    makeFen: [setup],
    parseFen: [fen],
    randomSetup: [number, data(fc.record({ mirrored: fc.boolean(), stacks: fc.boolean() }))],
    squareAt: [number, number],
    terrainAt: [square],
    validateFen: [fen, options],
    validateFreeSetup: [
      board,
      data(fc.record({ side: anyColor(), complete: fc.boolean(), skip: fc.constant(['army']) })),
    ],
  }
}

function invoke(board, name, args) {
  if (name === 'new') return new Board(...args)
  if (typeof board[name] === 'function') return board[name](...args)
  if (name in board) return Reflect.set(board, name, args[0])
  return (Board[name] ?? Reflect.get(cotulenh, name))(...args)
}

test('any arguments give a coded error, a refusal or a sound board', () => {
  const signatures = anyCall()
  const functions = Object.entries(cotulenh).filter(
    ([name, value]) => typeof value === 'function' && /^[a-z]/.test(name),
  )
  expect(Object.keys(signatures)).toEqual(expect.arrayContaining(functions.map(([name]) => name)))

  const calls = Object.entries(signatures).map(([name, args]) =>
    fc.tuple(fc.constant(name), ...args),
  )
  fc.assert(
    fc.property(fc.oneof(...calls), ([name, ...args]) => {
      const board = Board.fromFen(POSITION)
      const given = fc.stringify(args)
      const { value, error } = attempt(() => invoke(board, name, args))
      deepStrictEqual(fc.stringify(args), given)
      if (/place$|relocate$|unstack|setHeroic|parseFen/i.test(name))
        deepStrictEqual(error, undefined)
      if (value?.ok === false) deepStrictEqual(value.rule in RULES, true)
      if (error || value === false || value?.ok === false) deepStrictEqual(board.fen(), POSITION)
      for (const each of [board, value, value?.board]) {
        if (each instanceof Board) deepStrictEqual(validateFen(each.fen()), [])
      }
    }),
    runs(FUZZ_RUNS * 5),
  )
})

test('a piece that carries itself, or too much, is refused at once', () => {
  const cyclic = piece('T')
  cyclic.carrying = [cyclic, cyclic]
  let deep = piece('T')
  for (let depth = 0; depth < 20_000; depth++) deep = { type: 't', color: 'r', carrying: [deep] }
  const carrying = (count) => ({ ...piece('T'), carrying: Array(count).fill(piece('I')) })
  const message = 'piece carries itself, or has more than 4096 parts'
  for (const bad of [
    cyclic,
    deep,
    carrying(4096),
    { ...piece('T'), carrying: Array(2 ** 32 - 1) },
  ]) {
    expect(new Board().place(bad, 'd3')).toMatchObject({ rule: 'invalid-piece', message })
  }
  expect(new Board().place(carrying(4095), 'd3').rule).toBe('illegal-stack')
})

test('frozen arguments and a frozen board work as others do', () => {
  const board = Object.freeze(new Board(Object.freeze({ airForceOnWater: false })))
  const stack = Object.freeze({
    ...piece('I'),
    carrying: Object.freeze([Object.freeze(piece('T'))]),
  })
  expect(board.place(stack, 'd3', Object.freeze({ combine: true })).piece).toEqual(piece('TI'))
  expect(
    Board.fromSetup(Object.freeze({ pieces: Object.freeze(board.pieces()) })).board.fen(),
  ).toBe(board.fen())
})

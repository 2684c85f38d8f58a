import fc from 'fast-check'
import { anyBoard, anyPiece, anySquare } from 'rulesmith/arbitraries'
import { Board, RULES, START_FEN, validateFen } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { attempt } from '../support/errors'
import { anyJunk } from '../support/fuzz'
import { runs } from '../support/mutation'
import { ruleHolds, ruleIsNamed } from '../support/rules'
import { anyBusySquare, anyCombine, anyHeap, anyPieceOrHeap, anyType } from './arbitraries'
import {
  ALL_SQUARES,
  boardOf,
  fenOf,
  mayBePlaced,
  piece,
  stacked,
  TYPES,
  unitsOf,
  unitsOn,
} from './support'

/** Any board, after a run of edits that try to break it. */
function anyEditedBoard(options = undefined) {
  const square = anyBusySquare()
  const edit = fc.oneof(
    fc.tuple(fc.constant('place'), anyPieceOrHeap(), square, fc.record({ combine: anyCombine() })),
    fc.tuple(
      fc.constant('relocate'),
      square,
      square,
      fc.record({ combine: anyCombine(), type: fc.option(anyType(), { nil: undefined }) }),
    ),
    fc.tuple(fc.constant('unstack'), square, anyType()),
  )
  return fc
    .tuple(anyBoard(options), fc.array(edit, { maxLength: 40, size: 'max' }))
    .map(([board, edits]) => {
      const edited = board.clone()
      for (const [name, ...args] of edits) edited[name](...args)
      return edited
    })
}

test('every rule is one sentence', () => {
  for (const sentence of Object.values(RULES)) expect(sentence).toMatch(/^[A-Z][^.]+\.$/)
  expect(RULES).toSatisfy(Object.isFrozen)
})

ruleHolds(
  'invalid-square',
  'a piece lands only on a1 to k12',
  fc.property(fc.oneof(fc.stringMatching(/^[a-mA`][0-3:]?[0-9]$/), anyJunk()), (square) => {
    const board = new Board()
    expect(board.put(piece('F'), square)).toBe(ALL_SQUARES.includes(square))
    expect(board.pieces().length).toBe(ALL_SQUARES.includes(square) ? 1 : 0)
  }),
  runs(),
)
ruleIsNamed('invalid-square', 'past the last rank', () => new Board().place(piece('T'), 'd13'))

ruleHolds(
  'invalid-piece',
  'only a known type and colour is placed',
  fc.property(
    fc.oneof(anyType(), fc.string({ maxLength: 2 })),
    fc.constantFrom('r', 'b', 'w', 'R', undefined),
    (type, color) => {
      const known = TYPES.includes(type) && (color === 'r' || color === 'b')
      expect(new Board().place({ type, color }, 'c3').rule).toBe(
        known ? undefined : 'invalid-piece',
      )
    },
  ),
  runs(),
)
ruleIsNamed('invalid-piece', 'a red queen', () =>
  new Board().place({ type: 'q', color: 'r' }, 'd3'),
)
ruleIsNamed('invalid-piece', 'a blue queen', () =>
  new Board().place({ type: 'q', color: 'b' }, 'd3'),
)

ruleHolds(
  'invalid-options',
  'an edit is made only with options that it knows',
  fc.property(
    fc.constantFrom('combine', 'combin', 'type'),
    fc.oneof(anyCombine(), anyJunk()),
    (name, value) => {
      const known =
        value === undefined || (name === 'combine' && [true, false, 'auto'].includes(value))
      expect(new Board().place(piece('T'), 'd3', { [name]: value }).ok).toBe(known)
    },
  ),
  runs(),
)
ruleIsNamed('invalid-options', 'a word for combine', () =>
  new Board().place(piece('T'), 'd3', { combine: 'yes' }),
)

ruleHolds(
  'illegal-stack',
  'whatever shares a square is one of the stacks, in its order',
  fc.property(anyEditedBoard(), anyHeap(), (board, heap) => {
    expect(new Board().put(heap, 'c3')).toBe(stacked(unitsOf(heap)) !== undefined)
    const stacks = board.pieces().map((placement) => unitsOf(placement.piece))
    expect(stacks).toEqual(stacks.map(stacked))
  }),
  runs(),
)
ruleIsNamed('illegal-stack', 'a tank that carries a missile', () =>
  new Board().place(piece('TS'), 'd3'),
)
ruleIsNamed('illegal-stack', 'in a FEN', () => validateFen(fenOf({ d3: 'Ti' })))

ruleHolds(
  'terrain',
  'every carrier stands on ground that suits it',
  fc.property(
    fc
      .boolean()
      .chain((airForceOnWater) =>
        fc.tuple(fc.constant(airForceOnWater), anyEditedBoard({ airForceOnWater })),
      ),
    ([airForceOnWater, board]) => {
      const stranded = board
        .pieces()
        .filter(({ square, piece }) => !mayBePlaced(piece.type, square, airForceOnWater))
      expect(stranded).toEqual([])
    },
  ),
  runs(),
)
ruleIsNamed('terrain', 'a navy inland', () => new Board().place(piece('N'), 'f6'))
ruleIsNamed('terrain', 'in a FEN', () => validateFen(fenOf({ b3: 'T' })))

ruleHolds(
  'commander-limit',
  'no side has two commanders',
  fc.property(anyEditedBoard(), (board) => {
    const colors = unitsOn(board)
      .filter(({ type }) => type === 'c')
      .map(({ color }) => color)
    expect(colors).toEqual([...new Set(colors)])
  }),
  runs(),
)
ruleIsNamed('commander-limit', 'one in a tank', () => boardOf({ d3: 'TC' }).place(piece('C'), 'e3'))
ruleIsNamed('commander-limit', 'in a FEN', () => validateFen(fenOf({ d3: 'c', e3: 'hc' })))

ruleHolds(
  'no-piece',
  'only a piece that is there can be edited',
  fc.property(anyPiece(), anyType(), (stack, type) => {
    const board = new Board()
    board.put(stack, 'c3')
    const there = unitsOf(stack).some((unit) => unit.type === type)
    expect(board.setHeroic('c3', true, { type }).ok).toBe(there)
    expect(board.checkRelocate('c3', 'c4', { type }).ok).toBe(there)
    expect(board.unstack('c3', type).ok).toBe(there)
  }),
  runs(),
)
ruleIsNamed('no-piece', 'an empty square', () => new Board().relocate('d3', 'd4'))

ruleHolds(
  'same-square',
  'no piece is dragged onto itself',
  fc.property(anyPiece(), anySquare(), anyCombine(), (stack, square, combine) => {
    const board = new Board()
    board.put(stack, square)
    expect(board.relocate(square, square, { combine }).ok).toBe(false)
    expect(board.legalTargets(square, { combine })).not.toContain(square)
  }),
  runs(),
)
ruleIsNamed('same-square', 'a drag that goes nowhere', () =>
  boardOf({ d3: 'T' }).relocate('d3', 'd3'),
)

function isWellFormed(fen) {
  // A space in the ranks is passed over, unless it may have been a + before a piece.
  const joined = fen
    .trim()
    .replace(/^[^rb]*(?= [rb])/, (ranks) => ranks.replace(/ +(?=[\d+)/])/g, ''))
  const [field, ...rest] = joined.split(/\s+/)
  const letter = '\\+?[citmeagsfnh]'
  const square = new RegExp(`${letter}|\\+\\([citmeagsfnh](${letter})*\\)|\\((${letter})+\\)`, 'gi')
  const ranks = field
    .split('/')
    .map((rank) =>
      rank
        .replace(square, '\n')
        .replace(/\d+/g, (gap) => (/^([1-9]|1[01])$/.test(gap) ? '\n'.repeat(gap) : '?')),
    )
  const fields = [/^[rb]$/i, /^-$/, /^-$/, /^\d+$/, /^0*[1-9]\d*$/]
  return (
    ranks.length === 12 &&
    ranks.every((rank) => /^\n{11}$/.test(rank)) &&
    rest.every((text, i) => fields[i]?.test(text))
  )
}

ruleHolds(
  'fen-syntax',
  'a mistyped FEN is read if it still fits the grammar, and otherwise not',
  fc.property(
    anyBoard(),
    fc.nat(),
    fc.nat(2),
    fc.string({ unit: fc.constantFrom(...'01259+()/ -tTbx'), maxLength: 2 }),
    (board, place, cut, typed) => {
      const fen = board.fen()
      const at = place % fen.length
      const mistyped = fen.slice(0, at) + typed + fen.slice(at + cut)
      const read = validateFen(mistyped).every(({ rule }) => rule !== 'fen-syntax')
      // A word before the ranks, or what follows the move number, may be other text.
      const inner = mistyped.replace(/^[^/\s]* /, '').replace(/(- - \d+ \d+)[\s/](?!\d).*/, '$1')
      if (read) expect([mistyped, inner].some(isWellFormed), mistyped).toBe(true)
      else expect(isWellFormed(mistyped), mistyped).toBe(false)
    },
  ),
  runs(500),
)
ruleIsNamed('fen-syntax', 'white to move', () => validateFen(fenOf({}, 'w')))

ruleHolds(
  'limit-exceeded',
  'a FEN loads up to 4,096 characters',
  fc.property(fc.integer({ min: 4090, max: 4100 }), (length) => {
    const { error } = attempt(() => Board.fromFen(START_FEN.padEnd(length)))
    expect(error?.code).toBe(length > 4096 ? 'limit-exceeded' : undefined)
  }),
  runs(),
)
ruleIsNamed('limit-exceeded', 'one character more', () => validateFen(START_FEN.padEnd(4097)))

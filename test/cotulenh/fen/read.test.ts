import fc from 'fast-check'
import { anyBoard } from 'rulesmith/arbitraries'
import { Board, makeFen, parseFen, START_FEN, validateFen } from 'rulesmith/cotulenh'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { ANY_CAUSE, boardOf, fenOf, piece } from '../support'

/** An otherwise empty board with this text for rank 9. */
const withRank = (text) => `11/11/11/${text}/11/11/11/11/11/11/11/11 r - - 0 1`
const marked = (fen, { offset, length }) => fen.slice(offset, offset + length)

test('the start position has red at the bottom, in upper case', () => {
  const board = Board.fromFen(START_FEN)
  expect(board.pieces()).toHaveLength(38)
  expect(['g1', 'b2', 'c5', 'g12', 'k8'].map((square) => board.get(square))).toStrictEqual(
    [...'CNIci'].map(piece),
  )
  expect(board.fen()).toBe(START_FEN)
})

test('any board survives its FEN, by load and by parseFen', () => {
  fc.assert(
    fc.property(anyBoard(), (board) => {
      const fen = board.fen()
      expect(Board.fromFen(fen).toSetup()).toStrictEqual(board.toSetup())
      expect(parseFen(fen)).toStrictEqual({ ok: true, setup: board.toSetup() })
      expect(makeFen(board.toSetup())).toBe(fen)
    }),
    runs(),
  )
})

describe('a FEN as people paste it', () => {
  const position = fenOf({ a12: 'nf', k12: '+c', c3: 'T+I', k1: 'C' }, 'b - - 12 34')

  test.each([
    ['space around it', (fen) => `  ${fen} `],
    ['line ends', (fen) => `\n${fen}\r\n\r\n`],
    ['a byte-order mark', (fen) => `\uFEFF${fen}`],
    ['several spaces', (fen) => fen.replaceAll(' ', '   ')],
    ['tabs', (fen) => fen.replaceAll(' ', '\t')],
    ['no-break spaces', (fen) => fen.replaceAll(' ', '\u00a0')],
    ['a capital for the turn', (fen) => fen.replace(' b ', ' B ')],
    ['a padded counter', (fen) => fen.replace(' 34', ' 034')],
    ['a stack in another order', (fen) => fen.replace('(nf)', '(fn)')],
    ['a + before the stack', (fen) => fen.replace('(T+I)', '+(IT)')],
    ['a stack of one', (fen) => fen.replace('10C', '10(C)').replace('+c', '(+c)')],
  ])('is read with %s', (_, paste) => {
    expect(paste(position)).not.toBe(position)
    expect(Board.fromFen(paste(position)).fen()).toBe(position)
    expect(makeFen(parseFen(paste(position)).setup)).toBe(position)
  })

  test.each([
    ['', 'r - - 0 1'],
    ['R', 'r - - 0 1'],
    ['b', 'b - - 0 1'],
    ['b -', 'b - - 0 1'],
    ['b - -', 'b - - 0 1'],
    ['b - - 5', 'b - - 5 1'],
  ])('has its last fields filled in after "%s"', (fields, full) => {
    expect(Board.fromFen(fenOf({ k1: 'C' }, fields).trim()).fen()).toBe(fenOf({ k1: 'C' }, full))
  })
})

describe('a deployment in progress', () => {
  const deploying = fenOf({ c3: 'NFT', g1: 'C' }, 'r - - 3 4 c3:(NF):T>c5...')

  test('is written back while nothing changes', () => {
    const board = Board.fromFen(deploying)
    board.place(piece('N'), 'g4')
    board.relocate('c3', 'g4')
    board.checkRelocate('c3', 'c4')
    board.legalTargets('c3')
    board.put(piece('C'), 'g1')
    board.setHeroic('g1', false)
    board.remove('h1')
    board.turn = 'r'
    const copies = [board, board.clone(), Board.fromSetup(board.toSetup()).board]
    for (const copy of copies) expect(copy.fen()).toBe(deploying)
    expect(makeFen(parseFen(deploying).setup)).toBe(deploying)
  })

  test.each([
    ['put', (board) => board.put(piece('T'), 'g4')],
    ['relocate', (board) => board.relocate('g1', 'g2')],
    ['remove', (board) => board.remove('g1')],
    ['unstack', (board) => board.unstack('c3', 't')],
    ['setHeroic', (board) => board.setHeroic('g1', true)],
    ['turn', (board) => Object.assign(board, { turn: 'b' })],
    ['halfMoves', (board) => Object.assign(board, { halfMoves: 0 })],
    ['moveNumber', (board) => Object.assign(board, { moveNumber: 5 })],
    ['clear', (board) => board.clear()],
    ['load', (board) => board.load(START_FEN)],
  ])('ends with %s', (_, edit) => {
    const board = Board.fromFen(deploying)
    edit(board)
    expect(board.fen().split(' ')).toHaveLength(6)
    expect(board.toSetup()).not.toHaveProperty('deploy')
  })
})

describe('a fault of syntax has its cause and its place', () => {
  function expectFault(text, message, at) {
    const fen = `\uFEFF ${text}`
    const faults = validateFen(fen)
    expect(faults).toMatchObject([{ rule: 'fen-syntax', message }])
    expect(marked(fen, faults[0])).toBe(at)
    expect(parseFen(fen)).toEqual({ ok: false, ...faults[0] })
    expect(thrown(() => Board.fromFen(fen))).toMatchObject({
      code: 'invalid-fen',
      violations: faults,
    })
  }

  test.each([
    ['12', '12 squares, not 11', '12'],
    ['11T', '12 squares, not 11', '11T'],
    ['T9', '10 squares, not 11', 'T9'],
    ['1', '1 square, not 11', '1'],
    ['', '0 squares, not 11', ''],
    ['3x7', 'an unexpected character: "x"', 'x'],
    ['3+x7', 'an unexpected character: "x"', '+x'],
    ['3~7', 'an unexpected character: "~"', '~'],
    ['3:7', 'an unexpected character: ":"', ':'],
    ['3(Tx)7', 'an unexpected character: "x"', '(Tx)'],
    ['3\u2800T7', 'an unexpected character: "\u2800" (U+2800)', '\u2800'],
    ['3\x077', 'an unexpected character: "\\u0007"', '\x07'],
    ['3\u04217', 'an unexpected character: "\u0421" (U+0421)', '\u0421'],
    ['3🚢7', 'an unexpected character: "🚢" (U+1F6A2)', '🚢'],
    ['011', 'an unexpected character: "0"', '0'],
    ['3()7', 'an empty stack', '()'],
    ['3(TI1)7', 'a digit in a stack', '(TI1)'],
    ['3(T1)7', 'a digit in a stack', '(T1)'],
    ['3+8', 'a + with no piece after it', '+'],
    ['11+', 'a + with no piece after it', '+'],
    ['3(T+)7', 'a + with no piece after it', '(T+)'],
    ['3++T7', 'a + with no piece after it', '++T'],
    ['3+(+TI)7', 'a + with no piece after it', '+(+TI)'],
    ['3(TI7', 'an unmatched parenthesis', '(TI7'],
    ['3T)7', 'an unmatched parenthesis', ')'],
    ['3(F(TI)7', 'an unmatched parenthesis', '(F(TI)'],
  ])('in the rank %j', (rank, cause, at) => {
    expectFault(withRank(rank), `rank 9 has ${cause}`, at)
  })

  test.each([
    ['w', 'the side to move must be r or b, not "w"', 'w'],
    ['red - - 0 1', 'the side to move must be r or b, not "red"', 'red'],
    ['r KQ', 'the third field must be -, not "KQ"', 'KQ'],
    ['r - e3 0 1', 'the fourth field must be -, not "e3"', 'e3'],
    [
      'r - - -1 1',
      'the half-move clock must be a whole number from 0 to 9007199254740991, not "-1"',
      '-1',
    ],
    [
      'r - - 1e3 1',
      'the half-move clock must be a whole number from 0 to 9007199254740991, not "1e3"',
      '1e3',
    ],
    [
      'r - - x 1',
      'the half-move clock must be a whole number from 0 to 9007199254740991, not "x"',
      'x',
    ],
    [
      'r - - 0 0',
      'the move number must be a whole number from 1 to 9007199254740991, not "0"',
      '0',
    ],
    [
      'r - - 0 1x',
      'the move number must be a whole number from 1 to 9007199254740991, not "1x"',
      '1x',
    ],
    [
      'r - - 0 9007199254740992',
      'the move number must be a whole number from 1 to 9007199254740991, not "9007199254740992"',
      '9007199254740992',
    ],
    [
      'r - - 0 1 a3 b c',
      'there is other text after the FEN: "a3" is not a deployment such as c3:N:T>c5',
      'a3',
    ],
    ['r - - 0 1 c3:T b c', 'there is other text after the FEN: "b"', 'b'],
    ['\u0433', 'the side to move must be r or b, not "\u0433" (U+0433)', '\u0433'],
  ])('in the fields %j', (fields, message, at) => {
    expectFault(fenOf({}, fields), message, at)
  })

  test.each([
    [1, 'a FEN must have 12 ranks, not 1'],
    [8, 'this has 8 ranks: is it a chess FEN?'],
    [11, 'a FEN must have 12 ranks, not 11'],
    [13, 'a FEN must have 12 ranks, not 13'],
  ])('in %i ranks', (count, cause) => {
    const ranks = Array(count).fill('T9N').join('/')
    expectFault(`${ranks} r`, cause, ranks)
  })

  test('in a + that a URL turned into a space', () => {
    const fen = new URLSearchParams(`fen=${withRank('3+T7')}`).get('fen')
    expectFault(
      fen,
      'rank 9 has a space before a piece: was it a + in a URL, or a line break?',
      ' ',
    )
  })

  test('in a field too many before the turn', () => {
    expect(validateFen(fenOf({}, 'x r - - 0 1'))[0].message).toBe(
      'the side to move must be r or b, not "x"',
    )
  })

  test.each([
    ['', '""'],
    [' \n', '" \\n"'],
    [null, 'null'],
    [42, '42'],
  ])('in %j', (text, shown) => {
    expect(validateFen(text)).toEqual([
      {
        rule: 'fen-syntax',
        message: `a FEN must be text with 12 ranks, not ${shown}`,
        offset: 0,
        length: 0,
        reason: 'no-fen',
        params: { given: shown },
      },
    ])
  })
})

describe('validateFen', () => {
  test('names every fault in the order of the text, with its square', () => {
    const fen = `\n ${fenOf({ a12: 'T', g12: 'c', f9: 'x', h9: 'N', d5: 'Ti', e2: 'hc', k1: '+c' }, 'w - - 0 0')}`
    const faults = validateFen(fen)
    expect(faults.map((fault) => [fault.rule, marked(fen, fault), fault.square])).toEqual([
      ['terrain', 'T', 'a12'],
      ['fen-syntax', 'x', 'f9'],
      ['terrain', 'N', 'h9'],
      ['illegal-stack', '(Ti)', 'd5'],
      ['commander-limit', '(hc)', 'e2'],
      ['commander-limit', '+c', 'k1'],
      ['fen-syntax', 'w', undefined],
      ['fen-syntax', '0', undefined],
    ])
    expect(thrown(() => new Board().load(fen)).violations).toEqual(faults)
  })

  test('blames no piece for its square in a rank of the wrong length', () => {
    const fen = '10N/T9/x10/T11/Tx11/11/11/11/11/11/11/11'
    expect(validateFen(fen).map((fault) => [fault.rule, marked(fen, fault), fault.square])).toEqual(
      [
        ['terrain', 'N', 'k12'],
        ['fen-syntax', 'T9', undefined],
        ['fen-syntax', 'x', 'a10'],
        ['fen-syntax', 'T11', undefined],
        ['fen-syntax', 'x', 'b8'],
      ],
    )
  })

  test('puts what is past the end of a rank on no square', () => {
    const faults = validateFen('11xTC/11/11/11/11/11/11/11/11/11/11/6C4')
    expect(faults.map(({ rule, square }) => [rule, square])).toEqual([['fen-syntax', undefined]])
  })

  test('takes the options of a board', () => {
    const fen = fenOf({ a1: 'F' })
    expect(validateFen(fen)).toEqual([])
    expect(validateFen(fen, { airForceOnWater: false })).toMatchObject([{ rule: 'terrain' }])
    expect(thrown(() => boardOf({ a1: 'F' }, { airForceOnWater: false })).code).toBe('invalid-fen')
  })

  test('does not read a text past the limit', () => {
    const message = 'a FEN must have at most 4096 characters, not 5000'
    expect(parseFen(START_FEN.padEnd(5000))).toMatchObject({ ok: false, message })
    expect(validateFen(' '.repeat(5000))).toEqual([
      { rule: 'limit-exceeded', message, offset: 0, length: 5000, ...ANY_CAUSE },
    ])
  })
})

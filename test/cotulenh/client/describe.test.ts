import { readFileSync } from 'node:fs'
import {
  Board,
  describeViolation,
  PIECE_NAMES,
  pieceName,
  REASONS,
  RULES,
  START_FEN,
  validateFen,
  validateFreeSetup,
  validatePlayable,
} from 'rulesmith/cotulenh'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { boardOf, fenOf, piece, TYPES } from '../support'

const board = () => boardOf({ g1: 'C', a1: 'NT' })
const placing = (given, square = 'd3', options = undefined) => board().place(given, square, options)
const inRank = (text) => validateFen(START_FEN.replace('3a2s2a1', text))
const inFields = (fields) => validateFen(fenOf({}, fields))
const inSetup = (letters, options = undefined) => validateFreeSetup(boardOf(letters), options)
const twice = { square: 'd3', piece: piece('T') }

/** For each reason, what a call that runs into it gives. */
const ANSWERS = {
  'not-a-square': placing(piece('T'), 'z9'),
  'not-a-piece': placing(7),
  'not-a-type': placing({ type: 'q', color: 'r' }),
  'not-a-color': placing({ type: 't', color: 'w' }),
  'bad-heroic': board().setHeroic('g1', 1),
  'bad-carrying': placing({ ...piece('T'), carrying: 'i' }),
  'too-many-parts': placing({ ...piece('T'), carrying: Array(5000) }),
  'not-options': placing(piece('T'), 'd3', true),
  'unknown-option': placing(piece('T'), 'd3', { combin: true }),
  'bad-option': placing(piece('T'), 'd3', { combine: 1 }),
  'mixed-colors': placing(piece('Ti')),
  'type-twice': placing(piece('TT')),
  'no-such-stack': placing(piece('TS')),
  'needs-land': placing(piece('T'), 'a2'),
  'needs-water': placing(piece('N')),
  'left-at-sea': board().unstack('a1', 'n'),
  'air-force-at-sea': validatePlayable(boardOf({ a1: 'f' })),
  'second-commander': placing(piece('C')),
  'empty-square': board().relocate('d3', 'd4'),
  'no-such-piece': board().unstack('a1', 'i'),
  'already-there': board().relocate('g1', 'g1'),
  'listed-twice': Board.fromSetup({ pieces: [twice, twice] }).rejected[0].violation,
  'fen-too-long': thrown(() => Board.fromFen(START_FEN.padEnd(5000))).violations,
  'no-fen': validateFen(''),
  'several-fens': validateFen(START_FEN + START_FEN),
  'text-before': validateFen(`T9/${START_FEN}`),
  'text-after': inFields('r - - 0 1 c3:T ok'),
  'space-in-ranks': inRank('3 a7'),
  'chess-fen': validateFen('8/8/8/8/8/8/8/8'),
  'rank-count': validateFen('11/11'),
  'rank-length': inRank('9'),
  'unknown-character': inRank('x10'),
  'lone-parenthesis': inRank('10(t'),
  'lone-plus': inRank('11+'),
  'digit-in-stack': inRank('10(t1)'),
  'empty-stack': inRank('10()'),
  'bad-turn': inFields('w'),
  'not-a-dash': inFields('r - e3'),
  'bad-half-moves': inFields('r - - x'),
  'bad-move-number': inFields('r - - 0 0'),
  'bad-deployment': inFields('r - - 0 1 c3'),
  'no-commander': validatePlayable(board()),
  'starts-as-hero': inSetup({ d3: '+T' }),
  'too-many': inSetup({ d3: 'S', d4: 'S' }),
  'too-few': inSetup({ g1: 'C', d3: 'I' }, { complete: true }),
  'wrong-half': inSetup({ d3: 'a' }),
  'facing-commanders': inSetup({ g1: 'C', g12: 'c' }),
  'opponents-piece': inSetup({ d9: 'e' }, { side: 'r' }),
  'left-in-check': validatePlayable(boardOf({ g10: 'T', g12: 'c' })),
  'starts-in-check': inSetup({ d5: 'C', d8: 'a' }),
}
const violationFor = (reason) => [ANSWERS[reason]].flat().find((each) => each.reason === reason)

test('every rule has a reason', () => {
  expect(new Set(Object.values(REASONS))).toEqual(new Set(Object.keys(RULES)))
})

describe.each(Object.entries(REASONS))('%s', (reason, rule) => {
  const violation = violationFor(reason)

  test(`breaks ${rule}, and its params alone give both wordings`, () => {
    expect(violation).toMatchObject({ rule, reason })
    const sent = JSON.parse(JSON.stringify({ rule, message: '', reason, params: violation.params }))
    expect(sent.params).toStrictEqual(violation.params)
    expect(describeViolation(sent, 'en')).toBe(violation.message)

    const vietnamese = describeViolation(sent, 'vi')
    expect(vietnamese).toMatch(/[\u00e0-\u1ef9]/)
    expect(vietnamese).not.toMatch(/undefined|object|\b(the|must|not|is|red|blue)\b/)
    expect(vietnamese.normalize('NFC')).toBe(vietnamese)
    const { square = '', type } = violation.params
    expect(vietnamese).toContain(square)
    expect(vietnamese).toContain(type ? pieceName(type, 'vi') : '')
  })
})

test('every reason reads as in wordings.txt', async () => {
  const entries = Object.keys(REASONS).map((reason) => {
    const violation = violationFor(reason)
    const wordings = ['en', 'vi'].map((locale) => describeViolation(violation, locale))
    return [`${reason} ${JSON.stringify(violation.params)}`, ...wordings].join('\n  ')
  })
  await expect(`${entries.join('\n')}\n`).toMatchFileSnapshot('wordings.txt')
})

test('a tank placed at sea and a tank left at sea read differently', () => {
  expect(
    ['needs-land', 'left-at-sea'].map((reason) => describeViolation(violationFor(reason), 'vi')),
  ).toEqual([
    'không thể đặt xe tăng ở ô a2: quân này phải đứng trên đất liền',
    'không thể bỏ lại xe tăng giữa biển ở ô a1',
  ])
})

test('each piece has its name in both languages', () => {
  expect(TYPES.map((type) => pieceName(type))).toEqual(TYPES.map((type) => PIECE_NAMES[type]))
  expect(TYPES.map((type) => pieceName(type, 'vi')).join(', ')).toBe(
    'tư lệnh, bộ binh, xe tăng, dân quân, công binh, pháo binh, cao xạ, tên lửa, không quân, hải quân, sở chỉ huy',
  )
})

describe("a game's own language", () => {
  const french = {
    pieces: { t: 'char', n: undefined },
    sentences: { 'needs-land': ({ type, square }, names) => `pas de ${names[type]} en ${square}` },
  }

  test('is used where it has words, and English elsewhere', () => {
    expect(describeViolation(violationFor('needs-land'), french)).toBe('pas de char en a2')
    expect(describeViolation(violationFor('needs-water'), french)).toBe(
      violationFor('needs-water').message,
    )
    expect([pieceName('t', french), pieceName('n', french)]).toEqual(['char', 'navy'])
  })

  test.each([
    ['en', 'tank and artillery, heavy cannot'],
    ['vi', 'tank và artillery, heavy không'],
  ])('keeps a comma in the name of a piece in %s', (fallback, start) => {
    const refusal = boardOf({ d3: 'T' }).place(piece('A'), 'd3', { combine: true })
    const pieces = { t: 'tank', a: 'artillery, heavy' }
    expect(describeViolation(refusal, { fallback, pieces })).toContain(start)
  })

  test('may change one term of Vietnamese', () => {
    const own = { fallback: 'vi', pieces: { n: 'tàu chiến' } }
    expect(describeViolation(violationFor('needs-water'), own)).toMatch(/^không thể đặt tàu chiến /)
  })

  test.each([
    ['fr', 'locale'],
    [{ fallback: 'fr' }, 'locale.fallback'],
    [{ pieces: { tank: 'char' } }, 'locale.pieces'],
    [{ sentences: { terrain: () => '' } }, 'locale.sentences'],
    [{ sentences: { 'needs-land': 'non' } }, 'locale.sentences'],
    [{ sentence: {} }, 'locale'],
  ])('is refused if it is %j', (locale, path) => {
    expect(thrown(() => describeViolation(violationFor('needs-land'), locale))).toMatchObject({
      code: 'invalid-argument',
      violations: [{ path }],
    })
  })

  test.each([
    [{ pieces: [] }, 'locale.pieces must be an object, not an array of length 0'],
    [{ pieces: { t: 7 } }, 'locale.pieces.t must be a string, not 7'],
    [
      { sentences: { terrain: () => '' } },
      'a key of locale.sentences must be a reason from REASONS, not "terrain"',
    ],
  ])('has its bad entry named: %j', (locale, message) => {
    const error = thrown(() => describeViolation(violationFor('needs-land'), locale))
    expect(error.message).toBe(message)
  })
})

test('a violation with no known reason gives its message', () => {
  const [mistake] = thrown(() => board().pieces('w')).violations
  expect(describeViolation(mistake, 'vi')).toBe('color must be r or b, not "w"')
  expect(describeViolation({ rule: 'terrain', message: 'new', reason: 'constructor' })).toBe('new')
})

test('what is no violation is refused', () => {
  for (const value of [placing(piece('T')), { ...violationFor('needs-land'), params: undefined }]) {
    expect(thrown(() => describeViolation(value, 'vi')).code).toBe('invalid-argument')
  }
})

test('the manual lists every reason with its params', () => {
  const rows = readFileSync('docs/cotulenh-apps.md', 'utf8').split('\n')
  for (const reason of Object.keys(REASONS)) {
    const row = rows.find(
      (line) => line.startsWith('|') && line.split('|')[2].includes(`\`${reason}\``),
    )
    const listed = row?.split('|')[3].match(/\w+/g)
    expect(new Set(listed), reason).toEqual(new Set(Object.keys(violationFor(reason).params)))
  }
})

test.each([
  [{ reason: 'empty-square', params: { square: 'a1' } }, 'Pass the whole violation'],
  [new Board().place(piece('T'), 'd3'), 'nothing was refused'],
  [undefined, 'must be a violation or a refused verdict, not undefined'],
])('the mistake in passing %j is named', (value, words) => {
  expect(thrown(() => describeViolation(value, 'vi'))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining(words),
  })
})

test.each([
  [{}, 'một đối tượng'],
  [[1, 2], 'một mảng có 2 phần tử'],
  [new Map(), 'một giá trị kiểu Map'],
  ['an object', '"an object"'],
])('the bad value %o is described in Vietnamese', (value, words) => {
  const refusals = [
    new Board().place(piece('T'), value),
    ...['type', 'color', 'heroic'].map((field) =>
      new Board().place({ ...piece('T'), [field]: value }, 'd3'),
    ),
  ]
  for (const refusal of refusals) {
    expect(describeViolation(refusal, 'vi').split('không phải ')[1]).toBe(words)
  }
})

test('three pieces are listed with a comma', () => {
  const refusal = new Board().place(piece('TIM'), 'd3')
  expect(describeViolation(refusal, 'vi')).toMatch(/^xe tăng, bộ binh và dân quân không/)
})

import fc from 'fast-check'
import { anyBoard } from 'rulesmith/arbitraries'
import { Board, makeFen, parseFen, START_FEN, validateFen } from 'rulesmith/cotulenh'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { fenOf } from '../support'

const LETTERS = { a12: 'n+f', k12: '+c', c3: 'T+I', k1: '+C' }
const PLAIN = fenOf(LETTERS, 'b - - 12 34')
/** Its deployment has the underscore of a capture from afar, and a hero's plus. */
const DEPLOYING = fenOf(LETTERS, 'r - - 0 1 c3:T:+I>_c4...')

const [RANKS] = START_FEN.split(' ')

const underscored = (fen) => fen.replaceAll(' ', '_')
const inserted = (text, at, added) => text.slice(0, at) + added + text.slice(at)
const marked = (text, { offset, length }) => text.slice(offset, offset + length)

const PASTINGS = Object.entries({
  'underscores for spaces': underscored,
  'pluses for spaces': (fen) => fen.replaceAll(' ', '+'),
  'percent escapes': encodeURIComponent,
  'percent escapes for spaces': encodeURI,
  'percent escapes twice over': (fen) => encodeURIComponent(encodeURIComponent(fen)),
  'an escaped no-break space': (fen) => encodeURIComponent(fen.replace(' ', '\u00a0')),
  'a query string': (fen) => `${new URLSearchParams({ fen })}`,
  'a link': (fen) => `https://example.com/a/b?${new URLSearchParams({ x: 1, fen, y: 2 })}#top`,
  'a link with a fragment': (fen) => `https://example.com/#fen=${underscored(fen)}`,
  "a link's path": (fen) => `https://example.com/fen/2/${underscored(fen)}?side=b#top`,
  'a path with no host': (fen) => `/game/${underscored(fen)}`,
  'a relative link': (fen) => `[open](../${underscored(fen)})`,
  'a relative path': (fen) => `<a href="editor/${underscored(fen)}">Open</a>`,
  'a port': (fen) => `localhost:3000/${underscored(fen)}`,
  'a JSON field before a side': (fen) => JSON.stringify({ board: fen, r: 1 }),
  'a link that shows it': (fen) => `[${fen}](https://example.com/${underscored(fen)})`,
  'a comment sign': (fen) => `// ${fen}`,
  'a Markdown link': (fen) => `See [puzzle 3/10](https://example.com/${underscored(fen)}).`,
  'an HTML link': (fen) => `<a href="/?fen=${encodeURIComponent(fen)}&amp;b=1">Open</a>`,
  'HTML entities': (fen) => `<p>${fen.replaceAll('>', '&gt;').replaceAll('/', '&#x2F;')}</p>`,
  'a tag around each field': (fen) => `<b>${fen.replaceAll(' ', '</b><b>')}</b>`,
  'a fence with a language': (fen) => `\`\`\`text\n${fen}\n\`\`\``,
  'a fence of tildes': (fen) => `~~~fen\n${fen}\n~~~`,
  'a quote of several lines': (fen) => `> ${fen.replaceAll(' ', '\n> ')}`,
  'a JSON field': (fen) => JSON.stringify({ url: 'https://a.b/c/d', start: `${fen}\n`, id: 7 }),
  'a title': (fen) => `Thế cờ 3/10: ${fen}`,
  'a Chinese label': (fen) => `第3局，局面：${fen}`,
  'a label with a full-width colon': (fen) => `FEN：${fen}`,
  'Japanese quotes': (fen) => `この局面は「${fen}」です`,
  'Chinese text after it': (fen) => `${fen}，谢谢`,
  'an emoji before it': (fen) => `😀 ${fen}`,
  'a line number': (fen) => `12 ${fen}`,
  'a sentence around it': (fen) => `In the game ${fen} red wins 1/2 the time.`,
  parentheses: (fen) => `(${fen})`,
  'a PGN tag': (fen) => `[FEN "${fen}"]`,
  'a PGN tag with curly quotes': (fen) => `[FEN \u201c${fen}\u201d]`,
  'a whole PGN': (fen) => `[SetUp "1"]\r\n[FEN "${fen}"]\r\n[Result "1/2-1/2"]\r\n\r\n1. Ic4`,
  'a label': (fen) => `FEN: ${fen}`,
  'a label and no space': (fen) => `fen:${fen}`,
  'a bold label': (fen) => `**FEN:** \`${fen}\``,
  'an engine command': (fen) => `position fen ${fen}`,
  'double quotes': JSON.stringify,
  'single quotes and a comma': (fen) => `  '${fen}',\n`,
  'curly quotes and a full stop': (fen) => `\u2018${fen}\u2019.`,
  'a code fence': (fen) => `\`\`\`\n${fen}\n\`\`\``,
  'JSON with escaped slashes': (fen) => JSON.stringify({ fen }).replaceAll('/', '\\/'),
  'en dashes': (fen) => fen.replaceAll('-', '\u2013'),
  'em dashes': (fen) => fen.replaceAll('-', '\u2014'),
  'minus signs': (fen) => fen.replaceAll('-', '\u2212'),
  'marks of direction': (fen) => `\u202a${fen}\u202c`,
  'a zero-width space after each slash': (fen) => fen.replaceAll('/', '/\u200b'),
  'a line for each rank': (fen) => fen.replaceAll('/', '/\n  '),
  'all at once': (fen) => `\uFEFFFEN: "${inserted(fen, 9, '\r\n').replaceAll(' -', '_\u2013')}"\n`,
})

describe.each(PASTINGS)('a FEN with %s', (_, paste) => {
  test.each([PLAIN, DEPLOYING, START_FEN])('is read: %$', (fen) => {
    expect(Board.fromFen(paste(fen)).fen()).toBe(fen)
    expect(makeFen(parseFen(paste(fen)).setup)).toBe(fen)
  })

  test('has its faults marked in the text as pasted', () => {
    const text = paste(fenOf({ a12: 'T', d5: 'x', k1: 'N' }, 'r - - 0 0'))
    expect(validateFen(text).map((fault) => [fault.reason, marked(text, fault)])).toEqual([
      ['needs-land', 'T'],
      ['unknown-character', 'x'],
      ['needs-water', 'N'],
      ['bad-move-number', '0'],
    ])
  })
})

test.each(PASTINGS.filter(([name]) => !name.includes('sentence')))(
  'a FEN with %s is read without its last fields too',
  (_, paste) => {
    for (const fields of ['', ' b', ' b - -', ' b - - 5']) {
      expect(Board.fromFen(paste(RANKS + fields)).fen()).toBe(Board.fromFen(RANKS + fields).fen())
    }
  },
)

test('a sign or a break next to any field is refused, or changes nothing', () => {
  const sign = fc.constantFrom(...'"\'`*~|<>[]{}(),;.:!?&#=\\/_\n', '<br>', '&nbsp;', '" + "')
  const gaps = [...PLAIN.matchAll(/ /g)].flatMap(({ index }) => [index, index + 1])
  fc.assert(
    fc.property(
      fc.constantFrom(...PASTINGS),
      fc.constantFrom(...gaps),
      sign,
      ([, paste], at, added) => {
        const parsed = parseFen(paste(inserted(PLAIN, at, added)))
        if (parsed.ok) expect(makeFen(parsed.setup)).toBe(PLAIN)
      },
    ),
    runs(500),
  )
})

test('a number after the quote that closes the ranks is no field', () => {
  expect(Board.fromFen(JSON.stringify([RANKS, 5])).fen()).toBe(START_FEN)
})

test('a full stop or an emoji after a FEN is read, and the dots of a deployment are kept', () => {
  expect(Board.fromFen(`${PLAIN}😀`).fen()).toBe(PLAIN)
  expect(Board.fromFen(`${PLAIN}.`).fen()).toBe(PLAIN)
  expect(Board.fromFen(`FEN: ${DEPLOYING}`).fen()).toBe(DEPLOYING)
})

test('a line break anywhere in the ranks, or an unseen character anywhere, changes nothing', () => {
  const unseen = fc.constantFrom(...'\u200b\u200d\u200e\u2060\u00ad')
  fc.assert(
    fc.property(
      anyBoard(),
      fc.nat(),
      fc.constantFrom('\n', '\r\n', ' \n\t'),
      unseen,
      (board, at, end, mark) => {
        const fen = board.fen()
        expect(Board.fromFen(inserted(fen, at % fen.indexOf(' '), end)).fen()).toBe(fen)
        expect(Board.fromFen(inserted(fen, at % (fen.length + 1), mark)).fen()).toBe(fen)
      },
    ),
    runs(300),
  )
})

test('a space in the ranks is read, unless it may have been a +', () => {
  for (let at = 1; at < PLAIN.indexOf(' '); at++) {
    const text = inserted(PLAIN, at, ' ')
    if (/[a-z(]/i.test(PLAIN[at])) {
      expect(validateFen(text)).toMatchObject([{ reason: 'space-in-ranks', offset: at, length: 1 }])
    } else expect(Board.fromFen(text).fen()).toBe(PLAIN)
  }
})

test.each([
  ['pasted twice', `${PLAIN} ${PLAIN}`, 'several-fens', 'this has 2 FENs'],
  ['pasted twice with nothing between', PLAIN + PLAIN, 'several-fens', 'pasted twice?'],
  ['on three lines', [PLAIN, START_FEN, PLAIN].join('\n'), 'several-fens', '3 FENs'],
  ['in two tags', `[FEN "${PLAIN}"][FEN "${START_FEN}"]`, 'several-fens', '2 FENs'],
  ['escaped and pasted twice', encodeURIComponent(PLAIN + PLAIN), 'several-fens', '2 FENs'],
  [
    'in a link that shows another',
    `[${START_FEN}](/${underscored(PLAIN)})`,
    'several-fens',
    '2 FENs',
  ],
  ['after a short rank', `T9/${PLAIN}`, 'text-before', '"T9/"'],
  ['before a number', `${START_FEN} 2`, 'bad-deployment', 'after the FEN: "2"'],
  ['before a time', `${START_FEN}\n12:30 PM`, 'bad-deployment', 'after the FEN: "12:30'],
  ['before a score', `${START_FEN} 10/10`, 'bad-deployment', 'after the FEN: "10/10"'],
  ['with a break in its deployment', `${START_FEN} c3:T>\nc5...`, 'text-after', '"c5..."'],
  ['with a comma after its ranks', `${RANKS}, b`, 'unknown-character', '","'],
  ['with a slash mistyped', RANKS.replace('/11/', '|11/'), 'rank-count', '12 ranks, not 11'],
  ['with only its ranks in quotes', `"${RANKS}" b`, 'unknown-character', 'rank 1 '],
  ['with a sign for a counter', `"${RANKS} b - - 3 ?"`, 'bad-move-number', '"?"'],
  ['with a comma in a counter', `"${RANKS} b - - 3 1,200"`, 'bad-move-number', '"1,200"'],
  [
    'with a rank lost, in a link',
    `https://a.b/edit/${RANKS.slice(4)}`,
    'rank-count',
    '12 ranks, not 11',
  ],
  [
    'with a 13th rank, in a link',
    `https://a.b/edit/${RANKS}/T9_b`,
    'rank-count',
    '12 ranks, not 13',
  ],
  ['after a full rank, in a link', `https://a.b/edit/11/${RANKS}`, 'text-before', 'edit/11/"'],
  ['that is only a link', 'https://example.com/a/b?c=1', 'no-fen', 'text with 12 ranks'],
  ['that is only words', 'the game is on 1/2', 'no-fen', 'text with 12 ranks'],
  [
    'with a + lost in its last rank',
    fenOf({ g1: '+C' }).replace('+', ' '),
    'space-in-ranks',
    'rank 1 ',
  ],
  ['with every + lost', PLAIN.replaceAll('+', ' '), 'space-in-ranks', 'rank 12 '],
  ['with a broken escape', PLAIN.replace('b', '%E2'), 'bad-turn', '"%E2"'],
  ['of nothing but quotes', '""', 'no-fen', 'text with 12 ranks'],
])('a FEN %s gives one message, which names the cause', (_, text, reason, words) => {
  expect(validateFen(text)).toMatchObject([
    { rule: 'fen-syntax', reason, message: expect.stringContaining(words) },
  ])
  expect(thrown(() => Board.fromFen(text)).code).toBe('invalid-fen')
})

test.each([
  [`${RANKS}-b`, 'rank 1 has an unexpected character: "-"'],
  [`"${inserted(RANKS, 23, '" + "')}"`, 'rank 9 has an unexpected character: "\\""'],
])('the sign that cuts %s is named first', (text, words) => {
  expect(validateFen(text)[0].message).toContain(words)
})

test.each([
  'c3:',
  'k12:F',
  'c3:(NF):T>c5...',
  'c3::(N|F)>b3,+T>xd3',
  'a10:N:F>@c10,T>_xc9...',
  'c3:(NF)<T>&c5',
])('the deployment %s is kept', (deploy) => {
  const fen = `${START_FEN} ${deploy}`
  expect(Board.fromFen(fen).fen()).toBe(fen)
  expect(makeFen(parseFen(fen).setup)).toBe(fen)
})

test.each(['2', 'c3', 'l3:T', 'c13:T', 'c3:hello', ':T>c5', 'xc3:T'])(
  '%s is no deployment, in a FEN or in a setup',
  (deploy) => {
    expect(validateFen(`${START_FEN} ${deploy}`)).toMatchObject([{ reason: 'bad-deployment' }])
    for (const write of [makeFen, Board.fromSetup]) {
      expect(thrown(() => write({ pieces: [], deploy })).code).toBe('invalid-argument')
    }
  },
)

test('any scraps of pasted text give faults that lie inside the text', () => {
  const scrap = fc.constantFrom(
    ...'"[]_+ \n.%&#\\/\u200b\u2013',
    '%2F',
    '%E2',
    'FEN',
    '?fen=',
    '[FEN "',
  )
  const scraps = fc.array(fc.tuple(fc.nat(), scrap), { maxLength: 5 })
  fc.assert(
    fc.property(fc.constantFrom(...PASTINGS), scraps, ([, paste], added) => {
      const text = added.reduce(
        (sum, [at, more]) => inserted(sum, at % (sum.length + 1), more),
        paste(DEPLOYING),
      )
      const outside = validateFen(text).filter(
        ({ offset, length }) => !(offset >= 0 && length >= 0 && offset + length <= text.length),
      )
      expect(outside).toEqual([])
    }),
    runs(500),
  )
})

test.each([...'、。《》「」『』【】！，：；？'])(
  '%s separates a FEN from the text around it',
  (sign) => {
    for (const fen of [RANKS, `${RANKS} b`, PLAIN, DEPLOYING, DEPLOYING.replace('...', '')]) {
      expect(Board.fromFen(`请看${sign}${fen}${sign}谢谢`).fen()).toBe(Board.fromFen(fen).fen())
    }
  },
)

test.each([
  ['十N5c4', ['十']],
  ['+😀N5c4', ['+😀']],
  ['+，N5c4', ['+，']],
  ['（NF）5c4', ['（', '）']],
  ['この局面はN5c4', [...'この局面は']],
])('no piece or hero of the first rank %s is lost', (rank, parts) => {
  const text = RANKS.replace(/^[^/]+/, rank)
  expect(validateFen(text).map((fault) => marked(text, fault))).toEqual(parts)
})

test.each(['c3:N：T>c5', 'c3:N:T>c5，F>c6', 'c3:N:T>c5， +F>c6...'])(
  'the deployment %s is not cut short',
  (deploy) => {
    expect(validateFen(`${PLAIN} ${deploy}`)).toMatchObject([{ reason: 'bad-deployment' }])
  },
)

test('text after a FEN is quoted as it was typed', () => {
  expect(validateFen(`${PLAIN} c3:N:T>c5 é`)).toMatchObject([
    { reason: 'text-after', params: { given: '"é"' } },
  ])
})

test.each([
  [`局面：＋c10/${RANKS.slice(4)}`, '＋'],
  [`局面：６${RANKS.slice(1)}`, '６'],
  [inserted(RANKS, 1, '局'), '局'],
  [inserted(RANKS, 23, '，'), '，'],
  [`${RANKS}黑`, '黑'],
  [`${RANKS} b - - 0 1２`, '1２'],
  [`${RANKS} b - - 0 1，200`, '1，200'],
])('Chinese or full-width text that may be a part of the FEN is reported: %s', (text, part) => {
  expect(validateFen(text).map((fault) => marked(text, fault))).toContain(part)
})

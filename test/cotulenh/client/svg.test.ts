import fc from 'fast-check'
import { Window } from 'happy-dom'
import { anyBoard } from 'rulesmith/arbitraries'
import { attacks, Board, boardToSvg, PIECE_ICONS, START_FEN } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ALL_SQUARES, boardOf, FILES, groundOf, unitsOf } from '../support'

const parser = new new Window().DOMParser()

function drawn(board, options = undefined) {
  const picture = parser.parseFromString(boardToSvg(board, options), 'image/svg+xml')
  expect(picture.querySelector('parsererror')).toBeNull()
  const svg = picture.documentElement
  return { svg, all: (selector) => [...svg.querySelectorAll(selector)] }
}

const placeOf = (element) =>
  element.parentNode
    .getAttribute('transform')
    .match(/-?[\d.]+/g)
    .map(Number)

/** The square that a reader finds by following the labels in the margin. */
function squareOf(element, { all }) {
  const [x, y] = placeOf(element)
  const labelAt = (axis, value) =>
    all('text').find((text) => placeOf(text)[axis] === value).textContent
  return labelAt(0, x) + labelAt(1, y)
}

test('every piece is on its square, with its colour, its passengers and its heroes', () => {
  fc.assert(
    fc.property(anyBoard(), fc.constantFrom('r', 'b'), (board, bottom) => {
      const picture = drawn(board, { bottom })
      const seen = picture.all('[data-part=piece]').map((group) => ({
        square: squareOf(group, picture),
        units: [...group.querySelectorAll('circle')].map((disc) => {
          const icon = disc.nextElementSibling
          const path = icon.firstChild.getAttribute('d')
          const [red, , blue] = disc.getAttribute('fill').match(/\w\w/g)
          return {
            type: Object.keys(PIECE_ICONS).find((type) => PIECE_ICONS[type] === path),
            color: red > blue ? 'r' : 'b',
            heroic: icon.nextElementSibling?.firstChild.getAttribute('data-part') === 'hero',
          }
        }),
      }))
      expect(seen).toEqual(
        board.pieces().map(({ square, piece }) => ({ square, units: unitsOf(piece) })),
      )
    }),
    { numRuns: 12 },
  )
})

test.each([
  ['r', FILES, 1],
  ['b', [...FILES].reverse().join(''), 12],
])(
  'with %s at the bottom, the labels, terrain, bridges and turn are in place',
  (bottom, files, nearRank) => {
    const picture = drawn(new Board(), { bottom, showTurn: true })
    const labels = (pattern, axis) =>
      picture
        .all('text')
        .filter((text) => pattern.test(text.textContent))
        .sort((one, other) => placeOf(one)[axis] - placeOf(other)[axis])
    expect(
      labels(/\D/, 0)
        .map((text) => text.textContent)
        .join(''),
    ).toBe(files)
    expect(labels(/\d/, 1).at(-1).textContent).toBe(`${nearRank}`)

    const ground = picture
      .all('[data-terrain]')
      .map((rect) => [squareOf(rect, picture), rect.getAttribute('data-terrain')])
    expect(ground).toEqual(ALL_SQUARES.map((square) => [square, groundOf(square)]))
    const labelled = (name) =>
      placeOf(picture.all('text').find((text) => text.textContent === name))
    expect(picture.all('[data-part=bridge]').map(placeOf)).toEqual(
      ['f', 'h'].map((file) => [labelled(file)[0], 0]),
    )
    expect(picture.all('[data-part=turn]').map((dot) => placeOf(dot)[1])).toEqual([
      labelled('1')[1],
    ])
  },
)

test('each marked square has one mark, in the colour given last', () => {
  const marks = ['a1', 'k12', { square: 'a1', color: 'orange' }, { square: 'f6' }]
  const picture = drawn(new Board(), { marks, bottom: 'b' })
  expect(
    picture
      .all('[data-part=mark]')
      .map((rect) => [squareOf(rect, picture), rect.getAttribute('fill')]),
  ).toEqual([
    ['a1', 'orange'],
    ['k12', '#12994f'],
    ['f6', '#12994f'],
  ])
})

test.each(['r', 'b'])('with %s at the bottom, each arrow joins its squares, once', (bottom) => {
  const board = boardOf({ g10: 'TI', g11: 'c' })
  const arrows = [
    { from: 'k1', to: 'a4', color: 'pink' },
    ...attacks(board, 'r'),
    { from: 'k1', to: 'a4', color: 'orange' },
  ]
  const picture = drawn(board, { arrows, bottom })
  const nearestSquare = ([x, y]) =>
    picture.all('[data-terrain]').find((rect) => {
      const [left, top] = placeOf(rect)
      return Math.abs(left - x) < 24 && Math.abs(top - y) < 24
    })
  const seen = picture.all('[data-part=arrow]').map((arrow) => {
    const corners = arrow.getAttribute('points').split(' ')
    const tip = corners[3].split(',').map((value, axis) => Number(value) + placeOf(arrow)[axis])
    const ends = [arrow, nearestSquare(tip)].map((element) => squareOf(element, picture))
    return [...ends, arrow.getAttribute('fill')]
  })
  expect(seen).toEqual([
    ['k1', 'a4', 'orange'],
    ['g10', 'g11', '#12994f'],
  ])
})

test('two arrows that run opposite ways lie side by side', () => {
  const board = boardOf({ g10: 'T', g11: 'c' })
  const { all } = drawn(board, { arrows: [...attacks(board, 'r'), ...attacks(board, 'b')] })
  const [up, down] = all('[data-part=arrow]').map((arrow) =>
    arrow.getAttribute('points').split(' ').map(Number.parseFloat),
  )
  expect(Math.min(...up)).toBeGreaterThanOrEqual(Math.max(...down))
})

test("a side as the colour of an arrow or a mark is that side's colour", () => {
  const options = {
    marks: [{ square: 'a1', color: 'b' }],
    arrows: [{ from: 'a1', to: 'a2', color: 'r' }],
  }
  const parts = drawn(new Board(), options).all('[data-part=mark], [data-part=arrow]')
  expect(parts.map((part) => part.getAttribute('fill'))).toEqual(['#2851ab', '#c2342e'])
})

test('a bad arrow is named, with its squares', () => {
  const arrows = [
    { from: 'g1', to: 'g2' },
    { from: 'g1', to: 'g13' },
  ]
  expect(thrown(() => boardToSvg(new Board(), { arrows })).message).toMatch(
    /^arrows\[1\] must be .*, not \{ "from": "g1", "to": "g13" \}$/,
  )
})

test('it has a size, a title, its FEN and tooltips, and can do without labels', () => {
  const board = boardOf({ c3: 'N+T' })
  const { svg, all } = drawn(board, { squareSize: 10, coordinates: false, locale: 'vi' })
  expect(['width', 'height'].map((name) => svg.getAttribute(name))).toEqual(['110', '120'])
  expect(all('title, desc, text').map((each) => each.textContent)).toEqual([
    'Cờ Tư Lệnh',
    board.fen(),
    'c3: hải quân, xe tăng ★',
  ])
})

test("users' text stays text", () => {
  const text = '"/><script>&</script>'
  const board = Board.fromFen(`${START_FEN} c4:N<T>&c5`)
  const options = {
    title: text,
    marks: [{ square: 'a1', color: text }],
    arrows: [{ from: 'a1', to: 'a2', color: text }],
    locale: { pieces: { c: text } },
  }
  expect(boardToSvg(board, options)).not.toMatch(/<script|<T|&(?!#\d+;)/)
  const { all } = drawn(board, options)
  expect([all('title')[0].textContent, all('[data-part=mark]')[0].getAttribute('fill')]).toEqual([
    text,
    text,
  ])
})

test.each([
  { bottom: 'red' },
  { marks: ['z1'] },
  { marks: 'a1' },
  { marks: [{ square: 'a1', color: 3 }] },
  { arrows: [{ from: 'a1', to: 'a1' }] },
  { arrows: [{ from: 'a1', to: 'z1' }] },
  { arrows: [{ to: 'a1' }] },
  { arrows: [{ from: 'a1', to: 'a2', color: 3 }] },
  { squareSize: 0 },
  { locale: 'fr' },
  { flip: true },
])('%j is refused by name', (options) => {
  expect(thrown(() => boardToSvg(new Board(), options))).toMatchObject({
    code: 'invalid-options',
    violations: [{ path: Object.keys(options)[0] }],
  })
})

test("the manual's diagram is what its example draws", async () => {
  const board = Board.fromFen(START_FEN)
  board.relocate('c5', 'c4', { combine: true })
  board.relocate('h9', 'h7')
  board.setHeroic('h7', true)
  const marks = ['h9', 'h7', { square: 'c4', color: 'orange' }]
  await expect(
    boardToSvg(board, { marks, arrows: attacks(board, 'b'), showTurn: true }),
  ).toMatchFileSnapshot('../../../docs/images/cotulenh-diagram.svg')
})

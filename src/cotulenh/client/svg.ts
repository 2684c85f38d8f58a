import { BOOLEAN, POSITIVE, type Requirement } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { escapeXml } from '../../core/xml'
import type { Board } from '../board'
import { checkedBoard } from '../input/board'
import { checkEntries, checkOptions, LIST, type OptionTable } from '../input/options'
import { COLOR, TEXT } from '../input/requirements'
import { coordsOf, Grid, isSquare, SQUARES } from '../model/squares'
import { BRIDGES, terrainAt } from '../model/terrain'
import { flattenPiece } from '../setup/pieces'
import { type Color, type Placement, RED, type Square } from '../types'
import type { Language, Locale, PieceNames } from '../words/types'
import { LANGUAGE, resolveLanguage } from './names'
import {
  arrow,
  box,
  COLORS_OF_SIDES,
  ground,
  label,
  mark,
  movedTo,
  river,
  SQUARE,
  stack,
  tag,
} from './svg-shapes'

/** A highlighted square with its own colour. */
export interface SquareMark {
  /** The square to mark. */
  square: Square
  /** A CSS colour, or `r` or `b` for that side's colour. Default: green. */
  color?: string | undefined
}

/** An arrow between two squares. You can use an {@link Attack} as an arrow. */
export interface Arrow {
  /** The square where the arrow starts. */
  from: Square
  /** The square that the arrow points to. It must differ from `from`. */
  to: Square
  /** A CSS colour, or `r` or `b` for that side's colour. Default: green. */
  color?: string | undefined
}

/** The options of {@link boardToSvg}. */
export interface BoardSvgOptions {
  /** The side whose half is at the bottom. With blue, the sea is on the right. Default: `'r'`. */
  bottom?: Color | undefined
  /**
   * The squares to highlight. If a square is listed twice, the last entry is drawn. Default: none.
   */
  marks?: readonly (Square | SquareMark)[] | undefined
  /** The arrows to draw. If two have the same `from` and `to`, the last is drawn. Default: none. */
  arrows?: readonly Arrow[] | undefined
  /** Whether the files and ranks are labelled. Default: `true`. */
  coordinates?: boolean | undefined
  /** Whether to draw a dot beside the back rank of the side to move. Default: `false`. */
  showTurn?: boolean | undefined
  /** The width of a square in pixels, above 0. You can also scale the SVG with CSS. Default: 48. */
  squareSize?: number | undefined
  /** The title for screen readers. The description is always the FEN. Default: `Cờ Tư Lệnh`. */
  title?: string | undefined
  /** The language of the pieces' tooltips. Default: `'en'`. */
  locale?: Locale | Language | undefined
}

const MARK: Requirement = {
  expected: 'a square or { square, color }',
  accepts: (value) =>
    isSquare(value) ||
    (isRecord(value) && isSquare(value.square) && TEXT.accepts(value.color ?? '')),
}

const ARROW: Requirement = {
  expected: '{ from, to } with two different squares and an optional color string',
  accepts: (value) =>
    isRecord(value) &&
    isSquare(value.from) &&
    isSquare(value.to) &&
    value.from !== value.to &&
    TEXT.accepts(value.color ?? ''),
}

const OPTIONS: OptionTable = {
  bottom: COLOR,
  marks: LIST,
  arrows: LIST,
  coordinates: BOOLEAN,
  showTurn: BOOLEAN,
  squareSize: POSITIVE,
  title: TEXT,
  locale: LANGUAGE,
}

const MARK_COLOR = '#12994f'
/** The space around the board for the labels and the turn dot. */
const MARGIN = 24

function paintOf(color: string | undefined): string {
  return COLOR.accepts(color) ? COLORS_OF_SIDES[color as Color] : color || MARK_COLOR
}

/** Draws at a file and a rank, both from 0. They may be fractions, and may lie off the board. */
type Pen = (file: number, rank: number, content: string) => string

/** The origin is the middle of the board, so blue's view is red's with negated coordinates. */
function stepFor(bottom: Color): number {
  return bottom === RED ? SQUARE : -SQUARE
}

function penFor(bottom: Color): Pen {
  const step = stepFor(bottom)
  return (file, rank, content) =>
    movedTo((file - (Grid.Files - 1) / 2) * step, ((Grid.Ranks - 1) / 2 - rank) * step, content)
}

function onSquare(pen: Pen, square: Square, content: string): string {
  const { file, rank } = coordsOf(square)
  return pen(file, rank, content)
}

function drawTerrain(pen: Pen): string[] {
  const squares = SQUARES.map((square, index) =>
    onSquare(pen, square, ground(terrainAt(square), index % 2 === 1)),
  )
  const bank = SQUARES.filter(
    (square) => coordsOf(square).rank === Grid.RanksInAHalf && terrainAt(square) !== 'water',
  )
  const stretches = bank.map((square) =>
    pen(coordsOf(square).file, Grid.RanksInAHalf - 0.5, river(BRIDGES.includes(square))),
  )
  return [...squares, ...stretches]
}

function drawMarks(pen: Pen, marks: readonly (Square | SquareMark)[]): string[] {
  const colors = new Map<Square, string>()
  for (const each of marks) {
    const { square, color }: SquareMark = typeof each === 'string' ? { square: each } : each
    colors.set(square, paintOf(color))
  }
  return [...colors].map(([square, color]) => onSquare(pen, square, mark(color)))
}

function drawArrows(pen: Pen, bottom: Color, arrows: readonly Arrow[]): string[] {
  const step = stepFor(bottom)
  const byEnds = new Map(arrows.map((each) => [each.from + each.to, each]))
  return [...byEnds.values()].map(({ from, to, color }) => {
    const [start, end] = [coordsOf(from), coordsOf(to)]
    const [x, y] = [(end.file - start.file) * step, (start.rank - end.rank) * step]
    return onSquare(pen, from, arrow(x, y, paintOf(color), byEnds.has(to + from)))
  })
}

function drawPiece(pen: Pen, { square, piece }: Placement, names: PieceNames): string {
  const members = flattenPiece(piece).map(({ type, heroic }) => names[type] + (heroic ? ' ★' : ''))
  const tooltip = tag('title', {}, escapeXml(`${square}: ${members.join(', ')}`))
  return onSquare(
    pen,
    square,
    tag('g', { 'data-part': 'piece', 'data-square': square }, tooltip + stack(piece)),
  )
}

/** The file or rank, as a fraction, of the middle of the margin at one end of the board. */
function inMargin(end: 'first' | 'last', count: number): number {
  const distance = (SQUARE + MARGIN) / 2 / SQUARE
  return end === 'first' ? -distance : count - 1 + distance
}

/** Ranks are labelled on the left, and files below. */
function drawCoordinates(pen: Pen, bottom: Color): string[] {
  const near = bottom === RED ? 'first' : 'last'
  return SQUARES.flatMap((square) => {
    const { file, rank } = coordsOf(square)
    return [
      file === 0 ? pen(inMargin(near, Grid.Files), rank, label(square.slice(1))) : '',
      rank === 0 ? pen(file, inMargin(near, Grid.Ranks), label(square[0])) : '',
    ]
  })
}

function drawTurn(pen: Pen, bottom: Color, turn: Color): string {
  const dot = tag('circle', { 'data-part': 'turn', r: 8, fill: COLORS_OF_SIDES[turn] })
  const file = inMargin(bottom === RED ? 'last' : 'first', Grid.Files)
  return pen(file, turn === RED ? 0 : Grid.Ranks - 1, dot)
}

/**
 * Draws a board as an SVG string, with its terrain, stacks, heroes, marks and arrows. The SVG needs
 * no other file or style sheet and has no ids. So you can save it, or put several in one page.
 *
 * To style it with CSS, use these attributes:
 *
 * - `data-terrain` on each square: `water`, `mixed` or `land`.
 * - `data-part`: `piece`, `hero`, `mark`, `arrow`, `bridge` or `turn`.
 * - `data-square` on each piece, such as `d5`.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}.
 * @throws `invalid-options` for an unknown option or a bad value.
 *
 * @example
 * ```ts
 * import { Board, boardToSvg, START_FEN } from 'rulesmith/cotulenh'
 *
 * const board = Board.fromFen(START_FEN)
 * const svg = boardToSvg(board, { bottom: 'b', marks: board.legalTargets('c9') })
 * console.log(svg.startsWith('<svg'))
 * ```
 */
export function boardToSvg(board: Board, options?: BoardSvgOptions): string {
  const placements = checkedBoard(board).pieces()
  checkOptions(options, OPTIONS)
  const { bottom = RED, marks = [], arrows = [], coordinates = true } = options ?? {}
  checkEntries('marks', marks, MARK)
  checkEntries('arrows', arrows, ARROW)
  const {
    showTurn = false,
    squareSize = SQUARE,
    title = 'Cờ Tư Lệnh',
    locale = 'en',
  } = options ?? {}
  const { names } = resolveLanguage(locale)
  const pen = penFor(bottom)

  const margin = coordinates || showTurn ? MARGIN : 0
  const width = Grid.Files * SQUARE + 2 * margin
  const height = Grid.Ranks * SQUARE + 2 * margin
  const parts = [
    tag('title', {}, escapeXml(title)),
    tag('desc', {}, escapeXml(board.fen())),
    box(width, height, { fill: '#fbf7ec' }),
    ...drawTerrain(pen),
    ...drawMarks(pen, marks),
    ...placements.map((placement) => drawPiece(pen, placement, names)),
    ...drawArrows(pen, bottom, arrows),
    ...(coordinates ? drawCoordinates(pen, bottom) : []),
    showTurn ? drawTurn(pen, bottom, board.turn) : '',
  ]
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
    width: (width * squareSize) / SQUARE,
    height: (height * squareSize) / SQUARE,
    role: 'img',
    'font-family': 'sans-serif',
  }
  return tag('svg', frame, parts.join(''))
}

import { flattenPiece, PIECE_NAMES, type Piece, type PieceSymbol } from 'rulesmith/cotulenh'
import { html, icon } from '../common/dom'

const OUTLINES: Record<PieceSymbol, string> = {
  c: 'M12 1l2.9 7.4 7.9.5-6.1 5.1 2 7.7L12 17.4l-6.7 4.3 2-7.7-6.1-5.1 7.9-.5z',
  i: 'M5 10a7 7.5 0 0 1 14 0l2 1.5H3zM7.7 12.7h8.6a4.3 4 0 0 1-8.6 0zM3.5 22.5q0-4.5 5-5l3.5 2.5 3.5-2.5q5 .5 5 5z',
  t: 'M5 10.5l1.5-5H13l1.5 1.5h9v2h-8.5v1.5zM3 11.5h16l3 3-3 5H4l-3-5zM4.5 15.5a1.5 1.5 0 1 0 0-.01zM10 15.5a1.5 1.5 0 1 0 0-.01zM15.5 15.5a1.5 1.5 0 1 0 0-.01z',
  m: 'M12 2l11 9q-11 3-22 0zM8 13.3q4 .5 8 0a4 3.8 0 0 1-8 0zM5 22.5q0-4.5 7-4.5t7 4.5z',
  e: 'M21.5 5.5a6 6 0 0 1-7.7 7.6l-7.8 8a2.2 2.2 0 0 1-3.1-3.1l8-7.8a6 6 0 0 1 7.6-7.7l-3.7 3.7.6 2.4 2.4.6z',
  a: 'M3.5 10.5L21 3.5l1.5 3.3-8.3 5a6.2 6.2 0 0 0-9.2 3q-3-1-1.5-4.3zM10.5 11.5a4.8 4.8 0 1 0 .01 0zM10.5 14.7a1.6 1.6 0 1 0 .01 0zM5 17.5l1 2L2 21.5l-1-2z',
  g: 'M6.5 12.5L13 1.5l2 1.2-5.3 9zM12 11.7l5.5-8.2 2 1.3-5 7.7zM5.5 18.5a6.2 6 0 0 1 12.4 0zM2.5 19.5h18.5v2.5H2.5z',
  s: 'M22 2q-.5 5-3.5 8l-5 5v4.5L10.5 22l-1-4.5-3-3L2 13.5l2.5-3H9l5-5q3-3 8-3.5zM5.5 16l2.5 2.5q-2 3-6 3.5.5-4 3.5-6z',
  f: 'M12 .5q1.8 2 1.8 7.5l9.2 6.5V17l-9.2-2.5-.3 4.2 3 2.5V23L12 22l-4.5 1v-1.8l3-2.5-.3-4.2L1 17v-2.5L10.2 8q0-5.5 1.8-7.5z',
  n: 'M10.5 3h1.8v4h3v3.5H18V13H5v-2.5h3V7h2.5zM.5 14h23l-4 6.5h-16z',
  h: 'M11 1h8l-2 2.5L19 6h-6.3v3L22 14v1.2h-2V22h-5.5v-5.5h-5V22H4v-6.8H2V14l9-5z',
}

/** A disc in the piece's colour, with a small one for each piece that it carries. */
export function pieceView(piece: Piece): HTMLElement {
  const carried = (piece.carrying ?? []).map(disc)
  const cargo = html('span', { class: 'cargo' }, ...carried)
  return html('span', { class: carried.length ? 'piece stack' : 'piece' }, disc(piece), cargo)
}

/** For example "red navy carrying heroic tank". */
export function describe(piece: Piece): string {
  const [carrier, ...carried] = flattenPiece(piece).map(
    ({ type, heroic }) => `${heroic ? 'heroic ' : ''}${PIECE_NAMES[type]}`,
  )
  const cargo = carried.length ? ` carrying ${carried.join(' and ')}` : ''
  return `${piece.color === 'r' ? 'red' : 'blue'} ${carrier}${cargo}`
}

function disc({ type, color, heroic }: Piece): HTMLElement {
  const classes = `disc side-${color} type-${type}${heroic ? ' heroic' : ''}`
  return html('span', { class: classes }, icon(OUTLINES[type]))
}

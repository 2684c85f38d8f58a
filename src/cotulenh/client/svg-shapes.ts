// The parts of a diagram. Each is drawn around the origin, for squares of `SQUARE` units.
import { escapeXml } from '../../core/xml'
import { COMMANDER, type Color, type Piece, type Terrain } from '../types'
import { PIECE_ICONS } from './icons'

export const SQUARE = 48

export const COLORS_OF_SIDES: Record<Color, string> = { r: '#c2342e', b: '#2851ab' }
const GOLD = '#ffd45e'
const INK = '#3b3629'

/** The light and the dark squares of each terrain. */
const GROUND: Record<Terrain, readonly [string, string]> = {
  water: ['#8cc2e8', '#7fb5dd'],
  mixed: ['#c6e2d9', '#b8d5cc'],
  land: ['#eee0b9', '#e1d2a9'],
}

/** An element. Attribute values are escaped here; `content` is markup. */
export function tag(
  name: string,
  attributes: Record<string, string | number>,
  content = '',
): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeXml(`${value}`)}"`,
  )
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`
}

export function movedTo(x: number, y: number, content: string, scale = 1): string {
  return tag(
    'g',
    { transform: `translate(${x} ${y})${scale === 1 ? '' : ` scale(${scale})`}` },
    content,
  )
}

export function box(width: number, height: number, style: Record<string, string | number>): string {
  return tag('rect', { x: -width / 2, y: -height / 2, width, height, ...style })
}

export function ground(terrain: Terrain, isDark: boolean): string {
  const fill = GROUND[terrain][isDark ? 1 : 0]
  return box(SQUARE, SQUARE, { 'data-terrain': terrain, fill, 'shape-rendering': 'crispEdges' })
}

/** The river along one square, with its bridge if it has one. */
export function river(hasBridge: boolean): string {
  const water = box(SQUARE, 10, { fill: '#69a9d9', 'shape-rendering': 'crispEdges' })
  return hasBridge
    ? water + box(26, 20, { 'data-part': 'bridge', fill: '#a9743c', stroke: '#74491f', rx: 2 })
    : water
}

export function mark(color: string): string {
  const style = {
    'data-part': 'mark',
    fill: color,
    'fill-opacity': 0.3,
    stroke: color,
    'stroke-width': 2,
    rx: 6,
  }
  return box(SQUARE - 4, SQUARE - 4, style)
}

/** Two decimals are finer than any screen shows. */
const rounded = (value: number): number => Math.round(value * 100) / 100

const HALF_ARROWHEAD = 10

/**
 * An arrow towards the middle of another square. It does not cover the icons at its ends. It shifts
 * to its right if another arrow points the opposite way.
 */
export function arrow(x: number, y: number, color: string, hasOpposite: boolean): string {
  const length = Math.sqrt(x * x + y * y)
  const point = (along: number, offCentre: number): string => {
    const across = offCentre + (hasOpposite ? HALF_ARROWHEAD : 0)
    return `${rounded((along * x - across * y) / length)},${rounded((along * y + across * x) / length)}`
  }
  const [tail, neck, tip] = [12, length - 26, length - 11]
  const edge = (side: number): string[] => [
    point(tail, 3.5 * side),
    point(neck, 3.5 * side),
    point(neck, HALF_ARROWHEAD * side),
  ]
  return tag('polygon', {
    'data-part': 'arrow',
    points: [...edge(1), point(tip, 0), ...edge(-1).reverse()].join(' '),
    fill: color,
    'fill-opacity': 0.85,
    'pointer-events': 'none',
    stroke: '#fff',
    'stroke-linejoin': 'round',
  })
}

export function label(text: string): string {
  return tag('text', { y: 5, fill: INK, 'font-size': 14, 'text-anchor': 'middle' }, escapeXml(text))
}

function icon(path: string, style: Record<string, string | number>): string {
  return tag('path', { d: path, transform: 'translate(-12 -12)', 'fill-rule': 'evenodd', ...style })
}

/** One piece. A hero has a gold rim and a star. */
function disc({ type, color, heroic }: Piece): string {
  const rim = { stroke: heroic ? GOLD : '#fff', 'stroke-width': heroic ? 3.5 : 1.5 }
  const star = icon(PIECE_ICONS[COMMANDER], {
    'data-part': 'hero',
    fill: GOLD,
    stroke: INK,
    'stroke-width': 1.5,
  })
  return [
    tag('circle', { r: 20, fill: COLORS_OF_SIDES[color], ...rim }),
    movedTo(0, 0, icon(PIECE_ICONS[type], { fill: type === COMMANDER ? GOLD : '#fff' }), 1.15),
    heroic ? movedTo(-15, -15, star, 0.7) : '',
  ].join('')
}

/** The x offset of each passenger, for a stack with one passenger and with two. */
const PASSENGER_OFFSETS = [[12], [-11, 12]]

/** A piece, or a carrier with a small disc for each passenger. */
export function stack(piece: Piece): string {
  if (!piece.carrying) return disc(piece)
  const offsets = PASSENGER_OFFSETS[piece.carrying.length - 1]
  const passengers = piece.carrying.map((each, i) => movedTo(offsets[i], 12, disc(each), 0.54))
  return movedTo(-3, -6, disc(piece), 0.82) + passengers.join('')
}

// The parts of a picture, in pixels.

import type { LayoutPoint } from '../../types'
import type { LocationState, LocationView, PathState } from '../types'
import { HIGHLIGHT, INK, type Look, PAPER, PENCIL } from './looks'
import { type Attributes, element, rounded, textElement } from './markup'

const RADIUS = 12
export const FONT_SIZE = 13
const CAPTION_SIZE = 9
/** A wide letter's width, in parts of the font's size: no font is at hand to measure. */
const LETTER_WIDTH = 0.62
/** How far a path that skips rows bends aside, to keep clear of the locations in between. */
const BEND = 2.2 * RADIUS
const LEGEND_LINE = 2 * RADIUS + 6

const PATH_STROKES: Record<PathState, Attributes> = {
  walked: { stroke: INK, 'stroke-width': 4 },
  open: { stroke: HIGHLIGHT, 'stroke-width': 3 },
  ahead: {},
  'out-of-reach': { opacity: 0.3 },
}
const RINGS: Partial<Record<LocationState, Attributes>> = {
  walked: { r: RADIUS + 1, stroke: INK, 'stroke-width': 3 },
  here: { r: RADIUS + 5, stroke: INK, 'stroke-width': 3 },
  open: { r: RADIUS + 4, stroke: HIGHLIGHT, 'stroke-width': 3 },
}

function widthOf(text: string, fontSize: number): number {
  // From the CJK blocks on, a character is about as wide as it is high.
  let letters = 0
  for (const letter of text) letters += letter >= '\u2e80' ? 1 : LETTER_WIDTH
  return letters * fontSize
}

export function captionWidth(text: string): number {
  return widthOf(text, CAPTION_SIZE)
}

function pair(x: number, y: number): string {
  return `${rounded(x)} ${rounded(y)}`
}

/** The `d` of a line between two points. */
export function lineBetween(from: LayoutPoint, to: LayoutPoint, isBent: boolean): string {
  if (!isBent) return `M${pair(from.x, from.y)}L${pair(to.x, to.y)}`
  const dx = to.x - from.x
  const dy = to.y - from.y
  // A curve goes half way to its control point.
  const pull = (2 * BEND) / Math.sqrt(dx * dx + dy * dy)
  const control = pair(from.x + dx / 2 - dy * pull, from.y + dy / 2 + dx * pull)
  return `M${pair(from.x, from.y)}Q${control} ${pair(to.x, to.y)}`
}

export function pathShape(state: PathState | undefined, attributes: Attributes): string {
  return element('path', { ...attributes, 'data-state': state, ...(state && PATH_STROKES[state]) })
}

export function pathLayer(paths: readonly string[]): string {
  const pen = { fill: 'none', stroke: PENCIL, 'stroke-width': 2, 'stroke-linecap': 'round' }
  return element('g', pen, `\n${paths.join('\n')}\n`)
}

/** A disc with a type's symbol, around the origin. */
function token({ color, symbol }: Look, opacity?: number): string {
  const disc = element('circle', { r: RADIUS, fill: color, opacity })
  return (
    disc + textElement('text', { y: 0.35 * FONT_SIZE, fill: '#fff', 'font-weight': 'bold' }, symbol)
  )
}

function moveTo(x: number, y: number): string {
  return `translate(${pair(x, y)})`
}

/** A padlock on the rim of a disc. Its shackle is swung aside once the player has the key. */
function padlock(isLocked: boolean): string {
  const color = isLocked ? INK : HIGHLIGHT
  const shackle = `M${isLocked ? -2.5 : 2.5} 0v-3a2.5 2.5 0 0 1 5 0v${isLocked ? 3 : 1}`
  const parts = [
    element('circle', { r: 8, fill: PAPER }),
    element('path', { d: shackle, fill: 'none', stroke: color, 'stroke-width': 1.6 }),
    element('rect', { x: -4.5, y: -1, width: 9, height: 6.5, rx: 1, fill: color }),
  ]
  return element('g', { class: 'lock', transform: moveTo(RADIUS, -RADIUS + 2) }, parts.join(''))
}

export function locationShape(
  { id, type, needs, locked }: LocationView,
  { x, y }: LayoutPoint,
  look: Look,
  state: LocationState | undefined,
  label: string | null | undefined,
): string {
  const ring = state && RINGS[state]
  const isFaded = state === 'out-of-reach'
  const title = label ? `${type}: ${label}` : type
  const parts = [textElement('title', {}, needs ? `${title} (needs ${needs})` : title)]
  // Paper under a faded disc keeps the paths from showing through it.
  if (ring || isFaded) parts.push(element('circle', { r: RADIUS, fill: PAPER, ...ring }))
  parts.push(token(look, isFaded ? 0.3 : undefined))
  if (needs) parts.push(padlock(locked === true))
  if (label) {
    const halo = { stroke: PAPER, 'stroke-width': 3, 'paint-order': 'stroke' }
    const caption = { y: RADIUS + CAPTION_SIZE + 4, 'font-size': CAPTION_SIZE, ...halo }
    parts.push(textElement('text', { ...caption, fill: isFaded ? PENCIL : INK }, label))
  }
  const data = {
    'data-id': id,
    'data-type': type,
    'data-state': state,
    'data-needs': needs,
    'data-locked': locked?.toString(),
  }
  return element('g', { class: 'location', ...data, transform: moveTo(x, y) }, parts.join(''))
}

/** A legend whose lines wrap at `room` pixels, and the size that it takes. */
export function legendShape(
  looks: ReadonlyMap<string, Look>,
  top: number,
  room: number,
): { markup: string; width: number; height: number } {
  const entries: string[] = []
  let width = 0
  let lines = 0
  let left = Infinity
  for (const [name, look] of looks) {
    const length = 3.5 * RADIUS + widthOf(name, FONT_SIZE)
    if (left + length > room) {
      left = 0
      lines++
    }
    const beside = { x: 1.5 * RADIUS, y: 0.35 * FONT_SIZE, fill: INK, 'text-anchor': 'start' }
    const transform = moveTo(left + 2 * RADIUS, top + (lines - 0.5) * LEGEND_LINE)
    entries.push(element('g', { transform }, token(look) + textElement('text', beside, name)))
    left += length
    width = Math.max(width, left + RADIUS)
  }
  const markup = element('g', { class: 'legend' }, `\n${entries.join('\n')}\n`)
  return { markup, width, height: lines * LEGEND_LINE + RADIUS / 2 }
}

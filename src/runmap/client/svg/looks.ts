// The colours and symbols of a picture.
import { absorb } from '../../../rng/key'
import { symbolsOf } from '../symbols'

export const PAPER = '#faf6ec'
export const INK = '#2b2620'
export const PENCIL = '#9c9384'
/** Marks where the player may go next. */
export const HIGHLIGHT = '#d9730d'

/** All of these are dark enough for a white symbol. */
const KNOWN_COLORS = new Map([
  ['combat', '#6f6a62'],
  ['elite', '#c0392b'],
  ['tavern', '#2e7d4f'],
  ['event', '#2f6fb5'],
  ['shop', '#a8650a'],
  ['treasure', '#0f7f86'],
  ['boss', '#5b2a86'],
  ['unknown', '#7f8ea0'],
])
const SPARE_COLORS = [
  '#8a7a00',
  '#b5367f',
  '#4a4fb8',
  '#5f7a1c',
  '#8a4b2d',
  '#28485f',
  '#8d4fb0',
  '#7d1f3c',
]

/** How the locations of one type are drawn. */
export interface Look {
  color: string
  symbol: string
}

/** A name picks its colour, so that a type keeps it from map to map unless another has taken it. */
function spareColor(name: string, taken: Set<string>): string {
  if (taken.size === SPARE_COLORS.length) taken.clear()
  let at = (absorb([0, 0, 0, 0], name)[0] >>> 0) % SPARE_COLORS.length
  while (taken.has(SPARE_COLORS[at])) at = (at + 1) % SPARE_COLORS.length
  taken.add(SPARE_COLORS[at])
  return SPARE_COLORS[at]
}

/** The look of each of `names`: the caller's colour and symbol, or else ones that are picked. */
export function looksOf(
  names: readonly string[],
  colors: Record<string, string>,
  symbols: Record<string, string>,
): Map<string, Look> {
  const colorOf = new Map([...KNOWN_COLORS, ...Object.entries(colors)])
  const symbolOf = new Map([...symbolsOf(names), ...Object.entries(symbols)])
  const taken = new Set<string>()
  return new Map(
    names.map((name) => {
      const color = colorOf.get(name) ?? spareColor(name, taken)
      return [name, { color, symbol: symbolOf.get(name) as string }]
    }),
  )
}

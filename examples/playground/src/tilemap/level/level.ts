// A level as this page takes it: rows of signs, with one legend for every level.
import { type LegendEntry, RulesmithError, TileMap, type TileMapOptions } from 'rulesmith/tilemap'
import type { Problem } from '../../common/editor/editor'

/** The text goes into the link. */
const LONGEST_TEXT = 100_000
/** With a space after each sign. */
export const MOST_TILES = LONGEST_TEXT / 2

export const LEGEND: Record<string, LegendEntry> = {
  w: { ground: 'water' },
  '=': { ground: 'water', road: true },
  p: { ground: 'pad' },
  ...Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9].map((wave) => [wave, { spawnWave: wave }])),
}

export const SAMPLE_LEVEL = `_ _ ~ ~ ~ w w . . 3 ~ _
_ ~ . . p w w p . # . ~
@ # # # . w w . . # p ~
. p . # . w . # # # . .
~ c . # p w . # p . i .
~ . . # # = # # . . . ~
~ . p . . w p # # # . ~
_ ~ . . w w . . p # h _
_ _ ~ w w w ~ h . B . _`

/** With a pad in the level, towers stand only on pads. */
export function levelOptions(
  text: string,
  growth: 'none' | 'wander',
): TileMapOptions<string, string, string> {
  return {
    growth,
    start: { rows: text.split('\n'), legend: LEGEND },
    grounds: { water: { type: 'blocked' }, pad: { type: 'terrain' } },
    ...(growth === 'none' &&
      text.includes('p') && { buildings: { tower: { slot: 'tower', on: 'pad' } } }),
  }
}

/** The rows without their spaces. Two texts with the same rows are one level. */
export function rowsOf(text: string): string {
  return text.replace(/[^\S\n]/g, '').trim()
}

/** What is wrong with a level, each fault placed at its sign in the text. */
export function problemsOf(text: string): Problem[] {
  if (text.length > LONGEST_TEXT) {
    return [
      {
        message: `This page takes a level of up to ${LONGEST_TEXT.toLocaleString('en')} characters.`,
      },
    ]
  }
  try {
    new TileMap(0, levelOptions(text, 'none'))
    return []
  } catch (error) {
    if (!(error instanceof RulesmithError)) throw error
    const lines = [...text.matchAll(/^.*$/gm)]
    const first = lines.findIndex(([signs]) => signs.trim() !== '')
    // Rows count from the first line that is not blank.
    return error.violations.map(({ message, row, col = 0 }) => ({
      message: message
        .replace(/^start\.rows: /, '')
        .replace(
          /add it to the legend|a level cannot contain buildings, so call build/,
          'use one from the list below',
        ),
      ...(row !== undefined && { offset: offsetOf(lines[first + row], col) ?? text.length }),
    }))
  }
}

/** Where the sign of a column is in the text. Spaces are not columns. */
function offsetOf(line: RegExpExecArray | undefined, col: number): number | undefined {
  if (!line) return undefined
  const signs = [...line[0].matchAll(/\S/gu)]
  return line.index + ((signs[col] ?? signs.at(-1))?.index ?? 0)
}

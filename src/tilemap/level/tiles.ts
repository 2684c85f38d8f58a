// From a level's text to its tiles and heights. The roads are traced afterwards.

import { checkLimit } from '../../core/arguments'
import { show } from '../../core/show'
import { MAX_ELEVATION, MAX_PIECES, MAX_SIDE } from '../limits'
import type { Point } from '../types'
import { checkStage, type ReportFault } from './faults'
import { type LevelNames, NO_LAND, type Sign, signsOf, withoutSpaces } from './signs'
import type { Level } from './types'

/** A level's land. Its north-west tile is (0, 0). */
export interface LevelTiles {
  readonly width: number
  readonly height: number
  /** The first is `undefined`, for no land. */
  readonly signs: readonly (Sign | undefined)[]
  /** For each place, row by row, an index into `signs`. */
  readonly cells: Uint8Array
  /** For each place, row by row, its elevation, if the level gives any. */
  readonly heights: Uint8Array | undefined
}

/** The signs that `tileMapToText` prints for buildings. */
const BUILDING_SIGNS = 'TSx'

/** The sign at a position, or `undefined` where the level has no land. */
export function signAt(tiles: LevelTiles, x: number, y: number): Sign | undefined {
  const { width, height, signs, cells } = tiles
  return x >= 0 && y >= 0 && x < width && y < height ? signs[cells[y * width + x]] : undefined
}

/** The places whose sign passes a test, row by row. */
export function* placesOf(tiles: LevelTiles, test: (sign: Sign) => unknown): Generator<Point> {
  const { width, signs, cells } = tiles
  const passes = signs.map((sign) => Boolean(sign && test(sign)))
  for (let i = 0; i < cells.length; i++) {
    if (passes[cells[i]]) yield { x: i % width, y: Math.floor(i / width) }
  }
}

/** The lines of a text with no spaces, and no blank ones at the ends. An item may hold several lines. */
function linesOf(rows: readonly string[]): string[] {
  const lines = rows.flatMap((row) => row.replace(/\r?\n?$/, '').split(/\r\n?|\n/))
  return lines.map(withoutSpaces).join('\n').trim().split('\n')
}

/** One spelling for all the ways to type a level, so that they give one save and one hash. */
export function tidyLevel<L extends Level>(level: L): L {
  const { rows, heights } = level
  return { ...level, rows: linesOf(rows), ...(heights && { heights: linesOf(heights) }) }
}

/** An emoji is one sign, and two units of a string. */
function countSigns(line: string): number {
  return line.replace(/[\udc00-\udfff]/g, '').length
}

/** The length that most lines have, so that the error names the line that differs. */
function usualLength(lines: readonly string[]): number {
  const counts = new Map<number, number>()
  for (const length of lines.map(countSigns)) counts.set(length, (counts.get(length) ?? 0) + 1)
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0]
}

function checkLengths(field: string, lines: string[], width: number, report: ReportFault): void {
  lines.map(countSigns).forEach((length, y) => {
    if (length === width) return
    const advice = length < width ? `: write ${NO_LAND} where there is no land` : ''
    const cause = `this row has ${length} ${length === 1 ? 'tile' : 'tiles'}, but the level is ${width} wide${advice}`
    report(field, cause, { x: Math.min(length, width), y })
  })
}

function unknownSign(character: string, known: Map<string, Sign>): string {
  const otherCase = [character.toUpperCase(), character.toLowerCase()].find((it) => known.has(it))
  const advice = BUILDING_SIGNS.includes(character)
    ? 'a level cannot contain buildings, so call build'
    : 'add it to the legend'
  return `unknown symbol ${show(character)}: ${advice}${otherCase ? `, or write ${show(otherCase)}` : ''}`
}

function fillCells(
  { cells, width }: LevelTiles,
  lines: string[],
  known: Map<string, Sign>,
  report: ReportFault,
): void {
  const indexes = new Map([NO_LAND, ...known.keys()].map((character, i) => [character, i]))
  lines.forEach((line, y) => {
    let x = 0
    for (const character of line) {
      const index = indexes.get(character)
      if (index === undefined) report('rows', unknownSign(character, known), { x, y })
      else cells[y * width + x] = index
      x++
    }
  })
}

function fillHeights(tiles: LevelTiles, lines: string[], report: ReportFault): void {
  const { width, heights } = tiles
  lines.forEach((line, y) => {
    Array.from(line).forEach((character, x) => {
      if (!heights || !signAt(tiles, x, y)) return
      if (character >= '0' && character <= `${MAX_ELEVATION}`) heights[y * width + x] = +character
      else {
        const cause = `a height must be a digit from 0 to ${MAX_ELEVATION}, not ${show(character)}`
        report('heights', cause, { x, y })
      }
    })
  })
}

function checkFeatures(tiles: LevelTiles, { features }: LevelNames, report: ReportFault): void {
  for (const place of placesOf(tiles, ({ feature }) => feature && !features.includes(feature))) {
    const feature = signAt(tiles, place.x, place.y)?.feature
    report('rows', `the feature ${show(feature)} is set to false in the options`, place)
  }
}

function countOf({ signs, cells }: LevelTiles, test: (sign: Sign) => unknown): number {
  const weights = signs.map((sign) => (sign && test(sign) ? 1 : 0))
  return cells.reduce((sum, cell) => sum + weights[cell], 0)
}

/**
 * The tiles of the level at `path` in the options, which has passed `LEVEL_SHAPE`. It needs no base.
 * Throws `invalid-options` or `limit-exceeded`.
 */
export function readTiles(level: Level, names: LevelNames, path: string): LevelTiles {
  const lines = linesOf(level.rows)
  const heightLines = level.heights && linesOf(level.heights)
  const height = lines.length
  checkLimit(`${path}.rows`, height, MAX_SIDE, 'rows')
  const width = usualLength(lines)
  checkLimit(`${path}.rows`, width, MAX_SIDE, 'columns')

  let known = new Map<string, Sign>()
  checkStage(path, (report) => {
    known = signsOf(level, names, report)
    checkLengths('rows', lines, width, report)
    if (heightLines?.length === height) checkLengths('heights', heightLines, width, report)
    else if (heightLines) {
      const place = { x: 0, y: Math.min(height, heightLines.length) }
      report('heights', `there are ${heightLines.length} rows, but the level has ${height}`, place)
    }
  })
  const tiles: LevelTiles = {
    width,
    height,
    signs: [undefined, ...known.values()],
    cells: new Uint8Array(width * height),
    heights: heightLines && new Uint8Array(width * height),
  }
  checkStage(path, (report) => {
    fillCells(tiles, lines, known, report)
    fillHeights(tiles, heightLines ?? [], report)
    checkFeatures(tiles, names, report)
  })
  const roadTiles = countOf(tiles, ({ type }) => type === 'path')
  const features = countOf(tiles, ({ feature }) => feature)
  checkLimit(`${path}.rows`, roadTiles, MAX_PIECES, 'road tiles')
  checkLimit(`${path}.rows`, features, MAX_PIECES, 'features')
  return tiles
}

import { checkLimit } from '../../../core/arguments'
import { fail } from '../../../core/errors'
import { readArgument } from '../../../core/read'
import { flag, leaf, listOf, optionalFields, recordOf } from '../../../core/shape'
import { MAX_LOCATIONS, MAX_NAMED_TYPES, MAX_TYPES } from '../../limits'
import { typesOn, walkable } from '../../model/read-map'
import type { LayoutPoint, RunMap } from '../../types'
import { checkListById, checkTypeKeys } from '../arguments'
import { MAX_CAPTION_LENGTH, MAX_DRAWN } from '../limits'
import { positionAfter } from '../position'
import type { PathView, RunMapSvgOptions } from '../types'
import { checkSize, VIEW_FIELDS, viewOf } from '../view'
import { type Look, looksOf, PAPER } from './looks'
import { element, textElement } from './markup'
import {
  captionWidth,
  FONT_SIZE,
  legendShape,
  lineBetween,
  locationShape,
  pathLayer,
  pathShape,
} from './shapes'

/** The side of a cell in pixels. Captions make it higher, and as wide as they need up to a limit. */
const CELL = 52
const CAPTIONED_CELL = 64
const WIDEST_CELL = 120
const MARGIN = 10
const DOTTED = '1 7'
const DASHED = '7 6'

const CAPTION = `a string of at most ${MAX_CAPTION_LENGTH} characters`
const isCaption = (input: unknown): boolean =>
  typeof input === 'string' && input.length <= MAX_CAPTION_LENGTH
const CAPTION_SHAPE = leaf<string>(CAPTION, isCaption)
const SVG_SHAPE = optionalFields({
  ...VIEW_FIELDS,
  walked: leaf<unknown>('a route', () => true),
  title: CAPTION_SHAPE,
  legend: flag(),
  // JSON turns the gaps of a saved deal into null.
  labels: listOf(
    leaf<string | null | undefined>(CAPTION, (input) => input == null || isCaption(input)),
    MAX_LOCATIONS,
  ),
  colors: recordOf(CAPTION_SHAPE, MAX_NAMED_TYPES),
  symbols: recordOf(CAPTION_SHAPE, MAX_NAMED_TYPES),
})

/** The size of the grid in pixels. */
function gridSize(
  { cols, rows }: RunMap,
  { direction = 'up', labels = [] }: Pick<RunMapSvgOptions, 'direction' | 'labels'>,
): { width: number; height: number } {
  const longest = labels.reduce(
    (most: number, label) => Math.max(most, captionWidth(label ?? '')),
    0,
  )
  const [across, down] = direction === 'up' || direction === 'down' ? [cols, rows] : [rows, cols]
  return {
    width: across * Math.min(Math.max(CELL, Math.ceil(longest) + MARGIN), WIDEST_CELL),
    height: down * (longest > 0 ? CAPTIONED_CELL : CELL),
  }
}

/**
 * Draws a map as an SVG string with a legend, for a README, a test or a first client. With
 * `walked`, it shows the states of {@link viewRunMap}.
 *
 * - A location is a `g.location` with `data-id`, `data-type` and, in a run, `data-state`. So one
 *   click handler is enough to play.
 * - A location with a lock also has a padlock, `data-needs` and `data-locked`.
 * - A path is a `.path`, which is dashed if it skips rows. A jump is a dotted `.jump`.
 * - Names and labels are escaped. The SVG has no script and no style sheet.
 *
 * @throws `invalid-argument` for an invalid map, route or option.
 * @throws `limit-exceeded` if the map has more than 64 types, or more than 200,000 locations and
 * paths in total.
 *
 * @example
 * ```ts
 * import { generateRunMap, runMapToSvg } from 'rulesmith/runmap'
 *
 * console.log(runMapToSvg(generateRunMap(1), { walked: [0, 1], direction: 'right' }))
 * ```
 */
export function runMapToSvg<T extends string>(
  map: RunMap<T>,
  options: RunMapSvgOptions<NoInfer<T>> = {},
): string {
  const locations = walkable(map)
  checkSize(map, MAX_DRAWN)
  const names = typesOn(map)
  checkLimit('the number of types on the map', names.length, MAX_TYPES)
  for (const { length } of names)
    checkLimit("the length of a type's name", length, MAX_CAPTION_LENGTH)
  const drawing = readArgument(SVG_SHAPE, options, 'options')
  const { walked = [], title = 'Run map', labels = [], colors = {}, symbols = {} } = drawing
  checkTypeKeys(map, colors, 'options.colors')
  checkTypeKeys(map, symbols, 'options.symbols')
  checkListById(map, labels, 'options.labels')
  if ((drawing.jumps || drawing.held) && drawing.walked === undefined) {
    const path = drawing.jumps ? 'options.jumps' : 'options.held'
    fail('invalid-argument', `${path}: has no effect without walked: pass [] for a new run`, {
      path,
    })
  }
  const view = viewOf(map, positionAfter(map, walked, 'options.walked', drawing), drawing)
  const isRun = drawing.walked !== undefined

  const looks = looksOf(names, colors, symbols)
  const grid = gridSize(map, drawing)
  const legend =
    drawing.legend === false ? undefined : legendShape(looks, grid.height + 2 * MARGIN, grid.width)
  const width = Math.ceil(Math.max(grid.width + 2 * MARGIN, legend?.width ?? 0))
  const height = grid.height + 2 * MARGIN + (legend?.height ?? 0)
  const pixelOf = ({ x, y }: LayoutPoint): LayoutPoint => ({
    x: (width - grid.width) / 2 + x * grid.width,
    y: MARGIN + y * grid.height,
  })
  const drawPath = ({ from, to, state }: PathView, isJump: boolean): string => {
    const skipsRows = locations[to.id].row > locations[from.id].row + 1
    return pathShape(isRun ? state : undefined, {
      class: isJump ? 'jump' : 'path',
      'data-from': from.id,
      'data-to': to.id,
      d: lineBetween(pixelOf(from), pixelOf(to), skipsRows),
      'stroke-dasharray': isJump ? DOTTED : skipsRows ? DASHED : undefined,
    })
  }

  const parts = [
    textElement('title', {}, title),
    element('rect', { width, height, rx: MARGIN, fill: PAPER }),
    pathLayer([
      ...view.paths.map((path) => drawPath(path, false)),
      ...view.jumps.map((jump) => drawPath(jump, true)),
    ]),
  ]
  for (const location of view.locations) {
    const { id, type, state } = location
    const look = looks.get(type) as Look
    parts.push(
      locationShape(location, pixelOf(location), look, isRun ? state : undefined, labels[id]),
    )
  }
  if (legend) parts.push(legend.markup)
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
  }
  const font = { 'font-family': 'sans-serif', 'font-size': FONT_SIZE, 'text-anchor': 'middle' }
  return element('svg', { ...frame, role: 'img', ...font }, `\n${parts.join('\n')}\n`)
}

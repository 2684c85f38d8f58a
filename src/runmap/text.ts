import { symbolsOf } from './client/symbols'
import { lockOf } from './model/locks'
import { typesOn, walkable } from './model/read-map'
import type { MapLocation, RunMap } from './types'

/** Characters from one column to the next. */
const PITCH = 4
/**
 * The maximum number of locks, and of paths that cannot be drawn, that are listed below the map.
 */
const MAX_LISTED = 100

/** A line of the picture, a character at a time. */
type Line = string[]

function isStep(from: MapLocation, to: MapLocation): boolean {
  return to.row === from.row + 1 && Math.abs(to.col - from.col) <= 1
}

/** Whether two rows form a fan: one has a single location, connected to all of a wide other row. */
function isFan(starts: readonly MapLocation[], ends: readonly MapLocation[]): boolean {
  return (
    (starts.length === 1 || ends.length === 1) &&
    starts.every((from) => ends.every((to) => from.next.includes(to.id))) &&
    starts.some((from) => ends.some((to) => !isStep(from, to)))
  )
}

function drawFan(line: Line, joined: readonly MapLocation[]): void {
  const cols = [...new Set(joined.map(({ col }) => col))]
  line.fill('-', PITCH * Math.min(...cols), PITCH * Math.max(...cols))
  for (const col of cols) line[PITCH * col] = '+'
}

function drawStep(line: Line, from: MapLocation, to: MapLocation): void {
  const aside = to.col - from.col
  const at = PITCH * from.col + (PITCH / 2) * aside
  const stroke = '\\|/'[aside + 1]
  line[at] = line[at] === ' ' || line[at] === stroke ? stroke : 'X'
}

function firstLines(lines: readonly string[], count = lines.length): string[] {
  const more = count > MAX_LISTED ? [`and ${count - MAX_LISTED} more`] : []
  return [...lines.slice(0, MAX_LISTED), ...more]
}

/**
 * Draws a map as text, for a terminal or a failing test. The last row is at the top, and a legend
 * is at the bottom.
 *
 * - `X` marks two paths that cross.
 * - `+---+` joins the only location of a row to locations in distant columns.
 * - `!` marks a lock.
 *
 * Below the legend, it lists up to 100 locks with their keys, and up to 100 paths that it cannot
 * draw because they skip rows or columns.
 *
 * @throws `invalid-argument` for an invalid map.
 *
 * @example
 * ```ts
 * import { generateRunMap, runMapToText } from 'rulesmith/runmap'
 *
 * console.log(runMapToText(generateRunMap(1)))
 * ```
 */
export function runMapToText(map: RunMap): string {
  const locations = walkable(map)
  const names = typesOn(map)
  const symbols = symbolsOf(names)
  const rows = Array.from({ length: map.rows }, (): MapLocation[] => [])
  for (const location of locations) rows[location.row].push(location)

  const labelWidth = `${map.rows - 1}`.length
  const blank: Line = new Array(PITCH * (map.cols - 1) + 1).fill(' ')
  const newLine = (): Line => blank.slice()
  const textOf = (label: string, line: Line): string =>
    `${label.padStart(labelWidth)}  ${line.join('')}`.trimEnd()
  // From the bottom up: a line of locations, then a line of the paths that leave them.
  const lines: string[] = []
  const listed: string[] = []
  const locks: string[] = []
  let undrawn = 0
  rows.forEach((starts, row) => {
    const places = newLine()
    for (const location of starts) {
      const { col, type } = location
      places[PITCH * col] = symbols.get(type) as string
      const key = lockOf(map, location)
      if (key === undefined) continue
      places[PITCH * col + 1] = '!'
      locks.push(`! row ${row}, column ${col} needs ${key}`)
    }
    lines.push(textOf(`${row}`, places))
    if (row === map.rows - 1) return

    const paths = newLine()
    const hasFan = isFan(starts, rows[row + 1])
    if (hasFan) drawFan(paths, [...starts, ...rows[row + 1]])
    for (const from of starts) {
      for (const id of from.next) {
        const to = locations[id]
        if (hasFan && to.row === row + 1) continue
        if (isStep(from, to)) drawStep(paths, from, to)
        else if (++undrawn <= MAX_LISTED) {
          listed.push(`path from row ${row}, column ${from.col} to row ${to.row}, column ${to.col}`)
        }
      }
    }
    lines.push(textOf('', paths))
  })
  const legend = names.map((name) => `${symbols.get(name)} ${name}`).join('   ')
  return [
    ...lines.reverse(),
    '',
    legend,
    ...firstLines(locks),
    ...firstLines(listed, undrawn),
  ].join('\n')
}

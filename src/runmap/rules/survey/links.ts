// The checks of positions and paths. They need no options, so a save is checked with them too.

import { MAX_FAULTS } from '../../../core/faults'
import { cellAt, countOf, type IntArray, zeros } from '../../model/row-mask'
import type { GridPosition, MapLocation, RunMap } from '../../types'
import { type Place, placeOf } from '../fault'

type Report = (at: Place, words: string) => void

/** What paths may do beyond a step of one column that crosses no other. */
export interface PathFreedoms {
  crossings: boolean
  hubs: boolean
}

type FaultyPath = readonly [from: MapLocation, to: number]

/** The result of one pass over the paths. Each list is cut just past `MAX_FAULTS`. */
export interface Links {
  hubs: boolean
  badSteps: FaultyPath[]
  crossed: FaultyPath[]
  /** By row: the cells that a sound path leaves, and those that one enters. */
  left: IntArray
  entered: IntArray
}

export function isOnGrid({ rows, cols }: RunMap, { row, col }: GridPosition): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols
}

function note(list: FaultyPath[], from: MapLocation, to: number): void {
  if (list.length <= MAX_FAULTS) list.push([from, to])
}

/** @param cells - By row: the cells that have a location. Only `hubs` needs them. */
export function traceLinks(map: RunMap, cells: IntArray, { crossings, hubs }: PathFreedoms): Links {
  const { locations, rows } = map
  const links: Links = { hubs, badSteps: [], crossed: [], left: zeros(rows), entered: zeros(rows) }
  // By row: the cells that a path leaves to the left, and to the right.
  const goLeft = zeros(rows)
  const goRight = zeros(rows)
  for (let index = 0; index < locations.length; index++) {
    const from = locations[index]
    if (!isOnGrid(map, from)) continue
    const { row, col, next } = from
    const isAtHub = hubs && (countOf(cells[row]) === 1 || countOf(cells[row + 1] ?? 0) === 1)
    let reached = 0
    for (let i = 0; i < next.length; i++) {
      const to = locations[next[i]]
      const isStep =
        to?.row === row + 1 && isOnGrid(map, to) && (isAtHub || Math.abs(to.col - col) <= 1)
      if (!isStep || reached & cellAt(to.col)) {
        note(links.badSteps, from, next[i])
        continue
      }
      reached |= cellAt(to.col)
      // The paths of a hub share an end, so only two diagonals between one pair of columns cross.
      if (to.col === col || isAtHub || crossings) continue
      const own = to.col < col ? goLeft : goRight
      const opposite = to.col < col ? goRight : goLeft
      own[row] |= cellAt(col)
      if (opposite[row] & cellAt(to.col)) note(links.crossed, from, next[i])
    }
    if (reached) {
      links.left[row] |= cellAt(col)
      links.entered[row + 1] |= reached
    }
  }
  return links
}

export function checkPositions(map: RunMap, report: Report): void {
  const { locations, cols, rows } = map
  let previous = -1
  for (let index = 0; index < locations.length; index++) {
    const location = locations[index]
    const { id, row, col } = location
    if (!isOnGrid(map, location)) {
      report(
        placeOf(location),
        `the location is outside the grid of ${cols} columns by ${rows} rows`,
      )
      continue
    }
    const place = row * cols + col
    if (id !== index) {
      report(placeOf(location), `the id is ${id}, but must be ${index}, its index in the array`)
    } else if (place <= previous) {
      report(
        placeOf(location),
        'locations must be in different cells, and sorted by row and then by column',
      )
    }
    previous = place
  }
}

export function checkSteps({ badSteps, hubs }: Links, report: Report): void {
  for (const [from, to] of badSteps) {
    const aside = `at most one column sideways${hubs ? ' unless either row has one location' : ''}`
    report(
      placeOf(from),
      `the path to id ${to} must go to the next row, ${aside}, and must not be a duplicate`,
    )
  }
}

export function checkCrossings({ crossed }: Links, report: Report): void {
  for (const [from, to] of crossed) {
    report(placeOf(from), `the path to id ${to} crosses another path`)
  }
}

/** If each location has an entry and an exit, then each lies on a route. */
export function checkOrphans(map: RunMap, { left, entered }: Links, report: Report): void {
  for (let index = 0; index < map.locations.length; index++) {
    const location = map.locations[index]
    const { row, col } = location
    const hasEntry = row === 0 || entered[row] & cellAt(col)
    const hasExit = row === map.rows - 1 || left[row] & cellAt(col)
    if ((hasEntry && hasExit) || !isOnGrid(map, location)) continue
    const needed = hasEntry ? 'to the next row' : 'from the previous row'
    report(placeOf(location), `the location is not on any route: it needs a path ${needed}`)
  }
}

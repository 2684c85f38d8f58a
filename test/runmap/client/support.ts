// Maps of every shape that a client may be given, small enough to spell their routes out.
import fc from 'fast-check'
import { anyRunMap } from 'rulesmith/arbitraries'
import { allRoutes, BARE, upTo } from '../support'

export const ids = (locations) => locations.map(({ id }) => id)
export const idRoutes = (map, starts) => allRoutes(map, starts).map(ids)

/** Lays the wished paths, and then one for each location that still lacks a way on or a way in. */
function connected(layout, wishes, longestStep) {
  const locations = layout
    .flatMap((cells, row) => cells.map(([col, type]) => ({ row, col, type })))
    .sort((a, b) => a.row - b.row || a.col - b.col)
    .map((location, id) => ({ id, ...location, next: [] }))
  const pick = (list, at) => list[at % list.length]
  const inRow = (row) => locations.filter((location) => location.row === row)
  const join = (from, to) => {
    if (to) from.next = [...new Set([...from.next, to.id])].sort((a, b) => a - b)
  }
  for (const [start, step, end] of wishes) {
    const from = pick(locations, start)
    join(from, pick(inRow(from.row + 1 + (step % longestStep)), end))
  }
  for (const location of locations) {
    const { id, row, next } = location
    if (next.length === 0) join(location, pick(inRow(row + 1), id))
    if (row > 0 && !locations.some((from) => from.next.includes(id))) {
      join(pick(inRow(row - 1), id), location)
    }
  }
  return { format: 'rulesmith.runmap', version: 3, cols: 5, rows: layout.length, locations }
}

/** Any map with rows of one, several ends, and paths that cross, go far aside or skip rows. */
export function anyFreeMap({ longestStep = 3 } = {}) {
  const cell = fc.tuple(fc.nat(4), fc.constantFrom('combat', 'combat', 'event', 'elite'))
  const row = fc.uniqueArray(cell, { minLength: 1, maxLength: 4, selector: ([col]) => col })
  const wishes = fc.array(fc.tuple(fc.nat(99), fc.nat(5), fc.nat(11)), { maxLength: 10 })
  return fc
    .tuple(fc.array(row, { minLength: 3, maxLength: 7 }), wishes)
    .map(([layout, wished]) => connected(layout, wished, longestStep))
}

/** Two doors from each room, which cross, and a row of one that is joined to all beside it. */
const DOORS = {
  rows: 7,
  cols: 6,
  types: { ...BARE, event: { share: 0.3, everyRows: false } },
  crossings: true,
  exits: [2, 6],
  rowPlan: { 3: { size: 1 } },
}

export function anyPlayedMap() {
  const generated = fc.oneof(anyRunMap({ rows: 7, starts: [1, 3] }), anyRunMap(DOORS))
  return fc.oneof(anyFreeMap(), generated)
}

/** Every whole walk, as its ids, on which at most `jumps` steps follow no path. */
export function allWalks(map, jumps) {
  const walksFrom = (here, left) => {
    if (here.row === map.rows - 1) return [[here.id]]
    return map.locations
      .filter(({ id, row }) => here.next.includes(id) || (left > 0 && row === here.row + 1))
      .flatMap((to) => walksFrom(to, here.next.includes(to.id) ? left : left - 1))
      .map((rest) => [here.id, ...rest])
  }
  return map.locations.filter(({ row }) => row === 0).flatMap((start) => walksFrom(start, jumps))
}

/** A map, a run so far on it, and every whole walk that goes on from there. */
export function anyRun() {
  return fc
    .tuple(anyPlayedMap(), fc.nat(2), fc.nat(), fc.nat(7))
    .map(([map, jumps, pick, length]) => {
      const walks = allWalks(map, jumps)
      const walked = walks[pick % walks.length].slice(0, length)
      const futures = walks.filter((walk) => walked.every((id, step) => walk[step] === id))
      return { map, jumps, walked, walks, futures }
    })
}

/** Each two ids that follow each other in a list. */
export const stepsOf = (route) =>
  upTo(Math.max(route.length - 1, 0)).map((i) => route.slice(i, i + 2))
export const sorted = (numbers) => [...new Set(numbers)].sort((a, b) => a - b)

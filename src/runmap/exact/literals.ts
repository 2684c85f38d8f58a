// From locations to the literals of a formula, and back.

import { fraction, type Random } from '../model/draws'
import { runMapOf } from '../model/run-map'
import type { Variables } from '../rules/encoding/variables'
import { FALSE, type Literal, not } from '../sat/literal'
import type { MapLocation, RunMap } from '../types'
import { shuffle } from './draft/shuffle'

/**
 * By row: the literals that describe these locations. Cells come in a random order, so that the
 * solver favours neither side.
 *
 * @param pathChance - The chance of a path that starts or ends at an empty cell.
 */
export function literalsOf(
  map: Variables,
  locations: readonly MapLocation[],
  random: Random,
  pathChance: number,
): Literal[][] {
  const { names, cols } = map.spec
  const byPlace = new Map(
    locations.map((location) => [location.row * cols + location.col, location]),
  )
  return map.rows.map((cells) => {
    const literals: Literal[] = []
    const state = (literal: Literal, holds: boolean): void => {
      if (literal > FALSE) literals.push(holds ? literal : not(literal))
    }
    for (const { row, col, exists, is, exits } of shuffle(random, [...cells])) {
      const here = byPlace.get(row * cols + col)
      state(exists, here !== undefined)
      for (let type = 0; type < is.length; type++) state(is[type], names[type] === here?.type)
      for (const { to, exists } of exits) {
        const there = byPlace.get(to.row * cols + to.col)
        state(exists, here && there ? here.next.includes(there.id) : fraction(random) < pathChance)
      }
    }
    return literals
  })
}

/** Each of the literals or its negation, whichever holds in the last solution. */
export function asSolved({ formula }: Variables, literals: readonly Literal[]): Literal[] {
  return literals.map((literal) => (formula.holds(literal) ? literal : not(literal)))
}

/** The map of the last solution. */
export function solvedMap({ spec, formula, cells }: Variables): RunMap {
  const present = cells.filter(({ exists }) => formula.holds(exists))
  const ids = cells.map(() => 0)
  for (const [id, cell] of present.entries()) ids[cell.id] = id
  const locations = present.map(({ row, col, is, exits }, id) => ({
    id,
    row,
    col,
    type: spec.names[is.findIndex((type) => formula.holds(type))],
    next: exits.filter(({ exists }) => formula.holds(exists)).map(({ to }) => ids[to.id]),
  }))
  return runMapOf(spec.cols, spec.rows, locations)
}

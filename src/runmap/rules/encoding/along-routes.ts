// Encodes values along routes without listing the routes. Each cell has a few variables, such as
// "some route arrives here with 3 or more", and each path passes them on to the next cell.

import type { AddClause } from '../../sat/formula'
import { FALSE, type Literal, not } from '../../sat/literal'
import type { Cell, Path, Variables } from './variables'

/** The routes that a rule applies to. */
export interface Routes {
  map: Variables
  visits: (cell: Cell) => Literal
  takes: (path: Path) => Literal
}

export function everyRoute(map: Variables): Routes {
  return { map, visits: ({ exists }) => exists, takes: ({ exists }) => exists }
}

/** One route or more, which the solver chooses. */
export function chooseRoute(map: Variables): Routes {
  const { formula, cells, paths, rows } = map
  const visited = cells.map(() => formula.variable())
  const taken = paths.map(() => formula.variable())
  const visits = ({ id }: Cell): Literal => visited[id]
  const takes = ({ id }: Path): Literal => taken[id]
  formula.define(...rows[0].map(visits))
  for (const cell of cells) {
    map.choices[cell.row].push(visits(cell))
    formula.define(not(visits(cell)), cell.exists)
    if (cell.row > 0) formula.addClause(cell.entries.map(takes), not(visits(cell)))
    if (cell.row < rows.length - 1) formula.addClause(cell.exits.map(takes), not(visits(cell)))
  }
  for (const path of paths) {
    for (const needed of [path.exists, visits(path.from), visits(path.to)])
      formula.define(not(takes(path)), needed)
  }
  return { map, visits, takes }
}

export type Carried = (cell: Cell, amount: number) => Literal

/** A literal for each cell and amount, made when it is first asked for. */
export function carried({ cells }: Variables, make: Carried): Carried {
  const made = new Map<number, Literal>()
  return (cell, amount) => {
    const key = amount * cells.length + cell.id
    let literal = made.get(key)
    if (literal === undefined) {
      literal = make(cell, amount)
      made.set(key, literal)
    }
    return literal
  }
}

/** No route has more than `most` consecutive cells for which `counts` holds. */
export function limitRuns(
  { map, takes }: Routes,
  counts: readonly Literal[],
  most: number,
  addClause: AddClause,
): void {
  const endsRun: Carried = carried(map, (cell, length) => {
    const here = counts[cell.id]
    if (length === 1 || here === FALSE) return here
    if (length > cell.row) return FALSE
    const ends = length > most ? FALSE : map.formula.variable()
    for (const path of cell.entries)
      addClause(not(here), not(takes(path)), not(endsRun(path.from, length - 1)), ends)
    return ends
  })
  for (const cell of map.cells) addClause(not(endsRun(cell, most + 1)))
}

/** On no route do two cells for which `counts` holds lie within this many steps. */
export function keepApart(
  { map, takes }: Routes,
  counts: readonly Literal[],
  steps: number,
  addClause: AddClause,
): void {
  const isSoonAfter: Carried = carried(map, (cell, within) => {
    if (within === 0 || cell.row <= 1) return FALSE
    const soon = map.formula.variable()
    for (const path of cell.entries) {
      addClause(not(takes(path)), not(counts[path.from.id]), soon)
      addClause(not(takes(path)), not(isSoonAfter(path.from, within - 1)), soon)
    }
    return soon
  })
  for (const cell of map.cells) {
    if (counts[cell.id] !== FALSE) addClause(not(counts[cell.id]), not(isSoonAfter(cell, steps)))
  }
}

/** By cell and steps: a literal that is true only if every way on meets a goal within this many. */
export function leadsTo(
  { map, takes }: Routes,
  isGoal: readonly Literal[],
  addClause: AddClause,
): Carried {
  const leads: Carried = carried(map, (cell, steps) => {
    if (steps === 0 || cell.exits.length === 0) return FALSE
    const sure = map.formula.variable()
    for (const path of cell.exits)
      addClause(not(sure), not(takes(path)), isGoal[path.to.id], leads(path.to, steps - 1))
    return sure
  })
  return leads
}

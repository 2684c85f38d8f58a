// What a map should have if the rules let it: literals, which are tried in order and may fail.

import { fraction, type Random } from '../model/draws'
import { cellAt } from '../model/row-mask'
import { inRow, wholeCount } from '../rules/encoding/counts'
import { isLong, stretchesOf } from '../rules/encoding/stretches'
import type { Cell, Path, Variables } from '../rules/encoding/variables'
import type { Count } from '../sat/formula'
import { FALSE, type Literal, not, TRUE } from '../sat/literal'
import type { PlacedType } from '../spec/placed-type'
import { NONE } from '../spec/type-numbers'
import type { Draft } from './draft/draft'
import { shuffle } from './draft/shuffle'

export interface SoftConstraints {
  /** By row: the draft itself. */
  guesses: Literal[][]
  /** By row: that it uses up none of what a long map has few of. */
  scarce: Literal[][]
  /** The draft's paths, and others that can make up for those that are lost. */
  paths: Literal[]
  sparePaths: Literal[]
  /** What rows hold: hubs in the middle, a choice in a `oneOf`, and types in their bands. */
  rows: Literal[]
  /** Drawn counts, `prefer.after` and targets, each by the priority of their types. */
  counts: Literal[]
  followers: Literal[]
  targets: Literal[]
  /** The followers to ask for before the paths are settled. Beside route rules, only reachable ones. */
  earlyFollowers: Literal[]
}

/** How far above its target a type is still counted, and so brought down. */
const EXCESS = 4
/** A type is scarce if its count allows less than one in so many rows. */
const SCARCE_ROWS = 8

/** Steps that bring a count to its goal from either side, the easiest first. */
function towards(count: Count, goal: number, least: number, most: number): Literal[] {
  const steps: Literal[] = []
  for (let n = least + 1; n <= goal && count.atLeast(n) !== FALSE; n++) steps.push(count.atLeast(n))
  for (let n = most; n > goal; n--) steps.push(not(count.atLeast(n)))
  return steps
}

function drawnCount(map: Variables, placed: PlacedType, goal: number): Literal[] {
  const count = placed.isCounted && wholeCount(map, placed)
  return count ? towards(count, goal, placed.min, Math.min(placed.max, map.cells.length)) : []
}

/** Each stretch gets its part of the target, which keeps a long map even and its counts small. */
function target(
  map: Variables,
  { type, isCounted, rowShare, rows }: PlacedType,
  goal: number,
): Literal[] {
  return (isCounted ? [] : stretchesOf(map.spec, rows)).flatMap((stretch) => {
    const part = Math.round((goal * stretch.length) / rows.length)
    const groups = stretch.map((row) =>
      rowShare ? [map.holders(type)[row]] : inRow(map, type, row),
    )
    return towards(map.formula.count(groups, part + EXCESS), part, 0, part + EXCESS)
  })
}

/** A planned row keeps its draft's hub, and its variety of types. */
function plannedRows(map: Variables, { graph, typing }: Draft): Literal[] {
  const soft = map.spec.plan.flatMap((planned, row) => {
    const hub = planned?.size && map.rows[row].find(({ col }) => graph.layout[row] === cellAt(col))
    const types = planned?.oneOf ?? []
    const dealt = types.filter((type) => typing.held(type, row)).length
    const variety = map.formula.count([types.map((type) => map.holders(type)[row])], dealt)
    return [hub ? hub.exists : TRUE, dealt > 1 ? variety.atLeast(dealt) : TRUE]
  })
  return soft.filter((constraint) => constraint !== TRUE)
}

function scarce(map: Variables, { typing }: Draft, row: number): Literal[] {
  const { placedTypes, fixed, rows } = map.spec
  if (!isLong(map.spec) || fixed[row] !== NONE) return []
  return placedTypes
    .filter(({ type, max }) => max * SCARCE_ROWS < rows && !typing.held(type, row))
    .flatMap(({ type }) => inRow(map, type, row).map(not))
}

function band(map: Variables, { type, band, rows }: PlacedType): Literal[] {
  const outside = band ? rows.filter((row) => row < band[0] || row > band[1]) : []
  return outside.map((row) => not(map.holders(type)[row]))
}

/** For each place where a leader may stand: that it does not, or that it is followed. */
function following(map: Variables, { type, leader, within, reachable }: PlacedType): Literal[] {
  const { formula, cells } = map
  if (leader === NONE) return []
  if (!reachable) {
    const later = (row: number): Literal[] => map.holders(type).slice(row + 1, row + 1 + within)
    return map.holders(leader).map((leads, row) => formula.any([not(leads), ...later(row)]))
  }
  let reaches = cells.map(() => FALSE)
  for (let steps = 0; steps < within; steps++) {
    const nearer = reaches
    const leadsOn = ({ exists, to }: Path): Literal =>
      formula.all([exists, formula.any([to.is[type], nearer[to.id]])])
    reaches = cells.map(({ exits }) => formula.any(exits.map(leadsOn)))
  }
  return cells.map(({ id, is }) => formula.any([not(is[leader]), reaches[id]]))
}

export function softConstraintsOf(map: Variables, draft: Draft, random: Random): SoftConstraints {
  const { graph, typing, goals } = draft
  const { placedTypes, walks, extraPaths } = map.spec
  const isDrafted = ({ row, col }: Cell): boolean => (graph.layout[row] & cellAt(col)) !== 0
  const isWanted = ({ from, to }: Path): boolean =>
    isDrafted(from) && isDrafted(to)
      ? (graph.exitsOf(from.row, from.col) & cellAt(to.col)) !== 0
      : !walks && fraction(random) < extraPaths
  const paths: Literal[] = []
  const sparePaths: Literal[] = []
  const guesses = map.rows.map((cells) => {
    const row: Literal[] = []
    const guess = (literal: Literal, holds: boolean): void => {
      if (literal > FALSE) row.push(holds ? literal : not(literal))
    }
    for (const cell of shuffle(random, [...cells])) {
      const drafted = isDrafted(cell) ? typing.typeAt(cell.row, cell.col) : NONE
      guess(cell.exists, drafted !== NONE)
      for (const [type, is] of cell.is.entries()) guess(is, type === drafted)
      for (const path of cell.exits) {
        const list = isWanted(path) ? paths : sparePaths
        guess(path.exists, list === paths)
        if (path.exists > FALSE) list.push(path.exists)
      }
    }
    return row
  })
  const ofEachType = (
    constraint: (map: Variables, placed: PlacedType, goal: number) => Literal[],
  ): Literal[] => placedTypes.flatMap((placed) => constraint(map, placed, goals[placed.type]))
  const followers = placedTypes.map((placed) => following(map, placed))
  return {
    guesses,
    scarce: map.rows.map((_, row) => scarce(map, draft, row)),
    paths: shuffle(random, paths),
    sparePaths,
    rows: [...plannedRows(map, draft), ...ofEachType(band)],
    counts: ofEachType(drawnCount),
    followers: followers.flat(),
    earlyFollowers: followers
      .filter((_, i) => placedTypes[i].reachable || map.spec.guarantees.length === 0)
      .flat(),
    targets: ofEachType(target),
  }
}

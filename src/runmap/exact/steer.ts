// The questions that lead the solver from any map that keeps the rules to one that is near its draft.

import { fraction, type Random } from '../model/draws'
import type { Variables } from '../rules/encoding/variables'
import type { Formula } from '../sat/formula'
import { type Literal, not } from '../sat/literal'
import { shuffle } from './draft/shuffle'
import type { SoftConstraints } from './soft-constraints'

/** A long map is first solved through a window of so many rows, which moves on by half of them. */
const WINDOW_ROWS = 20
const STEPS_PER_COLUMN = 150_000
/** The first rows of a window stay as the window before left them. */
const SEAM_ROWS = 4
/** A soft constraint gets the steps of a few walks through its formula, which is sized by the steps to write it. */
const CONSTRAINT_EFFORT = 1 / 3
/** How many spare paths get their chance for each one that the draft has lost. */
const SPARES_FOR_ONE = 8

function asSolved(formula: Formula, literal: Literal): Literal {
  return formula.holds(literal) ? literal : not(literal)
}

/**
 * Guesses for a long map that nearly keep the rules. On the whole map each dead end would undo the
 * work on all rows, and in a window it undoes only that on a few.
 */
export function repairBySlidingWindow(
  map: Variables,
  soft: SoftConstraints,
  steps: number,
): Literal[][] {
  const { formula } = map
  const lastStep = formula.steps + steps
  const rows = [...soft.guesses]
  const choices = map.choices.map((row) => row.map(not))
  for (let first = 0; first + SEAM_ROWS < rows.length; first += WINDOW_ROWS / 2) {
    const end = Math.min(first + WINDOW_ROWS, rows.length)
    const both = (from: number, to: number): Literal[] =>
      [...rows.slice(from, to), ...choices.slice(from, to)].flat()
    const seamEnd = first > 0 ? first + SEAM_ROWS : 0
    const guesses = both(first, end)
    const extras = [[...soft.rows, ...soft.scarce.slice(first, end).flat()], soft.rows, []]
    const isRepairedWith = (fixed: Literal[]): boolean =>
      extras.some((extra) => {
        const steps = Math.min(STEPS_PER_COLUMN * map.spec.cols, lastStep - formula.steps)
        const assumed = [...fixed, ...extra]
        return (
          steps > 0 && formula.solve({ steps, assumed, guesses, isPartial: true }) === 'possible'
        )
      })
    // With all rows before it, a window knows the counts and totals so far. The seam alone is easier.
    if (![both(0, seamEnd), both(first, seamEnd), []].some(isRepairedWith)) continue
    for (let row = first; row < end; row++) {
      for (const list of [rows, choices])
        list[row] = list[row].map((guess) => asSolved(formula, guess))
    }
  }
  return [...rows, ...choices]
}

/** Looks for a solution that meets the soft constraints. Of those that clash, it gives up the last and goes on. */
export function solveWith(
  formula: Formula,
  soft: Literal[],
  guesses: Literal[],
  steps: number,
): boolean {
  const lastStep = formula.steps + steps
  for (let assumed = soft; assumed.length > 0; ) {
    if (formula.solve({ steps: lastStep - formula.steps, assumed, guesses }) === 'possible')
      return true
    const weakest = assumed.filter((constraint) => formula.clash.includes(constraint)).pop()
    assumed = weakest === undefined ? [] : assumed.filter((constraint) => constraint !== weakest)
  }
  return false
}

/** Makes a rule of each soft constraint that the present solution meets. */
function keepMet(formula: Formula, soft: readonly Literal[]): void {
  for (const constraint of soft) if (formula.holds(constraint)) formula.add([constraint])
}

/** Meets one soft constraint after another, where a little search finds how without giving up any that is met. */
export function applySoftConstraints(
  formula: Formula,
  soft: readonly Literal[],
  size: number,
  steps: number,
): void {
  const lastStep = formula.steps + steps
  keepMet(formula, soft)
  for (const constraint of soft) {
    if (!formula.holds(constraint) && formula.steps < lastStep)
      formula.solve({ steps: CONSTRAINT_EFFORT * size, assumed: [constraint] })
    keepMet(formula, [constraint])
  }
}

/** With the locations and types as they are, adds paths that keep every rule, and drops stray ones. */
export function settlePaths(
  map: Variables,
  { paths, sparePaths }: SoftConstraints,
  random: Random,
  steps: number,
): void {
  const { formula, cells, spec } = map
  for (const { is } of cells) for (const type of is) formula.add([asSolved(formula, type)])
  const lost = paths.filter((path) => !formula.holds(path)).length
  const share = lost > 0 && !spec.walks ? Math.min((SPARES_FOR_ONE * lost) / paths.length, 1) : 0
  const chance = share * spec.extraPaths
  const spare = shuffle(random, sparePaths).map((path) =>
    fraction(random) < chance ? path : not(path),
  )
  formula.solve({ steps, guesses: [...paths, ...spare] })
}

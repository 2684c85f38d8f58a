// The calls to the solver that find a map which meets the rules and stays close to its draft.

import { fraction } from '../model/draws'
import { existing } from '../rules/encoding/counts'
import { isLong } from '../rules/encoding/stretches'
import type { Variables } from '../rules/encoding/variables'
import { FALSE, type Literal, not } from '../sat/literal'
import type { Question, Status } from '../sat/solver'
import { shuffle } from './draft/shuffle'
import { asSolved } from './literals'
import { type Request, softConstraintsOf, type Window } from './soft-constraints'

/** One formula that is being solved. An effort is a multiple of `size`. */
export interface SolveContext extends Request {
  map: Variables
  /** True if any solution will do. */
  acceptsAnyMap: boolean
  /** True to give up early: see `mayGiveUp` in a `Strategy`. */
  mayGiveUpEarly: boolean
  /** By row: the draft, as literals. */
  guesses: Literal[][]
  /** The steps that writing the formula took, and the step at which to stop. */
  size: number
  lastStep: number
  /** The effort for a first solution. */
  effort: number
  /** True to try the formula's `paces` where no solution is found with the soft constraints. */
  usesPaces: boolean
}

/**
 * The effort for a solution with soft constraints, for one more step towards one, and for the
 * paths.
 */
const SOFT_EFFORT = 5
const STEP_EFFORT = 6
const PATHS_EFFORT = 4
/**
 * The effort for a solution that keeps the totals of routes ahead of an even pace, and the maximum
 * number of tries.
 */
const PACE_EFFORT = 20
const PACED_TRIES = 12
/** The maximum effort for a window that can still take in more rows. */
const WINDOW_EFFORT = 50
/** A long map is solved through a window of this many rows, which moves on by `STRIDE_ROWS`. */
const WINDOW_ROWS = 20
const STRIDE_ROWS = 12
/** The fewest rows of a known map that are solved anew together. */
const REDRAWN_ROWS = 8
/**
 * A map that has lost this share of its draft's paths gets extra ones with the chance `extraPaths`.
 */
const LOST_PATHS = 1 / 8
/**
 * Tight rules forbid most extra paths, so a map that has lost more gets up to twice that chance.
 */
const MAX_EXTRA_PATH_FACTOR = 2

function solveWindow(context: SolveContext, window: Window, effort: number): Status {
  const { map, acceptsAnyMap, mayGiveUpEarly, size, lastStep, random } = context
  const { formula, spec } = map
  const { first, end, settled } = window
  const literalsIn = (from: number, to: number): Literal[] => context.guesses.slice(from, to).flat()
  const guesses = literalsIn(first, end)
  const assumed = asSolved(map, [...literalsIn(0, first), ...literalsIn(end, settled)])
  const isPartial = Math.max(end, settled) < spec.rows
  const part = (end - first) / spec.rows
  const ask = (effort: number, question?: Partial<Question>): Status => {
    // The rows outside the window only cost propagation.
    const steps = Math.min((effort * part + 2 * (1 - part)) * size, lastStep - formula.steps)
    return formula.solve({ steps, assumed, guesses, isPartial, ...question })
  }
  // If a route total is tight, it helps to keep it low from the first row on.
  const findAny = (): Status => {
    const mayUsePaces = context.usesPaces && map.paces.length > 0
    const most = mayUsePaces ? Math.min(effort / PACE_EFFORT, PACED_TRIES) : 0
    for (let tries = 0; tries < most; tries++) {
      // That works only if all rows favour the columns in one order, which the seed chooses.
      const ranks = shuffle(random, [...Array(spec.cols).keys()])
      const soft = map.rows.slice(first, end).flatMap((cells) => {
        const inOrder = [...cells].sort((a, b) => ranks[a.col] - ranks[b.col])
        return map.paces.flatMap((pace) => pace(inOrder))
      })
      const status = ask(PACE_EFFORT, { soft })
      if (status !== 'undecided') return status
    }
    return ask(effort)
  }
  if (acceptsAnyMap) return findAny()
  const isStrict = mayGiveUpEarly && !isLong(spec)

  // The forks of walks that cannot change may leave a type only a few rows. Another draft is
  // fairer.
  const keepsRows = isStrict && spec.walks > 0
  const { firm, loose } = softConstraintsOf(map, context, window, keepsRows)
  const withAll = ask(SOFT_EFFORT, { assumed: [...assumed, ...firm.flat()], soft: loose })
  if (withAll === 'possible') return withAll
  const status = isStrict ? 'undecided' : findAny()
  if (status !== 'possible') return status
  // After the first solution, the firm constraints are added one step at a time. Each step that
  // succeeds is kept.
  for (const steps of firm) {
    for (const step of steps) {
      const near = (): Partial<Question> => ({
        assumed: [...assumed, step],
        guesses: asSolved(map, guesses),
      })
      if (!formula.holds(step) && ask(STEP_EFFORT, near()) !== 'possible') break
      assumed.push(step)
    }
  }
  ask(SOFT_EFFORT, { soft: loose })
  return status
}

/**
 * Solves a short map whole, and a long one through a window that moves from its start to its end.
 * On the whole of a long map, each dead end would undo the work on all rows.
 * In a quick attempt, rows are final soon after the window has passed them, which keeps the time in
 * line with the number of rows.
 */
export function solveFromScratch(context: SolveContext): Status {
  const { map, effort, guesses, lastStep, mayGiveUpEarly } = context
  const { formula, spec } = map
  const length = isLong(spec) ? WINDOW_ROWS : spec.rows
  let final = 0
  for (let start = 0, end = 0; end < spec.rows; start += STRIDE_ROWS) {
    end = Math.min(start + length, spec.rows)
    for (; mayGiveUpEarly && final < start - STRIDE_ROWS; final++) {
      for (const literal of asSolved(map, guesses[final])) formula.add([literal])
    }
    for (let back = 0; ; back = 2 * back || STRIDE_ROWS) {
      const first = Math.max(start - back, final)
      const window = { first, end, settled: first }
      const status = solveWindow(context, window, first ? Math.min(effort, WINDOW_EFFORT) : effort)
      if (status === 'possible') break
      if (status === 'impossible' && final === 0 && formula.clash.length === 0) return status
      if (first === final || formula.steps >= lastStep) return 'undecided'
    }
  }
  return 'possible'
}

/** Starts from a known solution, and brings a few of its rows at a time near to the draft. */
export function solveFrom(context: SolveContext, known: readonly Literal[]): Status {
  const { map, lastStep, effort } = context
  const { rows } = map.spec
  if (map.formula.solve({ steps: lastStep, assumed: known }) !== 'possible') return 'undecided'
  const length = Math.max(REDRAWN_ROWS, rows >> 2)
  for (let first = 0, end = 0; end < rows; first += length >> 1) {
    end = Math.min(first + length, rows)
    solveWindow(context, { first, end, settled: rows }, effort)
  }
  return 'possible'
}

/**
 * With the types as they are, brings back the draft's paths, or adds others in their place. A
 * location that the draft has lost may come back with them, as the default type.
 */
export function settlePaths({ map, guesses, random, size }: SolveContext): void {
  const { formula, cells, rows, spec } = map
  const drafted = new Set(guesses.flat())
  const paths = rows
    .flatMap((row) => shuffle(random, existing(row.flatMap(({ exits }) => exits))))
    .filter((path) => path > FALSE)
  const wanted = paths.filter((path) => drafted.has(path))
  const lost = wanted.filter((path) => !formula.holds(path)).length
  const share =
    lost > 0 && !spec.walks ? Math.min(lost / wanted.length / LOST_PATHS, MAX_EXTRA_PATH_FACTOR) : 0
  const spare = paths
    .filter((path) => !drafted.has(path))
    .map((path) => (fraction(random) < share * spec.extraPaths ? path : not(path)))
  for (const { exists, is } of cells) {
    const mayReturn = drafted.has(exists) && !formula.holds(exists)
    for (const literal of asSolved(map, mayReturn ? is.slice(1) : is)) formula.add([literal])
  }
  formula.solve({ steps: PATHS_EFFORT * size, soft: [...wanted, ...spare] })
}

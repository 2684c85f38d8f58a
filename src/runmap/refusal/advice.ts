// Advice for a clash: the smallest change to one option with which a map was found.

import { RulesmithError } from '../../core/errors'
import type { Budget } from '../exact/budget'
import { searchExactly } from '../exact/search'
import type { Task } from '../exact/task'
import { FALLBACK_KEY } from '../model/draws'
import { keyIn, type OptionPath, pathText, valueAt } from '../model/option-path'
import { type FullSpec, readSpec, readSpecFor } from '../resolve'
import type { Constraint } from '../rules/encoding/variables'

/** The share of the steps for all advice that one try may use. */
const TRY_SHARE = 1 / 8

function withValue(holder: unknown, [key, ...rest]: OptionPath, value: unknown): unknown {
  if (key === undefined) return value
  const changed = { [keyIn(holder, key)]: withValue(valueAt(holder, [key]), rest, value) }
  return Object.assign(Array.isArray(holder) ? [] : {}, holder, changed)
}

/** The spec of changed options, unless they are refused before any search. */
function relaxedSpec({ spec, given }: Task, options: unknown): FullSpec | false {
  try {
    return given ? readSpecFor(spec.cols, spec.rows, options) : readSpec(options)
  } catch (error) {
    if (error instanceof RulesmithError) return false
    throw error
  }
}

/** Says which value of an option gives a map. Only a value that was tested is suggested. */
export function adviceOn(
  task: Task<FullSpec>,
  { path, relaxedBy = path, looser }: Constraint,
  budget: Budget,
  total: number,
): string | undefined {
  const helps = (value: unknown): boolean => {
    const spec =
      budget.steps > 0 && relaxedSpec(task, withValue(task.spec.options, relaxedBy, value))
    if (!spec) return false
    const share = { steps: TRY_SHARE * total }
    const outcome = searchExactly({ ...task, spec, acceptsAnyMap: true }, FALLBACK_KEY, share)
    budget.steps -= TRY_SHARE * total - share.steps
    return typeof outcome !== 'string'
  }
  for (const values of looser()) {
    let works = values.length - 1
    if (works < 0 || !helps(values[works])) continue
    // A binary search for the smallest change that helps.
    for (let fails = -1; works - fails > 1; ) {
      const middle = (works + fails) >> 1
      if (helps(values[middle])) works = middle
      else fails = middle
    }
    return `set ${pathText(relaxedBy)} to ${JSON.stringify(values[works])}`
  }
  return undefined
}

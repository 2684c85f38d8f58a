// A way out of a clash: the smallest change to one option with which a map was found.

import type { Budget } from '../exact/budget'
import { searchExactly } from '../exact/search'
import type { Task } from '../exact/task'
import { FALLBACK_KEY } from '../model/draws'
import { type OptionPath, pathText, valueAt } from '../model/option-path'
import type { ResolvedRunMapOptions } from '../options/resolved'
import { type FullSpec, findClashes, fullSpecOf } from '../resolve'
import { exactOnlyOptions } from '../rules/apply'
import type { Constraint } from '../rules/encoding/variables'

/** The part of the steps for all advice that one try may take. */
const TRY_SHARE = 1 / 8

function withValue(holder: unknown, [key, ...rest]: OptionPath, value: unknown): unknown {
  if (key === undefined) return value
  const changed = { [key]: withValue(valueAt(holder, [key]), rest, value) }
  return Object.assign(Array.isArray(holder) ? [] : {}, holder, changed)
}

/** What to set an option to so that a map exists, in words. Nothing is advised that was not tried. */
export function adviceOn(
  task: Task<FullSpec>,
  { path, easedBy = path, looser }: Constraint,
  budget: Budget,
  total: number,
): string | undefined {
  const { options, cols, rows } = task.spec
  const helps = (value: unknown): boolean => {
    if (budget.steps <= 0) return false
    const eased = withValue(options, easedBy, value) as ResolvedRunMapOptions
    if (options.search === 'quick' && exactOnlyOptions(eased).length > 0) return false
    const spec = fullSpecOf(eased, cols, rows)
    if (!task.given && findClashes(spec).length > 0) return false
    const share = { steps: TRY_SHARE * total }
    const outcome = searchExactly({ ...task, spec, isRough: true }, FALLBACK_KEY, share)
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
    return `set ${pathText(easedBy)} to ${JSON.stringify(values[works])}`
  }
  return undefined
}

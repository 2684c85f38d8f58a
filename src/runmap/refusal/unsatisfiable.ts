// The error for a search that found no map.

import { RulesmithError } from '../../core/errors'
import { budgetFor } from '../exact/budget'
import { drawDraft } from '../exact/draft/draft'
import { rulesOf, type Task } from '../exact/task'
import type { Failure } from '../find'
import { FALLBACK_KEY, randomFor } from '../model/draws'
import { pathText } from '../model/option-path'
import { runMapOf } from '../model/run-map'
import type { FullSpec } from '../resolve'
import { faultsOf } from '../rules/apply'
import { optionFault } from '../rules/fault'
import { type Fault, RULE_TABLE, type RunMapRule } from '../rules/table'
import { adviceOn } from './advice'
import { findClash } from './clash'

/** The part of a refusal's steps that goes on trying advice. */
const ADVICE_SHARE = 1 / 4
/** A message names at most this many other rules. The list of violations has them all. */
const MOST_NAMED = 8

const VERDICTS = {
  impossible: 'impossible: no map keeps all of these rules',
  undecided: 'undecided: the search ran out of steps, and a map may exist all the same',
}

/** The rules of an impossible task that clash, each with a way out if changing it alone is one. */
export function clashOf(task: Task<FullSpec>, { spent = 0 }: Failure): Fault[] {
  const steps = budgetFor('refusal', task.spec).steps - spent
  const { sources, isLeast } = findClash(task, { steps: (1 - ADVICE_SHARE) * steps })
  const total = ADVICE_SHARE * steps
  const budget = { steps: total }
  const ground = task.given
    ? `on these locations${task.kept?.length ? ' with the types that are kept' : ''}`
    : `on a map of ${task.spec.cols} by ${task.spec.rows}`
  return sources.map((source) => {
    const { rule, path, asks } = source
    const others = sources.filter((other) => other !== source).map((other) => pathText(other.path))
    const named = others.length > MOST_NAMED ? `${others.length} other rules` : others.join(', ')
    const beside = others.length > 0 ? ` together with ${named}` : ''
    const doubt = isLeast ? '' : ' (fewer may clash too)'
    const advice = adviceOn(task, source, budget, total)
    const wayOut = advice ? `: there is a map if you ${advice}` : ''
    const message = `${pathText(path)} (${asks}) cannot hold ${ground}${beside}${doubt}${wayOut}`
    return optionFault(rule as RunMapRule, { path, message })
  })
}

/** For a search that ran out of steps: the most particular rule that a draft breaks. */
function suspectOf(task: Task<FullSpec>): Fault {
  const { spec } = task
  const { locations } = drawDraft(task, randomFor(FALLBACK_KEY, 'draft'))
  const fault = faultsOf(rulesOf(task), spec, runMapOf(spec.cols, spec.rows, locations)).pop()
  if (!fault) return { rule: 'route', message: 'no map was found that keeps all the rules' }
  const { rule, type } = fault
  const [option = type ? ['types', type] : ['perRow']] = RULE_TABLE[rule].exactOnly(spec.options)
  const path = fault.path ?? pathText(option)
  const message = `no map was found that keeps ${path} (${rule}) with all the other rules`
  return { rule, message, path }
}

export function faultsBehind(task: Task<FullSpec>, failure: Failure): Fault[] {
  if (failure.status === 'impossible') return clashOf(task, failure)
  return [{ ...(failure.fault ?? suspectOf(task)) }]
}

export function failUnsatisfiable(task: Task<FullSpec>, failure: Failure): never {
  const faults = faultsBehind(task, failure)
  const lines = [VERDICTS[failure.status], ...faults.map(({ message }) => message)]
  throw new RulesmithError('unsatisfiable', lines.join('\n'), faults)
}

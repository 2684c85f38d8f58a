// The error for a search that found no map.

import { RulesmithError } from '../../core/errors'
import { budgetFor } from '../exact/budget'
import { drawDraft } from '../exact/draft/draft'
import { addScope } from '../exact/scope'
import { rulesOf, type Task } from '../exact/task'
import type { Failure } from '../find'
import { MIN_ROWS } from '../limits'
import { FALLBACK_KEY, randomFor } from '../model/draws'
import { type OptionPath, pathText, valueText } from '../model/option-path'
import { runMapOf } from '../model/run-map'
import { isDefault } from '../options/no-effect'
import type { FullSpec } from '../resolve'
import { faultsOf } from '../rules/apply'
import { type Constraint, type Source, Variables } from '../rules/encoding/variables'
import { optionFault } from '../rules/fault'
import { downTo, upTo } from '../rules/looser'
import { none } from '../rules/rule'
import { type Fault, RULE_TABLE, type RunMapRule } from '../rules/table'
import type { MapSpec } from '../spec/map-spec'
import { adviceOn } from './advice'
import { findClash } from './clash'

/** The share of a refusal's steps that is used to test advice. */
const ADVICE_SHARE = 1 / 4
/** The maximum number of rules in one message, and in a clash that is not proved to be minimal. */
const MAX_NAMED = 8

const HEADLINES = {
  impossible: 'impossible: no map can meet all of these rules',
  undecided: 'undecided: the search reached its step limit, but a map may still exist',
}

/** The map's length, as a part of a clash that a longer or a shorter map does not have. */
function lengthOf({ rows }: MapSpec): Constraint {
  return {
    path: ['rows'],
    looser: () => [
      upTo(rows, 2 * rows),
      downTo(rows, Math.max(rows - Math.floor(rows / 3), MIN_ROWS)),
    ],
  }
}

/**
 * The rules that clash in an impossible task. Each has advice if changing only that rule gives a
 * map. The options that differ from the defaults come first.
 *
 * @param plain - The clashes that counting found. They are returned unless the search finds a
 * minimal one.
 */
export function clashOf(task: Task<FullSpec>, { spent = 0 }: Failure, plain?: Fault[]): Fault[] {
  const { spec, given, kept } = task
  const steps = budgetFor('refusal', spec).steps - spent
  const { sources, isMinimal } = findClash(task, { steps: (1 - ADVICE_SHARE) * steps })
  if (plain && !isMinimal) return plain
  const isOwn = ({ path }: Source): number => (isDefault(spec.options, path) ? 0 : 1)
  sources.sort((a, b) => isOwn(b) - isOwn(a))

  const total = ADVICE_SHARE * steps
  const budget = { steps: total }
  let advised = sources.map((source) => ({
    source,
    advice: adviceOn(task, source, budget, total),
  }))
  // If relaxing one rule gives a map, that rule is certainly part of the clash. The others may not
  // be.
  if (!isMinimal && advised.length > MAX_NAMED) {
    const proved = advised.filter(({ advice }) => advice)
    advised = (proved.length > 0 ? proved : advised).slice(0, MAX_NAMED)
  }
  const length = { ...lengthOf(spec), rule: advised[0]?.source.rule }
  const advice = given ? undefined : adviceOn(task, length, budget, total)
  if (advice) advised.push({ source: length, advice })

  const where = given
    ? `on these locations${kept?.length ? ' with the kept types' : ''}`
    : `on a map of ${spec.cols} columns by ${spec.rows} rows`
  return advised.map(({ source, advice }) => {
    const { rule, path, asks = valueText(spec.options, path) } = source
    const others = sources.filter((other) => other !== source).map((other) => pathText(other.path))
    const named = others.length > MAX_NAMED ? `${others.length} other rules` : others.join(', ')
    const beside = others.length > 0 ? ` together with ${named}` : ''
    const doubt = isMinimal ? '' : ' (a smaller set of rules may also clash)'
    const fault =
      source === length ? 'is part of that clash' : `cannot be met${beside} ${where}${doubt}`
    const remedy = advice ? `: there is a map if you ${advice}` : ''
    const message = `${pathText(path)} (${asks}) ${fault}${remedy}`
    return optionFault(rule as RunMapRule, { path, message })
  })
}

/** For a search that ran out of steps: the most specific rule that a draft breaks. */
function suspectOf(task: Task<FullSpec>): Fault {
  const { spec } = task
  const { locations } = drawDraft(task, randomFor(FALLBACK_KEY, 'draft'))
  const fault = faultsOf(rulesOf(task), spec, runMapOf(spec.cols, spec.rows, locations)).pop()
  if (!fault) return { rule: 'route', message: 'no map was found that meets all the rules' }
  // The rule's options are those for which it would write clauses.
  const { rule, type } = fault
  const paths: OptionPath[] = []
  const map = new Variables(spec, false)
  addScope(map, 'types', locations)
  RULE_TABLE[rule].encode(map, ({ path }) => {
    paths.push(path)
    return none
  })
  const path =
    fault.path ?? pathText(paths.find(([, name]) => name === type) ?? paths[0] ?? ['perRow'])
  const message = `no map was found that meets ${path} (${rule}) together with the other rules`
  return { rule, message, path }
}

export function faultsOfFailure(task: Task<FullSpec>, failure: Failure): Fault[] {
  if (failure.status === 'impossible') return clashOf(task, failure)
  return [{ ...(failure.fault ?? suspectOf(task)) }]
}

export function failUnsatisfiable(task: Task<FullSpec>, failure: Failure): never {
  const faults = faultsOfFailure(task, failure)
  const lines = [HEADLINES[failure.status], ...faults.map(({ message }) => message)]
  throw new RulesmithError('unsatisfiable', lines.join('\n'), faults, failure.status)
}

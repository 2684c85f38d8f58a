// The mistakes in options that can only be found after the layers are merged.

import { checkLimit } from '../../core/arguments'
import { failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { toRange } from '../../core/range'
import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { MAX_ROUTE_RULES, MAX_TYPES } from '../limits'
import { type OptionPath, pathText, valueAt } from '../model/option-path'
import { amountsOf } from './merge'
import {
  checkCase,
  checkDrops,
  howToRemove,
  otherCaseOf,
  type ReportOption,
  typeNames,
} from './names'
import { checkSwitchedOff, invalidOption } from './no-effect'
import type { ResolvedRunMapOptions } from './resolved'
import { type RouteRule, routePath } from './route-rule'
import { choicesOf, type RowPlan } from './row-plan'
import type { TypeRule } from './type-rule'

interface Check {
  options: ResolvedRunMapOptions
  /** Every name that the options give, dropped types included. */
  known: readonly string[]
  report: ReportOption
  /** How many more unknown names get a suggestion. */
  hintsLeft: number
}

/** A suggestion compares a name with every other, which is slow for a thousand long ones. */
const MAX_HINTS = 20

/** A route rule needs one of `REQUIREMENTS`. Those in `NOT_FOR_WEIGHTS` work only with `types`. */
const REQUIREMENTS = ['min', 'max', 'maxStreak', 'gap', 'after'] as const
const NOT_FOR_WEIGHTS = ['maxStreak', 'gap', 'after'] as const

function checkKnown(check: Check, path: OptionPath, names: readonly string[]): void {
  for (const name of names) {
    if (check.known.includes(name)) continue
    const hint = check.hintsLeft-- > 0 ? suggest(name, check.known) : ''
    check.report(path, `unknown type ${show(name)}${hint}`)
  }
}

function checkTypeRule(check: Check, name: string, rule: TypeRule): void {
  const { options, known, report } = check
  const path = ['types', name]
  if (name === options.defaultType) {
    report(path, `the default type cannot have a rule: ${howToRemove(name)}, or change defaultType`)
  } else if (amountsOf(rule).length !== 1) {
    // A rule without an amount is often meant for a type that has one.
    const others = known.filter((other) => other !== name)
    const given = amountsOf(rule).join(' and ') || `none${suggest(name, others)}`
    report(path, `needs exactly one of count, share and rowShare, but has ${given}`)
  }
  const apart = rule.notAdjacentTo || []
  if (apart.includes(options.defaultType)) {
    report(['types', name, 'notAdjacentTo'], 'cannot include the default type: remove it')
  }
  checkKnown(check, ['types', name, 'notAdjacentTo'], apart)
  checkKnown(check, ['types', name, 'notAfter'], rule.notAfter || [])
  const { needs } = rule
  if (needs === name) report([...path, 'needs'], 'must be another type, not the type itself')
  if (typeof needs === 'string') checkKnown(check, [...path, 'needs'], [needs])
  else if (needs && (known.includes(needs.item) || otherCaseOf(needs.item, known))) {
    report([...path, 'needs', 'item'], 'is the name of a type: set needs to that name instead')
  }
  const { after } = rule.prefer || {}
  if (after?.type === name)
    report(['types', name, 'prefer', 'after', 'type'], 'must be another type, not the type itself')
  if (after) checkKnown(check, ['types', name, 'prefer', 'after', 'type'], [after.type])
}

function checkRouteRule(check: Check, path: OptionPath, rule: RouteRule): void {
  const { report } = check
  const { types, weights, min = -Infinity, max = Infinity, after, within } = rule
  const isGiven = (field: keyof RouteRule): boolean => rule[field] !== undefined
  if (types && weights) report(path, 'needs exactly one of types and weights')
  if (rule.name && valueAt(check.options, path) !== rule)
    report(path, 'two rules have this name: rename one')
  if (types && Math.min(rule.min ?? 0, max) < 0)
    report(path, 'min and max can be negative only with weights')
  if (types) checkKnown(check, [...path, 'types'], types)
  if (weights) {
    const names = Object.keys(weights)
    if (names.length === 0) report([...path, 'weights'], 'needs at least one type')
    checkKnown(check, [...path, 'weights'], names)
  }
  if (weights && !types) {
    for (const field of NOT_FOR_WEIGHTS.filter(isGiven)) {
      report([...path, field], 'cannot be used with weights: move it to a rule with types')
    }
  }
  if (after) checkKnown(check, [...path, 'after'], after)
  else if (within) report([...path, 'within'], 'has no effect without after')
  if (!REQUIREMENTS.some(isGiven)) {
    report(path, weights ? 'needs min or max' : 'needs min, max, maxStreak, gap or after')
  }
  if (min > max) report(path, `min ${min} is above max ${max}`)
}

function checkRowPlan({ options, report }: Check, row: number, plan: RowPlan): void {
  const { size, oneOf, every } = plan
  const path = ['rowPlan', `${row}`]
  if (every && row < 0 && row + every >= -1) {
    report(
      [...path, 'every'],
      'has no effect, because the first repeat is past the inner rows: start at an earlier row',
    )
  }
  if (!size && !oneOf) report(path, 'needs size or oneOf: add one, or set it to false')
  if (oneOf && choicesOf(plan).length === 0)
    report([...path, 'oneOf'], 'needs at least one weight above 0')
  const most = size ? toRange(size)[1] : 0
  if (most > options.cols) {
    report(
      [...path, 'size'],
      `${most} locations do not fit in ${options.cols} columns: lower size, or raise cols`,
    )
  }
}

function checkAll(check: Check, exactOnly: readonly OptionPath[]): void {
  const { options, report } = check
  checkCase(options, report)
  checkDrops(options, report)
  for (const [name, rule] of Object.entries(options.types)) {
    if (rule) checkTypeRule(check, name, rule)
  }
  for (const [i, rule] of options.routes.entries()) checkRouteRule(check, routePath(rule, i), rule)
  for (const [row, entry] of Object.entries(options.rowPlan)) {
    if (entry) checkRowPlan(check, Number(row), entry)
  }
  if (exactOnly.length > 0) {
    report(
      ['search'],
      `the quick search does not support ${exactOnly.map(pathText).join(', ')}: remove search, or set it to "exact"`,
    )
  }
}

/**
 * Throws unless the names of the types, and the rules that use them, fit together.
 *
 * @param exactOnly - Under `search: 'quick'`, the options that only the exact search can meet.
 */
export function checkConsistency(
  options: ResolvedRunMapOptions,
  exactOnly: readonly OptionPath[],
): void {
  const known = [...new Set([...typeNames(options), ...Object.keys(options.types)])]
  checkLimit('types', known.length, MAX_TYPES, 'names')
  checkLimit('routes', options.routes.length, MAX_ROUTE_RULES, 'rules')
  const faults = collectFaults((add) => {
    const report: ReportOption = (path, fault) => add(invalidOption(path, fault))
    checkAll({ options, known, report, hintsLeft: MAX_HINTS }, exactOnly)
  })
  failOn('invalid-options', faults)
  checkSwitchedOff(options)
}

// The faults of options that show only when the layers are merged and all fields are seen together.
import { checkLimit } from '../../core/arguments'
import { failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { toRange } from '../../core/range'
import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { MAX_TYPES } from '../limits'
import { checkSwitchedOff } from './idle'
import { amountsOf } from './merge'
import { checkCase, checkDrops, dropWords } from './names'
import { typeNames } from './rulebook'
import { exactOptionPaths } from './search-choice'
import type { AnyRouteRule, ResolvedRunMapOptions, RowPlan, TypeRule } from './types'

interface Check {
  options: ResolvedRunMapOptions
  /** Every name that the options give, dropped types included. */
  known: readonly string[]
  refuse: (path: string, fault: string) => void
  /** How many more unknown names get a suggestion. */
  hintsLeft: number
}

/** A suggestion compares a name with every other, which is slow for a thousand long ones. */
const MAX_HINTS = 20

/** The fields of a route rule that ask for something, and those of them that need `types`. */
const DEMANDS = ['min', 'max', 'maxStreak', 'gap', 'after'] as const
const NOT_FOR_WEIGHTS = ['maxStreak', 'gap', 'after'] as const

function checkKnown(check: Check, path: string, names: readonly string[]): void {
  for (const name of names) {
    if (check.known.includes(name)) continue
    const hint = check.hintsLeft-- > 0 ? suggest(name, check.known) : ''
    check.refuse(path, `unknown type ${show(name)}${hint}`)
  }
}

function checkTypeRule(check: Check, name: string, rule: TypeRule): void {
  const { options, known, refuse } = check
  const path = `types.${name}`
  if (name === options.defaultType) {
    refuse(path, `the default type takes no rule: ${dropWords(name)}, or change defaultType`)
  } else if (amountsOf(rule).length !== 1) {
    // A rule without an amount is often meant for a type that has one.
    const others = known.filter((other) => other !== name)
    refuse(path, `needs exactly one of count, share and rowShare${suggest(name, others)}`)
  }
  const apart = rule.notAdjacentTo || []
  if (apart.includes(options.defaultType)) {
    refuse(`${path}.notAdjacentTo`, 'the default type may be beside anything')
  }
  checkKnown(check, `${path}.notAdjacentTo`, apart)
  checkKnown(check, `${path}.notAfter`, rule.notAfter || [])
  const { after } = rule.prefer || {}
  if (after?.type === name) refuse(`${path}.prefer.after.type`, 'must be another type')
  if (after) checkKnown(check, `${path}.prefer.after.type`, [after.type])
}

function checkRouteRule(check: Check, path: string, rule: AnyRouteRule): void {
  const { refuse } = check
  const { types, weights, min = -Infinity, max = Infinity, after, within } = rule
  const isGiven = (field: keyof AnyRouteRule): boolean => rule[field] !== undefined
  if (types && weights) refuse(path, 'needs exactly one of types and weights')
  if (types) checkKnown(check, `${path}.types`, types)
  if (weights) {
    const names = Object.keys(weights)
    if (names.length === 0) refuse(`${path}.weights`, 'needs the weight of one type or more')
    checkKnown(check, `${path}.weights`, names)
  }
  if (weights && !types) {
    for (const field of NOT_FOR_WEIGHTS.filter(isGiven)) {
      refuse(`${path}.${field}`, 'goes with types, not with weights: give it a rule of its own')
    }
  }
  if (after) checkKnown(check, `${path}.after`, after)
  else if (within) refuse(`${path}.within`, 'needs after, the types to follow')
  if (!DEMANDS.some(isGiven)) {
    refuse(path, weights ? 'needs min or max' : 'needs min, max, maxStreak, gap or after')
  }
  if (min > max) refuse(path, `min ${min} is above max ${max}`)
}

function checkRowPlan({ options, refuse }: Check, row: number, plan: RowPlan): void {
  const { size, oneOf, every } = plan
  const path = `rowPlan.${row}`
  if (every && row < 0 && row + every >= -1) {
    refuse(
      `${path}.every`,
      'has no effect, because repeats run towards the last row: start earlier',
    )
  }
  if (!size && !oneOf) refuse(path, 'needs size or oneOf, or false in its place to free the row')
  const most = size ? toRange(size)[1] : 0
  if (most > options.cols) {
    refuse(
      `${path}.size`,
      `${most} is more than a row of ${options.cols} columns holds: lower it, or raise cols`,
    )
  }
}

function checkAll(check: Check): void {
  const { options, refuse } = check
  checkCase(options, refuse)
  checkDrops(options, refuse)
  for (const [name, rule] of Object.entries(options.types)) {
    if (rule) checkTypeRule(check, name, rule)
  }
  for (const [i, rule] of options.routes.entries()) checkRouteRule(check, `routes[${i}]`, rule)
  for (const [row, entry] of Object.entries(options.rowPlan ?? {})) {
    if (entry) checkRowPlan(check, Number(row), entry)
  }
  const needExact = options.search === 'quick' ? exactOptionPaths(options) : []
  if (needExact.length > 0) {
    refuse(
      'search',
      `the quick search cannot keep ${needExact.join(', ')}: leave search out, or make it "exact"`,
    )
  }
}

/** Throws unless the names of the types, and the rules that use them, fit together. */
export function checkConsistency(options: ResolvedRunMapOptions): void {
  const known = [...new Set([...typeNames(options), ...Object.keys(options.types)])]
  checkLimit('types', known.length, MAX_TYPES, 'names')
  const faults = collectFaults((report) => {
    const refuse = (path: string, fault: string): void =>
      report({ rule: 'invalid-options', message: `${path}: ${fault}`, path })
    checkAll({ options, known, refuse, hintsLeft: MAX_HINTS })
  })
  failOn('invalid-options', faults)
  checkSwitchedOff(options)
}

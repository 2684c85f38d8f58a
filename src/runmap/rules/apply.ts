// What the rest of the engine does with the table of rules. Nothing here names a single rule.

import { collectFaults, firstFaults } from '../../core/faults'
import { type OptionPath, pathText, valueAt, valueText } from '../model/option-path'
import type { ResolvedRunMapOptions } from '../options/resolved'
import type { MapSpec } from '../spec/map-spec'
import type { RunMap } from '../types'
import type { Variables } from './encoding/variables'
import { faultAt, optionFault } from './fault'
import { type ClashContext, none, type Rule, type Subject } from './rule'
import { Survey } from './survey/survey'
import { type Fault, RULE_TABLE, type RunMapRule } from './table'

/** A rule with its id. A rule with a `typePart` is two of these. */
export interface Entry extends Omit<Rule, 'typePart'> {
  id: RunMapRule
}

/** All entries have the same fields in the same order, which keeps the loops over them fast. */
function entryOf(id: RunMapRule, { subject, check, exactOnly, encode, findClashes }: Rule): Entry {
  return { id, subject, check, exactOnly, encode, findClashes }
}

/** The entries about these subjects, in the order of the table. */
function entriesAbout(...subjects: Subject[]): Entry[] {
  const entries: Entry[] = []
  for (const id of Object.keys(RULE_TABLE) as RunMapRule[]) {
    const { typePart } = RULE_TABLE[id]
    entries.push(entryOf(id, RULE_TABLE[id]))
    if (typePart) entries.push(entryOf(id, { ...typePart, subject: 'types', exactOnly: none }))
  }
  return entries.filter(({ subject }) => subjects.includes(subject))
}

export const LAYOUT_RULES = entriesAbout('layout')
/** The rules for locations that have no paths. */
export const TYPE_RULES = entriesAbout('types')
export const ROUTE_RULES = entriesAbout('routes')
/** The rules for a map whose locations and paths are given. */
export const GIVEN_MAP_RULES = [...TYPE_RULES, ...ROUTE_RULES]
export const ALL_RULES = [...LAYOUT_RULES, ...GIVEN_MAP_RULES]
/** The same rules as `GIVEN_MAP_RULES`, in the order in which their clauses are written. */
export const TYPE_CLAUSE_RULES = entriesAbout('types', 'routes')

/** Where the rules about layout apply, a path that skips rows breaks one and counts for no other. */
function surveyFor(rules: readonly Entry[], spec: MapSpec, map: RunMap): Survey {
  return new Survey(spec, map, rules.some(({ subject }) => subject === 'layout') ? 1 : map.rows)
}

/** The violations of these rules, up to the most that a list holds. */
export function faultsOf(rules: readonly Entry[], spec: MapSpec, map: RunMap): Fault[] {
  const survey = surveyFor(rules, spec, map)
  return collectFaults((report) => {
    for (const { id, check } of rules) check(survey, (at, words) => report(faultAt(id, at, words)))
  })
}

/** The first of these rules that a map breaks. It is quicker than listing the violations. */
export function firstBroken(
  rules: readonly Entry[],
  spec: MapSpec,
  map: RunMap,
): RunMapRule | undefined {
  const survey = surveyFor(rules, spec, map)
  let isBroken = false
  const report = (): void => {
    isBroken = true
  }
  for (let i = 0; i < rules.length; i++) {
    rules[i].check(survey, report)
    if (isBroken) return rules[i].id
  }
  return undefined
}

export function encodeRules(rules: readonly Entry[], map: Variables): void {
  for (const { id, encode } of rules) encode(map, (constraint) => map.clausesFor(id, constraint))
}

// The two loops below run whenever options are read, and `flatMap` would take several times as
// long.

/** The options that are on, and that only the exact search can meet. */
export function exactOnlyOptions(options: ResolvedRunMapOptions): OptionPath[] {
  const paths: OptionPath[] = []
  for (const { exactOnly } of ALL_RULES) for (const path of exactOnly(options)) paths.push(path)
  return paths
}

/** The clashes among these rules that show by counting. Options that have a map never have one. */
export function plainClashesOf(
  rules: readonly Entry[],
  spec: MapSpec,
  context: ClashContext,
): Fault[] {
  const faults: Fault[] = []
  for (const { id, findClashes } of rules) {
    for (const clash of findClashes(spec, context)) {
      if (!clash) continue
      faults.push(optionFault(id, clash))
      for (const [rule, path] of clash.others ?? []) {
        const value = valueAt(context.options, path)
        if (value === undefined || value === false) continue
        const message = `${pathText(path)} (${valueText(context.options, path)}) is part of that clash`
        faults.push(optionFault(rule as RunMapRule, { path, message }))
      }
    }
  }
  return firstFaults(faults)
}

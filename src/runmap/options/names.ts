// The type names in the options, and likely typos: a name in another case, or `false` for an
// unknown type.

import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { type OptionPath, pathText } from '../model/option-path'
import type { ResolvedRunMapOptions } from './resolved'
import { choicesOf } from './row-plan'
import { DEFAULT_PRIORITY, type TypeRule } from './type-rule'

export type ReportOption = (path: OptionPath, fault: string) => void

/** The types that have a rule, in the order of placing. */
function ruledNames({ types }: ResolvedRunMapOptions): string[] {
  const rank = (name: string): number => {
    const { priority } = types[name] as TypeRule
    return typeof priority === 'number' ? priority : DEFAULT_PRIORITY
  }
  const names = Object.keys(types).filter((name) => types[name])
  return names.sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))
}

/** The types that a map may have, in the order of their numbers. */
export function typeNames(options: ResolvedRunMapOptions): string[] {
  const names = new Set([options.defaultType])
  for (const name of ruledNames(options)) names.add(name)
  for (const name of Object.values(options.fixedRows)) if (name) names.add(name)
  for (const entry of Object.values(options.rowPlan)) {
    if (entry) for (const name of choicesOf(entry)) names.add(name)
  }
  return [...names]
}

/** The types that have a rule in the defaults or in a preset. Any options may drop them. */
export const SHIPPED_TYPES: readonly string[] = ['elite', 'tavern', 'event', 'shop']

/** Tells the user how to remove a type's rule. */
export function howToRemove(name: string): string {
  const path = pathText(['types', name])
  return SHIPPED_TYPES.includes(name) ? `set ${path} to false` : `remove ${path}`
}

/**
 * The name among `known` that differs from `name` only by case or by spaces around it, unless
 * `name` is known itself.
 */
export function otherCaseOf(name: string, known: readonly string[]): string | undefined {
  const plain = (text: string): string => text.trim().toLowerCase()
  return known.includes(name) ? undefined : known.find((other) => plain(other) === plain(name))
}

export function otherCaseMessage(name: string, known: string): string {
  return `${show(name)} differs from a known type only by case or spaces (did you mean ${show(known)}?)`
}

/** Each name that fills fixed rows, with the path that gives it. */
export function fixedNames({ fixedRows, rowPlan }: ResolvedRunMapOptions): [string, OptionPath][] {
  const names: [name: string, path: OptionPath][] = []
  for (const [row, name] of Object.entries(fixedRows)) {
    if (name) names.push([name, ['fixedRows', row]])
  }
  for (const [row, entry] of Object.entries(rowPlan)) {
    for (const name of choicesOf(entry || {})) names.push([name, ['rowPlan', row, 'oneOf']])
  }
  return names
}

export function checkCase(options: ResolvedRunMapOptions, report: ReportOption): void {
  const ruled = Object.keys(options.types).filter((name) => options.types[name])
  const given: [string, OptionPath][] = [
    [options.defaultType, ['defaultType']],
    ...ruled.map((name): [string, OptionPath] => [name, ['types', name]]),
    ...fixedNames(options),
  ]
  // The built-in names come first, so that the error is reported on the caller's spelling.
  const known = ruled.filter((name) => SHIPPED_TYPES.includes(name))
  for (const [name, path] of given) {
    if (known.includes(name)) continue
    const other = otherCaseOf(name, known)
    if (other) report(path, otherCaseMessage(name, other))
    else known.push(name)
  }
}

/** The names that the rules of types and routes refer to. */
function mentionedNames({ types, routes }: ResolvedRunMapOptions): unknown[] {
  const byTypes = Object.values(types).flatMap((rule) => {
    const { notAdjacentTo, notAfter, needs, prefer } = rule || {}
    const { after } = prefer || {}
    return [notAdjacentTo, notAfter, needs, after?.type]
  })
  const byRoutes = routes.flatMap((rule) => [
    rule.types,
    Object.keys(rule.weights ?? {}),
    rule.after,
  ])
  return [...byTypes, ...byRoutes].flat()
}

export function checkDrops(options: ResolvedRunMapOptions, report: ReportOption): void {
  const { types, defaultType, droppedTypes = [] } = options
  for (const name of droppedTypes) {
    if (types[name] === false) continue
    report(
      ['droppedTypes'],
      `does not remove a type by itself: set ${pathText(['types', name])} to false`,
    )
  }
  const droppable = [...SHIPPED_TYPES, ...droppedTypes]
  for (const name of Object.keys(types)) {
    if (types[name] || droppable.includes(name)) continue
    const path = ['types', name]
    const fixed = fixedNames(options)
    const [, fixedAt] = fixed.find(([other]) => other === name) ?? []
    if (name === defaultType) {
      report(path, 'the default type cannot be removed: change defaultType instead')
    } else if (fixedAt) {
      report(
        path,
        `${show(name)} has no rule to remove, because ${pathText(fixedAt)} places it: change that instead`,
      )
    } else if (name !== 'combat' && !mentionedNames(options).includes(name)) {
      const ruled = Object.keys(types).filter((other) => types[other])
      const hint = suggest(name, [...ruled, ...droppable, defaultType])
      report(
        path,
        `cannot remove the unknown type ${show(name)}${hint || `: ${howToRemove(name)}, or add it to droppedTypes`}`,
      )
    }
  }
}

// Names of types that are slips: a second spelling of a type, or a drop of one that was never there.
import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { SHIPPED_LAYERS } from './idle'
import type { ResolvedRunMapOptions } from './types'

type Refuse = (path: string, fault: string) => void

/** The types that have a rule in the defaults or in a preset. Any options may drop them. */
export const SHIPPED_TYPES: readonly string[] = [
  ...new Set(SHIPPED_LAYERS.flatMap(({ types = {} }) => Object.keys(types))),
]

/** How to be rid of a type's rule, in words. */
export function dropWords(name: string): string {
  return SHIPPED_TYPES.includes(name) ? `set types.${name} to false` : `remove types.${name}`
}

/** The name among `known` that differs from `name` only by case, unless `name` is known itself. */
export function otherCaseOf(name: string, known: readonly string[]): string | undefined {
  const lower = name.toLowerCase()
  return known.includes(name) ? undefined : known.find((other) => other.toLowerCase() === lower)
}

export function otherCaseWords(name: string, known: string): string {
  return `${show(name)} differs from a known type only by case (did you mean ${show(known)}?)`
}

/** Each name that fills fixed rows, with the path that gives it. */
function fixedNames({ fixedRows, rowPlan = {} }: ResolvedRunMapOptions): [string, string][] {
  const names: [name: string, path: string][] = []
  for (const [row, name] of Object.entries(fixedRows)) {
    if (name) names.push([name, `fixedRows.${row}`])
  }
  for (const [row, entry] of Object.entries(rowPlan)) {
    const { oneOf = [] } = entry || {}
    for (const name of oneOf) names.push([name, `rowPlan.${row}.oneOf`])
  }
  return names
}

export function checkCase(options: ResolvedRunMapOptions, refuse: Refuse): void {
  const ruled = Object.keys(options.types).filter((name) => options.types[name])
  const given: [string, string][] = [
    [options.defaultType, 'defaultType'],
    ...ruled.map((name): [string, string] => [name, `types.${name}`]),
    ...fixedNames(options),
  ]
  // The library's own spelling comes first, so that the fault is the caller's name.
  const known = ruled.filter((name) => SHIPPED_TYPES.includes(name))
  for (const [name, path] of given) {
    const other = otherCaseOf(name, known)
    if (other) refuse(path, otherCaseWords(name, other))
    else if (!known.includes(name)) known.push(name)
  }
}

/** The names that the rules of types and routes refer to. */
function mentionedNames({ types, routes }: ResolvedRunMapOptions): unknown[] {
  const byTypes = Object.values(types).flatMap((rule) => {
    const { notAdjacentTo, notAfter, prefer } = rule || {}
    const { after } = prefer || {}
    return [notAdjacentTo, notAfter, after?.type]
  })
  const byRoutes = routes.flatMap((rule) => [
    rule.types,
    Object.keys(rule.weights ?? {}),
    rule.after,
  ])
  return [...byTypes, ...byRoutes].flat()
}

export function checkDrops(options: ResolvedRunMapOptions, refuse: Refuse): void {
  const { types, defaultType, droppedTypes = [] } = options
  const droppable = [...SHIPPED_TYPES, ...droppedTypes]
  for (const name of Object.keys(types)) {
    if (types[name] || droppable.includes(name)) continue
    const path = `types.${name}`
    const fixed = fixedNames(options)
    const [, fixedAt] = fixed.find(([other]) => other === name) ?? []
    if (name === defaultType) {
      refuse(path, 'the default type cannot be dropped: change defaultType')
    } else if (fixedAt) {
      refuse(path, `${show(name)} has no rule to drop: change ${fixedAt}, which places it`)
    } else if (name !== 'combat' && !mentionedNames(options).includes(name)) {
      const ruled = Object.keys(types).filter((other) => types[other])
      const hint = suggest(name, [...ruled, ...droppable, defaultType])
      refuse(path, `cannot drop the unknown type ${show(name)}${hint}`)
    }
  }
}

// Options that would have no effect, because another option switches them off or the map has no row
// for them. A value that equals its default is accepted, because resolved options contain the
// defaults.

import { failOn } from '../../core/errors'
import { firstFaults } from '../../core/faults'
import { toRange } from '../../core/range'
import type { Violation } from '../../core/violation'
import { type OptionPath, pathText, valueText } from '../model/option-path'
import { DEFAULT_OPTIONS } from './definition'
import type { ResolvedRunMapOptions } from './resolved'
import { hasRowPlan, planOf } from './row-plan'

/** An option without effect. */
export interface IneffectiveOption {
  path: OptionPath
  cause: string
}

export function isDefault(options: object, path: OptionPath): boolean {
  return valueText(options, path) === valueText(DEFAULT_OPTIONS, path)
}

function ineffectiveShapeOptions(options: ResolvedRunMapOptions): IneffectiveOption[] {
  const { walks, exits, rows } = options
  if (walks) {
    const cause = 'walks replaces it: remove it, or add walks with mergeRunMapOptions'
    return ['perRow', 'starts', 'extraPaths'].map((key) => ({ path: [key], cause }))
  }
  const ineffective: IneffectiveOption[] = []
  if (exits && toRange(exits)[0] === toRange(exits)[1]) {
    ineffective.push({
      path: ['extraPaths'],
      cause: 'exits is a single number: set exits to a range',
    })
  }
  const plan = hasRowPlan(options) ? planOf(options, [], rows) : []
  if (plan[0]?.size) {
    ineffective.push({
      path: ['starts'],
      cause: `${pathText(plan[0].path)} sets the size of the first row`,
    })
  }
  if (plan.length > 0 && plan.slice(1, -1).every((planned) => planned?.size)) {
    ineffective.push({ path: ['perRow'], cause: 'rowPlan sets the size of every inner row' })
  }
  return ineffective
}

/** The options that another option has switched off. */
export function findSwitchedOff(options: ResolvedRunMapOptions): IneffectiveOption[] {
  const ineffective = ineffectiveShapeOptions(options)
  for (const [name, rule] of Object.entries(options.types)) {
    if (!rule) continue
    if (rule.wideRow && !rule.maxPerRow && typeof rule.rowShare !== 'number') {
      ineffective.push({
        path: ['types', name, 'wideRow'],
        cause: `${name} has no maxPerRow or rowShare`,
      })
    }
    if (rule.rowGapFrom && typeof rule.rowGap !== 'number') {
      ineffective.push({ path: ['types', name, 'rowGapFrom'], cause: `${name} has no rowGap` })
    }
  }
  return ineffective
}

/** A violation for an option that cannot be used. */
export function invalidOption(path: OptionPath, fault: string): Violation {
  const text = pathText(path)
  return { rule: 'invalid-options', message: `${text}: ${fault}`, path: text }
}

export function failOnNoEffect(ineffective: readonly IneffectiveOption[]): void {
  const faults = ineffective.map(({ path, cause }) =>
    invalidOption(path, `has no effect, because ${cause}`),
  )
  failOn('invalid-options', firstFaults(faults))
}

/** Throws `invalid-options` for an option that another has switched off. */
export function checkSwitchedOff(options: ResolvedRunMapOptions): void {
  failOnNoEffect(findSwitchedOff(options).filter(({ path }) => !isDefault(options, path)))
}

import { BOOLEAN, type Requirement } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { show } from '../../core/show'
import type { BoardOptions } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { violationOf } from '../words/violation'

/** The options that a call takes, by name. */
export type OptionTable = Readonly<Record<string, Requirement>>

const COMBINE: Requirement = {
  expected: 'true, false or "auto"',
  accepts: (value) => typeof value === 'boolean' || value === 'auto',
}

/** An unknown type is left to the edit, which refuses it as `invalid-piece`. */
const ANY_TYPE: Requirement = { expected: 'a type', accepts: () => true }

const BOARD_OPTIONS: OptionTable = { airForceOnWater: BOOLEAN }
export const PLACE_OPTIONS: OptionTable = { combine: COMBINE }
export const STACK_OPTIONS: OptionTable = { type: ANY_TYPE }
export const RELOCATE_OPTIONS: OptionTable = { combine: COMBINE, type: ANY_TYPE }

function optionFault(
  path: string,
  value: unknown,
  table: OptionTable,
): CotulenhViolation | undefined {
  if (!Object.hasOwn(table, path)) {
    return violationOf('unknown-option', { given: show(path), known: Object.keys(table) }, { path })
  }
  const { expected, accepts } = table[path]
  if (accepts(value)) return undefined
  return violationOf('bad-option', { name: path, given: show(value), expected }, { path })
}

/** Returns the violations of an options object. The object and each field may be `undefined`. */
export function optionFaults(options: unknown, table: OptionTable): CotulenhViolation[] {
  if (options === undefined) return []
  if (!isRecord(options)) return [violationOf('not-options', { given: show(options) })]
  return collectFaults((report) => {
    for (const path in options) {
      const fault = options[path] !== undefined && optionFault(path, options[path], table)
      if (fault) report(fault)
    }
  })
}

export function checkOptions(options: unknown, table: OptionTable): void {
  failOn('invalid-options', optionFaults(options, table))
}

/** Any array. {@link checkEntries} checks its entries. */
export const LIST: Requirement = { expected: 'an array', accepts: Array.isArray }

function showEntry(entry: unknown): string {
  if (!isRecord(entry)) return show(entry)
  const fields = Object.entries(entry).slice(0, 4)
  return `{ ${fields.map(([key, value]) => `${show(key)}: ${show(value)}`).join(', ')} }`
}

/** Throws `invalid-options` for the first bad entry of the array in the option `path`. */
export function checkEntries(
  path: string,
  list: readonly unknown[],
  { expected, accepts }: Requirement,
): void {
  const index = list.findIndex((entry) => !accepts(entry))
  if (index < 0) return
  const params = { name: `${path}[${index}]`, given: showEntry(list[index]), expected }
  failOn('invalid-options', [violationOf('bad-option', params, { path })])
}

export function allowsAirForceOnWater(options: BoardOptions | undefined): boolean {
  checkOptions(options, BOARD_OPTIONS)
  return options?.airForceOnWater ?? true
}

// Options that would do nothing, because another option switches them off or the map has no row
// for them. A value that came with the defaults or a preset is let through: the caller did not set it.
import { failOn } from '../../core/errors'
import { firstFaults } from '../../core/faults'
import { toRange } from '../../core/range'
import { pathOf } from '../../core/read'
import { DEFAULT_OPTIONS } from './defaults'
import { PRESETS } from './presets'
import { planOf } from './row-plan'
import type { Rulebook } from './rulebook'
import type { ResolvedRunMapOptions, RunMapOptions } from './types'

type Keys = readonly (string | number)[]

/** An option without effect. */
export interface IdleOption {
  keys: Keys
  cause: string
}

/** The layers that come with the library. */
export const SHIPPED_LAYERS: readonly RunMapOptions[] = [
  DEFAULT_OPTIONS,
  ...Object.values<RunMapOptions>(PRESETS),
]

export function valueAt(options: object, keys: Keys): unknown {
  return keys.reduce<unknown>(
    (value, key) => (value as Record<string, unknown> | undefined)?.[key],
    options,
  )
}

/** A range of one number is that number. */
function textOf(value: unknown): string {
  return JSON.stringify(typeof value === 'number' ? toRange(value) : value)
}

function isShipped(options: object, keys: Keys): boolean {
  const text = textOf(valueAt(options, keys))
  return SHIPPED_LAYERS.some((layer) => textOf(valueAt(layer, keys)) === text)
}

function idleShapeOptions(options: ResolvedRunMapOptions): IdleOption[] {
  const { walks, exits, rowPlan, rows } = options
  if (walks) {
    const cause = 'the walks decide that: leave it out, or set walks to false'
    return ['perRow', 'starts', 'extraPaths'].map((key) => ({ keys: [key], cause }))
  }
  const idle: IdleOption[] = []
  if (exits && toRange(exits)[0] === toRange(exits)[1]) {
    idle.push({ keys: ['extraPaths'], cause: 'exits is one number: make it a range' })
  }
  const plan = rowPlan ? planOf(options, [], rows) : []
  if (plan[0]?.size) {
    idle.push({ keys: ['starts'], cause: `${plan[0].path} gives the first row its size` })
  }
  if (rowPlan && plan.slice(1, -1).every((planned) => planned?.size)) {
    idle.push({ keys: ['perRow'], cause: 'rowPlan gives every inner row its size' })
  }
  return idle
}

/** The options that another option has switched off. */
export function findSwitchedOff(options: ResolvedRunMapOptions): IdleOption[] {
  const idle = idleShapeOptions(options)
  for (const [name, rule] of Object.entries(options.types)) {
    if (!rule) continue
    if (rule.wideRow && !rule.maxPerRow && typeof rule.rowShare !== 'number') {
      idle.push({ keys: ['types', name, 'wideRow'], cause: `${name} has no maxPerRow or rowShare` })
    }
    if (rule.rowGapFrom && typeof rule.rowGap !== 'number') {
      idle.push({ keys: ['types', name, 'rowGapFrom'], cause: `${name} has no rowGap` })
    }
  }
  return idle
}

function refuseIdle(idle: readonly IdleOption[]): void {
  const faults = idle.map(({ keys, cause }) => {
    const path = pathOf('', keys)
    return { rule: 'invalid-options', message: `${path}: has no effect, because ${cause}`, path }
  })
  failOn('invalid-options', firstFaults(faults))
}

/** Throws `invalid-options` for an option that another has switched off. */
export function checkSwitchedOff(options: ResolvedRunMapOptions): void {
  refuseIdle(findSwitchedOff(options).filter(({ keys }) => !isShipped(options, keys)))
}

/**
 * Throws `invalid-options` for a type, a band or a route rule whose rows the map lacks. One with a
 * minimum is left to the search for clashes.
 */
export function checkRowsExist({ options, rows: size, placedTypes, guarantees }: Rulebook): void {
  const idle: IdleOption[] = []
  for (const { name, min, max, isCounted, share, rowShare, rows, band } of placedTypes) {
    const keys = ['types', name]
    if (rows.length === 0) {
      const isWanted = min === 0 && (isCounted ? max : share + rowShare) > 0
      const hasShippedRows = SHIPPED_LAYERS.some(
        (layer) =>
          valueAt(layer, keys) &&
          textOf(valueAt(layer, [...keys, 'rows'])) === textOf(valueAt(options, [...keys, 'rows'])),
      )
      const cause = `its rows hold no inner row that is not fixed, on a map of ${size} rows`
      if (isWanted && !hasShippedRows) idle.push({ keys, cause })
    } else if (band && !rows.some((row) => row >= band[0] && row <= band[1])) {
      const cause = `${name} may stand in none of its rows, ${band[0]} to ${band[1]}`
      const bandKeys = [...keys, 'prefer', 'band']
      if (!isShipped(options, bandKeys)) idle.push({ keys: bandKeys, cause })
    }
  }
  for (const { path, firstRow, lastRow, min = 0, max = 0 } of guarantees) {
    if (firstRow <= lastRow || min > 0 || max < 0) continue
    const cause = `its rows hold no inner row of a map of ${size} rows, and only those count`
    idle.push({ keys: ['routes', Number(path.slice('routes['.length, -1))], cause })
  }
  refuseIdle(idle)
}

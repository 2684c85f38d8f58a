// Phrases that the messages of several rules share.
import type { IntRange } from '../../core/range'
import { type OptionPath, pathText } from '../model/option-path'
import { dropWords } from '../options/names'
import type { MapSpec } from '../spec/map-spec'
import type { PlacedType } from '../spec/placed-type'
import type { PlainClash } from './rule'

export function amount([min, max]: IntRange): string {
  return min === max ? `${min}` : `${min} to ${max}`
}

export function namesOf({ names }: MapSpec, types: readonly number[]): string {
  return types.map((type) => names[type]).join(', ')
}

/** A clash of one type's rule. `needs` completes "elite needs ...". */
export function typeClash({ name, path }: PlacedType, needs: string): PlainClash {
  return { path, message: `${name} needs ${needs}, or ${dropWords(name)}` }
}

/** A clash of an entry of `fixedRows` or `rowPlan`. `fault` completes "a map of 15 rows ...". */
export function rowClash({ rows }: MapSpec, path: OptionPath, fault: string): PlainClash {
  const option = pathText(path)
  const message = `${option}: a map of ${rows} rows ${fault}: change rows, or set ${option} to false`
  return { path, message }
}

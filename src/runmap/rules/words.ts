// Phrases that the messages of several rules share.
import type { IntRange } from '../../core/range'
import { type OptionPath, pathText } from '../model/option-path'
import { howToRemove } from '../options/names'
import type { MapSpec } from '../spec/map-spec'
import type { PlacedType } from '../spec/placed-type'
import type { Blamed, PlainClash } from './rule'

export function amount([min, max]: IntRange): string {
  return min === max ? `${min}` : `${min} to ${max}`
}

/** `1 location`, or with a type `3 elite locations`. */
export function locationCount(count: number | string, type?: string): string {
  return `${count} ${type ? `${type} ` : ''}location${`${count}` === '1' ? '' : 's'}`
}

export function namesOf({ names }: MapSpec, types: readonly number[]): string {
  return types.map((type) => names[type]).join(', ')
}

/** The rule behind each field of a type that a plain clash may name. */
const RULE_OF = {
  count: 'count',
  rows: 'rows',
  maxPerRow: 'max-per-row',
  rowGap: 'row-gap',
  everyRows: 'every-rows',
} as const

export function typeField({ path }: PlacedType, field: keyof typeof RULE_OF): Blamed {
  return [RULE_OF[field], [...path, field]]
}

/** A clash between `fields` of one type. `needs` completes "elite needs ...". */
export function typeClash(
  placed: PlacedType,
  needs: string,
  ...fields: (keyof typeof RULE_OF)[]
): PlainClash {
  const [first, ...others] = fields.map((field) => typeField(placed, field))
  const message = `${placed.name} needs ${needs}, or ${howToRemove(placed.name)}`
  return { path: first?.[1] ?? placed.path, message, others }
}

/** The `fault` of {@link rowClash} for a row that the map does not have. */
export function noSuchRow({ rows }: MapSpec): string {
  return `does not exist (the rows are 0 to ${rows - 1}, and -1 is the last)`
}

/** A clash of an entry of `fixedRows` or `rowPlan`. `fault` completes "this row ...". */
export function rowClash({ rows }: MapSpec, path: OptionPath, fault: string): PlainClash {
  const option = pathText(path)
  const message = `${option}: on a map of ${rows} rows, this row ${fault}: change rows, or set ${option} to false`
  return { path, message }
}

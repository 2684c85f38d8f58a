// In a spec, a type is its index in `names`.

/** The number of the default type. */
export const DEFAULT = 0
/** In place of a type's number: no type. */
export const NONE = -1
/** In place of a fixed row's type: any of those in its plan's `oneOf`. */
export const CHOICE = -2

/** The numbers of those of the listed types that were not dropped. */
export function numbersOf(
  listed: readonly string[] | false | undefined,
  names: string[],
): number[] {
  const numbers: number[] = []
  for (let type = 0; listed && type < names.length; type++) {
    if (listed.includes(names[type])) numbers.push(type)
  }
  return numbers
}

import { pathOf } from '../../core/read'

/** The keys that lead to an option, such as `['types', 'elite', 'count']` or `['routes', 0, 'min']`. */
export type OptionPath = readonly (string | number)[]

/** A path as a message gives it: `types.elite.count` or `routes[0].min`. */
export function pathText(path: OptionPath): string {
  return pathOf('', path)
}

/** The key to use on `holder`. In an array, a name selects the index of the item with that name. */
export function keyIn(holder: unknown, key: string | number): string | number {
  const isName = Array.isArray(holder) && typeof key === 'string'
  return isName ? holder.findIndex(({ name }) => name === key) : key
}

export function valueAt(options: unknown, path: OptionPath): unknown {
  return path.reduce(
    (holder, key) => (holder as Record<string, unknown> | undefined)?.[keyIn(holder, key)],
    options,
  )
}

/** The value of an option as a message gives it. A range of one number is that number. */
export function valueText(options: unknown, path: OptionPath): string {
  return `${JSON.stringify(valueAt(options, path))}`.replace(/^\[(\d+),\1]$/, '$1')
}

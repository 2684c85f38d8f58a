import { pathOf } from '../../core/read'

/** The keys that lead to an option, such as `['types', 'elite', 'count']` or `['routes', 0, 'min']`. */
export type OptionPath = readonly (string | number)[]

/** A path as a message gives it: `types.elite.count` or `routes[0].min`. */
export function pathText(path: OptionPath): string {
  return pathOf('', path)
}

export function valueAt(options: unknown, path: OptionPath): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], options)
}

/** The built-in kind of a value, such as `Object` or `Map`. It is the same in every realm. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1)
}

/** True for an ordinary object, and false for an array, a Map, a Date and so on. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === 'Object'
}

/** Freezes the library's own data recursively. Never pass it an object that belongs to a caller. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) {
    for (const child of Object.values(value)) deepFreeze(child)
    Object.freeze(value)
  }
  return value
}

/** Returns a copy of `base` with the fields of `patch`, except those that are `undefined`. */
export function mergeDefined<T extends object>(
  base: T,
  patch: { [K in keyof T]?: T[K] | undefined } = {},
): T {
  const defined = Object.entries(patch).filter(([, value]) => value !== undefined)
  return { ...base, ...Object.fromEntries(defined) }
}

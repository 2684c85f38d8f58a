import { mustBe } from '../../core/arguments'
import { isRecord } from '../../core/data'

const MAX_DEPTH = 64
/** Values, and characters of keys and strings. It bounds the work on data that shares its parts. */
const MAX_SIZE = 65_536

/** An object literal of any realm, or one with no prototype: a class's instance would lose its own. */
function isPlain(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value)
}

/**
 * A copy of a game's data, or what keeps it from being JSON. Keys are sorted, so that equal data
 * gives the same save, and a field that is `undefined` is left out, as JSON leaves it.
 */
export function copyData(data: unknown): [copy: unknown, fault: string | undefined] {
  if (data === undefined) return [undefined, undefined]
  let size = 0
  let fault: string | undefined

  function copy(value: unknown, path: string, depth: number): unknown {
    const items = Array.isArray(value) ? value.length : 0
    size += typeof value === 'string' ? value.length + 1 : 1
    if (depth > MAX_DEPTH)
      fault ??= `data contains itself, or is more than ${MAX_DEPTH} levels deep`
    if (size + items > MAX_SIZE) fault ??= `data has more than ${MAX_SIZE} values and characters`
    if (fault || value === null || typeof value === 'string' || typeof value === 'boolean') {
      return value
    }
    // JSON has no -0.
    if (Number.isFinite(value)) return (value as number) + 0
    if (Array.isArray(value)) {
      return Array.from(value, (item, i) => copy(item, `${path}[${i}]`, depth + 1))
    }
    if (isPlain(value)) {
      const keys = Object.keys(value)
        .filter((key) => value[key] !== undefined)
        .sort()
      size += keys.join('').length
      return Object.fromEntries(
        keys.map((key) => [key, copy(value[key], `${path}.${key}`, depth + 1)]),
      )
    }
    fault = `${path} ${mustBe('plain JSON', value)}`
    return value
  }

  return [copy(data, 'data', 0), fault]
}

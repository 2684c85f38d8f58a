import { isRecord } from '../../core/data'

type Fields = Record<string, unknown>

/** A copy of the library's own data, without the fields that are `undefined`. */
export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}

/** Whether a caller's value is deeply equal to a part of one of our saves. */
export function isSame(value: unknown, ours: unknown): boolean {
  if (value === ours) return true
  if (Array.isArray(ours)) {
    return (
      Array.isArray(value) &&
      value.length === ours.length &&
      ours.every((item, i) => isSame(value[i], item))
    )
  }
  if (typeof ours !== 'object' || ours === null || !isRecord(value)) return false
  const keys = Object.keys(ours)
  return (
    keys.length === Object.keys(value).length &&
    keys.every((key) => isSame(value[key], (ours as Fields)[key]))
  )
}

import { kindOf } from './data'

const MAX_QUOTE_LENGTH = 40

/**
 * Characters that print as nothing or as a plain space, and that `JSON.stringify` does not escape.
 */
const INVISIBLE = /[\x7f-\xa0\xad\u061c\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]/g

/** Escapes a UTF-16 code unit, as in `\u200b`. */
export function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Puts text in quotes, and escapes every invisible character. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(INVISIBLE, escapeUnit)
}

/** Describes any value in a few words, for a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return quote(value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}...` : value)
  }
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return `${value}`
  if (Array.isArray(value)) return `an array of length ${value.length}`
  const kind = kindOf(value)
  return kind === 'Object' ? 'an object' : `a value of type ${kind}`
}

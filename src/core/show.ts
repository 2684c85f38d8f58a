import { kindOf } from './data'

const LONGEST_QUOTE = 40

/** Characters that print as nothing or as a plain space, and that `JSON.stringify` leaves as they are. */
const UNSEEN = /[\x7f-\xa0\xad\u061c\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]/g

/** A UTF-16 unit as JavaScript writes it: `\u200b`. */
export function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Text in quotes, with every character that cannot be seen written as an escape. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(UNSEEN, escapeUnit)
}

/** Any value from a caller, as a few words for a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return quote(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value)
  }
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return `${value}`
  if (Array.isArray(value)) return `an array of length ${value.length}`
  const kind = kindOf(value)
  return kind === 'Object' ? 'an object' : `a value of type ${kind}`
}

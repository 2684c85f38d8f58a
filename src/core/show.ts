import { kindOf } from './data'

const LONGEST_QUOTE = 40

/** Any value from a caller, as a few words for a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const cut = value.length > LONGEST_QUOTE ? '...' : ''
    return JSON.stringify(value.slice(0, LONGEST_QUOTE) + cut)
  }
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return `${value}`
  if (Array.isArray(value)) return `a list of ${value.length}`
  const kind = kindOf(value)
  return kind === 'Object' ? 'an object' : `a value of type ${kind}`
}

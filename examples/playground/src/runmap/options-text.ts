import { PRESETS, type RunMapOptions, type Violation } from 'rulesmith/runmap'

export const PRESET_NAMES = ['default', 'fair', 'spire'] as const

/** The defaults that a designer changes first, written out so that there is something to edit. */
const STARTER = {
  cols: 7,
  rows: 15,
  perRow: [2, 5],
  starts: 1,
  extraPaths: 0.5,
  types: { elite: { count: [1, 2] }, tavern: { count: [1, 3] }, event: { rowShare: 0.75 } },
} satisfies RunMapOptions

const LINE_LENGTH = 40

export function presetText(name: string): string {
  return format(name === 'fair' || name === 'spire' ? PRESETS[name] : STARTER, '', 0)
}

/** JSON in which each list or object that fits stays on one line. */
function format(value: unknown, indent: string, column: number): string {
  const flat = JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\s+|\s+(?=\])/g, '')
    .replace(/\s+/g, ' ')
  if (typeof value !== 'object' || !value || column + flat.length <= LINE_LENGTH) return flat
  const inner = `${indent}  `
  const isList = Array.isArray(value)
  const lines = Object.entries(value).map(([key, item]) => {
    const start = isList ? inner : `${inner}"${key}": `
    return start + format(item, inner, start.length)
  })
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`
}

/** Finds each fault in the text: the key nearest to its path, or where the JSON breaks. */
export function locate(text: string, violations: readonly Violation[]): Violation[] {
  const spans = spansByPath(text)
  return violations.map((violation) => {
    const breakAt = /at position (\d+)/.exec(violation.message)?.[1]
    if (breakAt) return { ...violation, offset: Number(breakAt), length: 1 }
    const path = violation.path ?? (violation.type ? `types.${violation.type}` : '')
    const steps = path.match(/[^.[\]"]+/g) ?? []
    while (steps.length > 0 && !spans.has(steps.join('.'))) steps.pop()
    return { ...violation, ...spans.get(steps.join('.')) }
  })
}

type Span = { offset: number; length: number }

/** Deeper than any option, and so the depth at which to stop reading paths. */
const DEEPEST = 8

/** Where each key stands in a JSON text, by its path, such as `routes.0.min`. */
function spansByPath(text: string): Map<string, Span> {
  const spans = new Map<string, Span>()
  const path: (string | number)[] = []
  for (const { 0: token, 1: key, index } of text.matchAll(/"((?:[^"\\]|\\.)*)"?\s*:?|[[\]{},]/g)) {
    const last = path.at(-1)
    if (token === '{' || token === '[') path.push(token === '[' ? 0 : '')
    else if (token === '}' || token === ']') path.pop()
    else if (token === ',' && typeof last === 'number') path.splice(-1, 1, last + 1)
    else if (key !== undefined && token.endsWith(':') && path.length <= DEEPEST) {
      path.splice(-1, 1, key)
      spans.set(path.join('.'), { offset: index, length: key.length + 2 })
    }
  }
  return spans
}

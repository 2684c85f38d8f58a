import { PRESETS, type RunMapOptions } from 'rulesmith/runmap'

/** The defaults that a designer changes first, written out so that there is something to edit. */
const STARTER = {
  cols: 7,
  rows: 15,
  perRow: [2, 5],
  starts: 1,
  extraPaths: 0.5,
  types: { elite: { count: [1, 2] }, tavern: { count: [1, 3] }, event: { rowShare: 0.75 } },
} satisfies RunMapOptions

const LOCKS = {
  types: { key: { count: 1 }, vault: { count: 2, needs: 'key' } },
  forks: 'mixed',
  fixedRows: { '-1': 'boss' },
} satisfies RunMapOptions

const LINE_LENGTH = 40

const GALLERY = import.meta.glob<{ $schema?: string }>('../../../gallery/*.json', {
  eager: true,
  import: 'default',
})

/** The menu of presets, by their names in the link. */
export const MENU = new Map<string, { title: string; options: object }>([
  ['choices', { title: 'Choices: every fork matters', options: PRESETS.choices }],
  ['default', { title: 'Default', options: STARTER }],
  ['fair', { title: 'Fair: a rest on every route', options: PRESETS.fair }],
  ['spire', { title: 'Spire: shops and a boss', options: PRESETS.spire }],
  ['locks', { title: 'Locks: a key and two vaults', options: LOCKS }],
])
for (const [file, { $schema: _, ...options }] of Object.entries(GALLERY)) {
  const name = file.replace(/^.*\/|\.json$/g, '')
  if (!MENU.has(name)) MENU.set(name, { title: `Gallery: ${name.replaceAll('-', ' ')}`, options })
}

const TEXTS = new Map([...MENU].map(([name, { options }]) => [name, format(options, '', 0)]))

export function presetText(name: string): string {
  return TEXTS.get(name) ?? ''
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

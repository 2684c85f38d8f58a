import { Grid } from '../model/squares'

/** Rewritten text. `origins` has the original offset of each character, and then of the end. */
export interface TracedText {
  text: string
  origins: number[]
}

/** A global pattern without groups, and its replacement, which is never longer than the match. */
type Rewrite = readonly [RegExp, (match: string, offset: number) => string]

export function rewrite({ text, origins }: TracedText, [pattern, replace]: Rewrite): TracedText {
  const kept = origins.slice()
  const rewritten = text.replace(pattern, (match, offset: number) => {
    const replacement = replace(match, offset)
    const end = offset + match.length
    if (!replacement && end === text.length) kept[end] = kept[offset]
    kept.fill(-1, offset + replacement.length, end)
    return replacement
  })
  return { text: rewritten, origins: kept.filter((origin) => origin >= 0) }
}

function decodePercents(escapes: string): string {
  try {
    return decodeURIComponent(escapes)
  } catch {
    return escapes // A broken escape is left for the scan to report.
  }
}

const PERCENT_ESCAPES: Rewrite = [/%[0-7][\da-f]|(?:%[89a-f][\da-f])+/gi, decodePercents]
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' }

const TEXT_ESCAPES: readonly Rewrite[] = [
  [/&(?:amp|lt|gt|quot|nbsp);/g, (entity) => ENTITIES[entity.slice(1, -1)]],
  [/&#x?[\da-f]+;/gi, (entity) => String.fromCharCode(Number(`0${entity.slice(2, -1)}`))],
  [/\\(?:u[\da-fA-F]{4}|[nrt])/g, (json) => JSON.parse(`"${json}"`)],
  [/\\[\W_]/g, (sign) => sign[1]],
]

const DECODINGS: readonly Rewrite[] = [
  ...TEXT_ESCAPES,
  // A link's fragment ends the FEN, as a quote does. An escaped `#` belongs to a deployment.
  [/(?::\/\/|\w=)\S*/g, (link) => link.replace(/#\b/g, '"')],
  // Escapes are undone twice, for a link or a text that was put inside another.
  PERCENT_ESCAPES,
  PERCENT_ESCAPES,
  ...TEXT_ESCAPES,
  // Zero-width spaces, soft hyphens, marks of direction, and the `>` of a quoted line.
  [/[\xad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]+|^[ >]*>/gm, () => ''],
  [/<\/?[a-z]+(?: [^<>/]*)?\/?>/g, () => '\n'],
  [/[\u2010-\u2015\u2212]/g, () => '-'],
  // A URL has `+` in place of the spaces between the fields.
  [/\+[rb](?![\w()/])(?:\+[^+\s]*){0,4}\+?/gi, (fields) => fields.replace(/\+/g, ' ')],
  // Parentheses around all 12 ranks are not a stack.
  [
    /\((?:[^()]|\([^()]*\))*\)/g,
    (all) => (all.split('/').length < Grid.Ranks ? all : `"${all.slice(1, -1)}"`),
  ],
]

/** Undoes what URLs, HTML, JSON, Markdown and word processors do to the characters of a text. */
export function decode(text: string): TracedText {
  const origins = Array.from({ length: text.length + 1 }, (_, offset) => offset)
  return DECODINGS.reduce(rewrite, { text, origins })
}

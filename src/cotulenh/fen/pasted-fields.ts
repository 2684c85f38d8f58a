// Finds where a pasted FEN ends. What may be a damaged field is taken in, so that the scan reports it.

/** A number after the quote that closes the ranks belongs to the text around them. */
const NUMBER_AFTER_QUOTE = /["'][^a-z\d]*\d/
/**
 * After a space or an underscore, any word is a field, unless it starts with a quote or with markup.
 * It ends at a sign, unless a digit follows, as in `1,200`.
 */
const SPACED_FIELD =
  /[\s_]+[^\s_"'`*~|<>\]},;«»\u2018-\u2026](?:[^\s!-'*,./:-@[-`{-~«»\u2018-\udfff]|[^\s_"]\d)*/
/** After any other sign, only a side, a dash or a number is one: not a word, a date or a JSON key. */
const FIELD_AFTER_SIGN = /[^a-z\d]+(?:[rbw-]|\d+(?![./-]))(?![a-z\d=\xc0-\u1fff]|":)/
const FIELDS = RegExp(
  `^(?!${NUMBER_AFTER_QUOTE.source})(?:${SPACED_FIELD.source}|${FIELD_AFTER_SIGN.source}){0,5}`,
  'i',
)

/** A space before a word with a digit or an early colon, or any sign before a square and a colon. */
const DEPLOYMENT_GAP = /[\s_]+(?=[a-z]*\d|\S{0,3}:\S)|[^a-z\d]+(?=[a-k]\s*\d+:)/
/** A deployment has signs of its own, so only a space, a quote or a link's next parameter ends it. */
const DEPLOYMENT_WORD = /\S(?:(?![?&]\w+=)[^\s"'`*~\]};»\u2018-\u201f])*/
/** What may be the rest of a deployment that a line break or a sign has cut in two. */
const NEXT_WORD = /\s+[^\s"'`*~\]};]+|\S*\.\.\./
const DEPLOYMENT = RegExp(
  `^(${DEPLOYMENT_GAP.source})(${DEPLOYMENT_WORD.source})(${NEXT_WORD.source})?`,
  'i',
)
/** The punctuation of a sentence. The group keeps the dots of an unfinished deployment. */
const PUNCTUATION_AT_END = /(\.{2,3})?[,.>|_]{0,3}$/

/** The fields that this text starts with, each underscore between them as a space. */
export function fieldsAt(text: string): string {
  const [fields = ''] = FIELDS.exec(text) ?? []
  const [, gap = '', deploy = '', next = ''] = DEPLOYMENT.exec(text.slice(fields.length)) ?? []
  const mayBeCut = next && !deploy.includes('...')
  const last = mayBeCut ? deploy + next : deploy.replace(PUNCTUATION_AT_END, '$1')
  return (fields + gap).replace(/_/g, ' ') + last
}

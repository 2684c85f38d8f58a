// Finds where a pasted FEN ends. It includes possibly damaged fields, so that the scan reports them.

/** A number after the quote that closes the ranks belongs to the text around them. */
const NUMBER_AFTER_QUOTE = /["'][^a-z\d]*\d/
/**
 * After a space or an underscore, any word is a field, unless it starts with a quote or with
 * markup. It ends at punctuation, unless a digit follows, as in `1,200`.
 */
const SPACED_FIELD =
  /[\s_]+[^\s_"'`*~|<>\]},;«»\u2018-\u2026](?:[^\s!-'*,./:-@[-`{-~«»\u2018-\udfff\u3001\u3002\u3008-\u3011\uff01\uff0c\uff1a-\uff1f]|[^\s_"]\d)*/
/**
 * After other punctuation, only a side, a dash or a number is a field. A word, date or JSON key is
 * not.
 */
const FIELD_AFTER_PUNCTUATION = /[^a-z\d]+(?:[rbw-]|\d+(?![./-]))(?![a-z\d=\xc0-\u1fff]|":)/
const FIELDS = RegExp(
  `^(?!${NUMBER_AFTER_QUOTE.source})(?:${SPACED_FIELD.source}|${FIELD_AFTER_PUNCTUATION.source}){0,5}`,
  'i',
)

/**
 * A space before a word with a digit or an early colon, or punctuation before a square and a colon.
 */
const DEPLOYMENT_GAP = /[\s_]+(?=[a-z]*\d|\S{0,3}:\S)|[^a-z\d]+(?=[a-k]\s*\d+:)/
/**
 * A deployment contains ASCII punctuation, so only a space, a quote, Chinese or Japanese punctuation
 * or a link's next parameter ends it.
 */
const DEPLOYMENT_WORD =
  /\S(?:(?![?&]\w+=)[^\s"'`*~\]};»\u2018-\u201f\u3001\u3002\u3008-\u3011\uff01\uff0c\uff1a-\uff1f])*/
/** Text that could be the rest of a deployment that a line break or punctuation has split. */
const NEXT_WORD =
  /\s+[^\s"'`*~\]};]+|\S*\.\.\.|[\u3001\u3002\u3008-\u3011\uff01\uff0c\uff1a-\uff1f]\s*[(-z]+/
const DEPLOYMENT = RegExp(
  `^(${DEPLOYMENT_GAP.source})(${DEPLOYMENT_WORD.source})(${NEXT_WORD.source})?`,
  'i',
)
/** The punctuation of a sentence. The group keeps the dots of an unfinished deployment. */
const PUNCTUATION_AT_END = /(\.{2,3})?[,.>|_]{0,3}$/

/**
 * Returns the fields at the start of the text, with spaces in place of underscores between them.
 */
export function fieldsAt(text: string): string {
  const [fields = ''] = FIELDS.exec(text) ?? []
  const [, gap = '', deploy = '', next = ''] = DEPLOYMENT.exec(text.slice(fields.length)) ?? []
  const mayBeCut = next && !deploy.includes('...')
  const last = mayBeCut ? deploy + next : deploy.replace(PUNCTUATION_AT_END, '$1')
  return (fields + gap).replace(/_/g, ' ') + last
}

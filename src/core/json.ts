import { type ErrorCode, fail } from './errors'

/** The maximum length of the text of options or of a save, in characters. */
export const MAX_TEXT_LENGTH = 67_108_864

/**
 * Parses JSON text. Throws `code` or `limit-exceeded`, with `subject` as the name of the text.
 * `prepare` converts a looser syntax to JSON.
 */
export function parseJson(
  text: string,
  code: ErrorCode,
  subject: string,
  prepare: (text: string) => string = (same) => same,
): unknown {
  if (text.length > MAX_TEXT_LENGTH) {
    fail('limit-exceeded', `${subject}: ${text.length} characters is past the limit of 64 MB`)
  }
  try {
    return JSON.parse(prepare(text.replace(/^\uFEFF/, '')))
  } catch (error) {
    return fail(code, `${subject}: the text is not valid JSON: ${(error as Error).message}`)
  }
}

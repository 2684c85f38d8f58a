import { show } from '../../core/show'
import type { CotulenhViolation } from '../verdicts'
import { syntaxViolationOf } from '../words/violation'

/** The position of a part of a text. */
export interface Span {
  offset: number
  length: number
}

/** A violation with its position in a FEN. */
export type FenFault = CotulenhViolation & Span

export function at({ offset, length }: Span, violation: CotulenhViolation): FenFault {
  return { ...violation, offset, length }
}

export function noFen(given: unknown): FenFault {
  return at({ offset: 0, length: 0 }, syntaxViolationOf('no-fen', { given: show(given) }))
}

export function isSyntaxFault({ rule }: CotulenhViolation): boolean {
  return rule === 'fen-syntax'
}

/**
 * Quotes text, and adds the code point of its first non-ASCII character, which may look like ASCII.
 */
export function showTyped(text: string): string {
  const number = /[^\0-~]/u.exec(text)?.[0].codePointAt(0)?.toString(16).toUpperCase()
  return number ? `${show(text)} (U+${number.padStart(4, '0')})` : show(text)
}

import { show } from '../../core/show'
import type { CotulenhViolation } from '../verdicts'
import { syntaxViolationOf } from '../words/violation'

/** Where a part of a text lies. */
export interface Span {
  offset: number
  length: number
}

/** A violation with its place in a FEN. */
export type FenFault = CotulenhViolation & Span

export function at(span: Span, violation: CotulenhViolation): FenFault {
  return { ...violation, offset: span.offset, length: span.length }
}

export function noFen(given: unknown): FenFault {
  return at({ offset: 0, length: 0 }, syntaxViolationOf('no-fen', { given: show(given) }))
}

export function isSyntaxFault({ rule }: CotulenhViolation): boolean {
  return rule === 'fen-syntax'
}

/** Text in quotes, with the number of its first character outside ASCII, which may only look right. */
export function showTyped(text: string): string {
  const number = /[^\0-~]/u.exec(text)?.[0].codePointAt(0)?.toString(16).toUpperCase()
  return number ? `${show(text)} (U+${number.padStart(4, '0')})` : show(text)
}

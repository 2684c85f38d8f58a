import { checked, type Requirement } from '../../core/arguments'
import { isRecord, mergeDefined } from '../../core/data'
import { checkRecord, oneOf, TEXT, TYPE } from '../input/requirements'
import type { PieceSymbol } from '../types'
import { PIECE_NAMES } from '../words/english-names'
import type { Language, Locale, PieceNames } from '../words/types'
import { VIETNAMESE_NAMES } from '../words/vietnamese-names'

const NAMES: Record<Locale, PieceNames> = { en: PIECE_NAMES, vi: VIETNAMESE_NAMES }

const LOCALE = oneOf(Object.keys(NAMES))

const LANGUAGE_FIELD = oneOf(['pieces', 'sentences', 'fallback'])

export const LANGUAGE: Requirement = {
  expected: '"en", "vi" or { pieces, sentences, fallback }',
  accepts: (value) =>
    LOCALE.accepts(value) || (isRecord(value) && Object.keys(value).every(LANGUAGE_FIELD.accepts)),
}

/** A caller's language, with its names filled in from its fallback. */
interface ResolvedLanguage {
  names: PieceNames
  sentences: Language['sentences']
  fallback: Locale
}

export function resolveLanguage(language: Locale | Language): ResolvedLanguage {
  checked('locale', LANGUAGE, language)
  const own: Language = typeof language === 'string' ? { fallback: language } : language
  const { pieces = {}, sentences, fallback = 'en' } = own
  checked('locale.fallback', LOCALE, fallback)
  checkRecord('locale.pieces', pieces, TYPE, TEXT)
  return { names: mergeDefined(NAMES[fallback], pieces), sentences, fallback }
}

/**
 * Returns the name of a type of piece, in English by default. The built-in names are in lower case.
 *
 * @throws `invalid-argument` if `type` or `locale` is not valid.
 *
 * @example
 * ```ts
 * import { pieceName, TANK } from 'rulesmith/cotulenh'
 *
 * console.log(pieceName(TANK, 'vi')) // xe tăng
 * ```
 */
export function pieceName(type: PieceSymbol, locale: Locale | Language = 'en'): string {
  return resolveLanguage(locale).names[checked('type', TYPE, type)]
}

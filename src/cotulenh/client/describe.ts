import { failArgument, mustBe, type Requirement } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { fail } from '../../core/errors'
import type { Violation } from '../../core/violation'
import { checkRecord } from '../input/requirements'
import { REASONS, type Reason, type ReasonParams } from '../reasons'
import { ENGLISH_FOR_BOARDS } from '../words/english'
import { ENGLISH_FOR_STARTS } from '../words/english-start'
import type { Language, Locale, PieceNames, Sentences } from '../words/types'
import { VIETNAMESE } from '../words/vietnamese'
import { resolveLanguage } from './names'

const SENTENCES: Record<Locale, Sentences> = {
  en: Object.assign({}, ENGLISH_FOR_BOARDS, ENGLISH_FOR_STARTS),
  vi: VIETNAMESE,
}

const REASON: Requirement = {
  expected: 'a reason from REASONS',
  accepts: (value) => typeof value === 'string' && Object.hasOwn(REASONS, value),
}

const FUNCTION: Requirement = {
  expected: 'a function',
  accepts: (value) => typeof value === 'function',
}

/** Throws `invalid-argument` if the value is not a violation or a refused verdict. */
function checkViolation(value: unknown): void {
  if (!isRecord(value)) failArgument('violation', 'a violation or a refused verdict', value)
  if (typeof value.message === 'string') return
  const message =
    value.ok === true
      ? 'violation is a verdict with ok: true, so nothing was refused. Test ok first'
      : `violation.message ${mustBe('a string', value.message)}. Pass the whole violation`
  fail('invalid-argument', message, { path: 'violation' })
}

function builtInSentence<R extends Reason>(
  locale: Locale,
  reason: R,
  params: ReasonParams[R],
  names: PieceNames,
): string {
  try {
    return SENTENCES[locale][reason](params, names)
  } catch {
    return fail('invalid-argument', `violation.params does not match the reason "${reason}"`)
  }
}

/**
 * Returns the message of a violation or refusal in English (the default), in Vietnamese, or in your
 * own {@link Language}.
 *
 * It builds the message from `reason` and `params`, which both survive JSON. So a server can send
 * the whole refusal, and a client can translate it. If the violation has no `reason`, as with
 * `invalid-argument`, or one that this version does not know, it returns the English `message`.
 *
 * @throws `invalid-argument` if `violation` is not a violation, if its `params` cannot be read, or
 * if `locale` is not valid.
 *
 * @example
 * ```ts
 * import { Board, describeViolation } from 'rulesmith/cotulenh'
 *
 * const placed = new Board().place({ type: 't', color: 'r' }, 'a1')
 * if (!placed.ok) console.log(describeViolation(placed, 'vi'))
 * ```
 */
export function describeViolation(violation: Violation, locale: Locale | Language = 'en'): string {
  const { names, sentences = {}, fallback } = resolveLanguage(locale)
  checkRecord('locale.sentences', sentences, REASON, FUNCTION)
  checkViolation(violation)
  const { message, reason, params } = violation as Violation & {
    reason: Reason
    params: never
  }
  if (!REASON.accepts(reason)) return message
  return sentences[reason]?.(params, names) ?? builtInSentence(fallback, reason, params, names)
}

import type { Violation } from '../../core/violation'
import {
  BOARD_REASONS,
  type Reason,
  type ReasonParams,
  START_REASONS,
  type SyntaxReason,
} from '../reasons'
import type { CotulenhRule } from '../rules'
import type { CotulenhViolation } from '../verdicts'
import { ENGLISH_FOR_BOARDS } from './english'
import { PIECE_NAMES } from './english-names'
import { ENGLISH_FOR_STARTS } from './english-start'
import type { Sentences } from './types'

/** Creates a violation from its reason, so that its rule and message always match the reason. */
type Maker<Known extends Reason> = <R extends Known>(
  reason: R,
  params: ReasonParams[R],
  where?: Omit<Partial<Violation>, 'rule' | 'message'>,
) => CotulenhViolation

function makerFor<Known extends Reason>(
  ruleOf: (reason: Known) => CotulenhRule,
  sentences: Pick<Sentences, Known>,
): Maker<Known> {
  return (reason, params, where) => {
    const message = (sentences as Sentences)[reason](params, PIECE_NAMES)
    return Object.assign(
      { rule: ruleOf(reason), message, reason, params },
      where,
    ) as CotulenhViolation
  }
}

/** A violation of an edit or a limit. */
export const violationOf = /* @__PURE__ */ makerFor<keyof typeof BOARD_REASONS>(
  (reason) => BOARD_REASONS[reason],
  ENGLISH_FOR_BOARDS,
)

/** A violation of the syntax of a FEN. */
export const syntaxViolationOf = /* @__PURE__ */ makerFor<SyntaxReason>(
  () => 'fen-syntax',
  ENGLISH_FOR_BOARDS,
)

/** A violation of a position that a game cannot start from. */
export const startViolationOf = /* @__PURE__ */ makerFor<keyof typeof START_REASONS>(
  (reason) => START_REASONS[reason],
  ENGLISH_FOR_STARTS,
)

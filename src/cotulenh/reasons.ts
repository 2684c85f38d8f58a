import type { CotulenhRule } from './rules'
import type { Color, PieceSymbol, Square } from './types'

/**
 * The `params` of each `reason`. {@link REASONS} maps each reason to its rule.
 *
 * - `given` is the bad value, ready to print. A string is in quotes, and is cut after 40
 *   characters. An array or object is described in English words, which may change like those of a
 *   message.
 * - `name` is the argument or field that had the bad value.
 * - Ranks are counted from 1.
 */
export interface ReasonParams {
  /** The value is not a square from `a1` to `k12`. */
  'not-a-square': { given: string }
  /** The piece is not an object. */
  'not-a-piece': { name: string; given: string }
  /** The type is not one of {@link PIECE_SYMBOLS}. */
  'not-a-type': { name: string; given: string }
  /** The colour is not `r` or `b`. */
  'not-a-color': { name: string; given: string }
  /** `heroic` is not a boolean. */
  'bad-heroic': { name: string; given: string }
  /** `carrying` is not an array. */
  'bad-carrying': { name: string; given: string }
  /** The piece carries itself, or has more than `limit` parts. */
  'too-many-parts': { limit: number }
  /** The options are not an object. */
  'not-options': { given: string }
  /** The name of an option is not one of the `known` names. */
  'unknown-option': { given: string; known: string[] }
  /** An option has a bad value. `expected` describes the valid values, in English. */
  'bad-option': { name: string; given: string; expected: string }
  /** A red and a blue piece would share a square. */
  'mixed-colors': { square: Square }
  /** Two pieces of the same type would share a square. */
  'type-twice': { square: Square }
  /** The `types` are not one of the 23 {@link STACKS}. */
  'no-such-stack': { square: Square; types: PieceSymbol[] }
  /** A land piece would be on water. */
  'needs-land': { square: Square; type: PieceSymbol }
  /** A navy would be on land. */
  'needs-water': { square: Square; type: PieceSymbol }
  /** A passenger would be left on water without its carrier. */
  'left-at-sea': { square: Square; type: PieceSymbol }
  /**
   * An air force is on water without a navy. It may be placed there, but may not stay in a game.
   */
  'air-force-at-sea': { square: Square; color: Color }
  /** The side already has a commander, on the square `first`. */
  'second-commander': { square: Square; color: Color; first: Square }
  /** The edit needs a piece, but the square is empty. */
  'empty-square': { square: Square }
  /** The square has no piece of this type. */
  'no-such-piece': { square: Square; type: PieceSymbol }
  /** A piece would move to the square that it is already on. */
  'already-there': { square: Square }
  /** A setup has a second entry for the same square. */
  'listed-twice': { square: Square }
  /** The text is longer than `limit` characters. */
  'fen-too-long': { length: number; limit: number }
  /** The value is not a string, or contains nothing that looks like a FEN. */
  'no-fen': { given: string }
  /** The text contains more than one FEN. A link whose label repeats its FEN counts as one. */
  'several-fens': { count: number }
  /** There are 12 full ranks, and the text before them could be another rank. */
  'text-before': { given: string }
  /** A word follows a deployment that does not end in `...`, so it could be the rest of it. */
  'text-after': { given: string }
  /** There is a space before a piece. It may have been a hero's `+` or a line break. */
  'space-in-ranks': { rank: number }
  /** The FEN has 8 ranks, as in chess. */
  'chess-fen': { count: number }
  /** The FEN has `count` ranks, which is neither 12 nor 8. */
  'rank-count': { count: number }
  /** A rank has `count` squares instead of 11. */
  'rank-length': { rank: number; count: number }
  /** A rank has a character that is not a piece or a number of empty squares. */
  'unknown-character': { rank: number; given: string }
  /** A rank has an unmatched parenthesis. */
  'lone-parenthesis': { rank: number }
  /** A rank has a `+` with no piece after it. */
  'lone-plus': { rank: number }
  /** There is a digit inside the parentheses of a stack. */
  'digit-in-stack': { rank: number }
  /** A pair of parentheses is empty. */
  'empty-stack': { rank: number }
  /** The side to move is not `r` or `b`. */
  'bad-turn': { given: string }
  /** The third or fourth field is not a dash. `field` is 3 or 4. */
  'not-a-dash': { field: number; given: string }
  /** The half-move clock is not a whole number from 0 to `limit`. */
  'bad-half-moves': { given: string; limit: number }
  /** The move number is not a whole number from 1 to `limit`. */
  'bad-move-number': { given: string; limit: number }
  /**
   * The text after the sixth field is not a deployment, but could be part of the FEN. An example is
   * a number, a square or a time such as `12:30`.
   */
  'bad-deployment': { given: string }
  /** A side has no commander. */
  'no-commander': { color: Color }
  /** A free set-up has a hero. */
  'starts-as-hero': { square: Square; color: Color; type: PieceSymbol }
  /** A side has `count` pieces of a type, but an army has only `army`. */
  'too-many': { color: Color; type: PieceSymbol; count: number; army: number }
  /** A side has only `count` pieces of a type, but a complete army has `army`. */
  'too-few': { color: Color; type: PieceSymbol; count: number; army: number }
  /** A piece is outside its side's half, which is the ranks `from` to `to`. */
  'wrong-half': { square: Square; color: Color; type: PieceSymbol; from: number; to: number }
  /** The commanders are on the same file or rank, with no piece between them. */
  'facing-commanders': { red: Square; blue: Square }
  /** The set-up of one `side` contains a piece of the other colour. */
  'opponents-piece': { square: Square; color: Color; type: PieceSymbol; side: Color }
  /**
   * The commander on `square` is in check, but its side is not the one to move. `from` and `type`
   * describe the first attacker.
   */
  'left-in-check': { square: Square; color: Color; from: Square; type: PieceSymbol }
  /**
   * The commander on `square` is in check in a free set-up. `from` and `type` describe the first
   * attacker.
   */
  'starts-in-check': { square: Square; color: Color; from: Square; type: PieceSymbol }
}

/** One way to break a rule: a key of {@link ReasonParams}. Later versions may add more. */
export type Reason = keyof ReasonParams

type RuleTable = Partial<Record<Reason, CotulenhRule>>

/**
 * The reasons for edits and limits. `REASONS` is split so that a bundle only has the parts it uses.
 */
export const BOARD_REASONS = {
  'not-a-square': 'invalid-square',
  'not-a-piece': 'invalid-piece',
  'not-a-type': 'invalid-piece',
  'not-a-color': 'invalid-piece',
  'bad-heroic': 'invalid-piece',
  'bad-carrying': 'invalid-piece',
  'too-many-parts': 'invalid-piece',
  'not-options': 'invalid-options',
  'unknown-option': 'invalid-options',
  'bad-option': 'invalid-options',
  'mixed-colors': 'illegal-stack',
  'type-twice': 'illegal-stack',
  'no-such-stack': 'illegal-stack',
  'needs-land': 'terrain',
  'needs-water': 'terrain',
  'left-at-sea': 'terrain',
  'second-commander': 'commander-limit',
  'empty-square': 'no-piece',
  'no-such-piece': 'no-piece',
  'already-there': 'same-square',
  'listed-twice': 'same-square',
  'fen-too-long': 'limit-exceeded',
} as const satisfies RuleTable

const SYNTAX_REASONS = {
  'no-fen': 'fen-syntax',
  'several-fens': 'fen-syntax',
  'text-before': 'fen-syntax',
  'text-after': 'fen-syntax',
  'space-in-ranks': 'fen-syntax',
  'chess-fen': 'fen-syntax',
  'rank-count': 'fen-syntax',
  'rank-length': 'fen-syntax',
  'unknown-character': 'fen-syntax',
  'lone-parenthesis': 'fen-syntax',
  'lone-plus': 'fen-syntax',
  'digit-in-stack': 'fen-syntax',
  'empty-stack': 'fen-syntax',
  'bad-turn': 'fen-syntax',
  'not-a-dash': 'fen-syntax',
  'bad-half-moves': 'fen-syntax',
  'bad-move-number': 'fen-syntax',
  'bad-deployment': 'fen-syntax',
} as const satisfies RuleTable

/** A reason of the rule `fen-syntax`. */
export type SyntaxReason = keyof typeof SYNTAX_REASONS

/** The reasons why a game cannot start from a position. */
export const START_REASONS = {
  'air-force-at-sea': 'terrain',
  'no-commander': 'commander-missing',
  'starts-as-hero': 'heroic',
  'too-many': 'army',
  'too-few': 'army',
  'wrong-half': 'own-half',
  'facing-commanders': 'commanders-facing',
  'opponents-piece': 'wrong-color',
  'left-in-check': 'opposite-check',
  'starts-in-check': 'in-check',
} as const satisfies RuleTable

/** Maps every reason to its rule. Later versions may add reasons. */
export const REASONS: Readonly<Record<Reason, CotulenhRule>> = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.assign({}, BOARD_REASONS, SYNTAX_REASONS, START_REASONS),
)

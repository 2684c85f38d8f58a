import type { CotulenhRule } from './rules'
import type { Color, PieceSymbol, Square } from './types'

/**
 * The `params` that come with each `reason`. `given` is the value at fault, ready to print: text is
 * in quotes and cut short. `name` is the argument or field that held it. Ranks count from 1.
 */
export interface ReasonParams {
  /** A value that names no square. */
  'not-a-square': { given: string }
  /** A piece that is no object. */
  'not-a-piece': { name: string; given: string }
  /** A type that is none of the eleven. */
  'not-a-type': { name: string; given: string }
  /** A colour that is neither `r` nor `b`. */
  'not-a-color': { name: string; given: string }
  /** A `heroic` that is no boolean. */
  'bad-heroic': { name: string; given: string }
  /** A `carrying` that is no list. */
  'bad-carrying': { name: string; given: string }
  /** A piece that carries itself, or more than `limit` parts. */
  'too-many-parts': { limit: number }
  /** Options that are no object. */
  'not-options': { given: string }
  /** An option that is none of the `known` ones. */
  'unknown-option': { given: string; known: string[] }
  /** A bad value for an option. `expected` tells the programmer, in English, what it takes. */
  'bad-option': { name: string; given: string; expected: string }
  /** Red and blue pieces on one square. */
  'mixed-colors': { square: Square }
  /** Two pieces of one type on one square. */
  'type-twice': { square: Square }
  /** Types that are none of the 23 stacks. */
  'no-such-stack': { square: Square; types: PieceSymbol[] }
  /** A land piece placed at sea. */
  'needs-land': { square: Square; type: PieceSymbol }
  /** A navy placed on land. */
  'needs-water': { square: Square; type: PieceSymbol }
  /** A passenger that would be left at sea without its carrier. */
  'left-at-sea': { square: Square; type: PieceSymbol }
  /** An air force that was placed at sea, where it may not stay in play. */
  'air-force-at-sea': { square: Square; color: Color }
  /** A commander for a side that has one on `first`. */
  'second-commander': { square: Square; color: Color; first: Square }
  /** An edit of whatever stands on an empty square. */
  'empty-square': { square: Square }
  /** An edit of a type that is not on the square. */
  'no-such-piece': { square: Square; type: PieceSymbol }
  /** A drag that ends where it began. */
  'already-there': { square: Square }
  /** A setup's second entry for one square. */
  'listed-twice': { square: Square }
  /** A FEN of more than `limit` characters. */
  'fen-too-long': { length: number; limit: number }
  /** A value with nothing in it that is shaped like a FEN. */
  'no-fen': { given: string }
  /** A text with more than one FEN in it. */
  'several-fens': { count: number }
  /** What may be another rank, with its slash, in front of 12 full ranks. */
  'text-before': { given: string }
  /** Words after a FEN's seventh field. */
  'text-after': { given: string }
  /** A space before a piece, which may have been a `+` or a line break. */
  'space-in-ranks': { rank: number }
  /** Eight ranks, as in chess. */
  'chess-fen': { count: number }
  /** Any other number of ranks but 12. */
  'rank-count': { count: number }
  /** A rank of `count` squares, which is not 11. */
  'rank-length': { rank: number; count: number }
  /** A character in a rank that is no piece or gap. */
  'unknown-character': { rank: number; given: string }
  /** A parenthesis without its partner. */
  'lone-parenthesis': { rank: number }
  /** A `+` with no piece after it. */
  'lone-plus': { rank: number }
  /** A digit between a stack's parentheses. */
  'digit-in-stack': { rank: number }
  /** Parentheses with nothing between them. */
  'empty-stack': { rank: number }
  /** A side to move that is neither `r` nor `b`. */
  'bad-turn': { given: string }
  /** A third or fourth field that is no dash. */
  'not-a-dash': { field: number; given: string }
  /** A half-move clock that is no whole number from 0 to `limit`. */
  'bad-half-moves': { given: string; limit: number }
  /** A move number that is no whole number from 1 to `limit`. */
  'bad-move-number': { given: string; limit: number }
  /** A seventh field that is not shaped like a deployment. */
  'bad-deployment': { given: string }
  /** A side without its commander. */
  'no-commander': { color: Color }
  /** A hero in a free set-up. */
  'starts-as-hero': { square: Square; color: Color; type: PieceSymbol }
  /** `count` pieces of a type, of which an army has only `army`. */
  'too-many': { color: Color; type: PieceSymbol; count: number; army: number }
  /** `count` pieces of a type, of which a complete army has `army`. */
  'too-few': { color: Color; type: PieceSymbol; count: number; army: number }
  /** A piece outside its side's ranks, which run `from` one `to` another. */
  'wrong-half': { square: Square; color: Color; type: PieceSymbol; from: number; to: number }
  /** Commanders on one line with nothing between them. */
  'facing-commanders': { red: Square; blue: Square }
  /** A piece of the other colour in the half of one `side`. */
  'opponents-piece': { square: Square; color: Color; type: PieceSymbol; side: Color }
  /** A commander on `square` that the side to move can capture. `from` and `type` name the first attacker. */
  'left-in-check': { square: Square; color: Color; from: Square; type: PieceSymbol }
  /** A commander on `square` that is in check in a free set-up. `from` and `type` name the first attacker. */
  'starts-in-check': { square: Square; color: Color; from: Square; type: PieceSymbol }
}

/** One way to break a rule: a key of {@link ReasonParams}. Later versions may add more. */
export type Reason = keyof ReasonParams

type RuleTable = Partial<Record<Reason, CotulenhRule>>

/** The reasons of edits and limits. The table is in parts, so that a bundle has only those that it uses. */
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

/** Every reason, with the rule that it belongs to. */
export const REASONS: Readonly<Record<Reason, CotulenhRule>> = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.assign({}, BOARD_REASONS, SYNTAX_REASONS, START_REASONS),
)

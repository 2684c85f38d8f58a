import type { Reason, ReasonParams } from '../reasons'
import type { PieceSymbol } from '../types'

/**
 * A built-in language: English (`en`) or Vietnamese (`vi`). The Vietnamese is model-written, and no
 * native speaker has reviewed it. Its piece names are those of the game's published rules.
 */
export type Locale = 'en' | 'vi'

/** The name of each type of piece, as it is written in the middle of a sentence. */
export type PieceNames = Readonly<Record<PieceSymbol, string>>

/**
 * For each reason, a function that builds a message from its `params` and the piece names. Give
 * your translation this type, and the compiler checks that it has every reason.
 */
export type Sentences = {
  readonly [R in Reason]: (params: ReasonParams[R], names: PieceNames) => string
}

/**
 * Your own language, or changes to a built-in one. For example,
 * `{ fallback: 'vi', pieces: { n: 'tàu chiến' } }` changes one word of the Vietnamese.
 */
export interface Language {
  /** Your names for the pieces. The fallback's messages use them too. Default: none. */
  readonly pieces?: Partial<PieceNames> | undefined
  /** Your message for each reason. Default: none. */
  readonly sentences?: Partial<Sentences> | undefined
  /** The language for the names and messages that you leave out. Default: `'en'`. */
  readonly fallback?: Locale | undefined
}

/**
 * One broken rule: its id, a message, and the fields that say where it is broken. Only the fields
 * that apply are set. A validator returns an array of at most 1,000 violations, which is empty if
 * the input is valid.
 */
export interface Violation<Rule extends string = string> {
  /**
   * The id of the rule, which is a key of the engine's `RULES`. If the data has the wrong shape,
   * this is the error's `code` instead.
   */
  rule: Rule
  /**
   * Says in English what is wrong and where. The wording may change between versions, so branch on
   * `rule`. It may quote the input, so insert it into a page as text and never as HTML.
   */
  message: string
  /** The row on a run map, counted from 0. */
  row?: number
  /** The column on a run map, counted from 0. */
  col?: number
  /** The type of the location or piece that breaks the rule. */
  type?: string
  /** The x coordinate of the tile. */
  x?: number
  /** The y coordinate of the tile. */
  y?: number
  /** The square on a CoTuLenh board, such as `d5`. */
  square?: string
  /** The CoTuLenh side that breaks the rule. */
  color?: 'r' | 'b'
  /** The index in the given text where the problem starts, counted from 0. */
  offset?: number
  /** The number of characters that the problem covers, starting at `offset`. */
  length?: number
  /** The field of the options, save or argument, such as `types.elite.count`. */
  path?: string
  /** Only set on the last of 1,000 violations, if the input has more that are not listed. */
  more?: true
}

/**
 * The result of a move. If `ok` is `true`, it has the move's result. If `ok` is `false`, it has the
 * fields of a {@link Violation}, and nothing has changed.
 */
export type Verdict<T = unknown, Rule extends string = string> =
  | ({
      /** The rules allow the move. */
      ok: true
    } & T)
  | ({
      /** The rules refuse the move, and nothing has changed. */
      ok: false
    } & Violation<Rule>)

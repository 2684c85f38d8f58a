import { type Literal, not, variableOf } from './literal'

/** The value of a literal. */
export const HOLDS = 1
export const FAILS = -1
export const OPEN = 0

/** In place of a clause: the reason of a decision, the end of a list, or no conflict. */
export const NO_CLAUSE = 0

/**
 * The literals that hold so far, in order. Each decision opens a level, and the rest follow from
 * it.
 */
export class Trail {
  /** By literal. */
  readonly values: number[] = []
  /** By variable: the level at which it was set, and the clause that forced it. */
  readonly levels: number[] = []
  readonly reasons: number[] = []
  /** The first `size` are set, and the first `propagated` have had their consequences drawn. */
  readonly literals: Literal[] = []
  size = 0
  propagated = 0
  /** The present level, and by level the size of the trail at its end. */
  level = 0
  readonly ends: number[] = []

  addVariable(): void {
    this.values.push(OPEN, OPEN)
    this.levels.push(0)
    this.reasons.push(NO_CLAUSE)
    this.literals.push(0)
  }

  set(literal: Literal, reason: number): void {
    this.values[literal] = HOLDS
    this.values[not(literal)] = FAILS
    this.levels[variableOf(literal)] = this.level
    this.reasons[variableOf(literal)] = reason
    this.literals[this.size++] = literal
  }

  decide(literal: Literal): void {
    this.ends[this.level++] = this.size
    this.set(literal, NO_CLAUSE)
  }

  /** Takes back every level above this one. */
  backTo(level: number): void {
    if (level >= this.level) return
    const { values, literals } = this
    const end = this.ends[level]
    for (let i = end; i < this.size; i++) values[literals[i]] = values[not(literals[i])] = OPEN
    this.size = this.propagated = end
    this.level = level
  }
}

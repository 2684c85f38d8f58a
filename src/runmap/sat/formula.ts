import { constant, FALSE, type Literal, not, TRUE } from './literal'
import { Solver } from './solver'

/** How many of some literals hold. */
export interface Count {
  /** A literal for "this many or more". It is known up to the count's cap. */
  atLeast(amount: number): Literal
  /**
   * The same for one of its groups, and 1 or more, if that group has no literal that is always
   * true.
   */
  inGroup(group: number, amount: number): Literal
}

/** Requires that one of the literals holds. */
export type AddClause = (...literals: Literal[]) => void

/** The maximum number of steps that writing one formula may take, which bounds its memory too. */
const MAX_WRITING_STEPS = 24_000_000
/** Up to this many literals, "at most one" is cheapest as a clause for each pair. */
const FEW = 8

/** Thrown while a formula is written, to give up one that has grown too large. */
export class TooLarge extends Error {}

/** A solver, with the gates and counts that rules are written in. Constants fold away. */
export class Formula extends Solver {
  /** Adds a clause that belongs to no rule, and only defines what variables mean. */
  readonly define: AddClause = (...literals) => this.addClause(literals, FALSE)

  addClause(literals: readonly Literal[], unless: Literal): void {
    if (this.writingSteps > MAX_WRITING_STEPS) throw new TooLarge()
    this.add(literals, unless)
  }

  /** A literal that is true exactly if one of these is. */
  any(literals: readonly Literal[]): Literal {
    if (literals.includes(TRUE)) return TRUE
    const open = literals.filter((literal) => literal !== FALSE)
    if (open.length <= 1) return open[0] ?? FALSE
    const result = this.variable()
    for (const literal of open) this.define(not(literal), result)
    this.add(open, not(result))
    return result
  }

  /** A literal that is true exactly if all of these are. */
  all(literals: readonly Literal[]): Literal {
    return not(this.any(literals.map(not)))
  }

  /** Counts up to `cap`. Each group is summed by itself first, which lets proofs refer to it. */
  count(groups: readonly (readonly Literal[])[], cap = Infinity): Count {
    let sure = 0
    for (const group of groups) for (const literal of group) if (literal === TRUE) sure++
    const sumOfGroup = (group: readonly Literal[]): Literal[] =>
      this.sum(
        group.filter((literal) => literal > FALSE).map((literal) => [literal]),
        cap - sure,
      )
    const parts = cap > sure ? groups.map(sumOfGroup) : []
    const digits = this.sum(parts, cap - sure)
    return {
      atLeast: (amount) => digits[amount - sure - 1] ?? constant(amount <= sure),
      inGroup: (group, amount) => parts[group]?.[amount - 1] ?? FALSE,
    }
  }

  atMost(most: number, literals: readonly Literal[], addClause: AddClause): void {
    const open = literals.filter((literal) => literal !== FALSE)
    if (open.length <= most) return
    if (most !== 1 || open.length > FEW) {
      addClause(not(this.count([open], most + 1).atLeast(most + 1)))
      return
    }
    for (let i = 1; i < open.length; i++) {
      for (let j = 0; j < i; j++) addClause(not(open[i]), not(open[j]))
    }
  }

  /** Adds numbers whose digit `i` says "more than `i`", in a tree of pairs (a totalizer). */
  private sum(numbers: readonly Literal[][], cap: number): Literal[] {
    if (numbers.length <= 1) return numbers[0] ?? []
    const left = this.sum(numbers.slice(0, numbers.length >> 1), cap)
    const right = this.sum(numbers.slice(numbers.length >> 1), cap)
    if (left.length === 0 || right.length === 0) return left.length > 0 ? left : right
    const total: Literal[] = []
    while (total.length < Math.min(left.length + right.length, cap)) total.push(this.variable())
    for (let i = 0; i <= left.length; i++) {
      for (let j = 0; j <= right.length && i + j <= total.length; j++) {
        if (i + j > 0) {
          this.define(i ? not(left[i - 1]) : FALSE, j ? not(right[j - 1]) : FALSE, total[i + j - 1])
        }
        if (i + j < total.length)
          this.define(left[i] ?? FALSE, right[j] ?? FALSE, not(total[i + j]))
      }
    }
    return total
  }
}

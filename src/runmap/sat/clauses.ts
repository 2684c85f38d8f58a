import { type Literal, not } from './literal'
import { FAILS, HOLDS, NO_CLAUSE, type Trail } from './trail'

// A clause is an offset into one array. The entries from that offset are: its size, its glue, the
// next clause that watches its first literal, the next that watches its second, and its literals.
const GLUE = 1
const NEXT = 2
const LITERALS = 4
/** The glue of a clause that was given, not learnt. It is never forgotten. */
export const GIVEN = 0

/**
 * The clauses, each watched by its first two literals: it needs a look only when one of those
 * fails. A clause that forces a literal has it among those two.
 */
export class Clauses {
  /** The number of visits to clauses so far. The time of a search is about proportional to it. */
  looks = 0
  private data = new Int32Array(4096)
  private end = NO_CLAUSE + 1
  /** By literal: the first clause that watches it. */
  private readonly watchers: number[] = []

  addVariable(): void {
    this.watchers.push(NO_CLAUSE, NO_CLAUSE)
  }

  sizeOf(clause: number): number {
    return this.data[clause]
  }

  literalOf(clause: number, index: number): Literal {
    return this.data[clause + LITERALS + index]
  }

  /** Stores the first `size` literals, two or more. Glue is how many levels a learnt clause spans. */
  add(literals: readonly Literal[], size: number, glue: number): number {
    const clause = this.end
    this.end += LITERALS + size
    if (this.end > this.data.length) {
      const larger = new Int32Array(2 * this.end)
      larger.set(this.data)
      this.data = larger
    }
    const { data } = this
    data[clause] = size
    data[clause + GLUE] = glue
    for (let i = 0; i < size; i++) data[clause + LITERALS + i] = literals[i]
    this.watch(clause, 0)
    this.watch(clause, 1)
    return clause
  }

  private watch(clause: number, side: number): void {
    const { data, watchers } = this
    const literal = data[clause + LITERALS + side]
    data[clause + NEXT + side] = watchers[literal]
    watchers[literal] = clause
  }

  /** Sets every literal that the trail forces. Returns a clause that fails, if it meets one. */
  propagate(trail: Trail): number {
    let conflict = NO_CLAUSE
    while (conflict === NO_CLAUSE && trail.propagated < trail.size) {
      conflict = this.visitWatchers(not(trail.literals[trail.propagated++]), trail)
    }
    return conflict
  }

  private visitWatchers(failed: Literal, trail: Trail): number {
    const { data, watchers } = this
    const { values } = trail
    // Where the link to the present clause is kept, unless it is the first.
    let link = -1
    this.looks++
    for (let clause = watchers[failed], next = 0; clause !== NO_CLAUSE; clause = next) {
      const first = clause + LITERALS
      const side = data[first] === failed ? 0 : 1
      const other = data[first + 1 - side]
      next = data[clause + NEXT + side]
      this.looks++
      if (values[other] !== HOLDS) {
        const end = first + data[clause]
        let spare = first + 2
        while (spare < end && values[data[spare]] === FAILS) spare++
        if (spare < end) {
          data[first + side] = data[spare]
          data[spare] = failed
          if (link < 0) watchers[failed] = next
          else data[link] = next
          this.watch(clause, side)
          continue
        }
        if (values[other] === FAILS) return clause
        trail.set(other, clause)
      }
      link = clause + NEXT + side
    }
    return NO_CLAUSE
  }

  /**
   * Deletes the half of the learnt clauses with the highest glue. The others move, so none may be a
   * reason.
   */
  forget(): void {
    const { data, end } = this
    const learnt: number[] = []
    for (let clause = NO_CLAUSE + 1; clause < end; clause += LITERALS + data[clause]) {
      if (data[clause + GLUE] > 2) learnt.push(clause)
    }
    learnt.sort((a, b) => data[a + GLUE] - data[b + GLUE] || b - a)
    const forgotten = new Set(learnt.slice(learnt.length >> 1))
    this.watchers.fill(NO_CLAUSE)
    this.end = NO_CLAUSE + 1
    for (let clause = this.end, next = 0; clause < end; clause = next) {
      next = clause + LITERALS + data[clause]
      this.looks++
      if (forgotten.has(clause)) continue
      data.copyWithin(this.end, clause, next)
      this.watch(this.end, 0)
      this.watch(this.end, 1)
      this.end += next - clause
    }
  }
}

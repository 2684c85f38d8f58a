import type { Clauses } from './clauses'
import { type Literal, not, variableOf } from './literal'
import { NO_CLAUSE, type Trail } from './trail'

/** A clause that follows from a conflict. Back at `level`, it forces its first literal. */
export interface LearntClause {
  literals: Literal[]
  level: number
  /** The number of decision levels in it (LBD). A clause with fewer is more useful. */
  glue: number
  /** The variables that had a part in the conflict. */
  involved: number[]
}

/** How many reasons deep to look for proof that a learnt clause can do without a literal. */
const MAX_DEPTH = 8

/** Traces conflicts back through the reasons on the trail. */
export class Analysis {
  private readonly trail: Trail
  private readonly clauses: Clauses
  /** By variable: `mark` if the present trace has met it, and `-mark` if it is known not to follow. */
  private readonly marks: number[] = []
  private mark = 0

  constructor(trail: Trail, clauses: Clauses) {
    this.trail = trail
    this.clauses = clauses
  }

  addVariable(): void {
    this.marks.push(0)
  }

  /** Resolves a failed clause until one literal of the present level is left (the first UIP). */
  learn(conflict: number): LearntClause {
    const { trail, clauses, marks } = this
    const { levels, reasons } = trail
    const mark = ++this.mark
    const earlier: Literal[] = []
    const involved: number[] = []
    let pending = 0
    let at = trail.size
    let clause = conflict
    do {
      for (let i = clauses.sizeOf(clause) - 1; i >= 0; i--) {
        const literal = clauses.literalOf(clause, i)
        const variable = variableOf(literal)
        if (marks[variable] === mark || levels[variable] === 0) continue
        marks[variable] = mark
        involved.push(variable)
        if (levels[variable] === trail.level) pending++
        else earlier.push(literal)
      }
      do at--
      while (marks[variableOf(trail.literals[at])] !== mark)
      clause = reasons[variableOf(trail.literals[at])]
    } while (--pending > 0)

    const levelOf = (literal: Literal): number => levels[variableOf(literal)]
    const literals = earlier.filter((literal) => !this.follows(variableOf(literal), 0))
    literals.push(not(trail.literals[at]))
    literals.sort((a, b) => levelOf(b) - levelOf(a) || a - b)
    let glue = 1
    for (let i = 1; i < literals.length; i++) {
      if (levelOf(literals[i]) !== levelOf(literals[i - 1])) glue++
    }
    return { literals, level: levelOf(literals[1] ?? 0), glue, involved }
  }

  /** Whether the marked variables force this one. */
  private follows(variable: number, depth: number): boolean {
    const { trail, clauses, marks, mark } = this
    const reason = trail.reasons[variable]
    if (reason === NO_CLAUSE || depth > MAX_DEPTH) return false
    clauses.looks++
    for (let i = clauses.sizeOf(reason) - 1; i >= 0; i--) {
      const cause = variableOf(clauses.literalOf(reason, i))
      if (cause === variable || marks[cause] === mark || trail.levels[cause] === 0) continue
      if (marks[cause] !== -mark) marks[cause] = this.follows(cause, depth + 1) ? mark : -mark
      if (marks[cause] === -mark) return false
    }
    return true
  }

  /** A literal that fails, and the decisions that make it fail. */
  failedAssumptions(failed: Literal): Literal[] {
    const { trail, clauses, marks } = this
    const mark = ++this.mark
    const blamed = [failed]
    marks[variableOf(failed)] = mark
    for (let at = trail.size - 1; trail.levels[variableOf(trail.literals[at])] > 0; at--) {
      const variable = variableOf(trail.literals[at])
      if (marks[variable] !== mark) continue
      const reason = trail.reasons[variable]
      if (reason === NO_CLAUSE) blamed.push(trail.literals[at])
      for (let i = clauses.sizeOf(reason) - 1; i >= 0; i--) {
        marks[variableOf(clauses.literalOf(reason, i))] = mark
      }
    }
    return blamed
  }
}

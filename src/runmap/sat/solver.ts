// A CDCL SAT solver. It knows nothing about maps, uses only whole numbers, and has no randomness. A
// seed affects it only through the guesses and their order.

import { Analysis } from './analysis'
import { Clauses, GIVEN } from './clauses'
import { FALSE, type Literal, not, TRUE, variableOf } from './literal'
import { Queue } from './queue'
import { HOLDS, NO_CLAUSE, OPEN, Trail } from './trail'

/** `impossible` is proved. `undecided` says that the steps ran out. */
export type Status = 'possible' | 'impossible' | 'undecided'

export interface Question {
  /** The work to stop after. */
  steps: number
  /** Literals that must hold, for this question alone. */
  assumed?: readonly Literal[]
  /**
   * Soft constraints, the most important first. One that is false, or causes many conflicts, is
   * dropped.
   */
  soft?: readonly Literal[]
  /** Literals to try first, in order. Where none is given, the last solution's is tried. */
  guesses?: readonly Literal[]
  /** True to stop once the guesses' variables are set without a conflict. That proves nothing. */
  isPartial?: boolean
}

/** A restart sets every variable anew, so a large formula has more conflicts between two. */
const RESTART_CONFLICTS = 100
const VARIABLES_PER_CONFLICT = 100
/** The conflicts after which the last soft literal that had a part in them is given up. */
const SOFT_CONFLICTS = 50
/** The conflicts after which a shorter trail may become the target. */
const TARGET_CONFLICTS = 1000

/** Learnt clauses are reduced after this many conflicts, and then at growing intervals. */
const FORGET_CONFLICTS = 1500
const FORGET_GROWTH = 300
/** The cost of other work in steps. One visit to a clause is one step. */
const VARIABLE_STEPS = 8
const CLAUSE_STEPS = 4
const INVOLVED_STEPS = 8

export class Solver {
  /** After `impossible`: assumed literals that cannot all hold. Empty if the clauses alone cannot. */
  clash: Literal[] = []
  /** The work of taking variables and clauses. */
  protected writingSteps = 0
  private readonly trail = new Trail()
  private readonly clauses = new Clauses()
  private readonly queue = new Queue()
  private readonly analysis = new Analysis(this.trail, this.clauses)
  private readonly openLiterals: Literal[] = []
  private readonly solution: Literal[] = []
  private isContradicted = false
  private learningSteps = 0
  private conflicts = 0
  private longestTrail = 0
  private forgetAt = FORGET_CONFLICTS
  private forgettings = 0

  constructor() {
    this.trail.set(this.variable(), NO_CLAUSE)
  }

  /** All the work so far, that of taking clauses included. */
  get steps(): number {
    return this.clauses.looks + this.learningSteps + this.writingSteps
  }

  variable(): Literal {
    const literal = this.trail.values.length
    this.trail.addVariable()
    this.clauses.addVariable()
    this.queue.addVariable()
    this.analysis.addVariable()
    this.solution.push(not(literal))
    this.writingSteps += VARIABLE_STEPS
    return literal
  }

  /** Requires that one of the literals holds, or else `unless`. */
  add(literals: readonly Literal[], unless: Literal = FALSE): void {
    const { trail, openLiterals } = this
    let size = 0
    this.writingSteps += CLAUSE_STEPS
    for (let i = 0; i <= literals.length; i++) {
      const literal = i < literals.length ? literals[i] : unless
      const value = trail.values[literal]
      if (value === HOLDS) return
      // The two literals that watch a clause must differ. Later repeats do no harm.
      const isRepeat =
        (size > 0 && literal === openLiterals[0]) || (size > 1 && literal === openLiterals[1])
      if (value === OPEN && !isRepeat) openLiterals[size++] = literal
    }
    if (size > 1) this.clauses.add(openLiterals, size, GIVEN)
    else if (size === 1) trail.set(openLiterals[0], NO_CLAUSE)
    else this.isContradicted = true
  }

  /** Whether a literal is true in the last solution that was found. */
  holds(literal: Literal): boolean {
    return this.solution[variableOf(literal)] === literal
  }

  solve(question: Question): Status {
    this.clash = []
    const status = this.search(question)
    if (status === 'possible') {
      const { literals, size } = this.trail
      for (let i = 0; i < size; i++) this.solution[variableOf(literals[i])] = literals[i]
    }
    this.backTo(0)
    return status
  }

  private search(question: Question): Status {
    const { steps, assumed = [], soft = [], guesses = [], isPartial = false } = question
    const { trail, clauses, queue } = this
    const lastStep = this.steps + steps
    queue.setPhases(this.solution)
    queue.prioritize(guesses, isPartial)
    this.longestTrail = 0
    // These are decided first, in order. By level, `decided` has the index of its literal among
    // them.
    const wanted = [...assumed, ...soft]
    const decided = [0]
    const levelBefore = (index: number): number => {
      let level = trail.level
      while (level > 0 && decided[level] >= index) level--
      return level
    }
    const interval = Math.max(RESTART_CONFLICTS, this.solution.length / VARIABLES_PER_CONFLICT)
    let restartAt = this.conflicts + interval
    let giveUpAt = this.conflicts + SOFT_CONFLICTS
    let weakest = -1
    while (!this.isContradicted) {
      const conflict = clauses.propagate(trail)
      if (conflict !== NO_CLAUSE) {
        for (const literal of this.learnFrom(conflict)) {
          const index = decided[trail.levels[variableOf(literal)]]
          if (index > weakest && index < wanted.length) weakest = index
        }
      } else if (this.steps > lastStep) {
        return 'undecided'
      } else if (this.conflicts >= giveUpAt && weakest >= assumed.length) {
        wanted[weakest] = TRUE
        this.backTo(levelBefore(weakest))
        giveUpAt = this.conflicts + SOFT_CONFLICTS
        weakest = -1
      } else if (this.conflicts >= restartAt) {
        restartAt = this.conflicts + interval
        this.restart(levelBefore(wanted.length))
      } else {
        let at = decided[trail.level]
        for (; at < wanted.length && trail.values[wanted[at]] !== OPEN; at++) {
          if (at >= assumed.length || trail.values[wanted[at]] === HOLDS) continue
          this.clash = this.analysis.failedAssumptions(wanted[at])
          return 'impossible'
        }
        const literal = at < wanted.length ? wanted[at] : queue.next(trail)
        if (literal === undefined) return 'possible'
        decided[trail.level + 1] = at
        trail.decide(literal)
      }
    }
    return 'impossible'
  }

  /** Returns the clause that was learnt. */
  private learnFrom(conflict: number): Literal[] {
    this.conflicts++
    if (this.trail.level === 0) {
      this.isContradicted = true
      return []
    }
    this.noteTrail()
    const { literals, level, glue, involved } = this.analysis.learn(conflict)
    this.learningSteps += INVOLVED_STEPS * involved.length
    this.queue.promote(involved)
    this.backTo(level)
    const reason =
      literals.length > 1 ? this.clauses.add(literals, literals.length, glue) : NO_CLAUSE
    this.trail.set(literals[0], reason)
    return literals
  }

  /**
   * Saves the longest trail without a conflict as the target phases. The record is reset at
   * intervals.
   */
  private noteTrail(): void {
    const { literals, ends, level } = this.trail
    if (this.conflicts % TARGET_CONFLICTS === 0) this.longestTrail = 0
    if (ends[level - 1] <= this.longestTrail) return
    this.longestTrail = ends[level - 1]
    this.queue.setPhases(literals, ends[0], this.longestTrail)
  }

  /** Goes back to a level, or to 0 when it is time to forget clauses. */
  private restart(level: number): void {
    this.backTo(level)
    if (this.conflicts < this.forgetAt) return
    this.backTo(0)
    this.clauses.forget()
    this.forgetAt = this.conflicts + FORGET_CONFLICTS + FORGET_GROWTH * ++this.forgettings
  }

  private backTo(level: number): void {
    const { trail, queue } = this
    if (level >= trail.level) return
    for (let i = trail.ends[level]; i < trail.size; i++)
      queue.release(variableOf(trail.literals[i]))
    trail.backTo(level)
  }
}

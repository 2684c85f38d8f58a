import { type Literal, not, variableOf } from './literal'
import { OPEN, type Trail } from './trail'

const END = -1

/**
 * Which literal to decide next: that of the open variable that was last in a conflict (variable
 * move-to-front), with the value that it had on the longest trail without a conflict (target
 * phases).
 */
export class Queue {
  /** By variable: the literal to try. A new one is tried as false. */
  private readonly phases: Literal[] = []
  /** By variable: its neighbours, and a rank that grows towards the front. */
  private readonly behind: number[] = []
  private readonly ahead: number[] = []
  private readonly ranks: number[] = []
  private front = END
  private moves = 0
  /** No variable of a lower rank is offered. */
  private lowestRank = 0
  /** No variable ahead of this one is open. */
  private cursor = END

  addVariable(): void {
    const variable = this.phases.length
    this.phases.push(not(2 * variable))
    this.putInFront(variable)
    this.cursor = variable
  }

  private putInFront(variable: number): void {
    if (this.front !== END) this.ahead[this.front] = variable
    this.behind[variable] = this.front
    this.ahead[variable] = END
    this.ranks[variable] = this.moves++
    this.front = variable
  }

  private moveToFront(variable: number): void {
    const { ahead, behind } = this
    if (variable === this.front) {
      this.ranks[variable] = this.moves++
      return
    }
    behind[ahead[variable]] = behind[variable]
    if (behind[variable] !== END) ahead[behind[variable]] = ahead[variable]
    this.putInFront(variable)
  }

  /** Puts these literals first, in this order. `alone`, it offers no others until they are promoted. */
  prioritize(literals: readonly Literal[], alone: boolean): void {
    this.lowestRank = alone ? this.moves : 0
    this.setPhases(literals)
    for (let i = literals.length - 1; i >= 0; i--) this.moveToFront(variableOf(literals[i]))
    this.cursor = this.front
  }

  /** Moves variables that are set to the front, the last foremost. */
  promote(variables: readonly number[]): void {
    for (const variable of variables) this.moveToFront(variable)
  }

  /** Makes these the literals to try. Of two for one variable, the earlier wins. */
  setPhases(literals: readonly Literal[], from = 0, to = literals.length): void {
    for (let i = to - 1; i >= from; i--) this.phases[variableOf(literals[i])] = literals[i]
  }

  /** Takes back a variable that was set. */
  release(variable: number): void {
    if (this.ranks[variable] > this.ranks[this.cursor]) this.cursor = variable
  }

  /** The literal to decide, or `undefined` when all variables are set. */
  next({ values }: Trail): Literal | undefined {
    while (values[2 * this.cursor] !== OPEN) {
      if (this.behind[this.cursor] === END) return undefined
      this.cursor = this.behind[this.cursor]
    }
    return this.ranks[this.cursor] < this.lowestRank ? undefined : this.phases[this.cursor]
  }
}

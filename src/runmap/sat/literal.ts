/** A variable or its negation: twice the variable's number, and one more for the negation. */
export type Literal = number

/** Variable 0 always holds, so that what is known beforehand is a literal like any other. */
export const TRUE: Literal = 0
export const FALSE: Literal = 1

export function not(literal: Literal): Literal {
  return literal ^ 1
}

export function variableOf(literal: Literal): number {
  return literal >> 1
}

export function constant(holds: boolean): Literal {
  return holds ? TRUE : FALSE
}

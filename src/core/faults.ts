import type { Violation } from './violation'

/** The most faults that a reader or a validator lists. */
export const MAX_FAULTS = 1000

/** Takes one fault of a check. */
export type Report<Rule extends string = string> = (violation: Violation<Rule>) => void

/** Thrown through a check to stop it. Only `collectFaults` ever sees it. */
const FULL = Symbol('enough faults')

/** The first {@link MAX_FAULTS} of a list. If that leaves any out, the last one says so. */
export function firstFaults<V extends Violation>(faults: V[]): V[] {
  if (faults.length <= MAX_FAULTS) return faults
  const last = faults[MAX_FAULTS - 1]
  const message = `${last.message} (only the first ${MAX_FAULTS} violations are listed)`
  return [...faults.slice(0, MAX_FAULTS - 1), { ...last, message, more: true }]
}

/**
 * The faults that `check` reports. It is stopped at the first one past {@link MAX_FAULTS}, so input
 * with a fault at every place costs no more time or memory than input with a few.
 */
export function collectFaults<Rule extends string>(
  check: (report: Report<Rule>) => void,
): Violation<Rule>[] {
  const faults: Violation<Rule>[] = []
  try {
    check((violation) => {
      if (faults.push(violation) > MAX_FAULTS) throw FULL
    })
  } catch (thrown) {
    if (thrown !== FULL) throw thrown
  }
  return firstFaults(faults)
}

import type { Violation } from './violation'

/** The maximum number of violations that a reader or a validator lists. */
export const MAX_FAULTS = 1000

/** Receives one violation from a check. */
export type Report<Rule extends string = string> = (violation: Violation<Rule>) => void

/** Thrown through a check to stop it. Only `collectFaults` ever sees it. */
const FULL = Symbol('enough faults')

/** Cuts an array to {@link MAX_FAULTS} violations. If any are dropped, the last one says so. */
export function firstFaults<V extends Violation>(faults: V[]): V[] {
  if (faults.length <= MAX_FAULTS) return faults
  const last = faults[MAX_FAULTS - 1]
  const message = `${last.message} (only the first ${MAX_FAULTS} violations are listed)`
  return [...faults.slice(0, MAX_FAULTS - 1), { ...last, message, more: true }]
}

/**
 * Returns the violations that `check` reports. It stops `check` after {@link MAX_FAULTS}, which
 * limits the time and memory that very bad input can use.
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

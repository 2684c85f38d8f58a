import { RulesmithError } from 'rulesmith/rng'

/** What `call` returns, or the coded error that it throws. Any other error fails the test. */
export function attempt(call) {
  try {
    return { value: call() }
  } catch (error) {
    if (error instanceof RulesmithError) return { error }
    throw error
  }
}

/** The coded error that `call` must throw. */
export function thrown(call) {
  const { error } = attempt(call)
  if (!error) throw new Error('expected a RulesmithError, but the call returned')
  return error
}

import type { MapSpec } from '../spec/map-spec'

/** The work that is left, in the solver's steps. Searches stop by this, never by the clock. */
export interface Budget {
  steps: number
}

/**
 * The steps for each job on a map of usual length. `pass` is one pass over the fallback map.
 * `refusal` covers both the failed searches and the explanation, which keeps a refusal at up to 25
 * rows within about two seconds.
 */
const STEPS = { seed: 20_000_000, pass: 6_000_000, fallback: 30_000_000, refusal: 50_000_000 }
const USUAL_ROWS = 25
/** What each search gets for each further row. */
const STEPS_PER_ROW = 200_000

export function budgetFor(job: keyof typeof STEPS, { rows }: MapSpec): Budget {
  const searches = job === 'refusal' ? 2 : 1
  return { steps: STEPS[job] + searches * STEPS_PER_ROW * Math.max(rows - USUAL_ROWS, 0) }
}

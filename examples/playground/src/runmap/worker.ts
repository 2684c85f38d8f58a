import {
  generateRunMap,
  RulesmithError,
  type RunMap,
  type RunMapReport,
  resolveRunMapOptions,
  sampleRunMaps,
  type Violation,
} from 'rulesmith/runmap'

/** The work that can take long, and so runs off the page's thread. Options arrive as typed. */
export interface Jobs {
  generate: { input: { options: string; seed: string }; output: RunMap }
  sample: { input: { options: string; seeds: number }; output: RunMapReport }
}

export type Outcome<Job extends keyof Jobs> =
  { ok: true; value: Jobs[Job]['output'] } | { ok: false; violations: readonly Violation[] }

function work(input: Jobs[keyof Jobs]['input']): Outcome<keyof Jobs> {
  try {
    const options = resolveRunMapOptions(input.options.trim() === '' ? {} : input.options)
    const value =
      'seed' in input
        ? generateRunMap(input.seed, options)
        : sampleRunMaps(options, { seeds: input.seeds })
    return { ok: true, value }
  } catch (error) {
    if (!(error instanceof RulesmithError)) throw error
    return { ok: false, violations: error.violations }
  }
}

addEventListener('message', ({ data }) => postMessage(work(data)))

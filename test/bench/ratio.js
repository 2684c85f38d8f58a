import { do_not_optimize, measure } from 'mitata'

const ROUNDS = 5
const ROUND_NS = 60e6

/**
 * The time of each job in nanoseconds. The jobs take turns, and each keeps the median of its best
 * round, so that a busy moment on the machine does not count against one of them.
 */
export async function times(...jobs) {
  const best = jobs.map(() => Infinity)
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, job] of jobs.entries()) {
      const options = { min_cpu_time: ROUND_NS, min_samples: 5, gc: false }
      const { p50 } = await measure(() => do_not_optimize(job()), options)
      best[i] = Math.min(best[i], p50)
    }
  }
  return best
}

/** How many times as long `job` takes as `baseline`. */
export async function ratio(job, baseline) {
  const [jobTime, baselineTime] = await times(job, baseline)
  return jobTime / baselineTime
}

/** Prints a figure beside its target, `{ atMost }` or `{ atLeast }`. A miss fails the run. */
export function report(label, value, { atMost = Infinity, atLeast = -Infinity } = {}) {
  const met = value <= atMost && value >= atLeast
  const bounds = [atLeast > -Infinity && `>= ${atLeast}`, atMost < Infinity && `<= ${atMost}`]
  const figure = String(Number.isInteger(value) ? value : Number(value.toPrecision(3)))
  const target = bounds.filter(Boolean).join(', ')
  console.log(
    `${label.padEnd(68)}${figure.padStart(9)}  ${target}${met ? '' : '  MISSED'}`.trimEnd(),
  )
  if (!met) process.exitCode = 1
}

import { do_not_optimize } from 'mitata'

const ROUNDS = 61
const WARM_UP_MS = 250
const ROUND_MS = 10

/** The mean time of a job, its garbage collections included, over at least `ms` milliseconds. */
function time(job, ms) {
  const start = performance.now()
  let calls = 0
  // The clock is read ever more seldom, since it takes longer than the shortest jobs.
  for (let batch = 1; performance.now() - start < ms; batch = 1 + (calls >> 2)) {
    for (let i = 0; i < batch; i++) do_not_optimize(job())
    calls += batch
  }
  return (performance.now() - start) / calls
}

/**
 * How many times as long `job` takes as `baseline`: the median over many short rounds of both. A
 * shared machine changes speed from second to second, so only times taken side by side compare.
 */
export function ratio(job, baseline) {
  time(job, WARM_UP_MS)
  time(baseline, WARM_UP_MS)
  const round = () => time(job, ROUND_MS) / time(baseline, ROUND_MS)
  return Array.from({ length: ROUNDS }, round).sort((a, b) => a - b)[ROUNDS >> 1]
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

// The largest run maps, and how long it takes to learn that options cannot be met.
import { generateRunMap, PRESETS, restoreRunMap } from 'rulesmith/runmap'
import { report } from './ratio.js'

const LONGEST = { rows: 10_000 }
const LARGEST = { rows: 10_000, cols: 32, perRow: 32 }
const oneEliteOf = (count, rowGap = 200) => ({
  types: { elite: { count, rowGap } },
  routes: [{ types: ['elite'], max: 1 }],
})

/** Reports the time of `job`, which must throw `code` if one is given. */
function timed(label, job, code) {
  const start = performance.now()
  let result
  try {
    result = job()
  } catch (error) {
    result = error
  }
  report(`${label}, ms`, performance.now() - start)
  const outcome = result instanceof Error ? (result.code ?? result) : undefined
  if (outcome !== code) throw new Error(`expected ${code ?? 'a map'}, not ${outcome ?? 'a map'}`)
  return result
}

const generating = (options) => () => generateRunMap(1, options)

timed('10,000 rows', generating(LONGEST))
timed('10,000 rows with PRESETS.fair', generating({ ...PRESETS.fair, ...LONGEST }))
const save = JSON.stringify(timed('10,000 full rows of 32', generating(LARGEST)))
timed('restoring that', () => restoreRunMap(save))
timed('the same with a guarantee', generating({ ...LARGEST, ...oneEliteOf(2) }))
const types = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`t${i}`, { share: 0.02 }]))
const routes = [{ types: ['combat'], min: 2 }]
timed('the same with 50 more types', generating({ ...LARGEST, types, routes }))
timed('refusing 1,000,000,000 rows', generating({ rows: 1e9 }), 'limit-exceeded')
for (const [label, options] of [
  ['15 rows', { cols: 2, ...oneEliteOf(3, 1) }],
  ['10,000 rows', { ...LONGEST, ...oneEliteOf(40) }],
  ['10,000 full rows of 32', { ...LARGEST, ...oneEliteOf(40) }],
]) {
  timed(`searching in vain on ${label}`, generating(options), 'unsatisfiable')
}

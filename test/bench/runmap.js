import { execFileSync } from 'node:child_process'
import { generateRunMap, PRESETS, resolveRunMapOptions } from 'rulesmith/runmap'
import { ratio, report } from './ratio.js'
import { reportQuality } from './runmap-quality.js'

const MAPS = 256
const texts = Array.from({ length: MAPS }, (_, seed) => JSON.stringify(generateRunMap(seed)))

function parseAll() {
  let map
  for (const text of texts) map = JSON.parse(text)
  return map
}

/** A job that makes `count` maps, of other seeds each time. */
function generating(options, count = MAPS) {
  let seed = 0
  return () => {
    let map
    for (let i = 0; i < count; i++) map = generateRunMap(seed++, options)
    return map
  }
}

/** The bytes that one map holds on to. */
function memory(options, count) {
  const generate = generating(options, 1)
  globalThis.gc()
  const before = process.memoryUsage().heapUsed
  const maps = Array.from({ length: count }, generate)
  globalThis.gc()
  return (process.memoryUsage().heapUsed - before) / maps.length
}

/** The milliseconds of the first call in a new process: the median of 15. */
function firstCall(options) {
  const program = `import { generateRunMap } from 'rulesmith/runmap'
    const start = performance.now()
    generateRunMap(1, ${JSON.stringify(options)})
    const end = performance.now()
    console.log(String(end - start))`
  const run = () => Number(execFileSync(process.execPath, ['--input-type=module', '-e', program]))
  return Array.from({ length: 15 }, run).sort((a, b) => a - b)[7]
}

// These come first: later, this process's collector would share the cores with the new one.
report('the first call in a process, ms', firstCall(undefined), { atMost: 10 })
report('the same at 32 columns, ms', firstCall({ cols: 32 }), { atMost: 10 })
report('the same with 16 to 32 locations in a row, ms', firstCall({ cols: 32, perRow: [16, 32] }), {
  atMost: 10,
})

report('a default map, over JSON.parse of one', ratio(generating(), parseAll), {
  atMost: 1.5,
})
const fair = generating(resolveRunMapOptions(PRESETS.fair))
report('a PRESETS.fair map, over the same', ratio(fair, parseAll), { atMost: 30 })
const spire = generating(resolveRunMapOptions(PRESETS.spire))
report('a PRESETS.spire map, over the same', ratio(spire, parseAll))
report('a default map from unresolved options, over the same', ratio(generating({}), parseAll))

for (const [name, base, rows, count] of [
  ['default', {}, 15, 64],
  ['default', {}, 1000, 1],
  ['fair', PRESETS.fair, 15, 16],
  ['fair', PRESETS.fair, 1000, 1],
]) {
  const [short, long] = [rows, 10 * rows].map((rows) => resolveRunMapOptions({ ...base, rows }))
  const label = `${name}, ${10 * rows} rows over ${rows}`
  // Both jobs make as many rows. Else the median of the short one would leave out its collections.
  const time = 10 * ratio(generating(long, count), generating(short, 10 * count))
  report(`${label}: time`, time, { atMost: 15 })
  if (name === 'default') {
    report(`${label}: memory`, memory(long, 4 * count) / memory(short, 40 * count), { atMost: 15 })
  }
}

reportQuality(20_000)

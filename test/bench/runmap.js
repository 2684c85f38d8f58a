import { generateRunMap, mergeRunMapOptions, PRESETS, resolveRunMapOptions } from 'rulesmith/runmap'
import { ratio, report } from './ratio.js'
import { reportCases, reportLayers } from './runmap-draws.js'
import { reportPlausible } from './runmap-plausible.js'
import { reportPresets } from './runmap-presets.js'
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

report('a default map, over JSON.parse of one', ratio(generating(), parseAll), {
  atMost: 0.75,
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

for (const [name, count, atMost] of [
  ['spireStrict', MAPS, 2.5],
  ['choices', 8, 150],
]) {
  const job = generating(resolveRunMapOptions(PRESETS[name]), count)
  report(
    `a PRESETS.${name} map, over JSON.parse of a default one`,
    (ratio(job, parseAll) * MAPS) / count,
    { atMost },
  )
}
const [short, long] = [16, 160].map((rows) =>
  resolveRunMapOptions({ ...PRESETS.spireStrict, rows }),
)
report(
  'spireStrict, 160 rows over 16: time',
  10 * ratio(generating(long, 16), generating(short, 160)),
  { atMost: 25 },
)
report('spireStrict, 160 rows over 16: memory', memory(long, 256) / memory(short, 2560), {
  atMost: 25,
})
const locks = resolveRunMapOptions({
  types: { key: { count: 1 }, vault: { count: 2, needs: 'key' } },
})
report(
  'a default map with a key and two vaults, over the same',
  (ratio(generating(locks, 8), parseAll) * MAPS) / 8,
  { atMost: 150 },
)

const tenTimes = { rows: 150, types: { elite: { count: [10, 20] }, tavern: { count: [30, 50] } } }
const longChoices = resolveRunMapOptions(mergeRunMapOptions(PRESETS.choices, tenTimes))
report(
  'choices, 150 rows with ten times the counts over 15: time',
  10 * ratio(generating(longChoices, 2), generating(resolveRunMapOptions(PRESETS.choices), 20)),
  { atMost: 40 },
)

reportCases(300)
reportLayers(50, 60)
reportQuality(20_000)
reportPresets(1000)
reportPlausible(100)

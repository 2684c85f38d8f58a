// What the maps are like. On its own it takes a million seeds: npm run bench -- runmap-quality
import { fileURLToPath } from 'node:url'
import { generateRunMap, PRESETS, sampleRunMaps, validateRunMap } from 'rulesmith/runmap'
import { report } from './ratio.js'

export function reportQuality(seeds) {
  const { types, routes, failures, reserveSeeds } = sampleRunMaps({}, { seeds })
  let violations = 0
  let left = 0
  let right = 0
  for (let seed = 0; seed < seeds; seed++) {
    const map = generateRunMap(seed)
    violations += validateRunMap(map).length
    for (const { col } of map.locations) {
      if (col < 3) left++
      if (col > 3) right++
    }
  }
  const faults = violations + failures.length + reserveSeeds.length
  report(`violations, failures and reserve maps in ${seeds} seeds`, faults, { atMost: 0 })
  // A default row is never wide enough for two events.
  report('fewest of the 13 inner rows with an event', types.event.count.min, { atLeast: 7 })
  report('inner rows with an event, %', (100 * types.event.count.mean) / 13, { atLeast: 70 })
  report('elites in the middle third, %', 100 * types.elite.preferences.band, { atLeast: 99 })
  report('elites with a tavern in the next row, %', 100 * types.tavern.preferences.after, {
    atLeast: 99,
  })
  const rarest = Math.min(
    ...[1, 2].map((n) => types.elite.counts[n]),
    ...[1, 2, 3].map((n) => types.tavern.counts[n]),
  )
  report('maps with the rarest count of elites or taverns, %', (100 * rarest) / seeds, {
    atLeast: 15,
  })
  report('locations left of the middle, % of both sides', (100 * left) / (left + right), {
    atLeast: 49,
    atMost: 51,
  })
  report('median routes', routes.median, { atLeast: 100 })
  for (const [name, atLeast] of [
    ['fair', 50],
    ['spire', 200],
  ]) {
    const preset = sampleRunMaps(PRESETS[name], { seeds: seeds / 10 })
    report(`median routes with PRESETS.${name}`, preset.routes.median, { atLeast })
    report(
      `its failures and reserve maps in ${preset.seeds} seeds`,
      preset.failures.length + preset.reserveSeeds.length,
      { atMost: 0 },
    )
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) reportQuality(1_000_000)

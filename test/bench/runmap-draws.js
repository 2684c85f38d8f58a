// How evenly the maps are drawn. On its own it takes 1,000 seeds of each case, and 300 seeds of 200
// random layers, which is about an hour: npm run bench -- runmap-draws
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import {
  generateRunMap,
  mergeRunMapOptions,
  PRESETS,
  resolveRunMapOptions,
  sampleRunMaps,
} from 'rulesmith/runmap'
import { report } from './ratio.js'
import { randomLayer } from './runmap-layers.js'

const DANGER_BUDGET = new URL('../../examples/gallery/danger-budget.json', import.meta.url)
const sum = (values) => values.reduce((total, value) => total + value, 0)

export function reportCases(seeds) {
  const typesOf = (options, count = seeds) => sampleRunMaps(options, { seeds: count }).types
  for (const forks of ['mixed', 'distinct']) {
    const { rows } = typesOf({ forks, types: { shop: { count: 2 } } }).shop
    for (const first of [1, 10]) {
      const percent = (100 * sum(rows.slice(first, first + 4))) / sum(rows)
      const label = `${forks} forks: shops in rows ${first} to ${first + 3}, %`
      report(label, percent, { atLeast: 24, atMost: 38 })
    }
  }
  const elites = typesOf(readFileSync(DANGER_BUDGET, 'utf8')).elite.rows.slice(2, 13)
  const fullest = (Math.max(...elites) * elites.length) / sum(elites)
  report('danger-budget: elites in the fullest row, over the mean', fullest, { atMost: 1.5 })
  const { counts } = typesOf(PRESETS.choices).tavern
  for (const count of [3, 4, 5])
    report(`choices: maps with ${count} taverns, %`, (100 * counts[count]) / seeds, { atLeast: 20 })

  // These take a tenth of a second for each map.
  const fewSeeds = Math.ceil(seeds / 10)
  const routes = [{ weights: { combat: 1, elite: 3, tavern: -1 }, min: 7, max: 9 }]
  const { aim } = typesOf(mergeRunMapOptions(PRESETS.spireStrict, { routes }), fewSeeds).shop
  report('spireStrict with a danger of 7 to 9: shops, %', 100 * aim.reached, {
    atLeast: 4.25,
    atMost: 5.75,
  })
  for (const [rows, max] of [
    [20, 7],
    [18, 6],
  ]) {
    const options = { rows, routes: [{ types: ['combat'], max }] }
    const { differentMaps } = sampleRunMaps(options, { seeds: fewSeeds })
    const label = `${rows} rows, ${max} combats at most: seeds with their own map, %`
    report(label, (100 * differentMaps) / fewSeeds, { atLeast: 99 })
  }
}

/** Each is 0 for a perfectly even draw, and says how far the shops are from it, in percent. */
function biasesOf(options, { types: { shop } }) {
  const [first, last] = options.types.shop.rows ?? [1, -2]
  const isFree = (row) => !options.fixedRows[row] && !options.fixedRows[row - options.rows]
  const isOpen = (row) => row >= first && row <= options.rows + last && isFree(row)
  const rows = shop.rows.filter((_, row) => isOpen(row))
  const third = Math.floor(rows.length / 3)
  const thirds = [0, third, rows.length - third].map((from) => sum(rows.slice(from, from + third)))
  const counts = Object.values(shop.counts)
  const spread = (values) => 100 * ((Math.max(...values) * values.length) / sum(values) - 1)
  return {
    'the fullest third of the rows': spread(thirds),
    'the commonest count': shop.aim ? 0 : spread(counts),
    'a share': shop.aim ? 100 * Math.abs(shop.aim.reached / shop.aim.wanted - 1) : 0,
  }
}

/** How a seed ends: `map`, `impossible`, `undecided`, or the code of another error. */
function outcomeOf(seed, options) {
  try {
    generateRunMap(seed, options)
    return 'map'
  } catch (error) {
    return error.status ?? error.code
  }
}

/** The quick search is not held to an even draw, so each layer asks for the exact one. */
export function reportLayers(layers, seeds) {
  const biases = []
  let undecided = 0
  let bySeed = 0
  for (let layer = 0; layer < layers; layer++) {
    const given = randomLayer(layer)
    const outcomes = new Set([0, 1, 2].map((seed) => outcomeOf(seed, given)))
    if (outcomes.has('undecided')) undecided++
    if (!outcomes.has('map')) continue
    const options = resolveRunMapOptions({ ...given, search: 'exact' })
    const sample = sampleRunMaps(options, { seeds })
    if (outcomes.size > 1 || sample.maps % seeds !== 0) bySeed++
    if (sample.maps > 0) biases.push(biasesOf(options, sample))
  }
  report(`undecided, % of ${layers} random layers`, (100 * undecided) / layers, { atMost: 2 })
  report('those that fail by seed, %', (100 * bySeed) / layers, { atMost: 0 })
  for (const name of Object.keys(biases[0])) {
    const sorted = biases
      .map((bias) => bias[name])
      .filter(Boolean)
      .sort((a, b) => a - b)
    report(`bias of ${name}, ${seeds} seeds each: median, %`, sorted[sorted.length >> 1])
    report('the worst, %', sorted[sorted.length - 1])
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  reportCases(1000)
  reportLayers(200, 300)
}

import { readFileSync } from 'node:fs'
import { keyOf } from '../../../src/rng/key'
import { budgetFor } from '../../../src/runmap/exact/budget'
import { searchExactly } from '../../../src/runmap/exact/search'
import { fullSpecOf, readRunMapOptions } from '../../../src/runmap/resolve'

export const TYPE_RULES = [
  'unknown-type',
  'fixed-row',
  'rows',
  'count',
  'max-per-row',
  'row-gap',
  'every-rows',
  'adjacent',
  'default-in-row',
  'not-after',
  'fork',
  'lock',
  'route',
]

/** Options that have maps, and for which the quick search finds none on some or all seeds. */
export const TIGHT = JSON.parse(readFileSync('test/runmap/exact/tight.json', 'utf8'))

export function specFor(input) {
  const options = readRunMapOptions(input)
  return fullSpecOf(options, options.cols, options.rows)
}

/** One search with nothing to fall back on, so that a map that the validator rejects shows. */
export function searchOnce(seed, options) {
  const spec = specFor(options)
  const outcome = searchExactly({ spec }, keyOf(seed), budgetFor('seed', spec))
  return outcome.map ?? outcome
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1]

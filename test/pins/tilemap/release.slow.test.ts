// release.txt has a line for each case. Players hold these seeds, so a line changes only where a
// result is corrected, and the changelog then names it.
import { readFileSync } from 'node:fs'
import * as tilemap from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { RUNS } from './cases.js'
import { lineOf } from './play.js'

const PINNED = readFileSync('test/pins/tilemap/release.txt', 'utf8').trim().split('\n')

test('varied options and ways of playing give their pinned tile maps', () => {
  expect(RUNS).toHaveLength(PINNED.length)
  RUNS.forEach((run, index) => {
    expect(lineOf(tilemap, run, index), JSON.stringify(run)).toBe(PINNED[index])
  })
})

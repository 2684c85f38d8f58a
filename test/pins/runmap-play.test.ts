// What a game that plays a run map relies on: the deal of each seed, and saves of version 2.
import { readFileSync } from 'node:fs'
import { bestRoute, dealVariants, generateRunMap, restoreRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { changedLines } from './runmap/lines'

test('dealVariants keeps its deals', () => {
  const dealt = ({ seed, options, pools }) =>
    dealVariants(generateRunMap(seed, options), seed, pools)
  expect(changedLines('deals', dealt)).toEqual([])
})

test('rulesmith.runmap version 2 opens whole, and its shortcut can be walked', () => {
  const text = readFileSync('test/pins/saves/runmap-2.json', 'utf8')
  const map = restoreRunMap(text)
  expect(map).toStrictEqual({ ...JSON.parse(text), version: 3 })
  expect(bestRoute(map, { combat: -1, event: -1, elite: -1, tavern: -1, quán: -1 })[1]).toBe(8)
})

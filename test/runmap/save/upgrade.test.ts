// stored-by-0.2.0.json is what the upgrade step in docs/seeds-and-saves.md printed with version 0.2.0.
import { readFileSync } from 'node:fs'
import {
  checkRoute,
  dealVariants,
  nextLocations,
  PRESETS,
  restoreRunMap,
  validateRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'

test('a seed that 0.2.0 turned into a stored map opens, and its run goes on', () => {
  const save = JSON.parse(readFileSync('test/runmap/save/stored-by-0.2.0.json', 'utf8'))
  const map = restoreRunMap(save.map)
  expect(map.locations).toEqual(save.map.locations)
  expect(validateRunMap(map, PRESETS.choices)).toEqual([])
  expect(checkRoute(map, save.walked).ok).toBe(true)
  expect(nextLocations(map, save.walked).map(({ id }) => id)).toEqual(save.map.locations[1].next)

  const pools = { combat: ['rats', 'bats', 'wolves'] }
  const deal = dealVariants(map, 'any', pools, { previous: save.encounters })
  expect(deal.map((name) => name ?? null)).toEqual(save.encounters)
})

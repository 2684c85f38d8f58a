import { expect, test } from 'vitest'
import { startAct } from '../../../examples/three-acts/run'
import { runNode } from '../../docs/programs'
import { allRoutes } from '../support'

test('the example jumps, edits its map, and resumes each act to the same end', async () => {
  const printed = await runNode(['--import', 'tsx', 'examples/three-acts/main.ts'])
  expect(printed).toMatch(/The boots jump from \d+ to \d+/)
  expect(printed).toMatch(/The tunnel edits the map/)
  expect(printed.match(/The save from step \d+ came to the same end/g)).toHaveLength(3)
})

test.each([1, 2, 3])("no route of the example's act %i meets a fight or an event twice", (act) => {
  for (const seed of ['one', 'two']) {
    const repeating = allRoutes(startAct(seed, act).map)
      .map((route) => route.filter(({ type }) => ['combat', 'elite', 'event'].includes(type)))
      .filter((met) => new Set(met.map(({ data }) => data)).size < met.length)
    expect(repeating).toEqual([])
  }
})

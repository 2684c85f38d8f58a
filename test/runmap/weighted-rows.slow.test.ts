import { generateRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../support/errors'
import { inRow, mapsOf, route } from './support'

const planned = (oneOf, rest) => ({ rows: 9, rowPlan: { 4: { size: 3, oneOf } }, ...rest })

test.each([
  ['by themselves', {}],
  ['beside a route rule', { routes: [route('tavern', { min: 1 })] }],
])('the odds of a oneOf hold %s', (_, rest) => {
  const maps = mapsOf(planned({ shop: 6, shrine: 3, curse: 1, never: 0 }, rest), 200)
  const types = maps.flatMap((map) => inRow(map, 4).map(({ type }) => type))
  const share = (name) => types.filter((type) => type === name).length / types.length
  // Three standard deviations of 600 draws are 0.06 at most.
  for (const [name, odds] of Object.entries({ shop: 0.6, shrine: 0.3, curse: 0.1 })) {
    expect(Math.abs(share(name) - odds), name).toBeLessThan(
      3 * Math.sqrt((odds * (1 - odds)) / 600),
    )
  }
  expect(share('never')).toBe(0)
})

test.each([
  ['rowPlan.4.oneOf', {}],
  ['rowPlan.4.oneOf', { shop: 0 }],
  ['rowPlan.4.oneOf.shop', { shop: -1 }],
  ['rowPlan.4.oneOf.shop', { shop: '2' }],
  ['rowPlan.4.oneOf', { Tavern: 1 }],
])('%s is refused for %j', (path, oneOf) => {
  expect(thrown(() => generateRunMap(1, planned(oneOf)))).toMatchObject({
    code: 'invalid-options',
    violations: [{ path }],
  })
})

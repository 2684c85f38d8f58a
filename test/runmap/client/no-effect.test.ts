import { bestRoute, generateRunMap, routeStats, runMapToSvg } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'

const map = generateRunMap(1)

test.each([
  ['options.weights.Elite', () => routeStats(map, 0, { weights: { Elite: 3 } })],
  ['weights.Tavern', () => bestRoute(map, { Tavern: 5 })],
  ['options.colors.EVENT', () => runMapToSvg(map, { colors: { EVENT: 'red' } })],
  ['options.symbols.Combat', () => runMapToSvg(map, { symbols: { Combat: 'x' } })],
  ['options.labels', () => runMapToSvg(map, { labels: new Array(200).fill('rat') })],
  ['options.jumps', () => runMapToSvg(map, { jumps: 1 })],
])('%s would do nothing, and is refused', (path, call) => {
  expect(thrown(call)).toMatchObject({ code: 'invalid-argument', violations: [{ path }] })
})

test('a table may name types that this map lacks', () => {
  expect(bestRoute(map, { shop: 9, elite: 1 })).toEqual(bestRoute(map, { elite: 1 }))
})

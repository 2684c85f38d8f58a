// These files of runmap/ hold options, a seed and the hash of their map, chosen so that every branch
// of the quick search is taken. A difference here changes seeds that players have shared: rewrite a
// hash only to correct a result, in a new minor version, and say so in the changelog.
import {
  assignLocationTypes,
  generateRunMap,
  layoutRunMap,
  routeStats,
  runMapToText,
  sampleRunMaps,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../support/errors'
import { changedLines } from './runmap/lines'

/** The positions in a picture such as `'.o. o.o .o.'`, first row first. */
const positionsIn = (picture) =>
  picture
    .split(' ')
    .flatMap((line, row) => [...line].flatMap((mark, col) => (mark === 'o' ? [{ row, col }] : [])))

/** The figures that a report had in version 0.1.0. */
function firstFigures({ seeds, maps, failures, neverFails, reserveSeeds, ...report }) {
  const { locations, routes } = report
  const types = Object.entries(report.types).map(([name, type]) => {
    const { count, counts, rows, fewestOnRoute, mostOnRoute, preferences } = type
    return [name, count, counts, rows, fewestOnRoute, mostOnRoute, preferences]
  })
  return { seeds, maps, failures, neverFails, reserveSeeds, locations, routes, types }
}

test.each(['plain', 'routes', 'long', 'reserve', 'edges'])(
  'generateRunMap keeps the maps of %s.jsonl',
  (name) => {
    expect(changedLines(name, ({ seed, options }) => generateRunMap(seed, options))).toEqual([])
  },
)

test('assignLocationTypes keeps its types', () => {
  const typed = ({ layout, seed, options }) =>
    assignLocationTypes(positionsIn(layout), seed, options)
  expect(changedLines('layouts', typed)).toEqual([])
})

test('sampleRunMaps keeps its figures', () => {
  const figures = ({ options, seeds }) => firstFigures(sampleRunMaps(options, { seeds }))
  expect(changedLines('samples', figures)).toEqual([])
})

test('a map keeps its points, its text and its route figures', () => {
  const shown = ({ seed, options, layout }) => {
    const map = generateRunMap(seed, options)
    return [layoutRunMap(map, seed, layout), runMapToText(map), routeStats(map)]
  }
  expect(changedLines('client', shown)).toEqual([])
})

test.each([
  ['rows', { rows: 4 }],
  ['count', { types: { elite: { count: 9 } } }],
  ['every-rows', { types: { event: { count: 2 } } }],
  ['row-gap', { types: { event: { rowGap: 3 } } }],
  ['fixed-row', { fixedRows: { 20: 'boss' } }],
  ['endpoints', { starts: 8 }],
  ['route', { routes: [{ types: ['elite'], max: 0 }] }],
  ['route', { routes: [{ types: ['tavern'], min: 2 }] }],
])('options that plainly cannot keep %s are still refused by that rule', (rule, options) => {
  const { code, violations } = thrown(() => generateRunMap(1, options))
  expect(code).toBe('unsatisfiable')
  expect(violations.map((violation) => violation.rule)).toContain(rule)
})

import fc from 'fast-check'
import { Window } from 'happy-dom'
import { anySeed } from 'rulesmith/arbitraries'
import {
  generateRunMap,
  LAYOUT_DIRECTIONS,
  layoutRunMap,
  runMapToSvg,
  viewRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { drawn, pathsOf } from '../support'
import { anyPlayedMap, anyRun, stepsOf } from './support'

const ends = ({ from, to }) => [from.id, to.id]

describe('viewRunMap', () => {
  test('gives each location and path the state that the remaining walks give it', () => {
    fc.assert(
      fc.property(anyRun(), ({ map, jumps, walked, futures }) => {
        const view = viewRunMap(map, walked, { jumps })
        const locationState = ({ id }) => {
          if (walked.includes(id)) return id === walked.at(-1) ? 'here' : 'walked'
          if (futures.some((walk) => walk[walked.length] === id)) return 'open'
          return futures.some((walk) => walk.includes(id)) ? 'ahead' : 'out-of-reach'
        }
        const pathState = ([from, to]) => {
          const takes = (walk) =>
            walk.includes(from.id) && walk[walk.indexOf(from.id) + 1] === to.id
          if (takes(walked)) return 'walked'
          if (!futures.some(takes)) return 'out-of-reach'
          return from.id === walked.at(-1) ? 'open' : 'ahead'
        }
        const jumped = stepsOf(walked).filter(
          ([from, to]) => !map.locations[from].next.includes(to),
        )
        expect(view.locations.map(({ state }) => state)).toEqual(map.locations.map(locationState))
        expect(view.paths.map(ends)).toEqual(pathsOf(map).map(([from, to]) => [from.id, to.id]))
        expect(view.paths.map(({ state }) => state)).toEqual(pathsOf(map).map(pathState))
        expect([view.jumps.map(ends), view.jumpsLeft]).toEqual([jumped, jumps - jumped.length])
      }),
      runs(150),
    )
  })

  test('has the points of layoutRunMap, and the ends of its paths are its own locations', () => {
    const anyDirection = fc.constantFrom(...LAYOUT_DIRECTIONS)
    fc.assert(
      fc.property(anyPlayedMap(), anySeed(), anyDirection, (map, seed, direction) => {
        const { locations, paths } = viewRunMap(map, [], { seed, direction, jitter: 1 })
        expect(locations).toMatchObject(layoutRunMap(map, seed, { direction, jitter: 1 }))
        expect(locations).toMatchObject(map.locations.map(({ id, type }) => ({ id, type })))
        for (const { from, to } of paths) {
          expect(from === locations[from.id] && to === locations[to.id]).toBe(true)
        }
      }),
      runs(20),
    )
  })

  test.each([
    [0, 'out-of-reach here out-of-reach open out-of-reach ahead'],
    [true, 'out-of-reach here out-of-reach open open ahead'],
  ])('from a bare id with jumps %s, nothing is walked', (jumps, states) => {
    const { locations } = viewRunMap(drawn('.o. o.o o.o .o.'), 1, { jumps })
    expect(locations.map(({ state }) => state).join(' ')).toBe(states)
  })
})

describe('runMapToSvg', () => {
  const { DOMParser } = new Window()
  const parsed = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml')
  const all = (document, selector, ...names) =>
    [...document.querySelectorAll(selector)].map((node) =>
      names.length > 0 ? names.map((name) => node.getAttribute(name)).join(' ') : node.textContent,
    )

  test('draws the view: every location, path and jump with its state, inside the picture', () => {
    fc.assert(
      fc.property(
        anyRun(),
        fc.constantFrom(...LAYOUT_DIRECTIONS),
        ({ map, jumps, walked }, direction) => {
          const view = viewRunMap(map, walked, { jumps, direction })
          const svg = parsed(runMapToSvg(map, { walked, jumps, direction }))
          const [width, height] = all(svg, 'svg', 'width', 'height')[0].split(' ').map(Number)
          const points = all(svg, '.location', 'transform').map((move) => move.slice(10, -1))
          const lineOf = ({ from, to, state }) => `${from.id} ${to.id} ${state}`
          expect(all(svg, '.location', 'data-id', 'data-type', 'data-state')).toEqual(
            view.locations.map(({ id, type, state }) => `${id} ${type} ${state}`),
          )
          expect(all(svg, '.path', 'data-from', 'data-to', 'data-state')).toEqual(
            view.paths.map(lineOf),
          )
          expect(all(svg, '.jump', 'data-from', 'data-to', 'data-state')).toEqual(
            view.jumps.map(lineOf),
          )
          all(svg, '.path', 'd').forEach((line, i) => {
            const { from, to } = view.paths[i]
            expect(line).toMatch(new RegExp(`^M${points[from.id]}(L|Q.* )${points[to.id]}$`))
          })
          for (const [x, y] of points.map((point) => point.split(' ').map(Number))) {
            expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(17)
          }
        },
      ),
      runs(25),
    )
  })

  test("the manual's picture is what its example draws", async () => {
    const options = { walked: [0, 1, 8, 13, 17], jumps: 1, direction: 'right' }
    const picture = `${runMapToSvg(generateRunMap(7), options)}\n`
    await expect(picture).toMatchFileSnapshot('../../../docs/images/runmap-run.svg')
  })

  test('without a walk shows no state, and its legend names each type once', () => {
    const map = drawn('.o. ES? .B.')
    const svg = parsed(runMapToSvg(map))
    expect(all(svg, '[data-state]')).toEqual([])
    expect(all(svg, '.legend > g')).toEqual(['Bboss', 'ocombat', 'Eelite', '?event', 'Sshop'])
    expect(all(parsed(runMapToSvg(map, { legend: false })), '.legend')).toEqual([])
  })

  test('gives a dozen types different colours, and a type the same on another map', () => {
    const colorsOf = (...types) => {
      const map = generateRunMap(1)
      for (const [id, type] of types.entries()) map.locations[id].type = type
      return all(parsed(runMapToSvg(map)), '.location circle', 'fill')
    }
    expect(new Set(colorsOf(...'abcdefgh')).size).toBe(12)
    expect(colorsOf('zoo', 'camp')[0]).toBe(colorsOf('zoo')[0])
  })

  test('keeps names, captions, symbols, colours and the title as text', () => {
    const text = `"><script>a('&')</script>`
    const map = drawn('.o. ooo .o.')
    map.locations[0].type = text
    const own = { [text]: text }
    const options = { title: text, labels: [text, null, '\u0000\ud800'], symbols: own, colors: own }
    const svg = parsed(runMapToSvg(map, options))
    expect(all(svg, 'script, parsererror')).toEqual([])
    expect(all(svg, 'svg > title')).toEqual([text])
    expect(all(svg, '[data-id="0"] text')).toEqual([text, text])
    expect(all(svg, '[data-id="0"] circle', 'fill')).toEqual([text])
    expect(all(svg, '[data-id="2"] text')).toEqual(['o', '\ufffd\ufffd'])
  })
})

test.each([
  [(map) => viewRunMap(map), 'walked must be an array of ids, not undefined'],
  [(map) => viewRunMap(map, [1]), 'walked[0]: a route must start in row 0'],
  [(map) => viewRunMap(map, [], { seed: null }), 'seed must be a finite number'],
  [(map) => runMapToSvg(map, { walked: [0, 4] }), 'options.walked[1]: no path leads from 0 to 4'],
  [
    (map) => runMapToSvg(map, { labels: [7] }),
    'options.labels[0]: must be a string of at most 200',
  ],
  [(map) => runMapToSvg(map, { colours: {} }), 'unknown option "colours" (did you mean "colors"?)'],
])('a bad argument is named: %s', (call, message) => {
  expect(thrown(() => call(drawn('.o. ooo .o.')))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining(message),
  })
})

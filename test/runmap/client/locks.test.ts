import fc from 'fast-check'
import {
  bestRoute,
  checkRoute,
  editRunMap,
  generateRunMap,
  maskRunMap,
  nextLocations,
  restoreRunMap,
  routeStats,
  runMapToSvg,
  runMapToText,
  viewRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { allWalks, anyFreeMap, idRoutes, ids, sorted } from './support'

const KEYS = ['event', 'elite', 'coin']

/** Any map with locks anywhere, even where they leave a player stuck. */
const anyLockedMap = fc
  .tuple(anyFreeMap(), fc.array(fc.tuple(fc.nat(), fc.constantFrom(...KEYS)), { maxLength: 5 }))
  .map(([map, locks]) => {
    const locations = map.locations.map((location) => ({ ...location }))
    for (const [at, needs] of locks) locations[at % locations.length].needs = needs
    return { ...map, version: 3, locations }
  })

/** Whether each lock on a walk, from step `first` on, has its key before it or in `held`. */
const passesLocks = ({ locations }, walk, held = [], first = 0) =>
  walk.every((id, step) => {
    const keys = [undefined, ...held, ...walk.slice(0, step).map((one) => locations[one].type)]
    return step < first || keys.includes(locations[id].needs)
  })

/** A key or a fight, then a hall, then a vault or a fight, then the end. */
const MAP = {
  format: 'rulesmith.runmap',
  version: 3,
  cols: 2,
  rows: 4,
  locations: [
    { id: 0, row: 0, col: 0, type: 'key', next: [2] },
    { id: 1, row: 0, col: 1, type: 'combat', next: [2] },
    { id: 2, row: 1, col: 0, type: 'combat', next: [3, 4] },
    { id: 3, row: 2, col: 0, type: 'vault', next: [5], needs: 'key' },
    { id: 4, row: 2, col: 1, type: 'combat', next: [5] },
    { id: 5, row: 3, col: 0, type: 'boss', next: [] },
  ],
}

describe('walking', () => {
  test('a step or a jump is offered, accepted and drawn as open exactly when its key was walked', () => {
    fc.assert(
      fc.property(anyLockedMap, fc.nat(1), fc.nat(), fc.nat(6), (map, jumps, pick, length) => {
        const walks = allWalks(map, jumps)
        const walked = walks[pick % walks.length].slice(0, length)
        const verdict = checkRoute(map, walked, { jumps })
        expect(verdict.rule).toBe(passesLocks(map, walked) ? undefined : 'lock')
        if (!verdict.ok) return
        const steps = walks
          .filter((walk) => walked.every((id, step) => walk[step] === id))
          .flatMap((walk) => walk[walked.length] ?? [])
        const open = sorted(steps.filter((id) => passesLocks(map, [...walked, id])))
        for (const seen of [map, maskRunMap(map, walked, { sight: 0 })]) {
          expect(ids(nextLocations(seen, walked, { jumps }))).toEqual(open)
          const view = viewRunMap(seen, walked, { jumps })
          expect(ids(view.locations.filter(({ state }) => state === 'open'))).toEqual(open)
          for (const { to, state } of view.paths)
            if (state === 'open') expect(open).toContain(to.id)
        }
      }),
      runs(200),
    )
  })

  test('held takes the place of the walked types, and a spent key does not undo the past', () => {
    expect(ids(nextLocations(MAP, [1, 2], { held: ['key'] }))).toEqual([3, 4])
    expect(ids(nextLocations(MAP, [0, 2], { held: [] }))).toEqual([4])
    expect(ids(nextLocations(MAP, [0, 2, 3], { held: [] }))).toEqual([5])
    expect(ids(nextLocations(MAP, 2))).toEqual([4])
    expect(thrown(() => nextLocations(MAP, [1, 2, 3])).violations).toMatchObject([{ rule: 'lock' }])
  })

  test('checkRoute asks for the keys before each lock, with the route so far', () => {
    const asked = []
    const sold = (walked) => (asked.push(walked) ? [] : ['key'])
    expect(checkRoute(MAP, [0, 2, 3, 5], { held: sold })).toMatchObject({
      rule: 'lock',
      path: 'ids[2]',
      row: 2,
      col: 0,
    })
    expect(asked).toEqual([[0, 2]])
    for (const held of [['key'], () => ['key']])
      expect(checkRoute(MAP, [1, 2, 3], { held }).ok).toBe(true)
  })

  test.each([
    ['options.held', () => nextLocations(MAP, [], { held: 'key' })],
    ['options.held[0]', () => nextLocations(MAP, [], { held: ['Key'] })],
    ['options.held[0]', () => routeStats(MAP, 0, { held: ['Key'] })],
    ['options.held()', () => checkRoute(MAP, [0, 2, 3], { held: () => 'key' })],
    ['options.held()[0]', () => checkRoute(MAP, [0, 2, 3], { held: () => ['Key'] })],
    ['options.held', () => runMapToSvg(MAP, { held: ['key'] })],
  ])('a bad %s is refused', (path, call) => {
    expect(thrown(call)).toMatchObject({ code: 'invalid-argument', violations: [{ path }] })
  })

  test("a game's own `needs` in an older map is no lock, also when masked or edited", () => {
    const old = { ...MAP, version: 2 }
    const edited = editRunMap(old, { type: 'setData', id: 0, data: 1 }).map
    for (const map of [old, edited, maskRunMap(old, [1]), maskRunMap(old, [1], { sight: 0 })]) {
      expect(ids(nextLocations(map, [1, 2]))).toEqual([3, 4])
    }
    expect(JSON.stringify(maskRunMap(old, [1], { sight: 0 }))).not.toMatch(/needs/i)
  })
})

test('statistics and the best route cover exactly the routes that can be walked', () => {
  const weights = { combat: -1, event: 2, elite: 5 }
  const anyFrom = fc.option(fc.nat(2), { nil: undefined })
  fc.assert(
    fc.property(anyLockedMap, fc.subarray(KEYS), anyFrom, (map, held, from) => {
      const starts = from === undefined ? undefined : [map.locations[from]]
      const routes = idRoutes(map, starts).filter((route) =>
        passesLocks(map, route, held, starts ? 1 : 0),
      )
      const scores = routes.map((route) =>
        route.reduce((sum, id) => sum + weights[map.locations[id].type], 0),
      )
      const { count, score } = routeStats(map, from, { weights, held })
      expect(count).toBe(routes.length)
      expect(score).toEqual(
        count > 0 ? { min: Math.min(...scores), max: Math.max(...scores) } : undefined,
      )
      expect(bestRoute(map, weights, from, { held })).toEqual(
        routes[scores.indexOf(score?.max)] ?? [],
      )
    }),
    runs(200),
  )
})

describe('drawing', () => {
  test('a lock further on is ahead, and one that bars the next step is out of reach', () => {
    const vaultAfter = (walked) => viewRunMap(MAP, walked).locations[3]
    expect(vaultAfter([])).toMatchObject({ state: 'ahead', needs: 'key', locked: true })
    expect(vaultAfter([1, 2])).toMatchObject({ state: 'out-of-reach', locked: true })
    expect(vaultAfter([0, 2])).toMatchObject({ state: 'open', locked: false })
  })

  test('the text marks a lock and names its key', () => {
    expect(runMapToText(MAP)).toMatch(/^2 {2}V! {2}o$[\s\S]*^! row 2, column 0 needs key$/m)
  })

  test('the picture has a padlock, and the name of its key stays text', () => {
    const map = {
      ...MAP,
      locations: MAP.locations.with(3, { ...MAP.locations[3], needs: '"><b>' }),
    }
    const svg = runMapToSvg(map, { walked: [0] })
    expect(svg.match(/class="lock"/g)).toHaveLength(1)
    expect(svg).toContain('data-locked="true"')
    expect(svg).not.toContain('<b>')
  })
})

describe('an edit', () => {
  test('sets and lifts a lock, and the save keeps it', () => {
    const lifted = editRunMap(MAP, { type: 'setLock', id: 3, needs: undefined }).map
    expect(lifted.locations[3]).not.toHaveProperty('needs')
    const set = editRunMap(lifted, { type: 'setLock', id: 3, needs: 'key' }).map
    expect(restoreRunMap(JSON.stringify(set))).toEqual(MAP)
  })

  test("with options, a type's lock comes and goes with it", () => {
    const options = { types: { key: { count: 1 }, vault: { count: [0, 2], needs: 'key' } } }
    const map = generateRunMap(1, {
      types: { ...options.types, vault: { count: 1, needs: 'key' } },
    })
    const { id } = map.locations.find(({ needs }) => needs)
    const opened = editRunMap(map, { type: 'setType', id, to: 'combat' }, options).map
    expect(opened.locations[id]).not.toHaveProperty('needs')
    expect(editRunMap(opened, { type: 'setType', id, to: 'vault' }, options).map).toEqual(map)
    const own = editRunMap(map, { type: 'setLock', id, needs: 'gem' }).map
    const retyped = editRunMap(own, { type: 'setType', id, to: 'combat' }, options).map
    expect(retyped.locations[id].needs).toBe('gem')
  })

  test("cannot lock an older map that has a `needs` of the game's own", () => {
    const edit = () => editRunMap({ ...MAP, version: 2 }, { type: 'setLock', id: 0, needs: 'coin' })
    expect(thrown(edit).violations).toMatchObject([{ path: 'map.version' }])
  })

  test.each([
    { type: 'setLock', id: 4, needs: 'coin' },
    { type: 'setLock', id: 5, needs: 'key' },
  ])('that leaves a player stuck is refused: %j', (edit) => {
    expect(editRunMap(MAP, edit)).toMatchObject({ ok: false, rule: 'lock' })
  })

  test('that cuts the only way past a lock is refused', () => {
    const map = editRunMap(MAP, { type: 'addPath', from: 1, to: 4 }).map
    expect(editRunMap(map, { type: 'cutPath', from: 2, to: 4 })).toMatchObject({
      ok: false,
      rule: 'lock',
    })
  })
})

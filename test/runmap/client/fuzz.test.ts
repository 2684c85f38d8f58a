import fc from 'fast-check'
import {
  bestRoute,
  dealVariants,
  editRunMap,
  generateRunMap,
  PRESETS,
  restoreRunMap,
  runMapToSvg,
  runMapToText,
  viewRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { attempt } from '../../support/errors'
import { anyDamaged, FUZZ_RUNS } from '../../support/fuzz'
import { allRoutes } from '../support'

const PLAIN = generateRunMap(1, { rows: 6 })
const CUT_SHORT = editRunMap(PLAIN, { type: 'addPath', from: 0, to: 9 }).map
const EDITED = editRunMap(CUT_SHORT, { type: 'setData', id: 2, data: { foes: ['rat'] } }).map
const POOLS = {
  combat: ['rat', { name: 'bat', weight: 2, rows: [1, -2] }, { name: 'ogre', count: [1, 2] }],
  event: [{ name: 'well', count: 1 }],
}
const DRAWING = { walked: [0, 1], jumps: 1, seed: 7, labels: ['a'], colors: { elite: 'red' } }

/** Each call, with sound arguments. */
const CALLS = [
  [bestRoute, EDITED, { elite: 2, event: -1 }, 0],
  [dealVariants, EDITED, 1, POOLS],
  [editRunMap, EDITED, { type: 'cutPath', from: 0, to: 9 }, PRESETS.fair],
  [editRunMap, EDITED, { type: 'setData', id: 1, data: { gold: [1] } }],
  [editRunMap, PLAIN, { type: 'setType', id: 1, to: 'shop' }],
  [runMapToSvg, EDITED, DRAWING],
  [runMapToText, EDITED],
  [viewRunMap, EDITED, [0, 9], { jumps: 1, direction: 'left' }],
]

test('damage to any argument gives a coded error or an answer, and an edit can be restored', () => {
  const anyCall = fc
    .tuple(fc.constantFrom(...CALLS), fc.nat(2))
    .chain(([[call, ...args], pick]) =>
      anyDamaged(fc.constant(args[pick % args.length])).map((damaged) => [
        call,
        args.with(pick % args.length, damaged),
      ]),
    )
  fc.assert(
    fc.property(anyCall, ([call, args]) => {
      const { value, error } = attempt(() => call(...args))
      expect(error?.message).not.toBe('')
      if (call === runMapToSvg) expect(value ?? '').not.toMatch(/="[^"]*(NaN|undefined)/)
      if (call === editRunMap && value?.ok) {
        const { format, version, cols, rows, locations } = value.map
        const text = JSON.stringify({ format, version, cols, rows, locations })
        expect(JSON.stringify(restoreRunMap(text))).toBe(text)
      }
    }),
    { numRuns: 2 * FUZZ_RUNS },
  )
})

test('a damaged save of version 2 gives a coded error or a map that can be walked to its end', () => {
  fc.assert(
    fc.property(anyDamaged(fc.constant(EDITED)), (save) => {
      const { value, error } = attempt(() => restoreRunMap(save))
      if (error) expect(['invalid-save', 'limit-exceeded']).toContain(error.code)
      else expect(new Set(allRoutes(value).flat()).size).toBe(value.locations.length)
    }),
    { numRuns: FUZZ_RUNS },
  )
})

test('a long list of damaged items gives a coded error with 1,000 faults at most', () => {
  const anyLong = (item, length) =>
    anyDamaged(fc.constant(item)).map((damaged) => new Array(length).fill(damaged))
  const anyCall = fc.oneof(
    fc.tuple(fc.constantFrom(PLAIN, EDITED), anyLong(PLAIN.locations[2], 5000)).map(
      ([map, locations]) =>
        () =>
          restoreRunMap({ ...map, locations }),
    ),
    anyLong(POOLS.combat[1], 256).map(
      (pool) => () => dealVariants(PLAIN, 1, { a: pool, b: pool, c: pool, d: pool }),
    ),
  )
  fc.assert(
    fc.property(anyCall, (call) => {
      const { violations, message } = attempt(call).error
      expect(violations.length).toBeLessThanOrEqual(1000)
      expect(message.length).toBeLessThan(10_000)
    }),
    { numRuns: Math.ceil(FUZZ_RUNS / 10) },
  )
})

import fc from 'fast-check'
import { checkRoute, nextLocations } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { drawn, inRow } from '../support'
import { allWalks, anyPlayedMap, anyRun, ids, sorted } from './support'

const LANES = drawn('.o. o.o o.o o.o .o.')

test('nextLocations gives each next step of the walks that the jumps allow', () => {
  fc.assert(
    fc.property(anyRun(), ({ map, jumps, walked, futures }) => {
      const nextSteps = futures.flatMap((walk) => walk.slice(walked.length, walked.length + 1))
      expect(ids(nextLocations(map, walked, { jumps }))).toEqual(sorted(nextSteps))
    }),
    runs(100),
  )
})

test('checkRoute accepts a walk exactly when it takes no more jumps than are allowed', () => {
  fc.assert(
    fc.property(anyPlayedMap(), fc.nat(2), fc.nat(), (map, jumps, pick) => {
      const claims = allWalks(map, jumps + 1)
      const claim = claims[pick % claims.length]
      const isWalk = allWalks(map, jumps).some((walk) => `${walk}` === `${claim}`)
      expect(checkRoute(map, claim, { jumps, complete: true })).toMatchObject(
        isWalk ? { ok: true, locations: claim.map((id) => ({ id })) } : { rule: 'path-step' },
      )
    }),
    runs(100),
  )
})

test('an id is where the player stands, however they got there', () => {
  fc.assert(
    fc.property(anyPlayedMap(), fc.nat(), (map, pick) => {
      const { id, row, next } = map.locations[pick % map.locations.length]
      expect(ids(nextLocations(map, id))).toEqual(next)
      expect(ids(nextLocations(map, id, { jumps: 1 }))).toEqual(
        sorted([...next, ...ids(inRow(map, row + 1))]),
      )
    }),
    runs(50),
  )
})

test('true allows any number of jumps, and false none', () => {
  expect(checkRoute(LANES, [0, 1, 4, 5, 7], { jumps: true, complete: true }).ok).toBe(true)
  expect(checkRoute(LANES, [0, 1, 4], { jumps: false }).ok).toBe(false)
})

test.each([
  [
    [0, 1, 4, 5],
    'ids[3]: no path leads from 4 to 5 (next ids: 6), and no jumps are left (jumps is 1)',
  ],
  [
    [0, 1, 6],
    'ids[2]: no path leads from 1 to 6 (next ids: 3), and a jump can only go to the next row',
  ],
  [
    [0, 1, 2],
    'ids[2]: no path leads from 1 to 2 (next ids: 3), and a jump can only go to the next row',
  ],
])('with one jump, %j is refused', (claim, message) => {
  expect(checkRoute(LANES, claim, { jumps: 1 })).toMatchObject({ rule: 'path-step', message })
})

test.each([
  [8, {}, 'walked must be an id from 0 to 7, not 8'],
  [0, { jumps: -1 }, 'options.jumps: must be true, false or a whole number of at least 0, not -1'],
  [0, { jump: 1 }, 'options: unknown option "jump" (did you mean "jumps"?)'],
])('nextLocations refuses %j with %j', (walked, options, message) => {
  expect(thrown(() => nextLocations(LANES, walked, options))).toMatchObject({
    code: 'invalid-argument',
    message,
  })
})

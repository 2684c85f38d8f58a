import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { createRng, restoreRng } from 'rulesmith/rng'
import { expect, test } from 'vitest'
import { attempt, thrown } from '../support/errors'
import { anyDamaged, asEditorsWrite, FUZZ_RUNS } from '../support/fuzz'

const save = createRng(1).toJSON()

test('a restored generator goes on, and forks, as the saved one does', () => {
  fc.assert(
    fc.property(anySeed(), fc.nat(9), (seed, draws) => {
      const rng = createRng(seed)
      for (let i = 0; i < draws; i++) rng.next()
      const restored = restoreRng(JSON.stringify(rng))
      expect([restored.next(), restored.fork(1).next()]).toEqual([rng.next(), rng.fork(1).next()])
    }),
  )
})

test('a save shares nothing with either generator', () => {
  const rng = createRng(1)
  const handed = rng.toJSON()
  const restored = restoreRng(handed)
  handed.key.fill(0)
  handed.state.fill(0)
  expect([rng.toJSON(), restored.toJSON()]).toEqual([save, save])
})

test.each(Object.entries(asEditorsWrite(save)))('a save with %s is read', (_how, text) => {
  expect(restoreRng(text).toJSON()).toEqual(save)
})

test('a state may hold zeros and the extremes of 32 bits', () => {
  const state = [0, 0, -(2 ** 31), 2 ** 31 - 1]
  expect(restoreRng({ ...save, state }).getState()).toEqual(state)
})

test.each([
  [{ state: [0, 0, 0, 0] }, 'state', 'cannot be all zeros'],
  [{ key: [1, 2, 3] }, 'key', 'must be an array of length 4, not an array of length 3'],
  [{ key: [1, 2, 3, 2 ** 31] }, 'key[3]', 'must be a whole number from -2147483648 to 2147483647'],
])('a save with %j is refused', (damage, path, cause) => {
  const error = thrown(() => restoreRng({ ...save, ...damage }))
  expect(error).toMatchObject({ code: 'invalid-save', violations: [{ path }] })
  expect(error.message).toContain(`${path}: ${cause}`)
})

test('a damaged save gives a coded error or a sound generator', () => {
  const saves = anySeed().map((seed) => createRng(seed).toJSON())
  fc.assert(
    fc.property(anyDamaged(saves), (damaged) => {
      const { value, error } = attempt(() => restoreRng(damaged))
      if (error) expect(error.code).toBe('invalid-save')
      else expect(restoreRng(value.toJSON()).int(0, 1e9)).toBe(value.int(0, 1e9))
    }),
    { numRuns: FUZZ_RUNS },
  )
})

import { describe, expect, test } from 'vitest'
import { drawnState, findings, tileOf } from './support'

export const MAIN = { steps: 'nnnnn' }
export const BRANCH = { x: 2, y: -1, steps: 'eee' }
export const LANES = { reserveLanes: true }
export const FEATURES = { features: {} }

/** A sound state with some tiles changed: each edit is `[x, y, fields]`. */
export function edited(edits, options = {}, paths = [MAIN]) {
  const state = drawnState(paths, options)
  for (const [x, y, fields] of edits) Object.assign(tileOf(state, x, y), fields)
  return state
}

export function changed(change, paths = [MAIN, BRANCH], options = {}) {
  const state = drawnState(paths, options)
  change(state)
  return state
}

export const crystal = (x, y) => [x, y, { feature: 'mana_crystal', elevation: 2 }]
export const house = (x, y, elevation = 1) => [x, y, { feature: 'house', elevation }]
export const plot = (x, y) => [x, y, { plot: true }]
export const built = (kind, x, y, fields) => [x, y, { occupied: { kind, x, y }, ...fields }]

/** Each case is a title, a state, and a piece of each finding, in order. */
export function cases(title, table) {
  describe(title, () => {
    for (const [name, make, ...expected] of table) {
      test(name, () =>
        expect(findings(make())).toEqual(expected.map((text) => expect.stringContaining(text))),
      )
    }
  })
}

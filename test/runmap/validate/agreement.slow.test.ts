import fc from 'fast-check'
import { resolveRunMapOptions, validateRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { keyOf } from '../../../src/rng/key'
import { findExactly } from '../../../src/runmap/find'
import { findClashes, fullSpecOf } from '../../../src/runmap/resolve'
import { attempt } from '../../support/errors'
import { runs } from '../../support/mutation'
import { brokenRules } from '../oracle'
import { anyRoughCase, anyWitnessedCase } from '../rough'

test('the validator names exactly the rules that spelling out every route finds broken', () => {
  fc.assert(
    fc.property(anyRoughCase(), ({ map, options }) => {
      const named = new Set(validateRunMap(map, options).map(({ rule }) => rule))
      expect([...named].sort()).toEqual(brokenRules(map, options))
    }),
    runs(200),
  )
})

test('options that have a map are never refused as a plain clash', () => {
  fc.assert(
    fc.property(anyWitnessedCase(), ({ options }) => {
      expect(attempt(() => resolveRunMapOptions(options)).error).toBeUndefined()
    }),
    runs(100),
  )
})

test('what counting refuses, the exact search proves impossible', () => {
  fc.assert(
    fc.property(anyRoughCase(), ({ options }) => {
      const spec = fullSpecOf(options, options.cols, options.rows)
      fc.pre(findClashes(spec).length > 0)
      expect(findExactly({ spec }, keyOf(1)).status).toBe('impossible')
    }),
    runs(25),
  )
})

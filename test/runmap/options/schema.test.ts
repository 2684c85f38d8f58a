import Ajv from 'ajv'
import fc from 'fast-check'
import { anyRunMapOptions } from 'rulesmith/arbitraries'
import { mergeRunMapOptions, PRESETS, resolveRunMapOptions } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { jsonSchemaOf } from '../../../scripts/schema/convert'
import { OPTIONS_SHAPE } from '../../../src/runmap/options/definition'
import { attempt } from '../../support/errors'
import { filesIn } from '../../support/files'
import { anyDamaged, FUZZ_RUNS } from '../../support/fuzz'

test('the JSON Schema accepts what the reader does, but for the order of a range', () => {
  const isValid = new Ajv({ strict: false }).compile(jsonSchemaOf(OPTIONS_SHAPE))
  const samples = [
    ...Object.values(PRESETS),
    ...filesIn('examples/gallery', /\.json$/).map(({ text }) => mergeRunMapOptions(text)),
    resolveRunMapOptions(),
    ...fc.sample(anyRunMapOptions(), 10),
  ]
  expect(samples.filter((options) => !isValid(options))).toEqual([])
  fc.assert(
    fc.property(anyDamaged(fc.constantFrom(...samples)), (damaged) => {
      const text = asJson(damaged)
      fc.pre(text?.startsWith('{') === true)
      const faults = attempt(() => mergeRunMapOptions(text)).error?.violations ?? []
      const isReadable = faults.every(({ message }) => message.includes('is above max'))
      // A range in the wrong order hides what else is wrong with its two numbers.
      if (faults.length === 0 || !isReadable) expect(isValid(JSON.parse(text))).toBe(isReadable)
    }),
    { numRuns: FUZZ_RUNS },
  )
})

function asJson(value) {
  return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? null : item))
}

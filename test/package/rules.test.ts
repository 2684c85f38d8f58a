import { cotulenh, runmap, tilemap } from 'rulesmith'
import { describe, expect, test } from 'vitest'
import { filesIn } from '../support/files'

describe.each(Object.entries({ runmap, tilemap, cotulenh }))(
  'every rule of %s',
  (name, { RULES }) => {
    const tests = filesIn(`test/${name}`, /\.test\.ts$/)
      .map(({ text }) => text)
      .join('\n')
    const rulesGivenTo = (helper) =>
      new Set(
        [...tests.matchAll(RegExp(`^ *${helper}\\(\\s*'([^']+)'`, 'gm'))].map((match) => match[1]),
      )

    test('has a property', () => {
      expect(rulesGivenTo('ruleHolds')).toEqual(new Set(Object.keys(RULES)))
    })

    test('has a planted fault', () => {
      expect(rulesGivenTo('ruleIsNamed')).toEqual(new Set(Object.keys(RULES)))
    })

    test('is told in a sentence', () => {
      for (const sentence of Object.values(RULES)) expect(sentence).toMatch(/^\S+ .*\.$/)
    })
  },
)

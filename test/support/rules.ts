import fc from 'fast-check'
import { expect, test } from 'vitest'

/** A property that works out for itself that `rule` holds. */
export function ruleHolds(rule, title, property, parameters = {}) {
  test(`${rule} holds: ${title}`, () => {
    fc.assert(property, parameters)
  })
}

/**
 * `plant` breaks `rule`, and returns the violations or the refusal, which must name it and nothing
 * else. `also` lists the rules that cannot hold once this one is broken in that way.
 */
export function ruleIsNamed(rule, title, plant, { also = [] } = {}) {
  test(`${rule} is named: ${title}`, () => {
    const violations = [plant()].flat()
    expect(new Set(violations.map((violation) => violation.rule))).toEqual(new Set([rule, ...also]))
    for (const { message } of violations) expect(message).toMatch(/\w+ \w+/)
  })
}

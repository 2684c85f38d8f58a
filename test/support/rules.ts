import fc from 'fast-check'
import { expect, test } from 'vitest'

/** A property that works out for itself that `rule` holds. */
export function ruleHolds(rule, title, property, parameters = {}) {
  test(`${rule} holds: ${title}`, () => {
    fc.assert(property, parameters)
  })
}

/** `plant` breaks `rule`, and returns the violations or the refusal that must name it. */
export function ruleIsNamed(rule, title, plant) {
  test(`${rule} is named: ${title}`, () => {
    const named = [plant()].flat().filter((violation) => violation.rule === rule)
    expect(named, `violations of ${rule}`).not.toEqual([])
    for (const { message } of named) expect(message).toMatch(/\w+ \w+/)
  })
}

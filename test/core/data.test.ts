import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { deepFreeze, isRecord, mergeDefined } from '../../src/core/data'
import { toRange } from '../../src/core/range'

test('an object from another realm is a record', () => {
  expect(isRecord(runInNewContext('({})'))).toBe(true)
})

test('deepFreeze reaches every level', () => {
  expect(Object.isFrozen(deepFreeze({ a: [{ b: null }] }).a[0])).toBe(true)
})

test('undefined leaves a default as it is, and false does not', () => {
  expect(mergeDefined({ a: 1, b: true }, { a: undefined, b: false })).toEqual({ a: 1, b: false })
})

test('one number is a range of that number', () => {
  expect([toRange(2), toRange([1, 3])]).toEqual([
    [2, 2],
    [1, 3],
  ])
})

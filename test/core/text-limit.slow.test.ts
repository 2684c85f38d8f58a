import { expect, test } from 'vitest'
import { MAX_TEXT_LENGTH } from '../../src/core/json'
import { readOptions } from '../../src/core/read'
import { optionalFields } from '../../src/core/shape'
import { thrown } from '../support/errors'

const shape = optionalFields({})
const refusal = (input) => thrown(() => readOptions(shape, input))

test('text is read up to 64 MB', () => {
  expect(readOptions(shape, '{}'.padEnd(MAX_TEXT_LENGTH))).toEqual({})
  expect(refusal('{}'.padEnd(MAX_TEXT_LENGTH + 1))).toMatchObject({
    code: 'limit-exceeded',
    message: 'options: 67108865 characters is past the limit of 64 MB',
  })
})

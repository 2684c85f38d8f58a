import * as v from 'valibot'
import { mustBe } from './arguments'
import { isRecord } from './data'
import { type ErrorCode, fail, failOn } from './errors'
import { PAST_LIMIT, type Shape } from './shape'
import { show } from './show'
import type { Violation } from './violation'

/** The longest text of options or of a save, in characters. */
export const MAX_TEXT_LENGTH = 67_108_864

function pathOf(root: string, keys: readonly unknown[]): string {
  const steps = keys.map((key) => {
    if (typeof key === 'number') return `[${key}]`
    return /^[\w$-]{1,64}$/.test(key as string) ? `.${key}` : `[${show(key)}]`
  })
  return (root + steps.join('')).replace(/^\./, '')
}

/** A checked copy of `input`. Paths start at `root`; `subject` names the input as a whole. */
function read<T>(shape: Shape<T>, input: unknown, code: ErrorCode, subject: string, root = ''): T {
  const { issues = [], output } = v.safeParse(shape, input)
  const violations = issues.map(({ message, path = [] }): Violation => {
    const keys = path.map((step) => step.key)
    // The message for an unknown key holds the key, so its place is the object around it.
    const place = pathOf(root, message.startsWith('unknown') ? keys.slice(0, -1) : keys)
    const prefix = place ? `${place}: ` : keys.length > 0 ? '' : `${subject}: `
    const rule = PAST_LIMIT.test(message) ? 'limit-exceeded' : code
    return { rule, message: prefix + message, path: pathOf(root, keys) }
  })
  failOn(violations.find(({ rule }) => rule !== code) ? 'limit-exceeded' : code, violations)
  return output as T
}

/** The object that `input` is, or is the text of. */
function toObject(input: unknown, code: ErrorCode, subject: string): Record<string, unknown> {
  let value = input
  if (typeof input === 'string') {
    if (input.length > MAX_TEXT_LENGTH) {
      fail('limit-exceeded', `${subject}: ${input.length} characters is past the limit of 64 MB`)
    }
    try {
      value = JSON.parse(input.replace(/^\uFEFF/, ''))
    } catch (error) {
      const hint = 'not JSON, which allows no comments or trailing commas'
      fail(code, `${subject}: ${hint}: ${(error as Error).message}`)
    }
  }
  if (isRecord(value)) return value
  return fail(code, `${subject}: ${mustBe('an object or its JSON text', value)}`)
}

/** Reads options from an object, its text or `undefined`. Throws `invalid-options`. */
export function readOptions<T>(shape: Shape<T>, input: unknown = {}): T {
  const options = toObject(input, 'invalid-options', 'options')
  return read(shape, { ...options, $schema: undefined }, 'invalid-options', 'options')
}

/**
 * Reads a save from an object or its text. Throws `invalid-save`. `shape` holds the fields beside
 * `format` and `version`; other top-level keys are the game's, and are left out.
 */
export function readSave<T>(shape: Shape<T>, input: unknown, format: string, version: number): T {
  const save = toObject(input, 'invalid-save', 'save')
  if (save.format !== format) {
    fail('invalid-save', `format: ${mustBe(show(format), save.format)}`, { path: 'format' })
  }
  if (save.version !== version) {
    const isNewer = Number.isInteger(save.version) && (save.version as number) > version
    const cause = isNewer
      ? `${format} version ${save.version} is newer than ${version}: update rulesmith to read it`
      : mustBe(show(version), save.version)
    fail('invalid-save', `version: ${cause}`, { path: 'version' })
  }
  const keys = (shape.keys as string[]).filter((key) => key in save)
  return read(
    shape,
    Object.fromEntries(keys.map((key) => [key, save[key]])),
    'invalid-save',
    'save',
  )
}

/** Reads one argument of a call. Throws `invalid-argument`. */
export function readArgument<T>(shape: Shape<T>, input: unknown, name: string): T {
  return read(shape, input, 'invalid-argument', name, name)
}

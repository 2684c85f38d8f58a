import stripJsonComments from 'strip-json-comments'
import type { GenericIssue } from 'valibot'
import { mustBe } from './arguments'
import { isRecord } from './data'
import { type ErrorCode, fail, failOn } from './errors'
import { firstFaults } from './faults'
import { hasTag, run } from './issues'
import { parseJson } from './json'
import type { Shape } from './shape'
import { show } from './show'
import type { Violation } from './violation'

/** How errors are reported. Their paths start at `root`, and `subject` names the whole input. */
interface Source {
  code: ErrorCode
  subject: string
  root: string
}

const OPTIONS: Source = { code: 'invalid-options', subject: 'options', root: '' }
const SAVE: Source = { code: 'invalid-save', subject: 'save', root: '' }

/** Builds the `path` of a violation, such as `types.elite.count[0]` or `types["gift shop"]`. */
export function pathOf(root: string, keys: readonly unknown[]): string {
  const steps = keys.map((key) => {
    if (typeof key === 'number') return `[${key}]`
    return /^[\w$-]{1,64}$/.test(key as string) ? `.${key}` : `[${show(key)}]`
  })
  return (root + steps.join('')).replace(/^\./, '')
}

function violationOf(issue: GenericIssue, { code, subject, root }: Source): Violation {
  const keys = (issue.path ?? []).map((step) => step.key)
  const path = pathOf(root, keys)
  // The message for an unknown key already names the key, so prefix it with the parent's path.
  const place = hasTag(issue, 'unknown_key') ? pathOf(root, keys.slice(0, -1)) : path || subject
  return {
    rule: hasTag(issue, 'past_limit') ? 'limit-exceeded' : code,
    message: place ? `${place}: ${issue.message}` : issue.message,
    path,
  }
}

/** A checked copy of `input`. */
function read<T>(shape: Shape<T>, input: unknown, source: Source): T {
  const { output, issues } = run(shape, input)
  const violations = firstFaults(issues.map((issue) => violationOf(issue, source)))
  const isPastLimit = violations.some(({ rule }) => rule === 'limit-exceeded')
  failOn(isPastLimit ? 'limit-exceeded' : source.code, violations)
  return output
}

/** Returns `input` as an object, and parses it first if it is a string. */
function toObject(
  input: unknown,
  { code, subject }: Source,
  prepare?: (text: string) => string,
): Record<string, unknown> {
  const value = typeof input === 'string' ? parseJson(input, code, subject, prepare) : input
  if (isRecord(value)) return value
  return fail(code, `${subject}: ${mustBe('an object or a JSON string', value)}`)
}

/** Replaces comments and trailing commas with spaces, so that a syntax error keeps its position. */
function withoutComments(text: string): string {
  return stripJsonComments(text, { trailingCommas: true })
}

/** Reads options from an object, its text or `undefined`. Throws `invalid-options`. */
export function readOptions<T>(shape: Shape<T>, input: unknown = {}): T {
  return read(shape, { ...toObject(input, OPTIONS, withoutComments), $schema: undefined }, OPTIONS)
}

/**
 * Reads a save from an object or its text. Throws `invalid-save`. `shapes` has one shape for each
 * version, from 1, without `format` and `version`. Other top-level keys belong to the game, and are
 * left out of the result.
 */
export function openSave<T>(
  input: unknown,
  format: string,
  shapes: readonly Shape<T>[],
): { version: number; save: T } {
  const save = toObject(input, SAVE)
  if (save.format === undefined) {
    const advice = 'Pass the save itself, not the object around it or a snapshot'
    fail('invalid-save', `format: is missing, so this is not a ${show(format)} save. ${advice}`, {
      path: 'format',
    })
  }
  if (save.format !== format) {
    fail('invalid-save', `format: ${mustBe(show(format), save.format)}`, { path: 'format' })
  }
  const version = Number.isInteger(save.version) ? (save.version as number) : 0
  const shape = shapes[version - 1]
  if (!shape) {
    const cause =
      version > shapes.length
        ? `the save has version ${version}, but the newest known is ${shapes.length}: update rulesmith to read it`
        : mustBe(shapes.map((_, i) => i + 1).join(' or '), save.version)
    fail('invalid-save', `version: ${cause}`, { path: 'version' })
  }
  const keys = (shape.keys as string[]).filter((key) => key in save)
  const own = Object.fromEntries(keys.map((key) => [key, save[key]]))
  return { version, save: read(shape, own, SAVE) }
}

/** Reads one argument of a call. Throws `invalid-argument`. */
export function readArgument<T>(shape: Shape<T>, input: unknown, name: string): T {
  return read(shape, input, { code: 'invalid-argument', subject: name, root: name })
}

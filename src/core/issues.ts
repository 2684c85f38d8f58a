// Helpers around valibot: tags for the kinds of issue, and a limit on the number of issues.
import * as v from 'valibot'
import { MAX_FAULTS } from './faults'

/** Marks an issue that the reader treats differently from a plain wrong value. */
export type IssueTag = 'past_limit' | 'unknown_key'

export function hasTag(issue: v.GenericIssue, tag: IssueTag): boolean {
  return issue.expected === tag
}

/** A schema that fails with this message, whatever it is given. */
export function failing(message: string, tag?: IssueTag): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.rawCheck(({ addIssue }) => addIssue({ message, expected: tag })),
  )
}

/**
 * One issue per value is enough. `abortEarly` is set to override a game's global valibot settings.
 */
const SETTINGS = { abortEarly: false, abortPipeEarly: true }

/** Returns a checked copy of `input`. The copy is only complete if there are no issues. */
export function run<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
): { output: T; issues: readonly v.GenericIssue[] } {
  const { output, issues = [] } = v.safeParse(schema, input, SETTINGS)
  return { output: output as T, issues }
}

/**
 * A schema for an array or a record. `read` calls `member` for each item. After `MAX_FAULTS`
 * issues, it skips the remaining items. valibot's own schemas stop at the first issue or never, and
 * a million issues would fill the heap.
 */
export function collection<Input>(
  read: (input: Input, member: MemberReader) => unknown,
): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value: input }, addIssue }) => {
      let faults = 0
      return read(input as Input, (schema, key, value) => {
        if (faults > MAX_FAULTS) return undefined
        const { output, issues } = v.safeParse(schema, value, SETTINGS)
        if (!issues) return output
        faults += issues.length
        const step: v.UnknownPathItem = { type: 'unknown', origin: 'value', input, key, value }
        for (const { message, expected, path = [] } of issues) {
          addIssue({ message, expected: expected ?? undefined, path: [step, ...path] })
        }
        return undefined
      })
    }),
  )
}

type MemberReader = (schema: v.GenericSchema, key: string | number, value: unknown) => unknown

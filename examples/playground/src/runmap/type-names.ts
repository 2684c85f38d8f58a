import { BUILT_IN_TYPES } from 'rulesmith/runmap'
import type { Names } from '../common/editor/completion'

// The paths of the options whose keys are types, and of those whose values are.
const KEYS = /^types$|\.(weights|oneOf)$/
const VALUES = [
  /^(defaultType|droppedTypes\[\]|fixedRows\..+)$/,
  /\.(types|after|oneOf|notAfter|notAdjacentTo)\[\]$/,
  /\.(type|needs)$/,
]

/** The types of location, for the editor to offer. */
export const TYPE_NAMES: Names = {
  builtIn: BUILT_IN_TYPES,
  belongAt: ({ path, isKey }) => (isKey ? KEYS.test(path) : VALUES.some((form) => form.test(path))),
}

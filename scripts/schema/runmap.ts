// What the run-map reader checks between options. A schema cannot compare two values, so the order
// of a range, names that refer to other names, and rows that the map lacks are left to the reader.
import { BUILT_IN_TYPES, resolveRunMapOptions } from '../../src/runmap'
import { MAX_COLS, MAX_EXACT_ROWS, MIN_COLS } from '../../src/runmap/limits'
import { valueAt } from '../../src/runmap/model/option-path'
import { DEFAULT_OPTIONS, OPTIONS_SHAPE } from '../../src/runmap/options/definition'
import { amountsOf } from '../../src/runmap/options/merge'
import { exactOnlyOptions } from '../../src/runmap/rules/apply'
import { addCondition, atMostOneOf, exactlyOneOf, someOf } from './conditions'
import type { JsonSchema } from './convert'
import { addDefaults, addNames } from './defaults'
import { described } from './described'
import { fieldsOf } from './parts'

const AMOUNTS = ['count', 'share', 'rowShare']
const DEFAULTS = resolveRunMapOptions()

const ANY: JsonSchema = {}
const OFF: JsonSchema = { const: false }
const ON: JsonSchema = { not: OFF }

/** An object that has `key`, with a value like `value`. */
function has(key: string, value: JsonSchema): JsonSchema {
  return { type: 'object', required: [key], properties: { [key]: value } }
}

/** An object whose `key` is like `value`, or is left out. */
function mayHave(key: string, value: JsonSchema): JsonSchema {
  return { type: 'object', properties: { [key]: value } }
}

function implies(condition: JsonSchema, result: JsonSchema): JsonSchema {
  return { anyOf: [{ not: condition }, result] }
}

function listWith(item: JsonSchema): JsonSchema {
  return { type: 'array', not: { items: { not: item } } }
}

function recordWith(value: JsonSchema): JsonSchema {
  return { type: 'object', not: { additionalProperties: { not: value } } }
}

/** The default value of an option, which the reader lets through without effect. */
function unchanged(...keys: string[]): JsonSchema {
  const value = valueAt(DEFAULT_OPTIONS, keys) ?? false
  const forms = typeof value === 'number' ? [value, [value, value]] : [value]
  return { anyOf: forms.map((form) => ({ const: form }) as JsonSchema) }
}

const EXACT_ROUTE: JsonSchema = {
  anyOf: [
    ...['weights', 'rows', 'after', 'some'].map((key) => has(key, ON)),
    has('gap', { not: { const: 0 } }),
  ],
}

/** Options that are on, and that only the exact search can keep. */
const NEEDS_EXACT: JsonSchema = {
  anyOf: [
    // Each switch or choice whose rule asks for the exact search when it is not at its default.
    ...Object.entries(DEFAULTS)
      .filter(([, value]) => typeof value !== 'object')
      .filter(([key, value]) => exactOnlyOptions({ ...DEFAULTS, [key]: !value }).length > 0)
      .map(([key, value]) => has(key, { not: { const: value as string | boolean } })),
    has('rowPlan', recordWith(ON)),
    has('types', recordWith({ anyOf: [has('notAfter', listWith(ANY)), has('needs', ON)] })),
    has('perRow', { anyOf: [{ const: 1 }, listWith({ const: 1 })] }),
    has('routes', { anyOf: [listWith(EXACT_ROUTE), recordWith(EXACT_ROUTE)] }),
  ],
}

/** What a whole route rule needs. A named one in a layer may leave it to the rule below. */
const WHOLE_ROUTE: JsonSchema = {
  type: 'object',
  allOf: [
    exactlyOneOf(['types', 'weights']),
    someOf(['min', 'max', 'maxStreak', 'gap', 'after']),
    implies(has('within', ANY), has('after', ANY)),
    implies(has('types', ANY), { properties: { min: { minimum: 0 }, max: { minimum: 0 } } }),
  ],
}

/** One of the layers of `mergeRunMapOptions`, which may leave a type's amount to a layer below. */
export function runMapLayerSchema(): JsonSchema {
  const schema = described('runmap', OPTIONS_SHAPE)
  addCondition(schema, 'types.*', atMostOneOf(AMOUNTS))
  addCondition(schema, 'routes.*', atMostOneOf(['types', 'weights']))
  fieldsOf(schema).routes.allOf = [
    implies({ type: 'array' }, { type: 'array', items: WHOLE_ROUTE }),
  ]
  addCondition(
    schema,
    'routes.*',
    implies(has('weights', ANY), { not: someOf(['maxStreak', 'gap', 'after']) }),
  )
  addCondition(schema, 'routes.*.weights', { minProperties: 1 })
  addCondition(schema, 'rowPlan.*', someOf(['size', 'oneOf']))
  addCondition(schema, 'rowPlan.*.oneOf', recordWith({ not: { const: 0 } }))
  const about = 'A built-in type. Your fields are merged into its rule. `false` removes the type.'
  addNames(fieldsOf(schema).types, Object.keys(DEFAULTS.types), about)
  addDefaults(schema, DEFAULTS)
  return schema
}

/** That no type is called `name` in another case. */
function keepsCase(name: string): JsonSchema {
  const pattern = `^(?!${name}$)${name.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`)}$`
  const other: JsonSchema = { type: 'string', pattern }
  const withKey = (unless: JsonSchema): JsonSchema => ({
    type: 'object',
    not: { patternProperties: { [pattern]: unless } },
  })
  return {
    not: {
      anyOf: [
        has('defaultType', other),
        has('types', withKey(OFF)),
        has('fixedRows', recordWith(other)),
        has(
          'rowPlan',
          recordWith(has('oneOf', { anyOf: [listWith(other), withKey({ const: 0 })] })),
        ),
      ],
    },
  }
}

/** What holds for a built-in type once its default rule is merged in. */
function builtInConditions(name: string): JsonSchema[] {
  const rule = DEFAULTS.types[name as 'elite']
  const hasRule = (value: JsonSchema): JsonSchema => has('types', has(name, value))
  if (!rule) {
    const isDefault = mayHave('defaultType', { const: name })
    const shunsIt = has('types', recordWith(has('notAdjacentTo', listWith({ const: name }))))
    return [
      implies(isDefault, { allOf: [{ not: hasRule(ANY) }, { not: shunsIt }, keepsCase(name)] }),
    ]
  }
  const losesAmount = { allOf: [has(amountsOf(rule)[0], OFF), { not: someOf(AMOUNTS) }] }
  const followsItself = has('prefer', has('after', has('type', { const: name })))
  const isDefault = has('defaultType', { const: name })
  return [
    { not: hasRule({ anyOf: [losesAmount, followsItself] }) },
    implies({ not: hasRule(OFF) }, { allOf: [{ not: isDefault }, keepsCase(name)] }),
  ]
}

/** That a type's `field` comes with one of the fields that it `needs`. */
function needsField(field: string, ...needs: string[]): JsonSchema {
  const ruleOf = (name: string): JsonSchema => {
    const isThere = (need: string): JsonSchema => {
      if (!valueAt(DEFAULTS, ['types', name, need])) return has(need, ON)
      // Another amount takes the place of the default's.
      const rivals = AMOUNTS.includes(need) ? AMOUNTS.filter((other) => other !== need) : []
      return { allOf: [mayHave(need, ON), ...rivals.map((other) => mayHave(other, OFF))] }
    }
    const isSet = has(field, {
      not: { anyOf: [OFF, { const: 0 }, unchanged('types', name, field)] },
    })
    return implies(isSet, { anyOf: needs.map(isThere) })
  }
  const properties = Object.fromEntries(Object.keys(DEFAULTS.types).map((n) => [n, ruleOf(n)]))
  return mayHave('types', { type: 'object', properties, additionalProperties: ruleOf('') })
}

function shapeConditions(): JsonSchema[] {
  const leavesAlone = (...keys: string[]): JsonSchema => ({
    allOf: keys.map((key) => mayHave(key, unchanged(key))),
  })
  const conditions = [
    implies(has('walks', ON), leavesAlone('perRow', 'starts', 'extraPaths')),
    implies(has('exits', { type: 'integer' }), leavesAlone('extraPaths')),
    implies(has('rowPlan', has('0', has('size', ANY))), leavesAlone('starts')),
    implies(has('search', { const: 'quick' }), { not: NEEDS_EXACT }),
    implies(
      { anyOf: [NEEDS_EXACT, has('search', { const: 'exact' })] },
      mayHave('rows', { type: 'integer', maximum: MAX_EXACT_ROWS }),
    ),
    ...['-1', '-2'].map((row) => ({ not: has('rowPlan', has(row, has('every', ANY))) })),
  ]
  for (let cols = MIN_COLS; cols < MAX_COLS; cols++) {
    const tooMany: JsonSchema = { type: 'integer', minimum: cols + 1 }
    const isTooWide = has(
      'rowPlan',
      recordWith(has('size', { anyOf: [tooMany, listWith(tooMany)] })),
    )
    const isSoWide = (cols === DEFAULTS.cols ? mayHave : has)('cols', { const: cols })
    conditions.push(implies(isSoWide, { not: isTooWide }))
  }
  return conditions
}

/** A whole set of options, which only the defaults lie under. */
export function runMapSchema(): JsonSchema {
  const schema = runMapLayerSchema()
  addCondition(schema, 'types.*', someOf(AMOUNTS))
  schema.allOf = [
    ...BUILT_IN_TYPES.flatMap(builtInConditions),
    mayHave(
      'routes',
      implies({ type: 'object' }, { type: 'object', additionalProperties: WHOLE_ROUTE }),
    ),
    needsField('wideRow', 'maxPerRow', 'rowShare'),
    needsField('rowGapFrom', 'rowGap'),
    ...shapeConditions(),
  ]
  return schema
}

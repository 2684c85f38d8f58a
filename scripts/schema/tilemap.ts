import { resolveTileMapOptions, type TileMapOptions } from '../../src/tilemap'
import { maxBlockedShareBySize } from '../../src/tilemap/growth/chunks/chunks'
import { GROWTHS } from '../../src/tilemap/growth/table'
import { GROWTH_DEFAULTS } from '../../src/tilemap/options/defaults'
import { OPTIONS_SHAPE } from '../../src/tilemap/options/shape'
import { maxBlockedShare } from '../../src/tilemap/setup/effects'
import { addCondition } from './conditions'
import type { JsonSchema } from './convert'
import { addDefaults, addNames } from './defaults'
import { described } from './described'
import { fieldsOf, objectsAt } from './parts'

/** Resolved options leave these out unless they are set. */
const UNSET = { growth: 'wander' }

/** Matches an object that has each of these fields, with a value that fits. */
function has(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', required: Object.keys(properties), properties }
}

/** Refuses a key that differs from one of `names` only by case. */
function refuseOtherCases(record: JsonSchema, names: readonly string[]): void {
  const anyCase = names.join('|').replace(/[a-z]/g, (small) => `[${small}${small.toUpperCase()}]`)
  const spelling = { anyOf: [{ enum: names }, { not: { pattern: `^(${anyCase})$` } }] }
  record.allOf = [{ propertyNames: { type: 'string', ...spelling } }]
}

/** The settings that the reader refuses because they could have no effect. */
function addEffects(schema: JsonSchema, defaults: TileMapOptions<string, string, string>): void {
  const above = (most: number): JsonSchema => ({ type: 'number', exclusiveMinimum: most })
  const never = (...forms: JsonSchema[]): JsonSchema => ({ not: { allOf: forms } })
  schema.allOf = Object.entries(GROWTHS).flatMap(([name, growth]) => {
    const named = { properties: { growth: { const: name } } }
    const isChosen = name === UNSET.growth ? named : has(named.properties)
    const refused = growth.unusedOptions.map((option) => {
      const byDefault = defaults[option]
      return has({ [option]: byDefault === undefined ? {} : { not: { const: byDefault } } })
    })
    if (growth.addsLand) refused.push(has({ blockedShare: above(maxBlockedShare(growth)) }))
    return refused.map((setting) => never(isChosen, setting))
  })
  const paced = Object.entries(defaults.features ?? {}).map(([name, rule]) => [
    name,
    { not: has({ milestones: { not: { enum: [[], rule ? rule.milestones : []] } } }) },
  ])
  const unpaced = {
    type: 'object',
    properties: Object.fromEntries(paced),
    additionalProperties: { not: has({ milestones: { type: 'array', minItems: 1 } }) },
  }
  schema.allOf.push(never(has({ pacing: { const: false }, features: { not: unpaced } })))
  addCondition(schema, 'splits.*', never(has({ chance: above(0), maxPaths: { const: 1 } })))
  for (const [size, most] of maxBlockedShareBySize()) {
    const sized = { properties: { size: { const: size } } }
    const isDefault = size === GROWTH_DEFAULTS.chunks?.chunks?.size
    const isSize = isDefault
      ? { properties: { chunks: { type: 'object', ...sized } } }
      : has({ chunks: has(sized.properties) })
    schema.allOf.push(
      never(has({ growth: { const: 'chunks' }, blockedShare: above(most) }), isSize),
    )
  }
  const hasDesigns = has({ designs: { type: 'object', minProperties: 1 } })
  addCondition(
    schema,
    'chunks',
    never(has({ generated: { not: { const: 1 } } }), { not: hasDesigns }),
  )
  const hasWaves = { anyOf: [has({ fromWave: {} }), has({ untilWave: {} })] }
  addCondition(schema, 'chunks.designs.*', never(has({ weight: { const: 0 } }), hasWaves))
  const isWide = { type: 'array', items: above(1) }
  addCondition(schema, 'buildings.*', never(has({ on: { const: 'path' }, size: isWide })))
}

export function tileMapSchema(): JsonSchema {
  const schema = described('tilemap', OPTIONS_SHAPE)
  const defaults = resolveTileMapOptions()
  const { features, buildings, slots } = fieldsOf(schema)
  addEffects(schema, defaults)
  const about =
    'A built-in kind. The fields that you give merge into its defaults. `false` removes it.'
  addNames(features, Object.keys(defaults.features), about)
  addNames(buildings, Object.keys(defaults.buildings), about)
  addNames(
    slots,
    Object.keys(defaults.slots),
    'The maximum number of buildings that use this built-in slot.',
  )
  for (const spawns of objectsAt(schema, 'phases.*.spawns')) {
    addNames(
      spawns,
      Object.keys(defaults.features),
      'The chance and the cap of this built-in feature.',
    )
    refuseOtherCases(spawns, Object.keys(defaults.features))
  }
  for (const option of ['features', 'buildings', 'slots'] as const) {
    refuseOtherCases(fieldsOf(schema)[option], Object.keys(defaults[option]))
  }
  addCondition(schema, 'buildings.*', { required: ['slot'] })
  // Only a built-in building can be set to false.
  buildings.additionalProperties = {
    ...(buildings.additionalProperties as JsonSchema),
    not: { const: false },
  }
  addDefaults(schema, { ...defaults, ...UNSET })
  return schema
}

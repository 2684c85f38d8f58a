import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { runmap, tilemap } from 'rulesmith'
import { describe, expect, test } from 'vitest'
import { jsonSchemaOf } from '../../scripts/schema/convert'
import { OPTIONS_SHAPE as RUN_MAP_SHAPE } from '../../src/runmap/options/definition'
import { OPTIONS_SHAPE as TILE_MAP_SHAPE } from '../../src/tilemap/options/shape'

function undescribed(schema) {
  if (typeof schema !== 'object') return []
  const bare = Object.entries(schema.properties ?? {}).filter(([, field]) => !field.description)
  // `allOf` holds conditions, which speak of fields that are described beside it.
  const { allOf, ...parts } = schema
  return [...bare.map(([key]) => key), ...Object.values(parts).flatMap(undescribed)]
}

describe.each([
  ['runmap', () => RUN_MAP_SHAPE, runmap.PRESETS],
  ['tilemap', () => TILE_MAP_SHAPE, tilemap.PRESETS],
])('the shipped schema of %s', (engine, shape, presets) => {
  const shipped = () => JSON.parse(readFileSync(`dist/${engine}.schema.json`, 'utf8'))

  test("is the option reader's shape", () => {
    expect(shipped()).toMatchObject(jsonSchemaOf(shape()))
  })

  test('describes every field', () => {
    expect(undescribed(shipped())).toEqual([])
  })

  test('takes each preset in a file that names it, and no unknown key', () => {
    const accepts = new Ajv().compile(shipped())
    for (const preset of Object.values(presets)) {
      expect(accepts({ $schema: `${engine}.schema.json`, ...preset })).toBe(true)
      expect(accepts({ ...preset, colour: 'red' })).toBe(false)
    }
  })
})

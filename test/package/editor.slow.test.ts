// The shipped schemas, through the language service behind VS Code's JSON editor.
import { readFileSync } from 'node:fs'
import { runmap, tilemap } from 'rulesmith'
import { expect, test } from 'vitest'
import { getLanguageService, TextDocument } from 'vscode-json-languageservice'
import { thrown } from '../support/errors'

/** An editor with `text` open under a schema. The cursor stands at the `|`. */
function open(name, text) {
  const service = getLanguageService({})
  const schema = JSON.parse(readFileSync(`dist/${name}.schema.json`, 'utf8'))
  service.configure({ schemas: [{ uri: name, fileMatch: ['*'], schema }] })
  const file = TextDocument.create('file:///options.json', 'json', 1, text.replace('|', ''))
  const cursor = file.positionAt(text.indexOf('|'))
  const parsed = service.parseJSONDocument(file)
  return {
    offers: async () => (await service.doComplete(file, cursor, parsed)).items.map((i) => i.label),
    hover: async () =>
      (await service.doHover(file, cursor, parsed)).contents.join().replaceAll('\\', ''),
    marks: () => service.doValidation(file, parsed),
  }
}

test.each([
  ['runmap', '{ "types": { | } }', ['elite', 'tavern', 'event']],
  ['runmap', '{ "types": { "elite": { | } } }', ['count', 'rowGap', 'prefer']],
  ['runmap', '{ "types": { "shop": { | } } }', ['count', 'share', 'notAfter']],
  ['runmap', '{ "types": { "shop": { "count": 1, "prefer": { | } } } }', ['band', 'after']],
  ['runmap', '{ "routes": [{ | }] }', ['types', 'weights', 'min', 'some']],
  ['runmap', '{ "rowPlan": { "3": { | } } }', ['size', 'oneOf', 'every']],
  ['runmap', '{ "forks": | }', ['"any"', '"mixed"', '"distinct"']],
  ['runmap', '{ "cols": | }', ['7']],
  ['tilemap', '{ "features": { | } }', Object.keys(tilemap.resolveTileMapOptions().features)],
  ['tilemap', '{ "features": { "gold": { | } } }', ['elevation', 'milestones']],
  ['tilemap', '{ "buildings": { | } }', Object.keys(tilemap.resolveTileMapOptions().buildings)],
  ['tilemap', '{ "buildings": { "wall": { | } } }', ['slot', 'needs']],
  ['tilemap', '{ "slots": { | } }', ['tower', 'support']],
  ['tilemap', '{ "slots": { "tower": | } }', ['15']],
  ['tilemap', '{ "phases": [{ "spawns": { | } }] }', ['house', 'mana_crystal']],
])('%s offers names at %s', async (name, text, offered) => {
  expect(await open(name, text).offers()).toEqual(expect.arrayContaining(offered))
})

test.each([
  ['runmap', '{ "co|ls": 9 }', 'default is 7'],
  ['runmap', '{ "types": { "elite": { "cou|nt": 2 } } }', 'default is [1,2]'],
  ['tilemap', '{ "slots": { "tow|er": 2 } }', 'default is 15'],
  ['tilemap', '{ "features": { "mana_crystal": { "elev|ation": [1, 2] } } }', 'default is [2,3]'],
])('%s shows the default at %s', async (name, text, shown) => {
  const hover = await open(name, text).hover()
  expect(hover).toContain(shown)
  expect(hover).not.toMatch(/Default: \d+\./)
})

const READERS = { runmap: runmap.resolveRunMapOptions, tilemap: tilemap.resolveTileMapOptions }

test.each([
  ['runmap', { types: { shop: {} } }],
  ['runmap', { types: { shop: { rowGap: 2, count: false } } }],
  ['runmap', { types: { shop: { count: 2, share: 0.1 } } }],
  ['runmap', { types: { elite: { count: 2, rowShare: 0.1 } } }],
  ['runmap', { routes: [{ types: ['elite'] }] }],
  ['runmap', { routes: [{ min: 1 }] }],
  ['runmap', { routes: [{ types: ['elite'], weights: { elite: 2 }, min: 1 }] }],
  ['runmap', { rowPlan: { 3: { every: 2 } } }],
  ['tilemap', { buildings: { wall: {} } }],
])('%s marks %j, as its reader refuses it', async (name, options) => {
  expect(thrown(() => READERS[name](options)).code).toBe('invalid-options')
  expect(await open(name, JSON.stringify(options)).marks()).not.toEqual([])
})

test.each([
  ['runmap', { types: { elite: { rowGap: 2 }, event: false, tavern: {} } }],
  ['runmap', { types: { shop: { count: false, share: 0.1 } } }],
  ['runmap', runmap.resolveRunMapOptions()],
  ...Object.values(runmap.PRESETS).map((preset) => ['runmap', preset]),
  ['tilemap', { buildings: { tower: {}, wall: { slot: 'support' } } }],
  ['tilemap', tilemap.resolveTileMapOptions()],
  ...Object.values(tilemap.PRESETS).map((preset) => ['tilemap', preset]),
])('%s has no mark on sound options (%#)', async (name, options) => {
  expect(READERS[name](options)).toBeTypeOf('object')
  expect(await open(name, JSON.stringify(options)).marks()).toEqual([])
})

test("a layer may leave a type's amount to a layer below, but not give two", async () => {
  const marksOn = (shop) => open('runmap-layer', JSON.stringify({ types: { shop } })).marks()
  expect(await marksOn({ rowGap: 2 })).toEqual([])
  expect(await marksOn({ count: 2, share: 0.1 })).not.toEqual([])
})

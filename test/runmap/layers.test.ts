import { posix } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { filesIn } from '../support/files'

/** The folders and files of src/runmap, from the bottom up. Each imports only from earlier lines. */
const LAYERS = [
  ['types', 'limits', 'sat'],
  ['model'],
  ['options'],
  ['spec'],
  ['rules', 'place'],
  ['quick', 'exact', 'resolve', 'save'],
  ['vary', 'validate', 'client'],
  ['find', 'text'],
  ['refusal', 'least-change'],
  ['generate', 'retype', 'assign-locations', 'report'],
  ['index'],
]

const files = filesIn('src/runmap', /\.ts$/)
const partOf = (path) => path.split('/')[2].replace(/\.ts$/, '')
const layerOf = (part) => LAYERS.findIndex((parts) => parts.includes(part))

/** Each import from one part of the engine into another. */
const imports = files.flatMap(({ path, text }) =>
  ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(path, '..', fileName))
    .filter((target) => target.startsWith('src/runmap/') && partOf(target) !== partOf(path))
    .map((target) => ({ path, from: partOf(path), to: partOf(target) })),
)

test('every part of the engine has a layer, and imports only from lower ones', () => {
  expect(new Set(files.map(({ path }) => partOf(path)))).toEqual(new Set(LAYERS.flat()))
  expect(imports.filter(({ from, to }) => layerOf(to) >= layerOf(from))).toEqual([])
})

test('the searches read the spec, and never the options', () => {
  const ofSearches = imports.filter(({ from }) => ['quick', 'exact', 'place'].includes(from))
  expect(ofSearches.map(({ to }) => to)).toContain('spec')
  expect(ofSearches.filter(({ to }) => to === 'options')).toEqual([])
})

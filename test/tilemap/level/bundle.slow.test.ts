import { expect, test } from 'vitest'
import { bundle } from '../../../scripts/bundle'

/** A message of the importer's, and one of fflate's. */
const MARKS = ['Detach templates', 'invalid zlib data']

test.each([
  ['levelFromTiled', MARKS],
  ['TileMap, toTiledJson, tiledPatch', []],
])('a bundle of %s holds %j of the importer and fflate', (names, marks) => {
  const { code } = bundle(`export { ${names} } from 'rulesmith/tilemap'`)
  expect(MARKS.filter((mark) => code.includes(mark))).toEqual(marks)
})

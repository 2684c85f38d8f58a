import { anyLevel, anyRunMapOptions, anyTileMap } from 'rulesmith/arbitraries'
import { expect, test } from 'vitest'
import { thrown } from '../support/errors'

test.each([
  [() => anyLevel(null), 'options must be an object, not null'],
  [() => anyLevel('lakes'), 'options must be an object, not "lakes"'],
  [() => anyRunMapOptions('exact'), 'settings must be an object, not "exact"'],
  [() => anyTileMap({}, true), 'player must be an object, not true'],
  [() => anyTileMap({}, { edits: 'yes' }), 'player.edits must be true or false, not "yes"'],
])('an arbitrary names a bad argument: %$', (call, message) => {
  expect(thrown(call)).toMatchObject({ code: 'invalid-argument', message })
})

import { describe, expect, test } from 'vitest'
import { BUDGETS, bundle } from '../../scripts/bundle'

/** Text that survives minifying, and that only this part of a bundle has. */
const MARKS = {
  runmap: 'path-crossing',
  tilemap: 'mana_crystal',
  cotulenh: 'commander-limit',
  valibot: '~standard',
}
const HOLDS = {
  rng: [],
  runmap: ['runmap', 'valibot'],
  tilemap: ['tilemap', 'valibot'],
  cotulenh: ['cotulenh'],
}

const partsIn = ({ code }) => Object.keys(MARKS).filter((part) => code.includes(MARKS[part]))

describe.each(BUDGETS)('$name', ({ entry, name, limit, today = limit }) => {
  test(`takes at most ${today} bytes, and brings no other engine`, () => {
    const bundled = bundle(`export { ${name} } from 'rulesmith/${entry}'`)
    expect(partsIn(bundled)).toEqual(HOLDS[entry])
    expect(bundled.gzipped).toBeLessThanOrEqual(today)
  })

  test('brings no other engine through the root entry', () => {
    const source =
      entry === 'rng'
        ? `export { ${name} } from 'rulesmith'`
        : `import { ${entry} } from 'rulesmith'; export default ${entry}.${name}`
    expect(partsIn(bundle(source))).toEqual(HOLDS[entry])
  })
})

test.each([
  ['tilemap', 'toIsometric'],
  ['runmap', 'reachableFrom'],
  ['cotulenh', 'START_FEN'],
])('%s: %s alone brings neither shapes nor the engine', (entry, name) => {
  const bundled = bundle(`export { ${name} } from 'rulesmith/${entry}'`)
  expect(partsIn(bundled)).toEqual([])
  expect(bundled.gzipped).toBeLessThan(2500)
})

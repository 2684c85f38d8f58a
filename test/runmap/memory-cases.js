// Large and damaged input for the calls that take a run map. memory.slow.test.ts runs this on a small
// heap, against the built package.
// The argument is how the cases should end, and it prints how each did.
import * as runmap from 'rulesmith/runmap'

const listOf = (length, item) => Array.from({ length }, (_, i) => item(i))
const named = (length, value) => Object.fromEntries(listOf(length, (i) => [`name${i}`, value]))
const small = runmap.generateRunMap(1)
const saveOf = (version, locations) => JSON.stringify({ ...small, version, locations })
const withFirst = (fields) => [{ ...small.locations[0], ...fields }, ...small.locations.slice(1)]
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`

/** Every cell of the widest grid, with as many paths as cross nowhere. */
function largest({ rows = 10_000, idOffset = 0 } = {}) {
  const locations = listOf(32 * rows, (id) => {
    const [row, col] = [id >> 5, id & 31]
    const next = row === rows - 1 ? [] : col === 31 ? [id + 32] : [id + 32, id + 33]
    return { id: id + idOffset, row, col, type: 'combat', next }
  })
  return { ...small, cols: 32, rows, locations }
}

const { restoreRunMap, editRunMap, dealVariants, runMapToSvg } = runmap
const setData = (data) => editRunMap(small, { type: 'setData', id: 0, data })
const CASES = {
  'invalid-save': {
    'empty locations': () => restoreRunMap(saveOf(1, new Array(100_000).fill({}))),
    'empty locations in version 2': () => restoreRunMap(saveOf(2, new Array(320_000).fill({}))),
    'every id off by one': () => restoreRunMap(JSON.stringify(largest({ idOffset: 1 }))),
    'every exit a text': () => {
      const location = { ...small.locations[0], next: new Array(32).fill('') }
      return restoreRunMap(saveOf(2, new Array(60_000).fill(location)))
    },
    'every location with unknown fields': () =>
      restoreRunMap(saveOf(1, new Array(500).fill(named(1000, 0)))),
  },
  'invalid-argument': {
    'a long list of bad labels': () => runMapToSvg(small, { labels: new Array(320_000).fill(0) }),
    'pools of empty variants': () => dealVariants(small, 1, named(1024, new Array(256).fill({}))),
    'a long walk': () => runmap.viewRunMap(small, new Array(5_000_000).fill(0)),
    'an edit of a map with bad names': () => {
      const locations = listOf(320_000, (id) => ({ id, row: 0, col: 0, type: '', next: [] }))
      return editRunMap({ ...small, locations }, { type: 'setData', id: 0, data: 1 })
    },
  },
  'limit-exceeded': {
    'long data': () => restoreRunMap(saveOf(2, withFirst({ data: new Array(900_000).fill({}) }))),
    'deep data': () =>
      restoreRunMap(saveOf(2, withFirst({ data: 'x' })).replace('"x"', nested(1e5))),
    'data that doubles at each level': () =>
      setData(listOf(30, () => 0).reduce((half) => [half, half])),
    'a long list of types': () => restoreRunMap(small, { types: new Array(5_000_000).fill('') }),
    'many weights': () => runmap.bestRoute(small, named(200_000, '')),
    'too large a picture': () => runMapToSvg(largest({ rows: 2200 })),
    'too large a deal': () =>
      dealVariants(largest({ rows: 1400 }), 1, { combat: listOf(256, String) }),
  },
  returned: {
    'the largest save': () => restoreRunMap(JSON.stringify(largest())),
    'the largest edit': () => editRunMap(largest(), { type: 'addPath', from: 0, to: 319_999 }),
    'the largest view': () => runmap.viewRunMap(largest(), [0], { jumps: 1 }),
    'the largest picture': () => runMapToSvg(largest({ rows: 2100 }), { walked: [] }),
  },
}

function outcomeOf(call) {
  try {
    call()
    return 'returned'
  } catch (error) {
    return error.violations?.length <= 1000 ? error.code : `${error}`.slice(0, 200)
  }
}

for (const [name, call] of Object.entries(CASES[process.argv[2]])) {
  console.log(`${name}: ${outcomeOf(call)}`)
}

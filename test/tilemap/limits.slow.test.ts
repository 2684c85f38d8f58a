import { expect, test } from 'vitest'
import { runNode } from '../docs/programs'

/** How each call of a group in largest.js ends, on a small heap. */
async function answersOf(group, megabytes = 256) {
  return JSON.parse(
    await runNode([`--max-old-space-size=${megabytes}`, 'test/tilemap/largest.js', group]),
  )
}

const capped = (code) => expect.stringMatching(new RegExp(`^${code} \\(1000\\): .*more$`, 's'))
const pastLimit = (words) => expect.stringMatching(new RegExp(`^limit-exceeded .*${words}`))

test('long damaged lists get their first 1,000 faults, or are past a limit', async () => {
  expect(await answersOf('damaged')).toEqual({
    '1.2 MB of empty features': capped('invalid-save'),
    'empty buildings': capped('invalid-save'),
    'empty edits': capped('invalid-save'),
    'features on the base': capped('invalid-save'),
    'buildings of no kind': capped('invalid-save'),
    'edits off the map': capped('invalid-save'),
    'too many features': pastLimit('500000'),
    'too many paths': pastLimit('64'),
    'endless steps': pastLimit('path steps'),
    'long figures': expect.stringContaining('invalid-save (1): stats.tiles'),
    'unknown spawns': capped('invalid-options'),
    'a path of nothing': capped('invalid-argument'),
    'a path on one spot': 1000,
    'every tile too high': 1000,
  })
})

test('a call lists about two million tiles, and past that says how to ask for fewer', async () => {
  expect(await answersOf('listed')).toEqual({
    'a strip too large': pastLimit('use a smaller depth'),
    'too many features': pastLimit('features'),
    'the largest strip': 1440 * 1445,
    'the largest snapshot': 0,
  })
})

test('on the largest map, each call answers or says how to ask for less', async () => {
  expect(await answersOf('largest')).toEqual({
    width: 4095,
    expand: pastLimit('4096 tiles per side'),
    tiles: pastLimit('read a smaller area'),
    snapshot: pastLimit('use the save'),
    validate: pastLimit('use the save'),
    'an area': 1_000_000,
    'hash of a clone': true,
    edit: true,
  })
})

test('an undo history of 3,500 saves fits in half of that heap', async () => {
  expect(await answersOf('history', 128)).toEqual({ towers: 3500 })
})

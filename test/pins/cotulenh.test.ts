// `cotulenh.json` has a hash of what each case gives. A difference here breaks users' programs.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as lib from 'rulesmith'
import { expect, test } from 'vitest'
import { KINDS } from './cotulenh-cases.js'

const pinned = JSON.parse(readFileSync('test/pins/cotulenh.json', 'utf8'))
const hashOf = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 8)

test.each(Object.entries(KINDS))('%s: each case ends as pinned', (kind, { run, count }) => {
  const hashes = pinned[kind].split(' ')
  expect(hashes).toHaveLength(count)
  const changed = hashes.flatMap((hash, number) => {
    const lines = run(lib, number)
    return hashOf(lines) === hash ? [] : [{ number, lines }]
  })
  expect(changed.slice(0, 3), `${changed.length} cases changed`).toEqual([])
})

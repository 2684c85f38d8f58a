import { expect, test } from 'vitest'
import { filesIn } from '../support/files'
import { runNode, typeErrors } from './programs'

const run = (name, ...args) => runNode(['--import', 'tsx', `examples/${name}.ts`, ...args])

test('every example compiles in strict mode', () => {
  const files = filesIn('examples', /^examples\/(?!playground|phaser).*\.ts$/)
  expect(typeErrors(files.map(({ path }) => path))).toEqual([])
})

test('the demo shows each engine, and follows its seed', async () => {
  const printed = await run('demo', 'one')
  expect(printed).toMatch(
    /Run map.*Tile map after 12 waves.*wave: 13.*accepted.*refused \(terrain\)/s,
  )
  expect((await run('demo', 'two')).split('\n').slice(1)).not.toEqual(printed.split('\n').slice(1))
})

test('the server accepts the honest client and refuses the other', async () => {
  const answers = (await run('server')).match(/^\S+ \w+/gm)
  expect(answers).toEqual(
    ['route', 'moves', 'set-up'].flatMap((check) => [`${check} accepted`, `${check} refused`]),
  )
})

test('the three-act run walks each act to its boss', async () => {
  const printed = await run('three-acts/main')
  expect(printed.match(/ > boss\nAct \d is won/g)).toHaveLength(3)
})

test('the tower-defence run builds, fights, saves and resumes', async () => {
  const printed = await run('tower-defence')
  expect(printed).toMatch(/wave 1: [1-9]\d* slain.*saved before wave.* T .*ended exactly as/s)
})

test('the fixed level is played to its end, with towers on pads and boats on the river', async () => {
  expect(await run('fixed-level')).toMatch(/wave 10: .*# S \. \. S S .*The level is won/s)
})

test("a user's properties pass", async () => {
  expect(await run('property-test')).toMatch(/pass 3\n.*fail 0/)
})

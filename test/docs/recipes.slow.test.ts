// @vitest-environment happy-dom
// The recipes of docs/stores.md, bundled as an app would be and played against the real libraries.
import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { buildSync } from 'esbuild'
import { createRng } from 'rulesmith/rng'
import { TileMap, viewTileMap } from 'rulesmith/tilemap'
import { compile } from 'svelte/compiler'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { recipes } from './pages'
import { typeErrors } from './programs'

const FOLDER = resolve('.scratch/recipes')
const NAMES = ['pinia', 'react', 'svelte', 'redux', 'zustand', 'boardgame', 'worker']
const fileOf = (i) => `${FOLDER}/${NAMES[i]}.${recipes[i].language.replace('svelte', 'js')}`

beforeAll(() => {
  mkdirSync(FOLDER, { recursive: true })
  recipes.forEach(({ language, code }, i) => {
    writeFileSync(fileOf(i), language === 'svelte' ? compile(code, {}).js.code : code)
  })
})
afterAll(() => rmSync(FOLDER, { recursive: true }))

// In development, these libraries complain of state that is changed in place or is not plain data.
let complaints
beforeEach(() => {
  complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')]
})
afterEach(() => vi.restoreAllMocks())
const expectNoComplaint = () => expect(complaints.flatMap((spy) => spy.mock.calls)).toEqual([])

let bundles = 0
/** A recipe in one file with `beside`, which exports what the test needs of the recipe's libraries. */
function bundled(name, beside, banner = '') {
  const outfile = `${FOLDER}/bundle-${bundles++}.cjs`
  buildSync({
    stdin: { contents: `export * from './${name}'\n${beside}`, resolveDir: FOLDER },
    outfile,
    bundle: true,
    format: 'cjs',
    jsx: 'automatic',
    conditions: ['development'],
    banner: { js: banner },
    // An app's files have side effects, whatever this package says of its own.
    ignoreAnnotations: true,
    tsconfigRaw: {},
    logLevel: 'error',
  })
  return outfile
}
const load = (name, beside = '') => createRequire(`${FOLDER}/`)(bundled(name, beside))

const NORTH = { type: 'expand', direction: 'north' }
const ON_THE_BASE = { type: 'build', kind: 'tower', x: 2, y: 2 }

/** What a player sees after some waves, worked out with no store. */
function after(waves) {
  const map = new TileMap('meadow')
  const rng = createRng('meadow')
  let gold = 0
  for (let wave = 0; wave < waves; wave++) {
    map.expand('north')
    gold += rng.int(10, 99)
  }
  return { hash: map.hash(), text: `Wave ${map.wave}, ${gold} gold` }
}
const seenIn = ({ save, gold }) => ({
  hash: TileMap.fromJSON(save).hash(),
  text: `Wave ${viewTileMap(save).wave}, ${gold} gold`,
})

/** Undo must take back the land and the roll, so that the wave played again is the same. */
async function playAndUndo({ endWave, undo, seen }) {
  for (const [step, waves] of [
    [endWave, 1],
    [endWave, 2],
    [undo, 1],
    [endWave, 2],
    [undo, 1],
    [undo, 0],
    [undo, 0],
    [endWave, 1],
  ]) {
    await step()
    expect(seen()).toEqual(after(waves))
  }
  expectNoComplaint()
}

/** The two buttons and the line of a component, whose library shows changes once `settle` is done. */
function controlsOf(target, map, settle) {
  const press = (i) => () => settle(() => target.querySelectorAll('button')[i].click())
  const seen = () => ({ hash: map.hash(), text: target.querySelector('p').textContent })
  return { endWave: press(0), undo: press(1), seen }
}

test('every recipe is played here, and those with types compile in strict mode', () => {
  expect(recipes).toHaveLength(NAMES.length)
  const typed = NAMES.map((_, i) => fileOf(i)).filter((file) => /\.tsx?$/.test(file))
  expect(
    typeErrors(typed, {
      module: 'esnext',
      moduleResolution: 'bundler',
      jsx: 'react-jsx',
      lib: ['es2022', 'dom'],
    }),
  ).toEqual([])
})

test('Vue with Pinia', async () => {
  const { useGame, createPinia, watchSyncEffect } = load(
    'pinia',
    "export { createPinia } from 'pinia'; export { watchSyncEffect } from 'vue'",
  )
  const game = useGame(createPinia())
  const seen = {}
  watchSyncEffect(() => (seen.hash = game.map.hash()))
  watchSyncEffect(() => (seen.text = `Wave ${game.map.wave}, ${game.gold} gold`))
  await playAndUndo({ endWave: () => game.endWave('north'), undo: game.undo, seen: () => seen })
})

test('React', async () => {
  const { Game, React, createRoot } = load(
    'react',
    "export { default as React } from 'react'; export { createRoot } from 'react-dom/client'",
  )
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  const map = new TileMap('meadow')
  const target = document.createElement('div')
  const root = createRoot(target)
  React.act(() =>
    root.render(React.createElement(React.StrictMode, {}, React.createElement(Game, { map }))),
  )
  await playAndUndo(controlsOf(target, map, (click) => void React.act(click)))
  React.act(() => void map.expand('east'))
  expect(target.textContent).toMatch(/^Wave 3,/)
  React.act(() => root.unmount())
})

test('Svelte', async () => {
  const { Game, mount, flushSync } = load(
    'svelte',
    "export { default as Game } from './svelte'; export { mount, flushSync } from 'svelte'",
  )
  const map = new TileMap('meadow')
  const target = document.body.appendChild(document.createElement('div'))
  flushSync(() => mount(Game, { target, props: { map } }))
  await playAndUndo(controlsOf(target, map, flushSync))
  flushSync(() => map.expand('east'))
  expect(target.textContent).toMatch(/^Wave 3,/)
})

test('Redux Toolkit', async () => {
  const { game, configureStore } = load(
    'redux',
    "export { configureStore } from '@reduxjs/toolkit'",
  )
  // The checks stay on. Only their warning that a check was slow, which goes by the clock, is off.
  const patient = { warnAfter: Infinity }
  const { dispatch, getState } = configureStore({
    reducer: game.reducer,
    middleware: (usual) => usual({ immutableCheck: patient, serializableCheck: patient }),
  })
  const first = getState()
  await playAndUndo({
    endWave: () => dispatch(game.actions.play(NORTH)),
    undo: () => dispatch(game.actions.undo()),
    seen: () => seenIn(getState().now),
  })
  expect(seenIn(first.now)).toEqual(after(0))
  dispatch(game.actions.play(ON_THE_BASE))
  expect([getState().refusal, seenIn(getState().now)]).toEqual([
    expect.stringContaining('(2, 2)'),
    after(1),
  ])
})

test('zustand with persist', async () => {
  const { getState } = load('zustand').useGame
  const { play, place, undo } = getState()
  await playAndUndo({ endWave: () => play(NORTH), undo, seen: () => seenIn(getState().now) })
  expect([place({ type: 'n', color: 'r' }, 'f5').rule, play(ON_THE_BASE).ok]).toEqual([
    'terrain',
    false,
  ])
  place({ type: 'n', color: 'r' }, 'a1')

  const reloaded = load('zustand').useGame
  reloaded.getState().play(NORTH)
  expect(seenIn(reloaded.getState().now)).toEqual(after(2))
  expect(reloaded.getState().now.fen).toMatch(/\/N10 /)
})

test('boardgame.io', async () => {
  const { towers, Client } = load('boardgame', "export { Client } from 'boardgame.io/client'")
  const client = Client({ game: towers, numPlayers: 1, debug: false })
  await playAndUndo({
    endWave: () => client.moves.play(NORTH),
    // The framework reports an undo with nothing to take back as an error.
    undo: () => client.getState().G.save.wave > 1 && client.undo(),
    seen: () => seenIn(client.getState().G),
  })
  complaints[0].mockImplementation(() => {})
  client.moves.play(ON_THE_BASE)
  expect(complaints[0].mock.calls.join()).toContain('invalid move')
  expect(seenIn(client.getState().G)).toEqual(after(1))
})

test('a worker', async () => {
  const worker = new Worker(
    bundled('worker', '', "const self = require('node:worker_threads').parentPort"),
  )
  let answer
  const send = async (message) => {
    worker.postMessage(message)
    answer = (await once(worker, 'message'))[0]
  }
  try {
    await playAndUndo({
      endWave: () => send(NORTH),
      undo: () => send('undo'),
      seen: () => seenIn(answer),
    })
    await send(ON_THE_BASE)
    expect(answer.refusal).toContain('(2, 2)')
  } finally {
    await worker.terminate()
  }
})

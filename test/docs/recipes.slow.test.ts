// @vitest-environment happy-dom
// The recipes of docs/stores.md, bundled as an app would be and played against the real libraries.
import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { buildSync, transformSync } from 'esbuild'
import { Board } from 'rulesmith/cotulenh'
import { createRng } from 'rulesmith/rng'
import { TileMap, viewTileMap } from 'rulesmith/tilemap'
import { compile } from 'svelte/compiler'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { recipes } from './pages'
import { runNode, typeErrors } from './programs'

const FOLDER = resolve('.scratch/recipes')
const NAMES = [
  'pinia',
  'persisted',
  'react',
  'svelte',
  'valtio',
  'mobx',
  'solid',
  'solid2',
  'redux',
  'zustand',
  'boardgame',
  'worker',
]
const fileOf = (i) => `${FOLDER}/${NAMES[i]}.${recipes[i].language.replace('svelte', 'js')}`

beforeAll(() => {
  mkdirSync(FOLDER, { recursive: true })
  recipes.forEach(({ language, code }, i) => {
    // Solid 2 is installed beside Solid 1, under another name.
    const source = NAMES[i] === 'solid2' ? code.replace("'solid-js'", "'solid-js-2'") : code
    writeFileSync(fileOf(i), language === 'svelte' ? compile(code, {}).js.code : source)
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
    define: {
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    // An app's files have side effects, whatever this package says of its own.
    ignoreAnnotations: true,
    tsconfigRaw: {},
    logLevel: 'error',
  })
  return outfile
}
const load = (name, beside = '') => createRequire(`${FOLDER}/`)(bundled(name, beside))

let solid1
/** Solid warns if it is loaded twice. */
function loadSolid() {
  solid1 ??= load('solid', "export { createRoot, createEffect, from } from 'solid-js'")
  return solid1
}

const REACT =
  "export { default as React } from 'react'; export { createRoot } from 'react-dom/client'"
const TANK = { type: 't', color: 'r' }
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

test('a Vue effect runs again only if it reads a member of the map, through a deep ref', () => {
  const vue = load('pinia', "export { ref, shallowRef, watchSyncEffect } from 'vue'")
  const runsWith = (makeRef) => {
    const map = makeRef(new TileMap('meadow'))
    const readers = [() => map.value, () => map.value.wave, () => map.value.revision].map(vi.fn)
    for (const reader of readers) vue.watchSyncEffect(reader)
    map.value.expand('north')
    return readers.map(({ mock }) => mock.calls.length)
  }
  expect(runsWith(vue.ref)).toEqual([1, 2, 2])
  expect(runsWith(vue.shallowRef)).toEqual([1, 1, 1])
})

test('a persisted Pinia store comes back with a working map and board', async () => {
  const open = () => {
    const { useGame, pinia, createApp, nextTick } = load(
      'persisted',
      "export { createApp, nextTick } from 'vue'",
    )
    createApp({}).use(pinia)
    return { game: useGame(), nextTick }
  }
  const board = new Board()
  for (const [waves, square] of ['g4', 'g5', 'h4'].entries()) {
    const { game, nextTick } = open()
    expect([game.map.hash(), game.board.fen(), game.gold]).toEqual([
      after(waves).hash,
      board.fen(),
      waves,
    ])
    game.gold++
    await nextTick()
    game.map.expand('north')
    await nextTick()
    for (const each of [game.board, board]) each.put(TANK, square)
    await nextTick()
  }
  expectNoComplaint()

  const damaged = JSON.stringify({ ...JSON.parse(localStorage.getItem('saved game')), board: '?' })
  localStorage.setItem('saved game', damaged)
  complaints[0].mockImplementation(() => {})
  const { map, gold } = open().game
  expect([map.wave, gold, localStorage.getItem('damaged game')]).toEqual([1, 0, damaged])
})

/**
 * Each starts an effect of its library, which hands `draw` the map or board. It gives a function
 * that waits for the effect, and one that stops it.
 */
const WATCHERS = {
  Valtio(source, draw) {
    const { storeOf, React, createRoot, useSnapshot } = load(
      'valtio',
      `${REACT}; export { useSnapshot } from 'valtio'`,
    )
    const { store, stop } = storeOf(source)
    const View = () => {
      const snapshot = useSnapshot(store)
      draw(snapshot.source)
      return snapshot.revision
    }
    return { settle: render(React, createRoot, View), stop }
  },
  React(source, draw) {
    const { useRevision, React, createRoot } = load('react', REACT)
    let stop
    const Inner = () => {
      draw(source)
      return useRevision(source)
    }
    const View = () => {
      const [isShown, show] = React.useState(true)
      stop = () => show(false)
      return isShown && React.createElement(Inner)
    }
    return { settle: render(React, createRoot, View), stop: () => stop() }
  },
  MobX(source, draw) {
    const { boxOf, autorun } = load('mobx', "export { autorun } from 'mobx'")
    const { box, stop } = boxOf(source)
    autorun(() => draw(box.get()))
    return { settle: (change) => change(), stop }
  },
  'Solid 1'(source, draw) {
    const solid = loadSolid()
    return solid.createRoot((stop) => {
      const signal = solid.from(source)
      solid.createEffect(() => draw(signal()))
      return { settle: (change) => change(), stop }
    })
  },
  'Solid 2'(source, draw) {
    const solid = load('solid2', "export { createRoot, createEffect, flush } from 'solid-js-2'")
    const stop = solid.createRoot((dispose) => {
      const signal = solid.signalOf(source)
      solid.createEffect(
        () => draw(signal()),
        () => {},
      )
      return dispose
    })
    solid.flush()
    const settle = (change) => {
      change()
      solid.flush()
    }
    return { settle, stop }
  },
}

/** Shows a component, and gives a function that makes a change and waits until it is shown. */
function render(React, createRoot, View) {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  React.act(() => createRoot(document.createElement('div')).render(React.createElement(View)))
  return (change) => React.act(async () => void change())
}

describe.each(Object.entries(WATCHERS))('%s', (_, watch) => {
  test.each([
    ['a map', () => new TileMap('meadow'), (map) => map.expand('north')],
    ['a board', () => new Board(), (board) => board.put(TANK, `g${board.revision + 1}`)],
  ])('draws %s again after each change, until it is stopped', async (_, make, change) => {
    const source = make()
    let drawn
    const { settle, stop } = watch(source, (seen) => {
      drawn = JSON.stringify(seen)
    })
    for (let i = 0; i < 3; i++) {
      expect(drawn).toBe(JSON.stringify(source))
      await settle(() => change(source))
    }
    const last = JSON.stringify(source)
    await settle(stop)
    await settle(() => change(source))
    expect(drawn).toBe(last)
    expectNoComplaint()
  })
})

test("Solid 1's label follows the wave", () => {
  const { createWaveLabel, createRoot } = loadSolid()
  const map = new TileMap('meadow')
  const label = createRoot(() => createWaveLabel(map))
  map.expand('north')
  expect(label()).toBe('Wave 2')
})

test('React', async () => {
  const { Game, React, createRoot } = load('react', REACT)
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
  for (const move of [ON_THE_BASE, null, { type: 'setSlots', slots: { tower: 99 } }])
    client.moves.play(move)
  expect(complaints[0].mock.calls.join()).toContain('invalid move')
  expect(seenIn(client.getState().G)).toEqual(after(1))
})

test('the boardgame.io recipe also loads in plain Node, as on a server', async () => {
  const { code } = transformSync(recipes[NAMES.indexOf('boardgame')].code, { loader: 'ts' })
  writeFileSync(`${FOLDER}/server.mjs`, `${code}; console.log(towers.setup().save.wave)`)
  expect(await runNode([`${FOLDER}/server.mjs`])).toBe('1\n')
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

// A map and a board behind the proxies of real stores. Each engine's own tests go through all its methods.
import { Board, START_FEN } from 'rulesmith/cotulenh'
import { TileMap } from 'rulesmith/tilemap'
import { proxy, snapshot, subscribe } from 'valtio/vanilla'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { reactive, readonly, shallowReadonly } from 'vue'
import * as solid2 from '../../node_modules/solid-js-2/dist/solid.dev.js'
import { thrown } from '../support/errors'

const TANK = { type: 't', color: 'r' }

/** Each of the changes works after those before it. */
const SUBJECTS = Object.entries({
  TileMap: {
    make: () => new TileMap('meadow'),
    changes: [
      (map) => map.build('tower', 0, 4),
      (map) => map.setBuildingData(0, 4, 1),
      (map) => map.demolish(0, 4),
      (map) => map.layPath('main_path_0', ['west']),
      (map) => map.setTile(0, 4, { feature: 'house' }),
      (map) => map.setSlots({ tower: 3 }),
      (map) => map.expand('north'),
      (map) => map.apply({ type: 'expand', direction: 'west' }),
      (map) => map.load(new TileMap(1).toJSON()),
    ],
  },
  Board: {
    make: () => new Board(),
    changes: [
      (board) => board.put(TANK, 'g4'),
      (board) => board.place(TANK, 'g5'),
      (board) => board.relocate('g5', 'h5'),
      (board) => board.setHeroic('h5', true),
      (board) => board.remove('g4'),
      (board) => board.load(START_FEN),
      (board) => board.clear(),
    ],
  },
})

const text = (subject) => JSON.stringify(subject)

afterEach(() => vi.restoreAllMocks())

describe.each(SUBJECTS)('a %s', (_, { make, changes }) => {
  test.each(
    Object.entries({
      "Vue's readonly": readonly,
      "Vue's shallowReadonly": shallowReadonly,
      "Vue's readonly store": (subject) => readonly(reactive({ subject })).subject,
      'a store of Solid 2, outside its setter': (subject) =>
        solid2.createStore({ subject })[0].subject,
    }),
  )('is read through %s, which refuses every change whole', (_, wrap) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const [subject, twin] = [make(), make()]
    const view = wrap(subject)
    const listener = vi.fn()
    subject.subscribe(listener)
    for (const change of changes) {
      expect(thrown(() => change(view))).toMatchObject({
        code: 'invalid-argument',
        message: expect.stringContaining('read-only'),
      })
      expect([text(subject), subject.revision]).toEqual([text(twin), twin.revision])
      expect(change(subject)).toEqual(change(twin))
      expect(text(view)).toBe(text(twin))
    }
    expect(listener).toHaveBeenCalledTimes(changes.length + 1)
  })

  test("changes through Valtio's proxy, which hears of it, and the original goes on working", () => {
    const [subject, twin] = [make(), make()]
    const store = proxy({ subject })
    const heard = []
    subscribe(store, () => heard.push(text(snapshot(store).subject)), true)
    for (const change of changes) {
      expect(change(store.subject)).toEqual(change(twin))
      expect([heard.splice(0), text(subject)]).toEqual([[text(twin)], text(twin)])
    }
    const [again] = changes.slice(-2)
    expect(again(subject)).toEqual(again(twin))
    expect(text(store.subject)).toBe(text(twin))
  })

  test("stays as it was in each of Valtio's snapshots, which refuse a change", () => {
    const store = proxy({ subject: make() })
    const history = changes.map((change) => {
      const before = [snapshot(store).subject, text(store.subject), store.subject.revision]
      expect(thrown(() => change(before[0])).message).toContain('read-only')
      change(store.subject)
      return before
    })
    for (const [old, ...then] of history) expect([text(old), old.revision]).toEqual(then)
  })

  test('changes in the setter of a Solid 2 store, whose effects rerun', () => {
    const [subject, twin] = [make(), make()]
    const [store, setStore] = solid2.createStore({ subject })
    let seen
    const dispose = solid2.createRoot((dispose) => {
      solid2.createEffect(
        () => text(store.subject),
        (value) => {
          seen = value
        },
      )
      return dispose
    })
    solid2.flush()
    for (const change of changes) {
      setStore((draft) => void change(draft.subject))
      solid2.flush()
      change(twin)
      expect([seen, text(subject), store.subject.revision]).toEqual([
        text(twin),
        text(twin),
        twin.revision,
      ])
    }
    dispose()
  })

  test('has one subscribe, which works on its own and hands a proxy that proxy', () => {
    const subject = make()
    const { subscribe } = subject
    const heard = []
    subscribe((given) => heard.push(given === subject))
    reactive(subject).subscribe((given) => heard.push(given === reactive(subject)))
    changes[0](subject)
    expect([heard, subscribe]).toEqual([[true, true, true, true], subject.subscribe])
  })
})

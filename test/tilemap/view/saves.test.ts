import { configureStore, createNextState, createSlice } from '@reduxjs/toolkit'
import fc from 'fast-check'
import { applyMove, DIRECTIONS, TileMap, tileMapToText, viewTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { computed, reactive } from 'vue'
import { thrown } from '../../support/errors'
import { ALL, anyEditedMap, meadow, playTo, tileOf } from '../support'

const expand = (direction) => ({ type: 'expand', direction })
const TOWER = { type: 'build', kind: 'tower', x: 0, y: 0, data: { runes: ['fire'] } }
const isFrozenThrough = (value) =>
  typeof value !== 'object' ||
  (Object.isFrozen(value) && Object.values(value).every(isFrozenThrough))
/** Loading makes new options, so a save that shares its options with another was not loaded. */
const wasLoaded = (save, before) => save.options !== before.options

describe('applyMove', () => {
  test('gives what apply gives and a frozen save, and leaves the old save as it was', () => {
    const map = meadow()
    const first = map.toJSON()
    const { save, ...verdict } = applyMove(first, TOWER, ALL)
    expect([verdict, first]).toEqual([map.apply(TOWER, ALL), meadow().toJSON()])
    expect(save).toStrictEqual(map.toJSON())
    expect([isFrozenThrough(save), Object.isFrozen(first), Object.isFrozen(TOWER.data)]).toEqual([
      true,
      false,
      false,
    ])
    expect(applyMove(save, TOWER, ALL)).toEqual(map.apply(TOWER, ALL))
    expect(applyMove(JSON.stringify(first), TOWER, ALL).save).toEqual(save)
  })

  test('goes on from any earlier save, without loading it, as if nothing had come after', () => {
    const moves = [
      ...DIRECTIONS.map(expand),
      TOWER,
      { type: 'demolish', x: 0, y: 0 },
      { type: 'setTile', x: -3, y: 4, ground: 'blocked' },
    ]
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(), fc.constantFrom(...moves)), { maxLength: 25, size: 'max' }),
        (turns) => {
          const history = [applyMove(meadow().toJSON(), expand('north')).save]
          for (const [back, move] of turns) {
            const from = history[back % history.length]
            const map = TileMap.fromJSON(from)
            const { ok, save } = applyMove(from, move, ALL)
            expect(ok).toBe(map.apply(move, ALL).ok)
            if (!ok) continue
            expect([JSON.stringify(save), wasLoaded(save, from)]).toEqual([
              JSON.stringify(map),
              false,
            ])
            history.push(save)
          }
          for (const save of history)
            expect(tileMapToText(save)).toBe(tileMapToText(TileMap.fromJSON(save)))
        },
      ),
      { numRuns: 12 },
    )
  })

  test("keeps a game's own keys, and drops those of version 2 once they are not needed", () => {
    const ground = (ground) => ({ type: 'setTile', x: -3, y: 4, ground })
    const blocked = applyMove({ ...meadow().toJSON(), gold: 5 }, ground('blocked'), ALL).save
    const cleared = applyMove({ ...blocked, gold: 7 }, ground('terrain'), ALL).save
    expect([blocked.gold, wasLoaded(cleared, blocked)]).toEqual([5, false])
    expect(cleared).toStrictEqual({ ...meadow().toJSON(), gold: 7 })
  })

  test('sees a save that was changed since it was last given', () => {
    const first = meadow().toJSON()
    const { save } = applyMove(first, TOWER, ALL)
    first.options.slots.tower = first.stats.slots.tower.total = 0
    expect(applyMove(first, TOWER, ALL).rule).toBe('no-slot')
    for (const damaged of [
      { ...save, wave: 3 },
      { ...save, buildings: [] },
      { ...save, key: [...save.key, 0] },
      null,
      '{',
    ]) {
      expect(thrown(() => applyMove(damaged, TOWER, ALL)).code).toBe('invalid-save')
    }
  })

  test("takes immer's drafts without loading, even ones that were read, but not ones that were changed", () => {
    const { save } = applyMove(meadow().toJSON(), TOWER, ALL)
    const next = createNextState({ map: { ...save, bag: { gold: 1 } } }, (state) => {
      state.map.bag.gold += state.map.stats.wave + state.map.bounds.maxX + state.map.paths[0].x
      state.map = applyMove(state.map, expand('east')).save
    })
    expect([next.map.wave, next.map.bag, wasLoaded(next.map, save)]).toEqual([
      21,
      { gold: 32 },
      false,
    ])
    createNextState(save, (draft) => {
      draft.buildings[0].data.runes.push('ice')
      expect(applyMove(draft, expand('east')).save.buildings[0].data.runes).toEqual(['fire', 'ice'])
    })
  })

  test("passes Redux Toolkit's checks for mutation and for plain data", () => {
    const { reducer, actions } = createSlice({
      name: 'game',
      initialState: new TileMap(1).toJSON(),
      reducers: { play: (state, { payload }) => applyMove(state, payload).save },
    })
    const store = configureStore({ reducer })
    for (const side of DIRECTIONS) store.dispatch(actions.play(expand(side)))
    expect(store.getState()).toStrictEqual(playTo(new TileMap(1), 4).toJSON())
  })
})

describe('viewTileMap', () => {
  function readAll(view) {
    const { wave, options, bounds, base, paths, portals, trails, buildings } = view
    const near = view.tiles({ minX: -3, minY: -3, maxX: 6.5, maxY: 6 })
    return JSON.parse(
      JSON.stringify({
        wave,
        options,
        bounds,
        base,
        paths,
        portals,
        trails,
        buildings,
        near,
        routes: paths.map(({ id }) => [view.path(id).length, view.route(id)]),
        verdicts: near.map(({ x, y }, i) =>
          view.checkBuild(Object.keys(options.buildings).at(-(i % 5)), x, y),
        ),
        rest: [
          view.stats(),
          view.damageBonus(2, 2),
          view.tileAt(0.5, 0),
          view.tileAt(5000, 0),
          tileMapToText(view),
        ],
      }),
    )
  }

  test('a save and a snapshot, with its tiles in any order, read as their map does', () => {
    fc.assert(
      fc.property(anyEditedMap(), (map) => {
        const snapshot = map.snapshot()
        const expected = readAll(map)
        for (const source of [map.toJSON(), snapshot])
          expect(readAll(viewTileMap(source))).toEqual(expected)
        snapshot.tiles.reverse()
        expect(readAll(viewTileMap(snapshot))).toEqual(expected)
      }),
      { numRuns: 15 },
    )
  })

  test('a snapshot that a client keeps up to date is read as it now is', () => {
    const map = meadow()
    const state = map.snapshot()
    expect(viewTileMap(state).checkBuild('tower', 0, 0).ok).toBe(true)
    tileOf(state, 0, 0).type = 'blocked'
    expect(viewTileMap(state).checkBuild('tower', 0, 0).rule).toBe('not-terrain')
    map.expand('west')
    expect(tileMapToText(Object.assign(state, map.snapshot()))).toBe(tileMapToText(map))
  })

  test('an effect that reads a reactive save or snapshot reruns when that is changed in place', () => {
    const [before, after] = [meadow(), playTo(meadow(), 20)]
    for (const form of ['toJSON', 'snapshot']) {
      const source = reactive(before[form]())
      viewTileMap(source)
      const drawing = computed(() => tileMapToText(source))
      expect(drawing.value).toBe(tileMapToText(before))
      Object.assign(source, after[form]())
      expect(drawing.value).toBe(tileMapToText(after))
    }
  })

  test('what is damaged gets a coded error', () => {
    const state = playTo(new TileMap(1), 30).snapshot()
    state.paths[1].parentId = 'path_1'
    expect(thrown(() => viewTileMap(state).route('path_1')).message).toContain(
      'state.paths[1].parentId',
    )
    for (const junk of [undefined, {}, 'text', { ...state, tiles: [null] }]) {
      expect(thrown(() => viewTileMap(junk)).code).toBe('invalid-argument')
    }
    expect(thrown(() => viewTileMap({ ...meadow().toJSON(), wave: 2 })).code).toBe('invalid-save')
    for (const field of ['tiles', 'paths', 'bounds']) {
      const seen = meadow().snapshot()
      viewTileMap(seen)
      expect(thrown(() => tileMapToText(Object.assign(seen, { [field]: null }))).code).toBe(
        'invalid-argument',
      )
    }
  })
})

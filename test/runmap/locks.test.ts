import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import {
  assignLocationTypes,
  diagnoseRunMapOptions,
  editRunMap,
  generateRunMap,
  mergeRunMapOptions,
  restoreRunMap,
  retypeRunMap,
  validateRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../support/errors'
import { runs } from '../support/mutation'
import { ruleHolds, ruleIsNamed } from '../support/rules'
import { allRoutes, BARE, inRow, joined, mapsOf, messagesOf, ofType, violationsOf } from './support'

const VAULTS = { types: { key: { count: 1 }, vault: { count: 2, needs: 'key' } } }
const LOCKED = { shop: { share: 0.1, needs: 'tavern' }, tavern: { share: 0.1 } }
const BY_ITEM = { shop: { share: 0.1, needs: { item: 'coin' } } }

ruleHolds(
  'lock',
  'every route has an open way on, and some route brings the key to each vault',
  fc.property(
    anySeed(),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom({}, { forks: 'mixed' }, { walks: 4 }, { starts: 2 }),
    (seed, count, more) => {
      const types = {
        key: { count: 1 },
        vault: { count, needs: 'key' },
        shrine: { count: 1, needs: { item: 'candle' } },
      }
      const map = generateRunMap(seed, { rows: 11, types, ...more })
      const routes = allRoutes(map)
      for (const { type, needs } of map.locations) {
        expect(needs).toBe({ vault: 'key', shrine: 'candle' }[type])
      }
      const stuck = routes.flatMap((route) =>
        route.slice(0, -1).filter(({ next }) => next.every((id) => map.locations[id].needs)),
      )
      expect(stuck).toEqual([])
      for (const vault of ofType(map, 'vault')) {
        const ways = routes.filter((route) => route.includes(vault))
        expect(ways.flatMap((route) => route.slice(0, vault.row))).toContain(ofType(map, 'key')[0])
      }
    },
  ),
  runs(20),
)

ruleIsNamed('lock', 'a location whose only exit is locked', () =>
  violationsOf('.o. oo. So. .o.', BY_ITEM),
)

ruleIsNamed('lock', 'a key on no route to its vault', () =>
  violationsOf(joined('.o. oT. So. .o.', '10 11', '00 01 11', '01 11'), LOCKED),
)

test('each fault is told with its place', () => {
  const paths = ['10 11', '00 01 11', '01 11']
  expect(messagesOf(joined('.o. To. So. .o.', ...paths), LOCKED)).toEqual([])
  expect(messagesOf('.o. oT. So. .o.', LOCKED)).toEqual([
    'lock: row 1, column 0: every exit is locked, so a player without the key is stuck',
    'lock: row 2, column 0: needs tavern, but no tavern location comes before it on any route',
  ])
  expect(messagesOf('.S. oo. .o.', BY_ITEM, { fixedRows: { 0: 'shop' } })).toEqual([
    'lock: row 0: every start is locked, so a player without the key is stuck',
  ])
})

test("a map's own locks are checked under any options, unless its version has none", () => {
  const map = generateRunMap(1)
  for (const location of inRow(map, 1)) location.needs = 'coin'
  expect(validateRunMap(map)).toMatchObject([{ rule: 'lock', row: 0, col: 3 }])
  expect(validateRunMap({ ...map, version: 2 })).toEqual([])
})

test('a map with locks is reopened whole', () => {
  const map = generateRunMap(1, VAULTS)
  expect(restoreRunMap(JSON.stringify(map))).toStrictEqual(map)
  expect(validateRunMap(map, VAULTS)).toEqual([])
})

test.each([{ vault: { needs: false } }, { key: false }])('%j lifts the locks', (types) => {
  const map = generateRunMap(1, mergeRunMapOptions(VAULTS, { types }))
  expect(ofType(map, 'vault')).toHaveLength(2)
  expect(map.locations.filter((location) => 'needs' in location)).toEqual([])
})

test('a key and its vaults together spread over the whole map', () => {
  const rows = mapsOf(VAULTS, 100)
    .flatMap((map) => [...ofType(map, 'key'), ...ofType(map, 'vault')])
    .map(({ row }) => row)
  // Four of the 13 inner rows would hold 31%.
  for (const first of [1, 10]) {
    const share = rows.filter((row) => row >= first && row < first + 4).length / rows.length
    expect(share).toBeGreaterThan(0.24)
    expect(share).toBeLessThan(0.38)
  }
})

describe('retyping', () => {
  const map = generateRunMap(1, VAULTS)
  const locked = ({ locations }) => locations.filter(({ needs }) => needs)

  test('moves the locks with their type', () => {
    const again = retypeRunMap(map, 2, VAULTS)
    expect(locked(again)).toEqual(ofType(again, 'vault'))
    expect(locked(again)).not.toEqual(locked(map))
    expect(validateRunMap(again, VAULTS)).toEqual([])
    expect(locked(retypeRunMap(map, 2))).toEqual([])
  })

  test('leaves a lock that the game has set, and puts no vault beside it in a fork of two', () => {
    const { next } = map.locations.find(
      ({ next }) =>
        next.length === 2 && editRunMap(map, { type: 'setLock', id: next[0], needs: 'coin' }).ok,
    )
    const edited = editRunMap(map, { type: 'setLock', id: next[0], needs: 'coin' }).map
    const crowded = mergeRunMapOptions(VAULTS, { types: { vault: { count: 6 } } })
    for (let seed = 0; seed < 8; seed++) {
      const again = retypeRunMap(edited, seed, crowded)
      expect(next.map((id) => again.locations[id].needs)).toEqual(['coin', undefined])
      expect(validateRunMap(again, crowded)).toEqual([])
    }
  })

  const [vault] = ofType(map, 'vault')
  const withKey = (needs) => editRunMap(map, { type: 'setLock', id: vault.id, needs }).map

  test('leaves a kept vault open if the game has opened it', () => {
    const again = retypeRunMap(withKey(undefined), 2, VAULTS, { keep: [vault.id] })
    expect(again.locations[vault.id]).not.toHaveProperty('needs')
    expect(locked(again)).toHaveLength(1)
  })

  test("keeps a vault's own key, but follows options that change every vault's", () => {
    expect(retypeRunMap(withKey('gem'), 2, VAULTS).locations[vault.id].needs).toBe('gem')
    const byGem = mergeRunMapOptions(VAULTS, { types: { vault: { needs: { item: 'gem' } } } })
    expect(locked(retypeRunMap(map, 2, byGem)).map(({ needs }) => needs)).toEqual(['gem', 'gem'])
  })

  test('names a lock of the map that no key can come before', () => {
    const early = structuredClone(map)
    early.locations[1].needs = 'key'
    const { violations } = thrown(() => retypeRunMap(early, 2, VAULTS))
    expect(violations).toMatchObject([{ rule: 'lock', path: 'map.locations[1].needs' }])
  })

  test("does not take an older map's own needs for locks", () => {
    const old = { ...generateRunMap(1), version: 2 }
    for (const location of old.locations) location.needs = 'level 3'
    expect(locked(retypeRunMap(old, 2))).toHaveLength(old.locations.length)
    expect(thrown(() => retypeRunMap(old, 2, VAULTS)).code).toBe('invalid-argument')
  })
})

test('a vault that no key can come before is a clash that names the lock', () => {
  const types = { ...BARE, key: { count: 1, rows: 3 }, vault: { count: 1, rows: 2, needs: 'key' } }
  const { status, clash } = diagnoseRunMapOptions({ rows: 6, types })
  expect(status).toBe('impossible')
  expect(clash[0]).toMatchObject({ rule: 'lock', path: 'types.vault.needs' })
})

test.each([
  ['types.vault.needs', /unknown type "kye"/, 'kye'],
  ['types.vault.needs', /another type/, 'vault'],
  ['types.vault.needs', /a name/, 7],
  ['types.vault.needs.item', /name of a type/, { item: 'key' }],
  ['types.vault.needs.item', /name of a type/, { item: 'Key' }],
  ['types.vault.needs.item', /missing/, {}],
])('%s is refused with %s', (path, cause, needs) => {
  const types = { ...VAULTS.types, vault: { count: 1, needs } }
  expect(thrown(() => generateRunMap(1, { types }))).toMatchObject({
    code: 'invalid-options',
    violations: [{ path, message: expect.stringMatching(cause) }],
  })
})

test('locks need paths and the exact search', () => {
  const { locations } = generateRunMap(1)
  expect(thrown(() => assignLocationTypes(locations, 1, VAULTS)).message).toMatch(
    /needs: needs paths/,
  )
  expect(thrown(() => generateRunMap(1, { ...VAULTS, search: 'quick' })).message).toMatch(
    /does not support types.vault.needs/,
  )
})

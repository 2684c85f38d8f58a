// The run-map page with fog and locks.
import { bestRoute, generateRunMap, maskRunMap, routeStats } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { download, editorText, expectFact, expectLink, expectText, useSite } from './pages'
import { DEVICES } from './pointers'
import { expectMap } from './run-map-page'

const open = useSite()
const LOCKS = { types: { key: { count: 1 }, vault: { count: 2, needs: 'key' } } }

/** A seed with a vault that has a route to its door with the key, and another without. */
function twoWaysToVault() {
  for (let seed = 0; seed < 50; seed++) {
    const map = generateRunMap(String(seed), LOCKS)
    const route = bestRoute(map, { vault: 1 })
    const door = route.findIndex((id) => map.locations[id].needs)
    const keyless = (ids) => {
      const { next } = map.locations[ids.at(-1)]
      if (next.includes(route[door])) return ids
      if (ids.length >= door) return undefined
      const plain = next.filter((id) => !['key', 'vault'].includes(map.locations[id].type))
      return plain.map((id) => keyless([...ids, id])).find(Boolean)
    }
    const without = keyless([0])
    if (without) return { seed, vault: route[door], withKey: route.slice(0, door), without }
  }
  throw new Error('No seed has both routes')
}

describe.each(DEVICES)('on $name', ({ device, pointer }) => {
  test('a vault refuses a player without the key, and opens for one who has met it', async () => {
    const { seed, vault, withKey, without } = twoWaysToVault()
    const link = { seed, options: JSON.stringify(LOCKS) }
    const place = `.place[data-key="${vault}"]`
    const page = await open('', { ...link, route: without.join('.') }, device)
    await pointer(page).tap(`${place}:has(.is-shut)`)
    await expectText(page, '#note').toBe('This vault is locked, and you have no key.')

    await open('', { ...link, route: withKey.join('.') }, device)
    await expectText(page, '#status').toContain('You have: key.')
    await pointer(page).tap(`${place}:has(.is-open)`)
    await expectFact(page, 'Steps').toBe(`${withKey.length + 1} of 15`)
  })

  test('an item opens its lock while its box is ticked', async () => {
    const options = { types: { vault: { count: 2, needs: { item: 'lockpick' } } } }
    const map = generateRunMap('walk', options)
    const way = bestRoute(map, { vault: 1 }, undefined, { held: ['lockpick'] })
    const door = way.findIndex((id) => map.locations[id].needs)
    const route = way.slice(0, door).join('.')
    const page = await open('', { seed: 'walk', options: JSON.stringify(options), route }, device)
    const { tap } = pointer(page)
    await tap(`.place[data-key="${way[door]}"]`)
    await expectText(page, '#note').toBe('This vault is locked, and you have no lockpick.')
    await tap('#legend input')
    await tap(`.place[data-key="${way[door]}"]:has(.is-open)`)
    await tap('#legend input')
    await expectLink(page, 'items').toBe(null)
    await expectFact(page, 'Steps').toBe(`${door + 1} of 15`)
  })

  test('fog hides the far rows, and lifts as the player walks', async () => {
    // The library's own name for a hidden location is `unknown`.
    const options = '{ "types": { "Unknown": { "count": 2 } } }'
    const map = generateRunMap('walk', options)
    const page = await open('', { seed: 'walk', options, fog: '3' }, device)
    await expectMap(page, maskRunMap(map, [], { sight: 3, as: 'fog' }))
    await pointer(page).tap('.place.open')
    await expectFact(page, 'Steps').toBe('1 of 15')
    await expectMap(page, maskRunMap(map, [0], { sight: 3, as: 'fog' }))
  })
})

test('hidden events show neither in the legend nor in the saved picture', async () => {
  const page = await open('', { seed: 'walk' })
  await page.selectOption('#fog', 'events')
  await expectMap(page, maskRunMap(generateRunMap('walk'), [], { hidden: ['event'], as: 'fog' }))
  expect(await page.textContent('#legend')).not.toContain('event')
  expect((await download(page, '#picture')).text).not.toMatch(/\bevent\b/)
})

test('with locks, fog keeps the number of routes ahead, and a missed key dims its vaults', async () => {
  const page = await open('', { seed: 'first-light', preset: 'locks' })
  const map = generateRunMap('first-light', await editorText(page, '#options'))
  const { count } = routeStats(map)
  expect(routeStats(maskRunMap(map, [], { sight: 1 })).count).toBeLessThan(count)
  await page.selectOption('#fog', '1')
  await page.waitForSelector('.place[data-type="fog"]')
  await expectFact(page, 'Routes ahead').toBe(String(count))

  await page.selectOption('#fog', 'none')
  await page.click('.place.open')
  const wrongTurn = map.locations[0].next.find((id) => routeStats(map, id).types.key.max === 0)
  await expect.poll(() => page.locator('[data-type="vault"].ahead').count()).toBe(2)
  await page.click(`.place[data-key="${wrongTurn}"]`)
  await expect.poll(() => page.locator('[data-type="vault"].out-of-reach').count()).toBe(2)
})

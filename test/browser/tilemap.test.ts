// The tile-map page under a mouse, a finger and a keyboard.
import { buildSpots, PRESETS } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import {
  centreOf,
  expectFact,
  expectLink,
  expectText,
  isOnScreen,
  layoutOf,
  tabTo,
  useSite,
} from './pages'
import { finger, POINTERS } from './pointers'
import { LAPTOP, PHONE } from './site'
import { expectSaved, isInSight, mapOf, pictureOf, START, spotOf, tool } from './tilemap-page'

const open = useSite()
const eastOf = ({ bounds }) => ({ x: bounds.maxX + 1, y: 2 })

test('a mouse previews a side, expands it, and at once previews it again', async () => {
  const map = mapOf(START)
  const page = await open('tilemap.html', START)
  const plain = await pictureOf(page)
  const expectPreview = (side) =>
    expectText(page, '#status').toContain(
      `Preview: wave ${map.wave} will add ${map.preview(side).added.length} tiles to the ${side}`,
    )

  await page.hover('#west')
  await expectPreview('west')
  expect(await pictureOf(page)).not.toBe(plain)
  await expectSaved(page, map)
  expect(await pictureOf(page)).toBe(plain)

  await page.dblclick('#west')
  map.expand('west')
  await expectPreview('west')

  // Between a portal and its number, with a side's strip behind.
  const [{ end }] = map.paths
  for (const above of [42, 45, 48]) {
    await page.mouse.move(...(await spotOf(page, map, end, above)))
    await expectText(page, '#status').toMatch(/^\(/)
  }

  const strip = await spotOf(page, map, eastOf(map))
  await page.mouse.move(...strip)
  await expectPreview('east')
  await page.mouse.click(...strip)
  map.expand('east')
  await expectSaved(page, map)
})

test('a finger previews a side, and then confirms or cancels', async () => {
  const map = mapOf(START)
  const page = await open('tilemap.html', START, PHONE)
  const { tap, doubleTap } = finger(page)
  const plain = await pictureOf(page)

  await doubleTap('#north')
  await expectText(page, '#status').toContain('Preview: wave 9 will add')
  await expectText(page, '#confirm').toBe('Expand north')
  expect(await pictureOf(page)).not.toBe(plain)
  await tap('#cancel')
  expect(await pictureOf(page)).toBe(plain)
  await expectText(page, '#status').toContain('Pick a side')

  await tap('#west')
  await doubleTap(await spotOf(page, map, eastOf(map)))
  await expectText(page, '#confirm').toBe('Expand east')
  await expectLink(page, 'moves').toBe(START.moves)
  await tap('#confirm')
  await tap('#south')
  await tap('#south')
  await expectLink(page, 'moves').toBe(`${START.moves}es`)
  expect(await page.isVisible('#offer')).toBe(false)
})

test('a double click on a strip expands once, and builds nothing', async () => {
  const map = mapOf(START)
  const page = await open('tilemap.html', START)
  await page.click(tool('build tower'))
  await page.mouse.dblclick(...(await spotOf(page, map, eastOf(map))))
  map.expand('east')
  await expectSaved(page, map)
})

describe.each(POINTERS)('by $name', ({ device, pointer }) => {
  test("Demolish on a tower's body takes that tower, and not what is behind it", async () => {
    const map = mapOf(START)
    const spots = buildSpots(map, 'tower').filter((spot) => isInSight(map, spot))
    const front = spots.find(({ x, y }) => map.checkBuild('tower', x - 1, y - 1).ok)
    const onRim = spots.find(({ x, y }) => y === map.bounds.minY && x - y !== front.x - front.y)
    const towers = [front, onRim, { x: front.x - 1, y: front.y - 1 }]
    const moves = START.moves + towers.map(({ x, y }) => `b0_${x}_${y}`).join('')
    const page = await open('tilemap.html', { ...START, moves }, device)
    const { tap } = pointer(page)
    await tap(tool('demolish'))
    for (const { x, y } of [front, onRim]) {
      await tap(await spotOf(page, map, { x, y }, 32))
      await expectText(page, '#status').toBe(`Demolished the tower at (${x}, ${y}).`)
    }
    map.build('tower', front.x - 1, front.y - 1)
    await expectSaved(page, map)
  })

  test("a path that is picked by its portal's number is the one that grows", async () => {
    const start = { seed: 'tiles', moves: 'nesw'.repeat(7) }
    const map = mapOf(start)
    const { id, end } = map.paths[1]
    const page = await open('tilemap.html', start, device)
    const { tap } = pointer(page)
    await tap(await spotOf(page, map, end, 68))
    await expectText(page, '#status').toContain('Path 2 is chosen')
    expect(await page.inputValue('#grow')).toBe(id)
    await tap('#south')
    if (device.hasTouch) await tap('#confirm')
    map.expand('south', { grow: [id] })
    await page.reload()
    await expectSaved(page, map)
  })

  test('a road is planned tile by tile, refused in words, mended and laid', async () => {
    const start = { seed: 'tiles', moves: 'wwwwssss' }
    const map = mapOf(start)
    const [{ id, end, tiles }] = map.paths
    const WAYS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }
    const stepsTo = (side) => ({ x: end.x + 2 * WAYS[side][0], y: end.y + 2 * WAYS[side][1] })
    const side = Object.keys(WAYS).find(
      (way) =>
        map.check({ type: 'lay', pathId: id, steps: [way, way] }, { allow: 'all' }).ok &&
        isInSight(map, stepsTo(way)),
    )
    const page = await open('tilemap.html', start, device)
    const { tap } = pointer(page)
    await tap(tool('road'))
    await tap(await spotOf(page, map, end, 22))
    const back = tiles.findLast((tile) => tile !== tiles.at(-1) && isInSight(map, tile))
    await tap(await spotOf(page, map, back))
    expect(await page.isEnabled('#confirm')).toBe(false)
    expect(await page.textContent('#status')).toMatch(/^[A-Z][^_]*\.$/)
    await tap('#cancel')

    await tap(await spotOf(page, map, end, 22))
    await tap(await spotOf(page, map, stepsTo(side)))
    await expectText(page, '#confirm').toBe('Lay 2 tiles')
    await tap('#north')
    await expectText(page, '#note').toContain('First lay or cancel the road')
    await expectLink(page, 'moves').toBe(start.moves)
    await tap('#confirm')
    await expectText(page, '#status').toBe('Laid 2 tiles of path 1.')
    map.layPath(id, [side, side])
    await page.reload()
    await expectSaved(page, map)
  })

  test('a road from the middle of a path is a new path', async () => {
    const start = { seed: 'tiles', moves: 'nesw'.repeat(8) }
    const map = mapOf(start)
    const southOf = ({ x, y }) => ({ x, y: y + 3 })
    const steps = ['south', 'south', 'south']
    const fork = map.paths
      .flatMap(({ tiles }) => tiles.slice(1, -1))
      .filter((tile) => isInSight(map, tile) && isInSight(map, southOf(tile)))
      .find((tile) => map.check({ type: 'branch', ...tile, steps }, { allow: 'all' }).ok)
    const page = await open('tilemap.html', start, device)
    const { tap } = pointer(page)
    await tap(tool('road'))
    for (const place of [fork, southOf(fork)]) await tap(await spotOf(page, map, place))
    await tap('#confirm')
    map.branch(fork.x, fork.y, steps)
    await page.reload()
    await expectSaved(page, map)
  })

  test('under fronts a side lengthens its own road or trail', async () => {
    const start = { ...START, preset: 'fronts' }
    const page = await open('tilemap.html', start, device)
    const { tap } = pointer(page)
    await tap('#east')
    await expectText(page, '#status').toContain('A trail (a future road) will grow')
    if (device.hasTouch) await tap('#confirm')
    expect(await page.isEnabled('#grow')).toBe(false)
    await expectSaved(page, mapOf({ ...start, moves: `${start.moves}e` }, PRESETS.fronts))
  })
})

test.each([{ ...POINTERS[0], device: LAPTOP }, POINTERS[1]])(
  'by $name a refusal shows in words beside its tile, and nothing moves',
  async ({ device, pointer }) => {
    const map = mapOf(START)
    const page = await open('tilemap.html', START, device)
    const { tap } = pointer(page)
    const layout = await layoutOf(page)
    const spot = buildSpots(map, 'tower').find(
      ({ x, y }) => isInSight(map, { x, y }) && !map.checkBuild('power_siphon', x, y).ok,
    )
    const [x, y] = await spotOf(page, map, spot)
    await tap(tool('build power_siphon'))
    await tap([x, y])
    await expectText(page, '#note').toBe('Power siphon needs mana crystal beside it.')
    expect(Math.abs((await centreOf(page, '#note'))[1] - y)).toBeLessThan(60)
    for (const part of ['#note', '#status', '#tools'])
      expect(await isOnScreen(page, part)).toBe(true)

    await tap(tool('build tower'))
    await tap([x, y])
    await expectText(page, '#status').toBe(`Built a tower at (${spot.x}, ${spot.y}).`)
    await expectText(page, '#note').toBe('')
    expect(await layoutOf(page)).toEqual(layout)
  },
)

test('a refusal calls a path by its number, not its id', async () => {
  const start = { seed: 'tiles', preset: 'classic', moves: 'nesw'.repeat(5) }
  const map = mapOf(start, PRESETS.classic)
  const page = await open('tilemap.html', start)
  await page.click(tool('road'))
  await page.mouse.click(...(await spotOf(page, map, map.paths[0].end, 22)))
  await page.mouse.click(...(await spotOf(page, map, map.base, 22)))
  await expectText(page, '#status').toBe('Path 1 is finished, and cannot grow.')
})

test('"Built a tower" stays while the mouse is on it, and no hover is an error', async () => {
  const map = mapOf(START)
  const page = await open('tilemap.html', START)
  const [x, y] = await spotOf(
    page,
    map,
    buildSpots(map, 'tower').find((spot) => isInSight(map, spot)),
  )
  await page.click(tool('build tower'))
  await page.mouse.click(x, y)
  await page.mouse.move(x + 2, y - 1)
  await expectText(page, '#status.good').toContain('Built a tower')
  await page.mouse.move(...(await spotOf(page, map, map.base)))
  await expectText(page, '#status.plain').toContain('No tower here. It needs open terrain.')
  await page.mouse.move(0, 0)
  await expectText(page, '#status.good').toContain('Built a tower')
})

test('a keyboard builds, is refused, demolishes, cancels and expands', async () => {
  const map = mapOf(START)
  const [spot] = buildSpots(map, 'tower')
  const page = await open('tilemap.html', START)
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key)
  }
  let cursor = map.base
  const goTo = async ({ x, y }) => {
    await press(x < cursor.x ? 'ArrowLeft' : 'ArrowRight', Math.abs(x - cursor.x))
    await press(y < cursor.y ? 'ArrowUp' : 'ArrowDown', Math.abs(y - cursor.y))
    cursor = { x, y }
  }
  const use = async (selector) => {
    await tabTo(page, selector)
    await press('Enter')
  }
  await use(tool('road'))
  await tabTo(page, '#land')
  await goTo(map.paths[0].end)
  await press('Enter')
  await expectText(page, '#status').toContain('Now pick the tiles')
  await press('Escape')
  expect(await page.isVisible('#offer')).toBe(false)
  await expectText(page, '#status').toContain('Pick a portal')

  await use(tool('build tower'))
  await use('#land')
  await expectText(page, '#note').toBe('It needs open terrain.')
  await goTo(spot)
  await press('Enter')
  await expectText(page, tool('build tower')).toContain('1 of 15')
  await use(tool('demolish'))
  await use('#land')
  await expectText(page, tool('build tower')).toContain('0 of 15')
  await use('#south')
  await expectFact(page, 'Wave').toBe('10')
})

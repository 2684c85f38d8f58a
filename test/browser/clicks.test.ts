// On every page, a click counts once: not twice, and not never.
import { Board, randomSetup } from 'rulesmith/cotulenh'
import { generateRunMap } from 'rulesmith/runmap'
import { buildSpots } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { at, expectBoard, expectFen, STACKED } from './cotulenh-page'
import { download, expectFact, expectLink, expectText, useSite } from './pages'
import { DEVICES, finger, PHONES } from './pointers'
import { expectMap, routeOf } from './run-map-page'
import { expectSaved, isInSight, mapOf, START, spotOf, tool } from './tilemap-page'

const open = useSite()

describe.each(DEVICES)('on $name', ({ device, pointer }) => {
  test('a double click on Back, Roll, Undo or Save acts once', async () => {
    const route = routeOf(generateRunMap('walk'), 4)
    const page = await open('', { seed: 'walk', route }, device)
    const { doubleTap, tap } = pointer(page)
    await expectFact(page, 'Steps').toBe('4 of 15')
    await doubleTap('#back')
    await expectFact(page, 'Steps').toBe('3 of 15')
    await doubleTap('#roll')
    await expectLink(page, 'seed').not.toBe('walk')
    await doubleTap('#undo')
    await expectLink(page, 'seed').toBe('walk')
    await expectFact(page, 'Steps').toBe('3 of 15')

    const names = []
    const keepName = (file) => names.push(file.suggestedFilename())
    page.on('download', keepName)
    await doubleTap('#save')
    await tap('#picture')
    await expect.poll(() => names).toEqual(['runmap-options.json', 'runmap.svg'])
    page.off('download', keepName)
  })

  test('a double click expands the map once, and a run of clicks on Undo all count', async () => {
    const page = await open('tilemap.html', START, device)
    const { doubleTap, tapQuickly } = pointer(page)
    await doubleTap('#west')
    if (device.hasTouch) await doubleTap('#confirm')
    await expectText(page, '#status').toMatch(/^(Wave 9 ended|Preview: wave 10)/)
    await expectLink(page, 'moves').toBe(`${START.moves}w`)
    await tapQuickly('#undo', 4)
    await expectLink(page, 'moves').toBe(START.moves.slice(0, -3))
  })

  test('leaving an edited seed changes nothing, and the click that leaves it counts', async () => {
    const page = await open('cotulenh.html', { fen: STACKED }, device)
    const { tap } = pointer(page)
    await page.fill('#seed', 'dusk')
    await tap(at('g1'))
    await expectText(page, '#status').toMatch(/^Holding the red commander/)
    await expectBoard(page, Board.fromFen(STACKED))
    await tap('#deal')
    await expectFen(page, randomSetup('dusk').fen())

    await open('', { seed: 'one' }, device)
    await page.fill('#seed', 'two')
    await expectMap(page, generateRunMap('two'))
    await tap('.place.open')
    await expectFact(page, 'Steps').toBe('1 of 15')
  })
})

test.each(PHONES)(
  'on $name quick taps on two tiles side by side both count',
  async ({ device }) => {
    const map = mapOf(START)
    const spots = buildSpots(map, 'tower').filter((spot) => isInSight(map, spot))
    const nextTo = ({ x, y }) => spots.find((other) => other.x === x + 1 && other.y === y)
    const pair = [spots.find(nextTo), nextTo(spots.find(nextTo))]
    const page = await open('tilemap.html', START, device)
    await finger(page).tap(tool('build tower'))
    const points = [await spotOf(page, map, pair[0]), await spotOf(page, map, pair[1])]
    await finger(page).doubleTap(...points, 300)
    await expectLink(page, 'moves').toBe(
      START.moves + pair.map(({ x, y }) => `b0_${x}_${y}`).join(''),
    )
  },
)

test('Save straight after typing a seed saves the map of that seed', async () => {
  const page = await open('tilemap.html', START)
  await page.fill('#seed', 'other')
  await expectFact(page, 'Wave').toBe('9')
  await expectSaved(page, mapOf({ ...START, seed: 'other' }))

  await open('', { seed: 'one' })
  await page.fill('#seed', 'two')
  const { text } = await download(page, '#picture')
  await expectMap(page, generateRunMap('two'))
  expect(text).toBe((await download(page, '#picture')).text)
})

// The tile-map page's camera, and what moves on it.

import { TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { sitesOf } from '../../examples/playground/src/tilemap/view/sides'
import { centreOf, download, expectFact, expectLink, expectText, useSite } from './pages'
import { finger, PHONES } from './pointers'
import { PHONE } from './site'
import { mapOf, pictureOf, START, spotOf, tool } from './tilemap-page'

const open = useSite()

/** The words for the tile that is under the mouse at a place of the window. */
async function tileUnder(page, x, y) {
  await page.mouse.move(x, y)
  return /^\(.*?\)/.exec(await page.textContent('#status'))[0]
}

test('dragging pans, and the wheel zooms about the pointer', async () => {
  const page = await open('tilemap.html', START)
  const fitted = await pictureOf(page)
  const [x, y] = await spotOf(page, mapOf(START), { x: 2, y: 2 })
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + 90, y + 20, { steps: 3 })
  await page.mouse.up()
  expect(await tileUnder(page, x, y)).not.toBe('(2, 2)')
  expect(await tileUnder(page, x + 90, y + 20)).toBe('(2, 2)')

  const panned = await pictureOf(page)
  await page.mouse.wheel(0, -300)
  await expect.poll(() => pictureOf(page)).not.toBe(panned)
  expect(await tileUnder(page, x + 91, y + 20)).toBe('(2, 2)')
  await page.click('#fit')
  expect(await pictureOf(page)).toBe(fitted)
})

test('a very large picture slides under the mouse, and is drawn again when it rests', async () => {
  const page = await open('tilemap.html', { seed: 'long', moves: 'nesw'.repeat(100) })
  await expectFact(page, 'Wave').toBe('401')
  const [x, y] = (await centreOf(page, '#land')).map((at) => Math.round(at) + 3)
  const held = await tileUnder(page, x, y)
  await page.mouse.down()
  await page.mouse.move(x + 200, y + 100, { steps: 3 })
  await page.mouse.up()
  expect(await tileUnder(page, x + 200, y + 100)).toBe(held)
  const cornerIsDrawn = () =>
    page.$eval('#land', (canvas) => canvas.getContext('2d').getImageData(5, 5, 1, 1).data[3] > 0)
  await expect.poll(cornerIsDrawn).toBe(true)
})

test('a tap names a tile; a swipe pans and two fingers zoom, and neither builds', async () => {
  const page = await open('tilemap.html', START, PHONE)
  const { tap, swipe, pinch } = finger(page)
  await tap(await spotOf(page, mapOf(START), { x: 2, y: 2 }))
  await expectText(page, '#status').toContain('(2, 2): base, elevation')
  await tap(tool('build tower'))
  for (const gesture of [() => swipe('#land', 40, 20), () => pinch('#land', 40, 120)]) {
    const before = await pictureOf(page)
    await gesture()
    expect(await pictureOf(page)).not.toBe(before)
  }
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
  await expectLink(page, 'moves').toBe(START.moves)
})

test.each(PHONES)('on $name every arrow of a wide chunk map is in view', async ({ device }) => {
  const page = await open(
    'tilemap.html',
    { seed: 'green-vale', preset: 'chunks', moves: 'a'.repeat(24) },
    device,
  )
  const map = TileMap.fromJSON((await download(page, '#save')).text)
  const [leftmost] = sitesOf(map).sort((a, b) => a.arrow.x - a.arrow.y - (b.arrow.x - b.arrow.y))
  await finger(page).tap(await spotOf(page, map, leftmost.arrow))
  await expectText(page, '#confirm').toBe(`Expand ${leftmost.opening.side}`)
  await expectText(page, '#status').toContain('Preview: wave 25 will add a chunk')
})

test('enemies walk until they are paused', async () => {
  const page = await open('tilemap.html', START)
  const before = await pictureOf(page, '#life')
  await page.click('#pause')
  await expect.poll(() => pictureOf(page, '#life')).not.toBe(before)
  await page.click('#pause')
  expect(await pictureOf(page, '#life')).toBe(await pictureOf(page, '#life'))
})

import { readFileSync } from 'node:fs'
import { buildSpots, DIRECTIONS, PRESETS, TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { centreOf, expectFact, expectText, linkOf, tabTo, useSite } from './pages'
import { PHONE } from './site'

const open = useSite()
const START = { seed: 'tiles', moves: 'neswnesw' }

function mapOf({ seed, moves }, options?) {
  const map = new TileMap(seed, options)
  for (const letter of moves) map.expand(DIRECTIONS['nesw'.indexOf(letter)])
  return map
}

/** The whole state of the page's map, as the file that it saves. */
async function savedBy(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')])
  return JSON.parse(readFileSync(await download.path(), 'utf8'))
}

/** What a canvas shows in the next frame. */
const pictureOf = (page, selector) =>
  page.$eval(selector, async (canvas) => {
    await new Promise(requestAnimationFrame)
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    return new Uint8Array(await crypto.subtle.digest('SHA-1', data)).join()
  })

/** Just off the very centre, which can be an edge of two tiles, where rounding would decide. */
async function middleOfMap(page) {
  const [x, y] = await centreOf(page, '#land')
  return [x + 3, y + 1]
}

/** The tile that the page names when the pointer is at a place of the screen. */
async function tileUnder(page, x, y) {
  await page.mouse.move(x, y)
  const [, tileX, tileY] = /^\((-?\d+), (-?\d+)\)/.exec(await page.textContent('#status'))
  return { x: Number(tileX), y: Number(tileY) }
}

const upload = (page, text) =>
  page.setInputFiles('#file', {
    name: 'run.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  })

test('hovering a side previews it and changes nothing; a click expands it', async () => {
  const map = mapOf(START)
  const page = await open('tilemap.html', START)
  await expectFact(page, 'Wave').toBe('9')
  const plain = await pictureOf(page, '#land')

  await page.hover('#west')
  await expectText(page, '#status').toContain(`west: ${map.preview('west').added.length} new tiles`)
  expect(await pictureOf(page, '#land')).not.toBe(plain)
  expect(await savedBy(page)).toEqual(map.toJSON())
  expect(await pictureOf(page, '#land')).toBe(plain)

  await page.click('#west')
  map.expand('west')
  expect(await savedBy(page)).toEqual(map.toJSON())

  // From the middle of the map towards the lower right lies the strip beside its eastern side.
  let [x, y] = await middleOfMap(page)
  for (let steps = 0; steps < 20 && !(await page.isVisible('.over-side')); steps++) {
    x += 24
    y += 12
    await page.mouse.move(x, y)
  }
  await expectText(page, '#status').toContain('To the east')
  await page.mouse.click(x, y)
  map.expand('east')
  expect(await savedBy(page)).toEqual(map.toJSON())
})

test('dragging pans, and the wheel zooms about the pointer', async () => {
  const page = await open('tilemap.html', START)
  const fitted = await pictureOf(page, '#land')
  const [x, y] = await middleOfMap(page)
  const held = await tileUnder(page, x, y)
  await page.mouse.down()
  await page.mouse.move(x + 90, y + 20, { steps: 3 })
  await page.mouse.up()
  expect(await tileUnder(page, x, y)).not.toEqual(held)
  expect(await tileUnder(page, x + 90, y + 20)).toEqual(held)

  const panned = await pictureOf(page, '#land')
  await page.mouse.wheel(0, -300)
  await expect.poll(() => pictureOf(page, '#land')).not.toBe(panned)
  expect(await tileUnder(page, x + 90, y + 20)).toEqual(held)
  await page.click('#fit')
  expect(await pictureOf(page, '#land')).toBe(fitted)
})

test('a keyboard builds, is refused, demolishes and expands, and the link replays it', async () => {
  const map = mapOf(START)
  const [spot] = buildSpots(map, 'tower')
  const page = await open('tilemap.html', START)
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key)
  }
  const use = async (selector) => {
    await tabTo(page, selector)
    await press('Enter')
  }
  await use('#tools > button:first-child')
  await use('#land')
  await expectText(page, '#status').toContain(map.checkBuild('tower', 2, 2).message)
  await press(spot.x < 2 ? 'ArrowLeft' : 'ArrowRight', Math.abs(spot.x - 2))
  await press(spot.y < 2 ? 'ArrowUp' : 'ArrowDown', Math.abs(spot.y - 2))
  await press('Enter')
  map.build('tower', spot.x, spot.y)
  await expectText(page, '#tools').toContain('1 of 15 slots')

  await use('#tools .row button:last-child')
  await use('#land')
  await expectText(page, '#tools').toContain('0 of 15 slots')
  await page.reload()
  await use('#undo')
  await use('#south')
  map.expand('south')
  await page.reload()
  expect(await savedBy(page)).toEqual(map.toJSON())
})

test('enemies walk until they are paused', async () => {
  const page = await open('tilemap.html', START)
  const before = await pictureOf(page, '#life')
  await page.click('#pause')
  await expect.poll(() => pictureOf(page, '#life')).not.toBe(before)
  await page.click('#pause')
  expect(await pictureOf(page, '#life')).toBe(await pictureOf(page, '#life'))
})

test('another seed or preset grows the same sides on other land', async () => {
  const page = await open('tilemap.html', START)
  await page.fill('#seed', 'other')
  await page.selectOption('#preset', 'classic')
  await page.click('#advance')
  const moves = `${START.moves}neswneswne`
  expect(await savedBy(page)).toEqual(mapOf({ seed: 'other', moves }, PRESETS.classic).toJSON())
})

test("a save with a game's own kinds loads, goes on, and survives a reload", async () => {
  const options = {
    features: { well: { initial: [1, 1] } },
    buildings: { '<b>': { slot: 'tower' } },
  }
  const map = mapOf({ seed: 'own', moves: 'wwn' }, options)
  const page = await open('tilemap.html', START)
  await upload(page, `\uFEFF${JSON.stringify(map, null, '\t').replaceAll('\n', '\r\n')}`)
  await expectText(page, '#tools').toContain('<b>')
  await page.click('#east')
  map.expand('east')
  await page.reload()
  expect(await savedBy(page)).toEqual(map.toJSON())

  await upload(page, JSON.stringify({ ...map.toJSON(), version: 2 }))
  await expectText(page, '#notices').toContain('version 2 is newer')
  await upload(page, ' '.repeat(600_000))
  await expectText(page, '#notices').toContain('past the 500 kB')
  expect(await savedBy(page)).toEqual(map.toJSON())
})

test('a long list of moves replays to the same map, and a vast one can be given up', async () => {
  const long = { seed: 'long', moves: 'nesw'.repeat(100) }
  const page = await open('tilemap.html', long)
  await expectFact(page, 'Wave').toBe('401')
  expect(await savedBy(page)).toEqual(mapOf(long).toJSON())

  // So large a picture slides under the pointer, and is drawn again when the camera rests.
  const [x, y] = await middleOfMap(page)
  const cornerIsDrawn = () =>
    page.$eval('#land', (canvas) => canvas.getContext('2d').getImageData(5, 5, 1, 1).data[3] > 0)
  const held = await tileUnder(page, x, y)
  await page.mouse.down()
  await page.mouse.move(x + 200, y + 100, { steps: 3 })
  await page.mouse.up()
  expect(await tileUnder(page, x + 200, y + 100)).toEqual(held)
  await expect.poll(cornerIsDrawn).toBe(true)

  await page.goto(page.url() + 'nesw'.repeat(10_000))
  await page.waitForSelector('#replaying')
  await page.click('#restart')
  await expectFact(page, 'Wave').toBe('1')
  expect(await page.textContent('#notices')).toBe('')
  expect(linkOf(page).get('moves')).toBe('')
})

test('on a phone a tap names a tile or expands a side, and two fingers zoom', async () => {
  const page = await open('tilemap.html', START, PHONE)
  await page.tap('#north')
  await expectFact(page, 'Wave').toBe('10')
  await page.tap('#land')
  await expectText(page, '#status').toContain('elevation')

  const before = await pictureOf(page, '#land')
  const [x, y] = await middleOfMap(page)
  const screen = await page.context().newCDPSession(page)
  const touch = (type, ...offsets) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset) => ({ x: x + offset, y })),
    })
  await touch('touchStart', -20, 20)
  await touch('touchMove', -60, 60)
  await touch('touchEnd')
  expect(await pictureOf(page, '#land')).not.toBe(before)
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
})

// The tile-map page with a typed level, a map from Tiled, and chunks.
import { readFileSync } from 'node:fs'
import { PRESETS, TileMap, tileMapToText } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { sitesOf } from '../../examples/playground/src/tilemap/view/sides'
import {
  download,
  editorText,
  expectFact,
  expectLink,
  expectMarks,
  expectText,
  isOnScreen,
  linkOf,
  paste,
  upload,
  useSite,
} from './pages'
import { DEVICES } from './pointers'
import { expectSaved, START, spotOf, tool } from './tilemap-page'

const open = useSite()
const LEVEL = '@ # = # B\n. p w . .\n_ . w ~ .'
const SAMPLE = readFileSync('examples/playground/public/sample-map.tmj')
const tiledMap = (width, height, data) =>
  JSON.stringify({
    width,
    height,
    tilewidth: 32,
    tileheight: 32,
    layers: [{ type: 'tilelayer', name: 'Street', data }],
  })
const savedMap = async (page) => TileMap.fromJSON((await download(page, '#save')).text)

describe.each(DEVICES)('on $name', ({ device, pointer }) => {
  test('a typed level is played, its error is marked, and typing it back keeps the run', async () => {
    const page = await open('tilemap.html', START, device)
    const { tap } = pointer(page)
    await page.selectOption('#preset', 'level')
    await paste(page, '#level', LEVEL)
    await expectFact(page, 'Size').toBe('5 × 3')
    const map = await savedMap(page)
    expect(tileMapToText(map)).toBe(LEVEL)
    expect(await page.isVisible('#north')).toBe(false)

    await tap(tool('build tower'))
    await tap(await spotOf(page, map, { x: 4, y: 2 }))
    await expectText(page, '#note').toContain('pad')
    await tap(await spotOf(page, map, { x: 1, y: 1 }))
    await tap('#end-wave')
    await expectLink(page, 'moves').toBe('b0_1_1z')
    await page.reload()
    map.build('tower', 1, 1)
    map.endWave()
    await expectSaved(page, map)

    await paste(page, '#level', `\n  ${LEVEL.replace('~', '?')}`)
    await expectMarks(page, '#level').toEqual(['?'])
    await expectText(page, '#level-problems').toContain('use one from the list below')
    await expectLink(page, 'level').toBe(LEVEL)
    await paste(page, '#level', LEVEL.replace('~', '.'))
    await expectLink(page, 'moves').toBe('')
    await paste(page, '#level', LEVEL)
    await expectLink(page, 'moves').toBe('b0_1_1z')
  })

  test('a Tiled map becomes a level, and its form follows Undo and never replaces an edit', async () => {
    const page = await open('tilemap.html', START, device)
    const { tap } = pointer(page)
    const expectRow = () =>
      expect.poll(async () => (await editorText(page, '#level')).split('\n')[5])
    await page.locator('#tiled').scrollIntoViewIfNeeded()
    await upload(page, '#tiled', 'tiles.tmj', `\uFEFF${tiledMap(3, 2, [1, 2, 7, 7, 7, 7])}`)
    await expectText(page, '#note').toContain('give the x and y of the base tile')
    expect(await isOnScreen(page, '#note')).toBe(true)
    expect(await page.inputValue('#tiled-blocked')).toBe('')
    await page.fill('#tiled-road-tiles', '5-6')
    await expectText(page, '#status').toContain('The base is a guess: x 2, y 0.')
    await page.selectOption('#tiled-water', 'Street')
    await page.fill('#tiled-water-tiles', '0')
    await page.selectOption('#tiled-pad', 'Street')
    await page.fill('#tiled-pad-tiles', '1')
    await page.fill('#tiled-x', '0')
    await page.fill('#tiled-y', '1')
    await expectLink(page, 'level').toBe('w p @\nB # #')

    await upload(page, '#tiled', 'sample.tmj', SAMPLE)
    await expectFact(page, 'Size').toBe('14 × 10')
    await expectRow().toBe('. . . # # # = = # # # . . .')
    const water = await page.inputValue('#tiled-water')
    await page.selectOption('#tiled-water', '')
    await expectRow().toBe('. . . # # # # # # # # . . .')
    await paste(page, '#level', '@ # ? B')
    await expectMarks(page, '#level').toEqual(['?'])
    expect(await page.isEnabled('#tiled-water')).toBe(false)
    await tap('#undo')
    await expect.poll(() => page.isEnabled('#tiled-water')).toBe(true)
    await tap('#undo')
    await expect.poll(() => page.inputValue('#tiled-water')).toBe(water)
    await page.selectOption('#preset', 'fronts')
    expect(await page.isVisible('#tiled-form')).toBe(false)
  })

  test('under chunks an arrow reveals its chunk, and steers the road', async () => {
    const map = new TileMap('meadow', PRESETS.chunks)
    const page = await open('tilemap.html', { seed: 'meadow', preset: 'chunks' }, device)
    const { tap } = pointer(page)
    await expectText(page, '#status').toContain('Pick an arrow')
    expect(await page.isEnabled('#south')).toBe(false)
    for (const side of ['east', 'south']) {
      const { arrow, opening } = sitesOf(map).find(({ opening }) => opening.side === side)
      await tap(await spotOf(page, map, arrow))
      if (device.hasTouch) await tap('#confirm')
      map.expand(side, { pathId: opening.pathId })
      await expectFact(page, 'Wave').toBe(String(map.wave))
    }
    await expectSaved(page, map)
  })
})

test.each(['chunks', 'level', 'growing-level'])(
  '+10 waves and a new seed play only legal moves under %s',
  async (preset) => {
    const page = await open('tilemap.html', { preset, moves: 'a'.repeat(30) })
    await expectFact(page, 'Wave').toBe('31')
    await page.waitForSelector('#replaying', { state: 'hidden' })
    await page.click('#advance')
    await expectFact(page, 'Wave').toBe('41')
    await page.click('#roll')
    await expectFact(page, 'Wave').toBe(preset === 'chunks' ? '41' : '1')
    expect(await page.textContent('#note')).toBe('')
  },
)

test("a link's bad level goes to the Level box, and a bad Tiled file is refused", async () => {
  const page = await open('tilemap.html', { preset: 'level', level: '@ # #' })
  await expectText(page, '#note').toContain("The link's level has an error")
  await expectText(page, '#level-problems').toContain('base')
  await upload(page, '#tiled', 'map.tmx', '<?xml version="1.0"?><map/>')
  await expectText(page, '#note').toContain("map.tmx is not a map in Tiled's JSON format")
  await upload(page, '#tiled', 'vast.tmj', tiledMap(240, 240, new Array(240 * 240).fill(0)))
  await expectText(page, '#note').toContain('240 by 240 tiles. This page takes up to 50,000 tiles')
  expect(await editorText(page, '#level')).toBe('@ # #')

  await upload(page, '#tiled', 'sample.tmj', SAMPLE)
  await expectText(page, '#note').toContain('Your unfinished text was replaced')
  const level = linkOf(page).get('level')
  await page.focus('#tiled-pad')
  for (let keys = 0; keys < 3; keys++) await page.keyboard.press('ArrowUp')
  await expectLink(page, 'level').not.toBe(level)
  await page.locator('#keys').scrollIntoViewIfNeeded()
  expect(await isOnScreen(page, '#land')).toBe(true)
  await page.click('#undo')
  await expectLink(page, 'level').toBe(level)
})

test('a level is read and drawn after the typing, and not at each key', async () => {
  const page = await open('tilemap.html', { preset: 'level', level: '@ # B' })
  await page.focus('#level .cm-content')
  await page.keyboard.press('End')
  // From within the page, so that a busy machine cannot make a pause between the keys.
  const sizes = await page.evaluate(async () => {
    const seen = []
    for (const sign of '...') {
      document.execCommand('insertText', false, sign)
      await Promise.resolve()
      seen.push(document.querySelectorAll('#facts dd')[1].textContent)
    }
    return seen
  })
  expect(sizes).toEqual(['3 × 1', '3 × 1', '3 × 1'])
  await expectFact(page, 'Size').toBe('6 × 1')
})

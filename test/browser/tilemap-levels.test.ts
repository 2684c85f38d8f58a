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
  paste,
  upload,
  useSite,
} from './pages'
import { DEVICES } from './pointers'
import { expectSaved, START, spotOf, tool } from './tilemap-page'

const open = useSite()
const LEVEL = '@ # = # B\n. p w . .\n_ . w ~ .'
const savedMap = async (page) => TileMap.fromJSON((await download(page, '#save')).text)

describe.each(DEVICES)('on $name', ({ device, pointer }) => {
  test('a typed level is played: towers go on its pads, and waves end without growth', async () => {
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

test("a level's fault is marked at its sign, and typing the level back keeps the run", async () => {
  const page = await open('tilemap.html', { preset: 'level', level: LEVEL, moves: 'b0_1_1' })
  await paste(page, '#level', `\n  ${LEVEL.replace('~', '?')}`)
  await expectMarks(page, '#level').toEqual(['?'])
  await expectLink(page, 'level').toBe(LEVEL)
  await paste(page, '#level', LEVEL.replace('~', '.'))
  await expectLink(page, 'moves').toBe('')
  await paste(page, '#level', LEVEL)
  await expectLink(page, 'moves').toBe('b0_1_1')

  await open('tilemap.html', { preset: 'level', level: '@ # #' })
  await expectText(page, '#note').toContain("The link's level has a fault")
  await expectText(page, '#level-problems').toContain('base')
  expect(await editorText(page, '#level')).toBe('@ # #')
})

test('a map from Tiled becomes a level, by the layers that the player picks', async () => {
  const page = await open('tilemap.html', START)
  await upload(page, '#tiled', 'map.tmx', '<?xml version="1.0"?><map/>')
  await expectText(page, '#note').toContain("map.tmx is not a map in Tiled's JSON format")

  await upload(
    page,
    '#tiled',
    'sample.tmj',
    readFileSync('examples/playground/public/sample-map.tmj'),
  )
  await expectFact(page, 'Size').toBe('14 × 10')
  await expectFact(page, 'Paths').toBe('2')
  const row = async (y) => (await editorText(page, '#level')).split('\n')[y]
  expect([await row(4), await row(5)]).toEqual([
    '. . . # p . w w p . # p . .',
    '. . . # # # = = # # # . . .',
  ])
  await page.selectOption('#tiled-water', '')
  await expect.poll(() => row(5)).toBe('. . . # # # # # # # # . . .')

  const layers = [{ type: 'tilelayer', name: 'Path', data: [0, 0, 7, 7, 7, 7] }]
  const tiles = { width: 3, height: 2, tilewidth: 32, tileheight: 32, layers }
  await upload(page, '#tiled', 'tiles.tmj', `\uFEFF${JSON.stringify(tiles)}`)
  await expectText(page, '#tiled-problem').toContain('base')
  await page.fill('#tiled-x', '0')
  await page.fill('#tiled-y', '1')
  await expectLink(page, 'level').toBe('. . @\nB # #')
})

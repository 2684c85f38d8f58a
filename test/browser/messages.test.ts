// What a page says is so.
import { sampleRunMaps } from 'rulesmith/runmap'
import { DIRECTIONS } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { at, expectFen, STACKED, squares } from './cotulenh-page'
import { editorText, expectLink, expectText, paste, upload, useSite } from './pages'
import { DEVICES } from './pointers'
import { expectCharts } from './run-map-page'
import { expectSaved, mapOf, START, spotOf, tool } from './tilemap-page'

const open = useSite()
const FORKED = { seed: 'tiles', moves: 'nesw'.repeat(7) }

describe.each(DEVICES)('on $name', ({ device, pointer }) => {
  test('no fork and no lit tile is invited where there is none', async () => {
    const start = { ...START, moves: 'n' }
    const map = mapOf(start)
    const page = await open('tilemap.html', start, device)
    const { tap } = pointer(page)
    await tap(tool('road'))
    await expectText(page, '#status').toContain('No new path is allowed in this wave')
    await tap(await spotOf(page, map, map.base))
    await expectText(page, '#note').toContain('No new path is allowed in this wave')
    await tap(tool('build research_lab'))
    await expectText(page, '#status').toContain('No tile can take a research lab now')

    await open('tilemap.html', { ...START, moves: 'nesw'.repeat(8) }, device)
    await tap(tool('road'))
    await expectText(page, '#status').toContain('To fork, pick a tile')
  })

  test('an old refusal goes when the next drag begins', async () => {
    const page = await open('cotulenh.html', { fen: STACKED }, device)
    const hand = pointer(page)
    await hand.carry(at('g1'), at('a1'))
    await hand.release()
    await expectText(page, '#note').toContain('cannot stand on a1')
    await hand.carry(at('g1'), at('g2'))
    await expectText(page, '#status').toContain('g2 would hold')
    expect(await page.textContent('#note')).toBe('')
    await hand.release()
  })
})

test('a piece that no square can take does not ask for a lit one', async () => {
  const page = await open('cotulenh.html')
  await page.click('[data-piece="rc"]')
  expect(await squares(page, '.legal')).toEqual([])
  await expectText(page, '#status').toBe('Holding the red commander, but no square can take it.')
})

test('+10 waves grows the chosen path', async () => {
  const map = mapOf(FORKED)
  const { id } = map.paths[1]
  const page = await open('tilemap.html', FORKED)
  await page.selectOption('#grow', id)
  await page.click('#advance')
  for (let waves = 0; waves < 10; waves++) map.expand(DIRECTIONS[waves % 4], { grow: [id] })
  await page.waitForSelector('#replaying', { state: 'hidden' })
  await expectSaved(page, map)
})

test('a chosen path that has no room is said not to grow', async () => {
  const map = mapOf(FORKED)
  const { id } = map.paths[0]
  const isStuck = (side) => !map.preview(side, { grow: [id] }).paths.some((path) => path.id === id)
  while (!isStuck('south') && map.wave < 200) map.expand('south', { grow: [id] })
  expect(isStuck('south')).toBe(true)
  const page = await open('tilemap.html')
  await upload(page, '#load', 'run.json', JSON.stringify(map))
  await expectText(page, '#status').toContain('Loaded')
  await page.selectOption('#grow', id)
  await page.hover('#south')
  await expectText(page, '#status').toContain('Path 1 has no room to grow')
})

test('a chart accounts for the difference between a share and its target', async () => {
  const options = { types: { shop: { share: 0.1 } }, fixedRows: { 7: 'shop' } }
  const { share, aim } = sampleRunMaps(options, { seeds: 200 }).types.shop
  const [all, placed] = [share, aim.reached].map((part) => Math.round(part * 100))
  const page = await open('', { options: JSON.stringify(options) })
  await expectCharts(page)
  await expectText(page, '.card:has(h3:has-text("shop")) > p').toContain(
    `That ${all}% is ${all - placed}% in fixed rows and ${placed}% elsewhere.`,
  )
})

test('a FEN loses its wrapping, whether pasted or in a link, and typing is left alone', async () => {
  const page = await open('cotulenh.html', { fen: `[FEN "${STACKED}"]` })
  await expectFen(page, STACKED)
  const blue = STACKED.replace(' r ', ' b ')
  await paste(page, '#fen', `Try https://example.org/?fen=${encodeURIComponent(blue)}`)
  await expectFen(page, blue)

  await page.keyboard.press('ControlOrMeta+End')
  for (const _ of ' b - - 0 1') await page.keyboard.press('Backspace')
  await expectLink(page, 'fen').toBe(STACKED)
  expect(await editorText(page, '#fen')).toBe(STACKED.split(' ')[0])
})

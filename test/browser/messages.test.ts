// What a page says is so.
import { generateRunMap } from 'rulesmith/runmap'
import { DIRECTIONS } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { at, expectFen, STACKED, squares } from './cotulenh-page'
import { editorText, expectLink, expectText, paste, upload, useSite } from './pages'
import { DEVICES } from './pointers'
import { expectCharts } from './run-map-page'
import { expectSaved, mapOf, START, spotOf, tool } from './tilemap-page'

const open = useSite()
const FORKED = { seed: 'tiles', moves: 'nesw'.repeat(7) }

/** A map whose first path has no room to grow to the south. */
const STUCK = mapOf(FORKED)
const FIRST = { grow: [STUCK.paths[0].id] }
while (
  STUCK.wave < 200 &&
  STUCK.preview('south', FIRST).paths.some(({ id }) => id === FIRST.grow[0])
) {
  STUCK.expand('south', FIRST)
}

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
    await expectText(page, '#status').toContain(
      'You cannot build a research lab anywhere now: it needs a free tile next to an occult shrine',
    )

    await open('tilemap.html', { ...START, moves: 'nesw'.repeat(8) }, device)
    await tap(tool('road'))
    await expectText(page, '#status').toContain('To fork, pick a tile')
    await page.selectOption('#preset', 'level')
    await paste(page, '#level', '@ # # B')
    await expectText(page, '#status').toContain('No portal has a free tile next to it.')
  })

  test('an old refusal goes when the next drag begins', async () => {
    const page = await open('cotulenh.html', { fen: STACKED }, device)
    const hand = pointer(page)
    await hand.carry(at('g1'), at('a1'))
    await hand.release()
    await expectText(page, '#note').toContain('cannot stand on a1')
    await hand.carry(at('g1'), at('g2'))
    await expectText(page, '#status').toContain('g2 would have')
    expect(await page.textContent('#note')).toBe('')
    await hand.release()

    await hand.tap('[data-piece="rc"]')
    await expectText(page, '#status').toBe('Holding the red commander, but it has no legal square.')
    expect(await squares(page, '.legal')).toEqual([])
    await paste(page, '#fen', `6c4/${'11/'.repeat(10)}6C4 r - - 0 1`)
    await expectText(page, '#status').toMatch(/^(Not ready for play|Check)/)
  })

  test('+10 waves grows the chosen path, and one that has no room is said not to grow', async () => {
    const map = mapOf(FORKED)
    const { id } = map.paths[1]
    const page = await open('tilemap.html', FORKED, device)
    await page.selectOption('#grow', id)
    await pointer(page).tap('#advance')
    for (let waves = 0; waves < 10; waves++) map.expand(DIRECTIONS[waves % 4], { grow: [id] })
    await page.waitForSelector('#replaying', { state: 'hidden' })
    await expectSaved(page, map)

    await upload(page, '#load', 'run.json', JSON.stringify(STUCK))
    await expectText(page, '#status').toContain('Loaded')
    await page.selectOption('#grow', STUCK.paths[0].id)
    await (device.hasTouch ? pointer(page).tap('#south') : page.hover('#south'))
    await expectText(page, '#status').toContain('Path 1 has no room to grow')
  })

  test('a FEN loses its wrapping, whether pasted or in a link, and typing is left alone', async () => {
    const page = await open('cotulenh.html', { fen: `[FEN "${STACKED}"]` }, device)
    await expectFen(page, STACKED)
    const blue = STACKED.replace(' r ', ' b ')
    await paste(page, '#fen', `Try https://example.org/?fen=${encodeURIComponent(blue)}`)
    await expectFen(page, blue)

    await page.keyboard.press('ControlOrMeta+End')
    for (const _ of ' b - - 0 1') await page.keyboard.press('Backspace')
    await expectLink(page, 'fen').toBe(STACKED)
    expect(await editorText(page, '#fen')).toBe(STACKED.split(' ')[0])
  })
})

test('a chart accounts for the difference between a share and its target', async () => {
  const options = { types: { shop: { share: 0.1 } }, fixedRows: { 7: 'shop' } }
  const locations = Array.from(
    { length: 200 },
    (_, seed) => generateRunMap(seed, options).locations,
  ).flat()
  const shops = locations.filter(({ type }) => type === 'shop')
  const page = await open('', { options: JSON.stringify(options) })
  await expectCharts(page)
  const sentence = await page.textContent('.card:has(h3:has-text("shop")) > p')
  const [, all, fixed, elsewhere] = /That (\d+)% is (\d+)% in fixed rows and (\d+)% elsewhere/
    .exec(sentence)
    .map(Number)
  const percentOf = ({ length }) => (100 * length) / locations.length
  expect(fixed + elsewhere).toBe(all)
  // The page rounds two numbers, so their difference may be off by one.
  expect(Math.abs(fixed - percentOf(shops.filter(({ row }) => row === 7)))).toBeLessThan(1)
  expect(all).toBe(Math.round(percentOf(shops)))
})

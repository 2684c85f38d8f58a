// Nothing that the player has made is lost on the way to something else.
import { Board, START_FEN } from 'rulesmith/cotulenh'
import { generateRunMap, PRESETS } from 'rulesmith/runmap'
import { buildSpots } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { at, expectBoard, expectFen, STACKED } from './cotulenh-page'
import { centreOf, editorText, expectFact, expectLink, expectText, paste, useSite } from './pages'
import { DEVICES } from './pointers'
import { expectMap } from './run-map-page'
import { mapOf, START } from './tilemap-page'

const open = useSite()

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key)
}

describe.each(DEVICES)('on $name', ({ device, pointer }) => {
  test('an option that is typed back brings back the route and the stopped sample', async () => {
    const link = { seed: 'one', options: '{"rows":12}', route: '0', seeds: 200_000 }
    const page = await open('', link, device)
    await expectText(page, '#sampled').toMatch(/^Trying: [1-9]/)
    await pointer(page).tap('#stop')
    await expectText(page, '#sampled').toContain('Stopped')
    const stopped = await page.textContent('#sample')

    await page.focus('#options .cm-content')
    await press(page, 'ControlOrMeta+End ArrowLeft Backspace')
    await expectText(page, '#status').toContain('No map')
    await press(page, '3')
    await expectFact(page, 'Steps').toBe('0 of 13')
    await press(page, 'Backspace 2')
    await expectFact(page, 'Steps').toBe('1 of 12')
    await expectText(page, '#sample').toBe(stopped)

    await page.selectOption('#preset', 'fair')
    await expectFact(page, 'Steps').toBe('0 of 15')
    await page.selectOption('#preset', 'own')
    await expectFact(page, 'Steps').toBe('1 of 12')
  })

  test('a seed or a preset that is changed and changed back keeps the route or the buildings', async () => {
    const [{ x, y }] = buildSpots(mapOf(START), 'tower')
    const moves = `${START.moves}b0_${x}_${y}`
    for (const [file, link, work] of [
      ['', { seed: 'one', route: '0' }, 'route'],
      ['tilemap.html', { ...START, moves }, 'moves'],
    ]) {
      const page = await open(file, link, device)
      const typeSeed = async (seed) => {
        await page.fill('#seed', seed)
        await page.locator('#seed').blur()
      }
      const pick = (preset) => page.selectOption('#preset', preset)
      for (const [change, there, back] of [
        [typeSeed, 'other', link.seed],
        [pick, file ? 'level' : 'fair', 'default'],
      ]) {
        await change(there)
        await expectLink(page, work).not.toBe(link[work])
        await change(back)
        await expectLink(page, work).toBe(link[work])
      }
    }
  })

  test('a piece that just misses a square is never removed', async () => {
    const page = await open('cotulenh.html', {}, device)
    const hand = pointer(page)
    const [k, row] = await centreOf(page, at('k4'))
    const { width: side } = await page.locator(at('k4')).boundingBox()
    for (const miss of [
      await centreOf(page, '#board th:text-is("f")'),
      await centreOf(page, '#board th:text-is("4")'),
      [k + 0.95 * side, row],
    ]) {
      await hand.carry(at('f4'), miss)
      await hand.release()
      await expectText(page, '#status').toBe('That is not a square, so nothing has changed.')
      await expectFen(page, START_FEN)
    }
    const { x, y, width } = await page.locator(at('f5')).boundingBox()
    await hand.carry(at('f4'), [x + width / 2, y - 0.01])
    await hand.release()
    await expectText(page, '#status').toMatch(/^Now on f[56]: red tank/)
  })

  test('a damaged FEN is replaced only with a word, and Undo brings it back', async () => {
    const damaged = STACKED.replace('(NT)', '(NT')
    const page = await open('cotulenh.html', { fen: damaged }, device)
    await expectText(page, '#note').toContain("The link's FEN cannot be read")
    const { tap } = pointer(page)
    await tap(at('f4'))
    await tap(at('f5'))
    await expectText(page, '#note').toBe('Your unfinished text was replaced. Undo brings it back.')
    await tap('#undo')
    await expect.poll(() => editorText(page, '#fen')).toBe(damaged)
    await paste(page, '#fen', STACKED)
    await expectBoard(page, Board.fromFen(STACKED))
    expect(await page.textContent('#note')).toBe('')

    await paste(page, '#fen', damaged)
    await page.evaluate(() => {
      location.hash = 'seed=other'
    })
    await expectText(page, '#note').toContain('Your unfinished text was replaced')
  })
})

test("arrow keys on the preset list are one step, and lead back to the player's own options", async () => {
  const options = '{"rows":12}'
  const page = await open('', { seed: 'one', options, route: '0' })
  await expectText(page, '#preset :checked').toBe('Your own options')
  await page.focus('#preset')
  await press(page, 'ArrowDown ArrowDown ArrowUp ArrowUp')
  await expectFact(page, 'Steps').toBe('1 of 12')
  expect(await page.isEnabled('#undo')).toBe(false)

  await press(page, 'ArrowDown ArrowDown ArrowDown')
  await expectMap(page, generateRunMap('one', PRESETS.fair))
  await page.click('#undo')
  await expectLink(page, 'options').toBe(options)
  await expectFact(page, 'Steps').toBe('1 of 12')
})

test('keys that change a seed or a preset and change it back leave no step', async () => {
  const [{ x, y }] = buildSpots(mapOf(START), 'tower')
  const moves = `${START.moves}b0_${x}_${y}`
  const page = await open('tilemap.html', { ...START, moves })
  for (const [control, there, back] of [
    ['#seed', 'End x', 'Backspace'],
    ['#preset', 'ArrowDown', 'ArrowUp'],
  ]) {
    await page.focus(control)
    await press(page, there)
    await expectLink(page, 'moves').not.toBe(moves)
    await press(page, back)
    await expectLink(page, 'moves').toBe(moves)
  }
  await page.click('#undo')
  await expectLink(page, 'moves').toBe(START.moves)
})

test('the focus goes to the square after Remove', async () => {
  const page = await open('cotulenh.html')
  await page.click(at('f4'))
  await page.press('[data-key="remove-t"]', 'Enter')
  expect(await page.getAttribute(':focus', 'aria-label')).toBe('f4, land')
})

test('the keyboard reaches walked locations, and goes back to them', async () => {
  const page = await open('', { seed: 'walk' })
  await page.focus('.place.open')
  await press(page, 'Enter Enter Enter')
  await expectFact(page, 'Steps').toBe('3 of 15')
  await press(page, 'Shift+Tab Shift+Tab Enter')
  await expectFact(page, 'Steps').toBe('2 of 15')
})

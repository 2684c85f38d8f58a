import { Board, START_FEN } from 'rulesmith/cotulenh'
import { describe, expect, test } from 'vitest'
import { at, expectBoard, expectFen, STACKED, squares } from './cotulenh-page'
import { centreOf, expectText, isOnScreen, layoutOf, tabTo, useSite } from './pages'
import { finger, mouse, POINTERS } from './pointers'
import { LAPTOP, PHONE } from './site'

const open = useSite()
const action = (name) => `[data-key="${name}"]`

describe.each(POINTERS)('by $name', ({ device, pointer }) => {
  async function start(fen = START_FEN) {
    const page = await open('cotulenh.html', { fen }, device)
    return { page, hand: pointer(page), board: Board.fromFen(fen) }
  }

  test('a drag lights the legal squares, and moves, adds or removes a piece', async () => {
    const { page, hand, board } = await start()
    await expectText(page, '#status').toContain(device.hasTouch ? 'touch and hold' : 'Drag a piece')
    await hand.carry(at('f4'), at('f6'))
    await expectText(page, '#status').toBe('f6 would have: red tank.')
    expect(await squares(page, '.legal')).toEqual(board.legalTargets('f4', { combine: true }))
    await hand.release()
    board.relocate('f4', 'f6')
    await expectBoard(page, board)
    expect(await squares(page, '.legal')).toEqual([])

    await hand.carry('[data-piece="bn"]', at('a7'))
    await hand.release()
    board.put({ type: 'n', color: 'b' }, 'a7')
    await expectBoard(page, board)

    await hand.carry(at('f6'), '#status')
    await hand.release()
    board.remove('f6')
    await expectBoard(page, board)
  })

  test('pieces stack by taps, and one of a stack is promoted, removed or moved', async () => {
    const { page, hand, board } = await start()
    for (const from of ['f4', 'e2']) {
      await hand.tap(at(from))
      await hand.tap(at('c4'))
      board.relocate(from, 'c4', { combine: true })
    }
    expect(await page.getAttribute(at('c4'), 'aria-label')).toBe(
      'c4, mixed, red navy carrying air force and tank',
    )
    for (const target of [...['hero-t', 'remove-f', 'move-t'].map(action), at('g7')]) {
      await hand.tap(target)
    }
    board.setHeroic('c4', true, { type: 't' })
    board.unstack('c4', 'f')
    board.relocate('c4', 'g7', { type: 't' })
    await expectBoard(page, board)
  })

  test('after Move on one piece of a stack, a drag or Delete takes only that piece', async () => {
    const { page, hand, board } = await start(STACKED)
    await hand.tap(at('c4'))
    await hand.tap(action('move-t'))
    await hand.carry(at('c4'), at('f5'))
    await hand.release()
    board.relocate('c4', 'f5', { type: 't' })
    await expectBoard(page, board)

    await hand.tap(at('c4'))
    await hand.tap(action('move-f'))
    await page.keyboard.press('Delete')
    board.unstack('c4', 'f')
    await expectBoard(page, board)

    await hand.tap(at('b2'))
    await hand.tap(action('move-t'))
    await hand.carry(at('b2'), '[data-piece="rc"]')
    await hand.release()
    board.unstack('b2', 't')
    await expectBoard(page, board)
  })

  test('no control moves as the state changes, and a double tap acts once', async () => {
    const { page, hand, board } = await start(STACKED)
    const layout = await layoutOf(page)
    await hand.tap(at('c4'))
    expect(await layoutOf(page)).toEqual(layout)
    await hand.doubleTap(action('remove-f'))
    board.unstack('c4', 'f')
    await expectBoard(page, board)
    await hand.doubleTap('#clear')
    await expectText(page, '#fen-problems').toContain('red has no commander')
    expect(await layoutOf(page)).toEqual(layout)
  })
})

test('a swipe that starts on a piece scrolls the page, even if that piece is held', async () => {
  const page = await open('cotulenh.html', {}, PHONE)
  const hand = finger(page)
  const scrolled = () => page.evaluate(() => scrollY)
  // A busy browser can drop the scroll of a swipe this short, so it is repeated until one shows.
  const expectScroll = async (square) => {
    const before = await scrolled()
    await expect.poll(() => hand.swipe(at(square), 0, -150).then(scrolled)).toBeGreaterThan(before)
  }
  await expectScroll('g3')
  await hand.tap(at('g1'))
  await expectText(page, '#status').toMatch(/^Holding/)
  await expectScroll('g1')
  await expectBoard(page, Board.fromFen(START_FEN))
})

test.each([
  ['a laptop', LAPTOP, mouse],
  ['a phone', PHONE, finger],
])('on %s a refusal shows beside what it is about, in words', async (_, device, pointer) => {
  const page = await open('cotulenh.html', { fen: STACKED }, device)
  const hand = pointer(page)
  const expectNote = async (target, text) => {
    await expectText(page, '#note').toBe(text)
    expect(await isOnScreen(page, '#note')).toBe(true)
    const [[, noteY], [, targetY]] = [await centreOf(page, '#note'), await centreOf(page, target)]
    expect(Math.abs(noteY - targetY)).toBeLessThan(70)
  }
  for (const part of ['#board', '#tray-r', '#tray-b'])
    expect(await isOnScreen(page, part)).toBe(true)

  await hand.carry(at('g1'), at('a1'))
  await hand.release()
  await expectNote(at('a1'), 'The commander cannot stand on a1: it needs land.')
  await hand.tap(at('b2'))
  await hand.tap(action('remove-n'))
  await expectNote(action('remove-n'), 'Left behind, the tank cannot stand on b2: it needs land.')
  await expectFen(page, STACKED)
})

test('Escape lets go, in a drag too, and the status line says so', async () => {
  const page = await open('cotulenh.html')
  const prompt = await page.textContent('#status')
  const hand = mouse(page)
  await hand.tap(at('f4'))
  await expectText(page, '#status').toMatch(/^Holding the red tank/)
  await page.keyboard.press('Escape')
  await expectText(page, '#status').toBe(prompt)

  await hand.carry(at('f4'), at('f6'))
  await page.keyboard.press('Escape')
  await hand.release()
  await expectText(page, '#status').toBe(prompt)
  expect(await page.locator('.legal, .ghost').count()).toBe(0)
  await expectBoard(page, Board.fromFen(START_FEN))
})

test('a keyboard moves and removes pieces, and its arrows follow a turned board', async () => {
  const board = Board.fromFen(START_FEN)
  const page = await open('cotulenh.html')
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
  }
  await tabTo(page, at('f6'))
  await press('ArrowDown ArrowDown Enter ArrowUp Enter ArrowRight Enter Escape Delete')
  board.relocate('f4', 'f5')
  board.remove('g5')
  await expectBoard(page, board)

  await page.click('#turn')
  await page.focus(at('f5'))
  await press('ArrowUp ArrowRight Delete')
  board.remove('e4')
  await expectFen(page, board.fen())
})

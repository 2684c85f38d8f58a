import { Board, randomSetup, START_FEN, validateFen } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { attributesOf, centreOf, expectText, linkOf, tabTo, useSite } from './pages'
import { PHONE } from './site'

const open = useSite()
const at = (square) => `[data-square="${square}"]`
const squares = (page, selector) => attributesOf(page, `.square${selector}`, 'data-square')

async function expectBoard(page, board) {
  await expect.poll(() => linkOf(page).get('fen')).toBe(board.fen())
  expect(await page.inputValue('#fen')).toBe(board.fen())
  expect(await squares(page, ':has(.piece)')).toEqual(board.pieces().map(({ square }) => square))
}

/** Picks up what is at `from` and holds it over `to`. */
async function carry(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)))
  await page.mouse.down()
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 })
}

test('the board has its terrain, its bridges and the start position', async () => {
  const page = await open('cotulenh.html')
  await expectBoard(page, Board.fromFen(START_FEN))
  expect(await squares(page, '.water')).toHaveLength(24)
  expect(await squares(page, '.mixed')).toHaveLength(16)
  expect(await squares(page, '.bridge')).toEqual(['f7', 'h7', 'f6', 'h6'])
})

test('a drag lights the legal squares, and a refusal says why and moves nothing', async () => {
  const board = Board.fromFen(START_FEN)
  const page = await open('cotulenh.html')
  await carry(page, at('f4'), at('a4'))
  expect(await squares(page, '.legal')).toEqual(board.legalTargets('f4', { combine: true }))
  const refusal = `terrain ${board.checkRelocate('f4', 'a4').message}`
  await expectText(page, '#status').toBe(refusal)
  await page.mouse.up()
  await expectText(page, '#status').toBe(refusal)
  await expectBoard(page, board)
  expect(await squares(page, '.legal')).toEqual([])

  await carry(page, at('f4'), at('f6'))
  await page.mouse.up()
  board.relocate('f4', 'f6')
  await expectBoard(page, board)

  await carry(page, '[aria-label="New blue navy"]', at('a7'))
  expect(await squares(page, '.legal')).toEqual(
    board.legalSquares({ type: 'n', color: 'b' }, { combine: true }),
  )
  await page.mouse.up()
  board.put({ type: 'n', color: 'b' }, 'a7')
  await expectBoard(page, board)

  await carry(page, at('a7'), '#status')
  await page.mouse.up()
  expect(await squares(page, ':has(.piece)')).not.toContain('a7')
  await page.click('#undo')
  await expectBoard(page, board)
})

test('pieces stack, and one of a stack is promoted, moved or removed', async () => {
  const board = Board.fromFen(START_FEN)
  const page = await open('cotulenh.html')
  for (const from of ['f4', 'e2']) {
    await page.click(at(from))
    await page.click(at('c4'))
    board.relocate(from, 'c4', { combine: true })
  }
  expect(await page.getAttribute(at('c4'), 'aria-label')).toBe(
    'c4, mixed, red navy carrying air force and tank',
  )
  await page.click('[data-key="Hero-t"]')
  board.setHeroic('c4', true, { type: 't' })
  await page.click('[data-key="Remove-f"]')
  board.unstack('c4', 'f')
  await expectBoard(page, board)
  await page.click('[data-key="Move-t"]')
  await page.click(at('g7'))
  board.relocate('c4', 'g7', { type: 't' })
  await expectBoard(page, board)
})

test('a keyboard moves and removes pieces', async () => {
  const board = Board.fromFen(START_FEN)
  const page = await open('cotulenh.html')
  await tabTo(page, at('f6'))
  const keys = 'ArrowDown ArrowDown Enter ArrowUp Enter ArrowRight Enter Escape Delete'
  for (const key of keys.split(' ')) await page.keyboard.press(key)
  board.relocate('f4', 'f5')
  board.remove('g5')
  await expectBoard(page, board)
})

test('air defence is shown for each side, and follows an edit', async () => {
  const board = Board.fromFen(START_FEN)
  const page = await open('cotulenh.html')
  const expectCover = async (color) => {
    const covered = await squares(page, `.covered-${color}`)
    expect(covered.sort()).toEqual(Object.keys(board.airDefense(color)).sort())
  }
  await page.selectOption('#defence', 'red')
  await expectCover('r')
  expect(await squares(page, '.covered-b')).toEqual([])
  await page.selectOption('#defence', 'both')
  await page.click(at('g10'))
  await page.click('[data-key="Hero-s"]')
  board.setHeroic('g10', true)
  await expectCover('b')
})

test('a FEN goes in as pasted, its faults are marked, and what is legal stays', async () => {
  const page = await open('cotulenh.html')
  const fen = '6c4/11/11/11/11/11/11/11/2(N+T)8/11/T10/6C4 b'
  await page.fill('#fen', ` ${fen}\n`)
  const [{ message, square }] = validateFen(fen)
  await expectText(page, '#fen-problems').toContain(message)
  await expectText(page, '.editor mark').toBe('T')
  await page.reload()
  expect(await squares(page, '.faulty')).toEqual([square])
  expect(await squares(page, ':has(.piece)')).toEqual(['g12', 'c4', 'g1'])
  expect(await squares(page, ':has(.heroic)')).toEqual(['c4'])
})

test('the rules in the panel decide a drop', async () => {
  const page = await open('cotulenh.html', { water: false, combine: 'replace' })
  await page.click(at('e2'))
  await page.click(at('a1'))
  await expectText(page, '#status').toMatch(/^terrain/)
  await page.click(at('f4'))
  await expectText(page, '#status').toContain('in place of the red tank')
})

test('a random set-up follows its seed and its switches', async () => {
  const page = await open('cotulenh.html')
  await page.click('#roll')
  const seed = await page.inputValue('#seed')
  await expectBoard(page, randomSetup(seed))
  await page.check('#mirrored')
  await page.check('#stacks')
  await expectBoard(page, randomSetup(seed, { mirrored: true, stacks: true }))
  await page.click('#clear')
  await expectBoard(page, new Board())
})

test('on a phone a piece moves by two taps, or under a finger', async () => {
  const board = Board.fromFen(START_FEN)
  const page = await open('cotulenh.html', {}, PHONE)
  await page.tap(at('k5'))
  await page.tap(at('k6'))
  board.relocate('k5', 'k6')
  await expectBoard(page, board)

  const screen = await page.context().newCDPSession(page)
  for (const [type, square] of [
    ['touchStart', 'k6'],
    ['touchMove', 'g7'],
  ]) {
    const [x, y] = await centreOf(page, at(square))
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] })
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  board.relocate('k6', 'g7')
  await expectBoard(page, board)
})

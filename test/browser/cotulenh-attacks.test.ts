import { attacks, Board, boardToSvg } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { at, squares } from './cotulenh-page'
import { attributesOf, download, expectText, useSite } from './pages'
import { DEVICES } from './pointers'

const open = useSite()
/** Two tanks face each other on f6 and f8. Nobody is in check. */
const TANKS = '6c4/11/11/11/5t5/11/5T5/11/11/11/11/5C5 r - - 0 1'
const arrows = (page, selector = '') => attributesOf(page, `#arrows path${selector}`, 'data-attack')

test('the arrows are the attacks of the chosen sides, on the page and in the diagram', async () => {
  const board = Board.fromFen(TANKS)
  const page = await open('cotulenh.html', { fen: TANKS })
  expect(await arrows(page)).toEqual([])
  await page.selectOption('#attacks', 'both')
  expect(await arrows(page)).toEqual(['f6 f8', 'f8 f6'])
  await page.selectOption('#attacks', 'blue')
  expect(await arrows(page)).toEqual(['f8 f6'])
  expect(await page.getAttribute(at('f6'), 'aria-label')).toContain('attacked by the tank on f8')
  const drawn = attacks(board, 'b').map((attack) => ({ ...attack, color: 'b' }))
  const { text } = await download(page, '#diagram')
  expect(text).toBe(boardToSvg(board, { arrows: drawn, showTurn: true }))
})

test.each(DEVICES)(
  'on $name a check is marked and named, from either side',
  async ({ device, pointer }) => {
    for (const bottom of ['r', 'b']) {
      const page = await open('cotulenh.html', { fen: TANKS, bottom }, device)
      await pointer(page).tap(at('f6'))
      await pointer(page).tap(at('g10'))
      await expectText(page, '#status').toContain(
        'Check: the commander on g12 is attacked by the tank on g10.',
      )
      expect(await squares(page, '.in-check')).toEqual(['g12'])
      const squaresUnderEnds = await page.$eval('#arrows .check', (arrow) => {
        const { x, y, width, height } = arrow.getBoundingClientRect()
        return [y + 1, y + height - 1].map(
          (end) => document.elementFromPoint(x + width / 2, end).closest('.square').dataset.square,
        )
      })
      expect(squaresUnderEnds.sort()).toEqual(['g10', 'g12'])
    }
  },
)

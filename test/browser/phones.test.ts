// Every page on a phone, held upright and sideways.
import { randomSetup } from 'rulesmith/cotulenh'
import { describe, expect, test } from 'vitest'
import { at, expectBoard } from './cotulenh-page'
import { centreOf, expectFact, expectText, isOnScreen, useSite } from './pages'
import { finger, PHONES } from './pointers'
import { expectCharts } from './run-map-page'
import { PHONE, SIDEWAYS } from './site'
import { START } from './tilemap-page'

const open = useSite()

/** The matches that are off the screen, or that something covers at the middle of an edge. */
const hiddenOf = (page, selector) =>
  page.$$eval(selector, (all) => {
    const isSeen = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      const edges = [
        [x + width / 2, y + 2],
        [x + width / 2, y + height - 2],
        [x + 2, y + height / 2],
        [x + width - 2, y + height / 2],
      ]
      return edges.every((point) => element.contains(document.elementFromPoint(...point)))
    }
    const shown = all.filter((element) => element.checkVisibility())
    return shown
      .filter((element) => !isSeen(element))
      .map(({ outerHTML }) => outerHTML.slice(0, 80))
  })

const smallPrintOf = (page) =>
  page.$$eval('body *', (all) =>
    all
      .filter((each) => each.checkVisibility() && each.children.length === 0 && each.textContent)
      .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 11)
      .map(({ textContent }) => textContent),
  )

async function expectFit(page, selector) {
  expect(await hiddenOf(page, `header :is(a, button), #status, ${selector}`)).toEqual([])
  expect(await smallPrintOf(page)).toEqual([])
  const width = await page.evaluate(() => document.documentElement.scrollWidth)
  expect(width).toBe(page.viewportSize().width)
}

describe.each(PHONES)('on $name', ({ device }) => {
  test('the tile map is large, and a tap on each side picks that side', async () => {
    const page = await open('tilemap.html', START, device)
    await expectFact(page, 'Wave').toBe('9')
    expect((await page.locator('#land').boundingBox()).height).toBeGreaterThan(300)
    for (const side of ['north', 'east', 'south', 'west']) {
      await finger(page).tap(`#${side}`)
      await expectText(page, '#confirm').toBe(`Expand ${side}`)
    }
    await expectFit(page, '.stage :is(button, dd)')
  })

  test('the run map shows eight rows or more, with its controls', async () => {
    const options = '{ "types": { "forge": { "count": 2 } } }'
    const page = await open('', { seed: 'walk', options }, device)
    await expectCharts(page)
    const rows = await page.$eval('#map', (frame) => {
      const { left, right, top, bottom } = frame.getBoundingClientRect()
      const inView = [...frame.querySelectorAll('.place')].filter((place) => {
        const box = place.getBoundingClientRect()
        return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom
      })
      return new Set(inView.map(({ title }) => /row \d+/.exec(title)[0])).size
    })
    expect(rows).toBeGreaterThanOrEqual(8)
    await expectFit(page, '.toolbar button, #legend li, .place.open')
  })

  test('the whole board and its trays are in view when Deal is tapped', async () => {
    const page = await open('cotulenh.html', { seed: 'dawn' }, device)
    await page.waitForSelector('.square')
    await expectFit(page, '.stage :is(button, th, input)')
    await finger(page).tap('#deal')
    await expectBoard(page, randomSetup('dawn'))
    expect(await isOnScreen(page, '#board')).toBe(true)
    expect((await page.locator(at('a1')).boundingBox()).width).toBeGreaterThan(24)
  })
})

test('on a sideways phone the run goes left to right, a long legend fits, and a turn clears a note', async () => {
  const own = ['forge', 'well', 'altar', 'camp'].map((type) => [type, { count: 2 }])
  const options = JSON.stringify({ types: Object.fromEntries(own) })
  const page = await open('', { seed: 'walk', options }, SIDEWAYS)
  await finger(page).tap('.place.open')
  await expectFact(page, 'Steps').toBe('1 of 15')
  expect(await hiddenOf(page, '#legend li')).toEqual([])
  const [hereX] = await centreOf(page, '.here')
  for (const next of await page.locator('.place.open').all()) {
    expect((await next.boundingBox()).x).toBeGreaterThan(hereX)
  }

  await finger(page).tap('.place.ahead')
  await expectText(page, '#note').toContain('You cannot go')
  await page.setViewportSize(PHONE.viewport)
  await expectText(page, '#note').toBe('')
  await page.setViewportSize(SIDEWAYS.viewport)
})

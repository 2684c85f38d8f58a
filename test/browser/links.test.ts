import { generateRunMap, PRESETS } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import {
  editorText,
  expectFact,
  expectLink,
  expectText,
  isOnScreen,
  layoutOf,
  linkOf,
  paste,
  useSite,
} from './pages'
import { expectCharts, expectMap } from './run-map-page'
import { BROWSERS, LAPTOP, PHONE } from './site'

const open = useSite()
const MARKUP = '<img id=planted src=x>'
/** For each page, something that is there only once its script has drawn. */
const DRAWN = {
  'index.html': '.place',
  'tilemap.html': '#tools button',
  'cotulenh.html': '.square',
}

async function goToTab(page, file) {
  await page.click(`nav a[href="${file}"]`)
  await page.waitForSelector(DRAWN[file])
}

test.each([
  ['index.html', 'preset=hard', '#note', 'preset "hard" is not one of'],
  ['index.html', 'route=0.0.x', '#note', 'route is not valid'],
  ['index.html', 'seeds=1e99&seed=%E0%A4%A', '#note', 'seeds "1e99"'],
  ['index.html', 'options=%7B%22rows', '#status', 'No map'],
  ['index.html', 'options={"rows":1e9}', '#status', 'past the limit'],
  ['tilemap.html', 'moves=nes?w', '#note', 'before move 4: "?" is not a move'],
  ['tilemap.html', 'moves=nb0_2_2', '#note', 'before move 2: (2, 2)'],
  ['tilemap.html', 'moves=nb99_1_1', '#note', '"b99_1_1" is not a move'],
  ['tilemap.html', 'save={"format":&moves=n', '#note', 'save cannot be read'],
  ['cotulenh.html', 'fen=8/8/8/8/8/8/8/8', '#fen-problems', 'chess'],
  ['cotulenh.html', 'defence=constructor', '#note', 'is not one of'],
])('%s#%s gives a message', async (file, fragment, where, message) => {
  const page = await open(file, fragment)
  await expectText(page, where).toContain(message)
})

test.each([
  ['index.html', { seed: MARKUP, options: JSON.stringify({ types: { [MARKUP]: { count: 1 } } }) }],
  ['index.html', { preset: MARKUP, options: JSON.stringify({ [MARKUP]: 1 }) }],
  ['tilemap.html', { seed: MARKUP, preset: MARKUP, save: JSON.stringify({ format: MARKUP }) }],
  ['cotulenh.html', { seed: MARKUP, fen: MARKUP, combine: MARKUP }],
])('markup in a link to %s stays text', async (file, state) => {
  const page = await open(file, state)
  await expectText(page, 'body').toContain(MARKUP)
  expect(await page.locator('#planted').count()).toBe(0)
})

test.each([
  ['a phone', PHONE],
  ['a laptop', LAPTOP],
])('on %s each page fits the window, with its status line in view', async (_, device) => {
  const page = await open('index.html', { seed: 'one' }, device)
  for (const file of Object.keys(DRAWN).reverse()) {
    await goToTab(page, file)
    const width = await page.evaluate(() => document.documentElement.scrollWidth)
    expect(width, file).toBe(device.viewport.width)
    for (const part of ['#status', '#undo', '#share']) {
      expect(await isOnScreen(page, part), `${file} ${part}`).toBe(true)
    }
  }
})

test.each(Object.keys(DRAWN))('on %s the keyboard focus never leaves the screen', async (file) => {
  const page = await open(file, { seed: 'one' }, PHONE)
  await page.waitForSelector(DRAWN[file])
  const isSeen = () =>
    page.evaluate(() => {
      const focused = document.activeElement
      const { left, top, width, height } = (
        focused.closest('.editor') ?? focused
      ).getBoundingClientRect()
      const seen = document.elementFromPoint(left + width / 2, top + height / 2)
      return (
        focused === document.body ||
        (seen && !seen.closest('header, #status')) ||
        focused.contains(seen)
      )
    })
  for (const key of ['Tab', 'Shift+Tab']) {
    for (let presses = 0; presses < 24; presses++) {
      await page.keyboard.press(key)
      await expect.poll(isSeen, { interval: 10 }).toBe(true)
    }
  }
})

test('Copy link copies the last good state, and says so only until the state changes', async () => {
  const page = await open('index.html', { seed: 'one' }, LAPTOP)
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await expectCharts(page)
  const layout = await layoutOf(page)
  await page.click('#share')
  await expectText(page, '#note').toBe('Link copied.')
  expect(await isOnScreen(page, '#note')).toBe(true)
  expect(await layoutOf(page)).toEqual(layout)

  const link = page.url()
  await paste(page, '#options', '{ "rows": ')
  await expectText(page, '#note').toBe('')
  await page.click('#share')
  await expectText(page, '#note').toContain('not the text being edited')
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link)
})

describe.each(BROWSERS)('in $name', ({ device }) => {
  test('each tab keeps its state, its history and its unfinished text', async () => {
    const page = await open('index.html', { seed: 'one' }, device)
    const links = {}
    for (const file of ['cotulenh.html', 'tilemap.html', 'index.html']) {
      await goToTab(page, file)
      const before = linkOf(page).get('seed')
      await page.click('#roll')
      await expectLink(page, 'seed').not.toBe(before)
      links[file] = { before, hash: new URL(page.url()).hash }
    }
    await paste(page, '#options', '{ "rows": ')
    for (const file of ['cotulenh.html', 'tilemap.html']) {
      await goToTab(page, file)
      expect(new URL(page.url()).hash).toBe(links[file].hash)
      await page.click('#undo')
      await expectLink(page, 'seed').toBe(links[file].before)
    }
    await page.click('nav a[href="index.html"]')
    await expect.poll(() => editorText(page, '#options')).toBe('{ "rows": ')
    expect(new URL(page.url()).hash).toBe(links['index.html'].hash)
  })

  test('an edited address is followed, as a step that can be undone', async () => {
    const page = await open('index.html', { seed: 'one', route: '0' }, device)
    await expectFact(page, 'Steps').toBe('1 of 15')
    await page.evaluate(() => {
      location.hash = 'seed=two&preset=fair'
    })
    await expectMap(page, generateRunMap('two', PRESETS.fair))
    await page.click('#undo')
    await expectMap(page, generateRunMap('one'))
    await expectFact(page, 'Steps').toBe('1 of 15')
  })

  test("version 0.1's links to the run map still open", async () => {
    const page = await open('', 'seed=first-light&preset=default&route=0.2&seeds=200', device)
    await expectMap(page, generateRunMap('first-light'))
    await expectFact(page, 'Steps').toBe('2 of 15')

    // It took a key given twice, of which the last counts.
    const options = '%7B+%22rows%22%3A+20%2C+%22rows%22%3A+9+%7D'
    await open('', `seed=a+%26+b&preset=spire&options=${options}&seeds=2000`, device)
    await expectMap(page, generateRunMap('a & b', { rows: 9 }))
    await expectText(page, '#options-problems').toContain('given twice')
  })
})

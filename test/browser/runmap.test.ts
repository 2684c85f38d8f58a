import { generateRunMap, nextLocations, PRESETS, routeStats, sampleRunMaps } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { attributesOf, expectFact, expectText, linkOf, tabTo, useSite } from './pages'
import { PHONE } from './site'

const open = useSite()

async function expectMap(page, { locations }) {
  await expect
    .poll(() => attributesOf(page, '.place', 'title'))
    .toEqual(locations.map(({ type, row, col }) => `${type}, row ${row}, column ${col}`))
  expect(await page.locator('.sheet line').count()).toBe(
    locations.flatMap(({ next }) => next).length,
  )
}

test('the seed, the preset and the options give the map, and the link brings it back', async () => {
  const page = await open('', { seed: 'one' })
  await expectMap(page, generateRunMap('one'))

  await page.fill('#seed', 'two & a+b')
  await page.keyboard.press('Enter')
  await expectMap(page, generateRunMap('two & a+b'))

  for (const preset of ['fair', 'spire']) {
    await page.selectOption('#preset', preset)
    await expectMap(page, generateRunMap('two & a+b', PRESETS[preset]))
    expect(JSON.parse(await page.inputValue('#options'))).toEqual(PRESETS[preset])
  }

  const options = { rows: 9, types: { forge: { count: 2 } } }
  await page.fill('#options', JSON.stringify(options))
  await expectMap(page, generateRunMap('two & a+b', options))
  await page.click('#roll')
  const rolled = generateRunMap(await page.inputValue('#seed'), options)
  await page.reload()
  await expectMap(page, rolled)
})

test('faults in the options are listed, and marked where they stand', async () => {
  const page = await open('', { seed: 'one' })
  const marks = () => expect.poll(() => page.locator('.editor mark').allTextContents())

  const text =
    '{ "colums": 7, "types": { "tavern": { "count": 1 }, "elite": { "count": [3, 2] } } }'
  await page.fill('#options', text)
  await marks().toEqual(['"colums"', '"count"'])
  expect(await page.innerHTML('.editor pre')).toContain('"elite": { <mark>"count"</mark>')
  await expectText(page, '#options-problems').toContain('did you mean "cols"?')
  await expectText(page, '#options-problems').toContain('min 3 is above max 2')

  await page.fill('#options', '{ "routes": [{ "types": ["elite"], "max": 1 }, { "mn": 1 }] }')
  await marks().toContain('"mn"')
  await page.fill('#options', '{ "rows": 9, }')
  await marks().toEqual(['}'])
  await page.fill('#options', '{ "rows": 4 }')
  await expectText(page, '#options-problems').toContain('elite')

  await page.click('#reset')
  await expectText(page, '#options-problems').toBe('')
  await page.fill('#options', '')
  await expectMap(page, generateRunMap('one'))
  await expectText(page, '#options-problems').toBe('')
})

test('a route is walked by keyboard to its end, and kept in the link', async () => {
  const map = generateRunMap('walk')
  const page = await open('', { seed: 'walk' })
  await expectMap(page, map)
  await tabTo(page, '.choice')
  const route = []
  while (route.length < map.rows) {
    const choices = nextLocations(map, route).map(({ id }) => id)
    expect(await attributesOf(page, '.choice', 'data-key')).toEqual(choices.map(String))
    if (choices.length > 1) await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    route.push(choices[1] ?? choices[0])
    const { count } = routeStats(map, route.at(-1))
    await expectFact(page, 'Routes from here').toBe(count.toLocaleString('en'))
  }
  await expectText(page, '#status').toContain('complete')
  expect(linkOf(page).get('route')).toBe(route.join('.'))

  await page.reload()
  await expectFact(page, 'Steps').toBe('15 of 15')
  await page.click('#back')
  await expectFact(page, 'Steps').toBe('14 of 15')
  await page.click(`.place[data-key="${route[2]}"]`)
  await expectFact(page, 'Steps').toBe('3 of 15')
  await page.click(`.place[data-key="${route[9]}"]`)
  await expectText(page, '#status').toContain('path-step')
  await page.click('#restart')
  await expectFact(page, 'Steps').toBe('0 of 15')
})

test('the charts show what sampleRunMaps reports', async () => {
  const { types, routes } = sampleRunMaps(PRESETS.fair, { seeds: 200 })
  const percent = (share) => `${Math.round(share * 100)}%`
  const page = await open('', { preset: 'fair' })
  await expectFact(page, 'Median routes').toBe(routes.median.toLocaleString('en'))
  expect(await attributesOf(page, '.card:has(h3:has-text("tavern")) .bars', 'aria-label')).toEqual([
    [2, 3].map((count) => `${count}: ${percent(types.tavern.counts[count] / 200)}`).join(', '),
    types.tavern.rows.map((share, row) => `${row}: ${percent(share)}`).join(', '),
  ])
})

test('the longest map is walked while hours of sampling go on, and new options end them', async () => {
  const options = { rows: 10_000 }
  const { locations } = generateRunMap('long', options)
  const page = await open('', { seed: 'long', options: JSON.stringify(options), seeds: 200_000 })
  await page.click('.choice')
  await expectFact(page, 'Steps').toBe('1 of 10000')
  expect(await page.isVisible('#sampling')).toBe(true)

  await page.$eval('#map', (frame) => frame.scrollTo(frame.scrollWidth, 0))
  await page.waitForSelector(`.place[data-key="${locations.length - 1}"]`)
  expect(await page.locator('.place').count()).toBeLessThan(500)

  await page.selectOption('#seeds', '200')
  await page.selectOption('#preset', 'spire')
  await expectFact(page, 'Seeds that give a map').toBe('200 of 200')
})

test('on a phone the run goes upwards, and a tap walks it', async () => {
  const page = await open('', {}, PHONE)
  await page.tap('.choice')
  await expectFact(page, 'Steps').toBe('1 of 15')
  const [here, next] = await Promise.all(
    ['.here', '.choice'].map((place) => page.locator(place).first().boundingBox()),
  )
  expect(next.y).toBeLessThan(here.y)
})

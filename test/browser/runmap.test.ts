import { readdirSync, readFileSync } from 'node:fs'
import { generateRunMap, nextLocations, PRESETS, routeStats, viewRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import {
  attributesOf,
  download,
  editorText,
  expectFact,
  expectLink,
  expectText,
  isOnScreen,
  layoutOf,
  linkOf,
  paste,
  tabTo,
  useSite,
} from './pages'
import { finger, POINTERS } from './pointers'
import { expectCharts, expectMap } from './run-map-page'
import { LAPTOP, PHONE } from './site'

const open = useSite()

test('the seed, the preset and the options give the map, and the link brings it back', async () => {
  const page = await open('', { seed: 'one' })
  await expectMap(page, generateRunMap('one'))

  await page.fill('#seed', 'two & a+b')
  await page.keyboard.press('Enter')
  await expectMap(page, generateRunMap('two & a+b'))

  for (const preset of ['fair', 'spire']) {
    await page.selectOption('#preset', preset)
    await expectMap(page, generateRunMap('two & a+b', PRESETS[preset]))
    expect(JSON.parse(await editorText(page, '#options'))).toEqual(PRESETS[preset])
  }

  const options = { rows: 9, types: { forge: { count: 2 } } }
  await paste(page, '#options', JSON.stringify(options))
  await expectMap(page, generateRunMap('two & a+b', options))
  await page.click('#roll')
  const rolled = generateRunMap(await page.inputValue('#seed'), options)
  await page.reload()
  await expectMap(page, rolled)
})

test('a route is walked by keyboard to its end, and kept in the link', async () => {
  const map = generateRunMap('walk')
  const page = await open('', { seed: 'walk' }, LAPTOP)
  await expectMap(page, map)
  await tabTo(page, '.place.open')
  const route = []
  while (route.length < map.rows) {
    const choices = nextLocations(map, route).map(({ id }) => id)
    expect(await attributesOf(page, '.place.open', 'data-key')).toEqual(choices.map(String))
    if (choices.length > 1) await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    route.push(choices[1] ?? choices[0])
    const { count } = routeStats(map, route.at(-1))
    const ahead = route.length < map.rows ? count : 0
    await expectFact(page, 'Routes ahead').toBe(ahead.toLocaleString('en'))
    await expect.poll(() => isOnScreen(page, ':focus')).toBe(true)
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
  await expectText(page, '#note').toContain('You cannot go to this')
  await page.click('#restart')
  await expectFact(page, 'Steps').toBe('0 of 15')
})

test.each(POINTERS)(
  'a double tap by $name walks one step, and moves no panel',
  async ({ device, pointer }) => {
    const page = await open('', { seed: 'walk' }, device)
    await expectCharts(page)
    const layout = await layoutOf(page)
    for (let step = 1; step <= 8; step++) {
      await pointer(page).doubleTap('.place.open')
      await expectFact(page, 'Steps').toBe(`${step} of 15`)
      expect(await page.textContent('#note')).toBe('')
    }
    expect(await layoutOf(page)).toEqual(layout)
  },
)

test.each(POINTERS)(
  'a refusal by $name shows beside its location, until the next step',
  async ({ device, pointer }) => {
    const page = await open('', { seed: 'walk' }, device)
    await pointer(page).tap('.place.ahead')
    await expectText(page, '#note').toContain('You cannot go to this')
    const [note, place] = await Promise.all(
      ['#note', '.place.ahead'].map((selector) => page.locator(selector).first().boundingBox()),
    )
    expect(Math.abs(note.y + note.height - place.y)).toBeLessThan(12)
    for (const message of ['#note', '#status']) expect(await isOnScreen(page, message)).toBe(true)
    await pointer(page).tap('.place.open')
    await expectText(page, '#note').toBe('')
  },
)

test('on a phone the run goes upwards, and a swipe from a location scrolls without walking', async () => {
  const page = await open('', { seed: 'walk' }, PHONE)
  await finger(page).tap('.place.open')
  await expectFact(page, 'Steps').toBe('1 of 15')
  const [here, next] = await Promise.all(
    ['.here', '.place.open'].map((place) => page.locator(place).first().boundingBox()),
  )
  expect(next.y).toBeLessThan(here.y)

  const scrolled = () => page.$eval('#map', ({ scrollTop }) => scrollTop)
  const before = await scrolled()
  // A busy browser can drop the scroll of a swipe this short, so it is repeated until one shows.
  const swipe = () => finger(page).swipe('.place.open', 0, 120).then(scrolled)
  await expect.poll(swipe).toBeLessThan(before)
  await expectLink(page, 'route').toBe('0')
})

test('the legend counts what lies ahead, without the location underfoot', async () => {
  const map = generateRunMap('walk', PRESETS.spire)
  const routesFrom = ({ next }) =>
    next.length === 0
      ? [[]]
      : next.flatMap((id) =>
          routesFrom(map.locations[id]).map((rest) => [map.locations[id].type, ...rest]),
        )
  const fights = routesFrom(map.locations[0]).map(
    (types) => types.filter((type) => type === 'combat').length,
  )
  const page = await open('', { seed: 'walk', preset: 'spire', route: '0' })
  await expectText(page, '#legend li:has-text("combat") > b').toBe(
    `${Math.min(...fights)}–${Math.max(...fights)}`,
  )
})

test('the page and its saved picture show the states that viewRunMap gives', async () => {
  const { locations } = viewRunMap(generateRunMap('first-light'), [0, 2])
  const states = locations.map(({ state }) => state)
  const page = await open('', { route: '0.2' })
  await expect
    .poll(() => attributesOf(page, '.place', 'class'))
    .toEqual(states.map((state) => `place ${state}`))
  const { name, text } = await download(page, '#picture')
  expect(name).toBe('runmap.svg')
  const pictured = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, 'image/svg+xml')
    return [...picture.querySelectorAll('.location[data-id]')].map(({ dataset }) => dataset.state)
  }, text)
  expect(pictured).toEqual(states)
})

test('a first visit shows PRESETS.choices, and each gallery file is a preset', async () => {
  const page = await open('')
  await expectMap(page, generateRunMap('first-light', PRESETS.choices))
  expect((await attributesOf(page, '#preset option', 'value'))[0]).toBe('choices')
  for (const file of readdirSync('examples/gallery').filter((name) => name.endsWith('.json'))) {
    await page.selectOption('#preset', file.replace('.json', ''))
    const options = readFileSync(`examples/gallery/${file}`, 'utf8')
    await expectMap(page, generateRunMap('first-light', options))
  }
})

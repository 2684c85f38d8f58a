import { diagnoseRunMapOptions, generateRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import {
  download,
  editorText,
  expectLink,
  expectMarks,
  expectText,
  isOnScreen,
  layoutOf,
  paste,
  upload,
  useSite,
} from './pages'
import { finger } from './pointers'
import { expectCharts, expectMap } from './run-map-page'
import { PHONE } from './site'

const open = useSite()
const expectProblems = (page) => expectText(page, '#options-problems')

test('each typo is marked where it stands, and named', async () => {
  const page = await open('', { seed: 'one' })
  for (const [text, marks, message] of [
    ['{ "extraPaths": .5 }', ['.5'], 'Write .5 as 0.5'],
    ['{ "types": { "elite": False } }', ['False'], 'Write False as false'],
    ['{ "rows": 9, "cols": 5, "rows": 12 }', ['"rows"', '"rows"'], '"rows" is given twice'],
    ['{ rows: 9 }', ['rows'], 'doublequoted'],
    ['{ "defaultType": fight }', ['fight'], 'double quotes'],
    ['{ "rows": 9 "cols": 5 }', ['"cols"'], 'Expected comma'],
    ['{ "rows": 9', ['9'], 'closing brace'],
  ]) {
    await paste(page, '#options', text)
    await expectProblems(page).toContain(message)
    await expectMarks(page, '#options').toEqual(marks)
    await expectText(page, '#status').toContain('No map')
  }
  await expectLink(page, 'options').toBe(null)
})

test('comments and trailing commas are read as the engine reads them', async () => {
  const page = await open('', { seed: 'one' })
  await paste(page, '#options', '{ /* narrow */ "perRow": [2, 3,], "rows": 9, } // short')
  await expectMap(page, generateRunMap('one', { perRow: [2, 3], rows: 9 }))
  await expectCharts(page)
  await expectMarks(page, '#options').toEqual([])
})

test("the engine's violations are marked by their paths, and move nothing else", async () => {
  const page = await open('', { seed: 'one' })
  await expectCharts(page)
  const layout = await layoutOf(page)
  const text = '{ "colums": 7, "types": { "inn": { "count": 1 }, "a.b c": { "count": [3, 2] } } }'
  await paste(page, '#options', text)
  await expectMarks(page, '#options').toEqual(['"colums"', '"count"'])
  await expectProblems(page).toContain('did you mean "cols"?')
  expect(await layoutOf(page)).toEqual(layout)

  await page.click('#options-problems button:has-text("min 3 is above max 2")')
  await page.keyboard.type('X')
  expect(await editorText(page, '#options')).toContain('"a.b c": { X"count"')

  await paste(page, '#options', '{ "routes": [{ "types": ["elite"], "max": 1 }, { "mn": 1 }] }')
  await expectMarks(page, '#options').toContain('"mn"')
  await paste(page, '#options', '['.repeat(20_000))
  await expectProblems(page).toContain('not valid JSON')

  await paste(page, '#options', ' ')
  await expectMap(page, generateRunMap('one'))
  await expectProblems(page).toBe('')
})

test("keys are completed and explained from the package's schema", async () => {
  const page = await open('', {
    seed: 'one',
    options: '{ "$schema": "x.json", "types": { "shop": {} } }',
  })
  await page.click('#options .cm-content')
  await page.keyboard.press('ControlOrMeta+End')
  for (const _ of '} } }') await page.keyboard.press('ArrowLeft')
  await page.keyboard.type('"maxP')
  await expectText(page, '.cm-completionInfo').toContain('in one row')
  await page.click('.cm-tooltip-autocomplete li:has-text("maxPerRow")')
  await page.keyboard.type('1')
  expect(await editorText(page, '#options')).toContain('"shop": {"maxPerRow": 1}')

  await page.hover('#options .tok-propertyName:has-text("maxPerRow")')
  await expectText(page, '.cm-tooltip-hover').toContain('in one row')
})

test('on a phone a tap on a key explains it', async () => {
  const page = await open('', { options: '{ "extraPaths": 0.2 }' }, PHONE)
  await finger(page).tap('#options .tok-propertyName')
  await expectText(page, '.cm-tooltip-hover').toContain('chance of each path')
  await expect.poll(() => isOnScreen(page, '.cm-tooltip-hover')).toBe(true)
  await page.focus('#roll')
  await page.waitForSelector('.cm-tooltip-hover', { state: 'detached' })
})

test('options are saved, and loaded as Windows writes them', async () => {
  const page = await open('', { seed: 'one' })
  await upload(page, '#load', 'act.json', '\uFEFF{\r\n  "rows": 9\r\n}\r\n')
  await expectMap(page, generateRunMap('one', { rows: 9 }))
  expect((await download(page, '#save')).text).toBe('{\n  "rows": 9\n}\n')

  await upload(page, '#load', 'film.json', ' '.repeat(200_000))
  await expectText(page, '#note').toContain(
    'film.json is too large. This page takes files of up to 100 kB',
  )
  await page.click('#undo')
  await expectMap(page, generateRunMap('one'))
})

test('a clash is marked on each option that takes part, and on no other', async () => {
  const options = {
    extraPaths: 0.4,
    types: { shop: { count: 2, rows: [3, 4], rowGap: 2, maxPerRow: 1 } },
  }
  const keys = diagnoseRunMapOptions(options).clash.map(({ path }) => `"${path.split('.').at(-1)}"`)
  expect(keys.sort()).toEqual(['"count"', '"maxPerRow"', '"rowGap"', '"rows"'])
  const page = await open('', { seed: 'one' })
  await paste(page, '#options', JSON.stringify(options))
  await expectMarks(page, '#options').toEqual(['"count"', '"rows"', '"rowGap"', '"maxPerRow"'])
  await expectProblems(page).toContain('there is a map if you set')
})

test('a warning is marked, and the map is made all the same', async () => {
  const options = { types: { 'tav ern': { count: 1 } } }
  const page = await open('', { seed: 'one', options: JSON.stringify(options) })
  await expectMap(page, generateRunMap('one', options))
  await expectMarks(page, '#options', 'warning').toEqual(['"tav ern"'])
  await expectProblems(page).toContain('differ only in spaces')
  await paste(page, '#options', '{ "rows": 9 }')
  await expectMarks(page, '#options', 'warning').toEqual([])
})

// The tile-map page loses no work: its history, its link and its files.
import { buildSpots, PRESETS } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { download, expectFact, expectLink, expectText, linkOf, upload, useSite } from './pages'
import { BROWSERS } from './site'
import { expectSaved, isInSight, mapOf, START, spotOf, tool } from './tilemap-page'

const open = useSite()
const SPOT = buildSpots(mapOf(START), 'tower').find((spot) => isInSight(mapOf(START), spot))
const BUILT = { ...START, moves: `${START.moves}b0_${SPOT.x}_${SPOT.y}` }
const OTHER_SAVE = JSON.stringify(mapOf({ seed: 'other', moves: 'ww' }, PRESETS.fronts))

/** The link, the controls and the figures. */
const look = (page) =>
  page.evaluate(() => [
    location.hash,
    ...['#seed', '#preset'].map((control) => document.querySelector(control).value),
    ...['#facts', '#tools', '#features'].map((part) => document.querySelector(part).textContent),
  ])

describe.each(BROWSERS)('in $name', ({ device }) => {
  test('Undo and Redo walk through every kind of change, a step for each', async () => {
    const page = await open('tilemap.html', START, device)
    const changes = [
      async () => {
        await page.click(tool('build tower'))
        await page.mouse.click(...(await spotOf(page, mapOf(START), SPOT)))
      },
      () => page.click('#north'),
      () => page.click('#advance'),
      () => page.click('#roll'),
      () => page.selectOption('#preset', 'fronts'),
      () => page.click('#restart'),
      () => upload(page, '#load', 'run.json', OTHER_SAVE),
    ]
    const looks = [await look(page)]
    for (const change of changes) {
      await change()
      await expect.poll(() => look(page)).not.toEqual(looks.at(-1))
      await page.waitForSelector('#replaying', { state: 'hidden' })
      looks.push(await look(page))
    }
    await page.reload()
    for (const expected of looks.slice(0, -1).reverse()) {
      await page.click('#undo')
      await expect.poll(() => look(page)).toEqual(expected)
    }
    for (const expected of looks.slice(1)) {
      await page.keyboard.press('ControlOrMeta+Shift+Z')
      await expect.poll(() => look(page)).toEqual(expected)
    }
  })

  test("a link's moves are undone one by one, and a bad one is cut off", async () => {
    const page = await open('tilemap.html', { ...BUILT, moves: `${BUILT.moves}l0Xn` }, device)
    await expectText(page, '#note').toContain('before move 10: "l" is not a move')
    await expectLink(page, 'moves').toBe(BUILT.moves)
    await expectText(page, tool('build tower')).toContain('1 of 15')
    await page.click('#undo')
    await expectText(page, tool('build tower')).toContain('0 of 15')
    await page.click('#undo')
    await expectFact(page, 'Wave').toBe('8')
  })
})

test('another seed or preset grows the same sides on other land, and tells of Undo', async () => {
  const page = await open('tilemap.html', BUILT)
  await page.press('#seed', 'Enter')
  await expectLink(page, 'moves').toBe(BUILT.moves)
  await page.fill('#seed', 'other')
  await page.press('#seed', 'Enter')
  await expectText(page, '#status').toContain('Undo restores the previous run')
  await page.selectOption('#preset', 'classic')
  await page.click('#advance')
  await expectSaved(
    page,
    mapOf({ seed: 'other', moves: `${START.moves}neswneswne` }, PRESETS.classic),
  )
})

test("a save with a game's own kinds loads, goes on, and names no seed or preset", async () => {
  const options = {
    features: { well: { initial: [1, 1] } },
    buildings: { '<b>': { slot: 'tower', size: [2, 1] } },
  }
  const map = mapOf({ seed: 'own', moves: 'wwn' }, options)
  const page = await open('tilemap.html', START)
  const asNotepadSaves = `\uFEFF${JSON.stringify(map, null, '\t').replaceAll('\n', '\r\n')}`
  await upload(page, '#load', 'run.json', asNotepadSaves)
  await expectText(page, '#tools').toContain('<b>')
  await page.click('#east')
  map.expand('east')
  await page.reload()
  expect(await page.inputValue('#seed')).toBe('')
  await expectText(page, '#preset :checked').toBe('From the loaded save')
  await expectSaved(page, map)

  await page.selectOption('#preset', 'classic')
  await expectSaved(page, mapOf({ ...START, moves: 'e' }, PRESETS.classic))
  await page.selectOption('#preset', 'loaded')
  await expectSaved(page, map)
})

test('a file that is not a good save is refused, and the run stays', async () => {
  const page = await open('tilemap.html', BUILT)
  for (const [name, text, message] of [
    [
      'runmap.json',
      '{"format":"rulesmith.runmap","version":1}',
      'runmap.json is not a tile-map save.',
    ],
    ['picture.png', '\u0089PNG', 'picture.png is not a tile-map save.'],
    ['map.json', '{"layers":[]}', 'Try "Load a map from Tiled"'],
    ['empty.json', '', 'empty.json is not a tile-map save.'],
    ['half.json', OTHER_SAVE.slice(0, 400), 'half.json cannot be loaded'],
    ['newer.json', OTHER_SAVE.replace(/"version":\d/, '"version":9'), 'the save has version 9'],
    ['vast.json', ' '.repeat(600_000), '500 kB'],
  ]) {
    await upload(page, '#load', name, text)
    await expectText(page, '#note').toContain(message)
    await expectLink(page, 'moves').toBe(BUILT.moves)
  }
})

test('Save during a long replay waits for it, and writes the whole run', async () => {
  const long = { seed: 'long', moves: 'nesw'.repeat(300) }
  const page = await open('tilemap.html', START)
  // Pressed from within the page, since the replay might end before a click from outside came.
  const wasReplaying = page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener('hashchange', () => {
          document.querySelector('#save').click()
          done(!document.querySelector('#replaying').hidden)
        })
        location.hash = hash
      }),
    String(new URLSearchParams(long)),
  )
  const file = await page.waitForEvent('download')
  expect(await wasReplaying).toBe(true)
  expect(file.suggestedFilename()).toBe('tilemap-wave-1201.json')
  expect(JSON.parse((await download(page, '#save')).text)).toEqual(mapOf(long).toJSON())
})

test('a vast replay can be stopped, which keeps the moves so far', async () => {
  const page = await open('tilemap.html', { seed: 'long', moves: 'nesw'.repeat(10_000) })
  await page.click('#advance')
  await expectText(page, '#note').toContain('Wait for the replay')
  await page.click('#stop')
  await expectText(page, '#status').toContain('Stopped at wave')
  const { length } = linkOf(page).get('moves')
  expect(length).toBeLessThan(40_000)
  await expectFact(page, 'Wave').toBe((length + 1).toLocaleString('en'))
})

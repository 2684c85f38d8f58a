// Completion in the options editor. In a text, `|` stands for the caret.
import { BUILT_IN_TYPES } from 'rulesmith/runmap'
import schema from 'rulesmith/runmap.schema.json'
import { expect, test } from 'vitest'
import { editorText, paste, useSite } from './pages'
import { PHONES } from './pointers'

const open = useSite()
const LIST = '.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)'
const offered = (page) => page.locator(`${LIST} li`).allTextContents()

/** Fills the editor, puts the caret in its place, and types there. */
async function typeInto(page, text, keys) {
  await paste(page, '#options', text.replace('|', ''))
  // In one call, since this runs for every completion. A paste leaves the caret at the end.
  await page.$eval(
    '#options .cm-content',
    (content, steps) => {
      for (let step = 0; step < steps; step++)
        content.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', cancelable: true }))
    },
    text.split('|')[1].length,
  )
  await page.keyboard.type(keys)
  await page.waitForSelector(LIST)
}

/** The text, with the caret shown by typing at it. */
async function textWithCaret(page) {
  await page.keyboard.type('|')
  return editorText(page, '#options')
}

/** Accepts each completion that a quote brings up in `text`, and gives their labels. */
async function acceptEach(page, text, expected) {
  await typeInto(page, text, '"')
  const labels = await offered(page)
  for (const [index, label] of labels.entries()) {
    if (index > 0) await typeInto(page, text, '"')
    await page.locator(`${LIST} li`).nth(index).dispatchEvent('mousedown')
    expect(await textWithCaret(page)).toBe(expected.replace('NAME', label))
  }
  return labels
}

test('every key that is offered is written with its colon and commas, and the caret after it', async () => {
  const page = await open('')
  const keys = await acceptEach(page, '{"cols":5 | "rows":9}', '{"cols":5, "NAME": |, "rows":9}')
  const expected = Object.keys(schema.properties).filter((key) => key !== 'cols' && key !== 'rows')
  expect(keys.sort()).toEqual(expected.sort())

  for (const [text, after, oneKey] of [
    ['{"types":{"shop":{|}}}', '{"types":{"shop":{"NAME": |}}}', 'count'],
    ['{"routes":[{|}]}', '{"routes":[{"NAME": |}]}', 'maxStreak'],
    ['{"rowPlan":{"1":{|}}}', '{"rowPlan":{"1":{"NAME": |}}}', 'oneOf'],
  ]) {
    expect(await acceptEach(page, text, after)).toContain(oneKey)
  }
})

test('every value that is offered is written whole, and types are offered by name', async () => {
  const page = await open('')
  const forks = await acceptEach(page, '{"forks":|}', '{"forks":"NAME"|}')
  expect(forks).toEqual(['any', 'distinct', 'mixed'])
  const names = await acceptEach(
    page,
    '{"fixedRows":{"3":"old inn"},"routes":[{"types":["elite" |]}]}',
    '{"fixedRows":{"3":"old inn"},"routes":[{"types":["elite", "NAME"|]}]}',
  )
  expect(names).toEqual([...BUILT_IN_TYPES, 'old inn'].filter((name) => name !== 'elite').sort())
})

test('Tab accepts, wherever the key or the value stands', async () => {
  const page = await open('')
  for (const [text, keys, expected] of [
    ['{"types":{"shop":{|}}}', '"cou', '{"types":{"shop":{"count": |}}}'],
    ['{"c|', 'o', '{"cols": |'],
    ['{|}', "'col", '{"cols": |}'],
    ['{“|”}', 'col', '{"cols": |}'],
    ['{|}', 'col', '{"cols": |}'],
    ['{|, "rows": 9}', '"col', '{"cols": |, "rows": 9}'],
    ['{|"rows": 9}', '"col', '{"cols": |,"rows": 9}'],
    ['{\n"rows": 9 // short\n|\n}', '"col', '{\n"rows": 9, // short\n"cols": |\n}'],
    ['{"c|xx": 9}', 'ol', '{"cols"|: 9}'],
    ['{"crossings": | "rows": 9}', 'tr', '{"crossings": true|, "rows": 9}'],
    ['{"defaultType": |}', 'tav', '{"defaultType": "tavern"|}'],
    ['{"routes":[{"weights":{|}}]}', '"eli', '{"routes":[{"weights":{"elite": |}}]}'],
  ]) {
    await typeInto(page, text, keys)
    await page.keyboard.press('Tab')
    expect(await textWithCaret(page)).toBe(expected)
  }
})

test.each(PHONES)(
  'on $name a tap accepts, and a typed comma is not doubled',
  async ({ device }) => {
    const page = await open('', {}, device)
    await typeInto(page, '{| "rows": 9}', '"')
    const [list, help] = [
      await page.locator(`${LIST} ul`).boundingBox(),
      await page.locator('.cm-completionInfo:not([style*="-1e+06"])').boundingBox(),
    ]
    const isApart = (at, size) =>
      help[at] >= list[at] + list[size] - 2 || list[at] >= help[at] + help[size] - 2
    expect(isApart('x', 'width') || isApart('y', 'height')).toBe(true)
    expect((await offered(page))[0]).toBe('cols')
    await page.locator(`${LIST} li`).first().tap()
    await page.keyboard.type('5,')
    expect(await textWithCaret(page)).toBe('{"cols": 5,| "rows": 9}')
  },
)

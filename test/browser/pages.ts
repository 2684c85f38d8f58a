import { readFile } from 'node:fs/promises'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { startSite } from './site'

/** Gives a test file the site's `open`. Any error on a page fails the test that opened it. */
export function useSite(root = undefined) {
  let site
  beforeAll(async () => {
    site = await startSite(root)
  })
  afterEach(() => {
    expect(site.errors.splice(0)).toEqual([])
  })
  afterAll(() => site?.stop())
  return (...args) => site.open(...args)
}

export const linkOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1))

/** Polls the text of an element, for use with `await` and a matcher. */
export const expectText = (page, selector) => expect.poll(() => page.textContent(selector))

/** Polls the value of one term in a list of facts. */
export const expectFact = (page, term) => expectText(page, `dt:text-is("${term}") + dd`)

export const attributesOf = (page, selector, name) =>
  page.$$eval(selector, (all, name) => all.map((element) => element.getAttribute(name)), name)

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox()
  return [x + width / 2, y + height / 2]
}

/** Presses Tab until the focus is on a match, as someone without a mouse would. */
export async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press('Tab')
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return
  }
  throw new Error(`Tab never reaches ${selector}`)
}

/** Polls one field of the link. */
export const expectLink = (page, name) => expect.poll(() => linkOf(page).get(name))

/** The text of an editor. It must be short enough for CodeMirror to draw whole. */
export const editorText = async (page, editor) =>
  (await page.locator(`${editor} .cm-line`).allTextContents()).join('\n')

/** Replaces the text of an editor in one step, as a paste does. */
export async function paste(page, editor, text) {
  await page.focus(`${editor} .cm-content`)
  await page.keyboard.press('ControlOrMeta+a')
  await page.$eval(
    `${editor} .cm-content`,
    (content, text) => {
      const event = new Event('paste', { bubbles: true, cancelable: true })
      event.clipboardData = { getData: () => text }
      content.dispatchEvent(event)
    },
    text,
  )
}

/** Polls the stretches of an editor's text that are marked, as `error` or as `warning`. */
export const expectMarks = (page, editor, severity = 'error') =>
  expect.poll(() => page.locator(`${editor} .cm-lintRange-${severity}`).allTextContents())

/** Whether all of an element is inside the window, and clear of the header. */
export const isOnScreen = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, left, bottom, right } = element.getBoundingClientRect()
    const header = Number.parseFloat(getComputedStyle(document.body).paddingTop)
    const ceiling = element.matches('header *, #note') ? 0 : header
    return top >= ceiling && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1
  })

/** Where each panel and control is on the page, for a test that nothing moves. */
export const layoutOf = (page) =>
  page.$$eval('.panel, #status, button[id], select[id]', (all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      // The status line follows the window, so only its size must stay.
      const place = element.closest('#status, header') ? [] : [x + scrollX, y + scrollY]
      return `${element.id} ${[...place, width, height].map(Math.round)}`
    }),
  )

/** Clicks a button that saves a file, and gives the file's name and text. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(button)])
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') }
}

/** Chooses a file for a button that `onFileChosen` has wired. */
export const upload = (page, button, name, text) =>
  page.setInputFiles(`${button}-file`, { name, mimeType: 'text/plain', buffer: Buffer.from(text) })

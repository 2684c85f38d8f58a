import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { startSite } from './site'

/** Gives a test file the site's `open`. Any error on a page fails the test that opened it. */
export function useSite() {
  let site
  beforeAll(async () => {
    site = await startSite()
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

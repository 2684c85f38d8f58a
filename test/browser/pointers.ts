// A mouse and a finger with the same calls, so that one test runs with each. A target is a selector
// or `[x, y]` in the window.
import { centreOf } from './pages'
import { DESKTOP, PHONE, SIDEWAYS } from './site'

async function pointOf(page, target) {
  if (Array.isArray(target)) return target
  const findMiddle = (element) => {
    if (!element.isConnected) return undefined
    element.scrollIntoViewIfNeeded()
    const { x, y, width, height } = element.getBoundingClientRect()
    return [x + width / 2, y + height / 2]
  }
  // The page may redraw the target just as it is found.
  return (await page.locator(target).first().evaluate(findMiddle)) ?? pointOf(page, target)
}

export function mouse(page) {
  return {
    tap: async (target) => page.mouse.click(...(await pointOf(page, target))),
    doubleTap: async (target) => page.mouse.dblclick(...(await pointOf(page, target))),
    tapQuickly: async (target, clickCount) =>
      page.mouse.click(...(await pointOf(page, target)), { clickCount }),
    /** Picks up what is at `from` and holds it over `to`, until `release`. */
    async carry(from, to) {
      await page.mouse.move(...(await pointOf(page, from)))
      await page.mouse.down()
      await page.mouse.move(...(await pointOf(page, to)), { steps: 3 })
    },
    release: () => page.mouse.up(),
  }
}

const screens = new WeakMap()

/**
 * Real touches, in Chromium. Each carries a time from a clock of its own, which the pages go by, so
 * a quick swipe is quick and two taps are apart however busy the machine is.
 */
export function finger(page) {
  if (!screens.has(page)) {
    screens.set(page, { protocol: page.context().newCDPSession(page), time: Date.now() })
  }
  const screen = screens.get(page)
  const touch = async (type, points, afterMs) => {
    screen.time += afterMs
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }))
    const event = { type, touchPoints, timestamp: screen.time / 1000 }
    await (await screen.protocol).send('Input.dispatchTouchEvent', event)
  }
  // The browser scrolls by what it has drawn, so a touch waits for the last change to be on screen.
  const nextFrame = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )
  const press = async (...points) => {
    await nextFrame()
    screen.time = Math.max(screen.time, Date.now())
    return touch('touchStart', points, 1000)
  }
  // The finger rests before it leaves, so that the page is not flung.
  const release = () => touch('touchEnd', [], 200)
  const slide = async ([x, y], [toX, toY], restMs) => {
    for (const part of [0.4, 0.7, 1]) {
      const point = [x + (toX - x) * part, y + (toY - y) * part]
      await touch('touchMove', [point], part === 0.4 ? restMs : 20)
      await nextFrame()
    }
  }
  /** Lifts the finger, and waits for the page to hear the click that follows. */
  const click = async () => {
    await page.evaluate(() => {
      window.clicked = new Promise((done) =>
        addEventListener('click', () => done(), { capture: true, once: true }),
      )
    })
    await touch('touchEnd', [], 40)
    await page.evaluate(() => window.clicked)
  }
  return {
    /** Not for a link to another page: use `page.tap`. */
    async tap(target) {
      await press(await pointOf(page, target))
      await click()
    },
    /** The second tap comes `gapMs` after the first has begun, and may be somewhere else. */
    async doubleTap(target, second = target, gapMs = 140) {
      const points = [await pointOf(page, target), await pointOf(page, second)]
      await press(points[0])
      await click()
      await touch('touchStart', [points[1]], gapMs - 40)
      await click()
    },
    async tapQuickly(target, times) {
      const point = await pointOf(page, target)
      await press(point)
      await click()
      for (let taps = 1; taps < times; taps++) {
        await touch('touchStart', [point], 160)
        await click()
      }
    },
    /** Rests on `from` until it lifts, and holds it over `to`, until `release`. */
    async carry(from, to) {
      const start = await pointOf(page, from)
      await press(start)
      await slide(start, Array.isArray(to) ? to : await centreOf(page, to), 400)
    },
    release,
    /** Moves at once by so many pixels, as to scroll, and leaves. */
    async swipe(from, right, down) {
      const start = await pointOf(page, from)
      await press(start)
      await slide(start, [start[0] + right, start[1] + down], 20)
      await release()
    },
    /** Spreads two fingers about a target, from one distance between them to another. */
    async pinch(target, from, to) {
      const [x, y] = await pointOf(page, target)
      const apart = (gap) => [-1, 1].map((side) => [x + (side * gap) / 2, y])
      await press(...apart(from))
      for (const gap of [(from + to) / 2, to]) await touch('touchMove', apart(gap), 20)
      await release()
    },
  }
}

/** For `test.each(POINTERS)('... by $name', async ({ device, pointer }) => ...)`. */
export const POINTERS = [
  { name: 'mouse', device: DESKTOP, pointer: mouse },
  { name: 'touch', device: PHONE, pointer: finger },
]

export const PHONES = [
  { name: 'an upright phone', device: PHONE, pointer: finger },
  { name: 'a sideways phone', device: SIDEWAYS, pointer: finger },
]

/** A desktop, and a phone held each way. */
export const DEVICES = [{ ...POINTERS[0], name: 'a desktop' }, ...PHONES]

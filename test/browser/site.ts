import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { preview } from 'vite'

// With reduced motion the tile map opens paused, so that its pictures can be compared.
export const DESKTOP = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' }
export const PHONE = {
  ...DESKTOP,
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
}

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const path = process.env.CHROMIUM ?? folders.map((at) => join(at, 'chromium')).find(existsSync)
  if (!path) throw new Error('Chromium is not on PATH: install it, or set CHROMIUM to its path')
  return path
}

/** Serves the built playground from a folder of localhost, and starts a browser for it. */
export async function startSite() {
  const executablePath = findChromium()
  const server = await preview({
    root: 'examples/playground',
    base: '/any/folder/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  })
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic'],
  })
  /** Uncaught errors and console errors, such as a file that is not found. */
  const errors = []
  // A new tab costs more than most tests do, so each device keeps one. The pages store nothing.
  const tabs = new Map()
  const tabFor = async (device) => {
    if (tabs.has(device)) return tabs.get(device)
    const page = await browser.newPage(device)
    page.on('pageerror', (error) => errors.push(error.stack))
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()))
    tabs.set(device, page)
    return page
  }
  const home = server.resolvedUrls.local[0]
  let visits = 0
  return {
    errors,
    /** `state` is what follows the `#`: its fields, or its raw text. */
    async open(file, state = {}, device = DESKTOP) {
      const page = await tabFor(device)
      const fragment = typeof state === 'string' ? state : new URLSearchParams(state)
      await page.mouse.move(0, 0)
      // Without a new query, a new fragment would not load the page again.
      await page.goto(`${home}${file}?visit=${visits++}#${fragment}`)
      return page
    },
    stop: () => Promise.all([browser.close(), server.close()]),
  }
}

import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, firefox } from 'playwright-core'
import { preview } from 'vite'

// With reduced motion the tile map opens paused, so that its pictures can be compared.
export const DESKTOP = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' }
export const LAPTOP = { ...DESKTOP, viewport: { width: 1024, height: 700 } }
export const PHONE = {
  ...DESKTOP,
  viewport: { width: 390, height: 720 },
  isMobile: true,
  hasTouch: true,
}
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } }

/** Firefox cannot be told of a device's traits, but for the size of its window. */
const FIREFOX = { viewport: DESKTOP.viewport }
/** For `describe.each(BROWSERS)('in $name', ({ device }) => ...)`. */
export const BROWSERS = [
  { name: 'Chromium', device: DESKTOP },
  { name: 'Firefox', device: FIREFOX },
]

function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  const path = process.env[variable] ?? candidates.find(existsSync)
  if (!path)
    throw new Error(`${names[0]} is not on PATH: install it, or set ${variable} to its path`)
  return path
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram('CHROMIUM', 'chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  })

// This channel drives a stock Firefox, by WebDriver BiDi.
const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
  })

/** Runs in each page before its scripts: a new visit starts with nothing kept in the tab. */
function forgetEarlierVisits() {
  const visit = new URLSearchParams(location.search).get('visit')
  if (visit === null || visit === sessionStorage.getItem('visit')) return
  sessionStorage.clear()
  sessionStorage.setItem('visit', visit)
}

/** Serves a built site from a folder of localhost. A browser starts when it is first used. */
export async function startSite(root = 'examples/playground') {
  const server = await preview({
    root,
    base: '/any/folder/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  })
  /** Uncaught errors and console errors, such as a file that is not found. */
  const errors = []
  const browsers = new Map()
  // A new tab costs more than most tests do, so each device keeps one.
  const tabs = new Map()
  const tabFor = async (device) => {
    if (tabs.has(device)) return tabs.get(device)
    const launch = device === FIREFOX ? launchFirefox : launchChromium
    if (!browsers.has(launch)) browsers.set(launch, await launch())
    const page = await browsers.get(launch).newPage(device)
    await page.addInitScript(forgetEarlierVisits)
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
      if (!device.hasTouch) await page.mouse.move(0, 0)
      // Without a new query, a new fragment would not load the page again.
      await page.goto(`${home}${file}?visit=${visits++}#${fragment}`)
      return page
    },
    stop: () => Promise.all([server, ...browsers.values()].map((running) => running.close())),
  }
}

// fast-check 5 needs the iterator helpers of Node 22, so on Node 20 only a browser can run it.
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import { launchChromium } from './site'

const PROGRAM = `
import * as fc from 'fast-check'
import * as arbitraries from 'rulesmith/arbitraries'

export async function run() {
  const settings = { seed: 1, numRuns: 10 }
  const runs = {}
  for (const [name, arbitrary] of Object.entries(arbitraries)) {
    runs[name] = 0
    await fc.assert(fc.property(arbitrary(), () => ++runs[name] > 0), settings)
  }
  const shrunk = (arbitrary, holds) =>
    fc.assert(fc.property(arbitrary, holds), settings).catch((error) => error.message)
  return {
    version: fc.__version,
    runs,
    board: await shrunk(arbitraries.anyBoard(), (board) => (board.clear(), false)),
    map: await shrunk(arbitraries.anyTileMap(), (map) => (map.expand('north'), false)),
  }
}`

test('the arbitraries generate, shrink and print under fast-check 5', async () => {
  const { outputFiles } = buildSync({
    stdin: { contents: PROGRAM, resolveDir: process.cwd() },
    alias: { 'fast-check': 'fast-check-5' },
    tsconfigRaw: {},
    bundle: true,
    globalName: 'program',
    write: false,
  })
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    await page.addScriptTag({ content: outputFiles[0].text })
    const { version, runs, board, map } = await page.evaluate('program.run()')
    expect(version).toMatch(/^5\./)
    expect(new Set(Object.values(runs))).toEqual(new Set([10]))
    expect(board).toContain('Board.fromFen("11/11/11/11/11/11/11/11/11/11/11/11 r - - 0 1")')
    expect(map).toContain('TileMap {"seed":0,"moves":[]}')
  } finally {
    await browser.close()
  }
})

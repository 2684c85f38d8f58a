// Makes the README's pictures from the built playground:
//   npm run playground:build && npx tsx test/browser/screenshots.ts
import { Board, START_FEN } from 'rulesmith/cotulenh'
import { bestRoute, generateRunMap, mergeRunMapOptions, PRESETS } from 'rulesmith/runmap'
import { DESKTOP, startSite } from './site'
import { stageTileMap } from './tilemap-picture'

const WINDOW = { ...DESKTOP, viewport: { width: 1340, height: 720 } }
/** Flat colours make smaller files than gradients do. */
const FLAT = `
  .parchment { background: #f1e3bf !important; box-shadow: none !important }
  .world { background: #162030 !important }
  .disc { background: color-mix(in srgb, var(--light), var(--dark)) !important }`

const ACT = mergeRunMapOptions(PRESETS.choices, {
  types: { key: { count: 1, rows: [2, 4] }, vault: { count: 1, needs: 'key' }, shop: { count: 2 } },
  perRow: [3, 5],
  fixedRows: { '-1': 'boss' },
})

/** On the way to the vault, just after its key. */
function runMapLink(seed) {
  const map = generateRunMap(seed, ACT)
  const way = bestRoute(map, { vault: 1 })
  const route = way.slice(0, way.findIndex((id) => map.locations[id].type === 'key') + 1)
  return { seed, options: JSON.stringify(ACT), route: route.join('.') }
}

function boardLink() {
  const board = Board.fromFen(START_FEN)
  board.relocate('f4', 'c4', { combine: true })
  board.relocate('g5', 'h4', { combine: true })
  board.relocate('d10', 'd8', { combine: true })
  board.relocate('h9', 'h7')
  board.setHeroic('h7', true)
  return { fen: board.fen(), attacks: 'both' }
}

const site = await startSite()
const shoot = (page, name) =>
  page
    .locator('main .panel')
    .first()
    .screenshot({ path: `docs/images/${name}.png`, style: FLAT })

let page = await site.open('index.html', runMapLink('first-light'), WINDOW)
await page.waitForSelector('.here')
await shoot(page, 'runmap')

await shoot(await stageTileMap(site, WINDOW), 'tilemap')

page = await site.open('cotulenh.html', boardLink(), WINDOW)
await page.click('[data-square="b2"]')
await page.hover('[data-square="f6"]')
await shoot(page, 'cotulenh')

await site.stop()

// Makes the README's pictures from the built playground:
//   npm run playground:build && npx tsx test/browser/screenshots.ts
import { Board, START_FEN } from 'rulesmith/cotulenh'
import { generateRunMap, nextLocations, PRESETS, routeStats } from 'rulesmith/runmap'
import { buildSpots, DIRECTIONS, pathTilesInRange, TileMap } from 'rulesmith/tilemap'
import { DESKTOP, startSite } from './site'

const WINDOW = { ...DESKTOP, viewport: { width: 1340, height: 720 } }
/** Flat colours make smaller files than gradients do. */
const FLAT = `
  .parchment { background: #f1e3bf !important; box-shadow: none !important }
  .world { background: #162030 !important }
  .disc { background: color-mix(in srgb, var(--light), var(--dark)) !important }`

/** Four steps into an act, along the way that keeps the most routes open. */
function runMapLink(seed) {
  const map = generateRunMap(seed, PRESETS.spire)
  const routesFrom = ({ id }) => routeStats(map, id).count
  const route = []
  while (route.length < 4) {
    route.push(nextLocations(map, route).sort((a, b) => routesFrom(b) - routesFrom(a))[0].id)
  }
  return { seed, preset: 'spire', route: route.join('.') }
}

/** Half way through a run, with towers along its paths. */
function tileMapLink(seed) {
  const map = new TileMap(seed)
  for (let wave = 0; wave < 22; wave++) map.expand(DIRECTIONS[wave % 4])
  const spots = buildSpots(map, 'tower').filter(({ x, y }) => pathTilesInRange(map, x, y, 1).length)
  for (const { x, y } of spots.filter((_, i) => i % 19 === 5)) map.build('tower', x, y)
  return { seed, save: JSON.stringify(map) }
}

function boardLink() {
  const board = Board.fromFen(START_FEN)
  board.relocate('f4', 'c4', { combine: true })
  board.relocate('g5', 'h4', { combine: true })
  board.relocate('d10', 'd8', { combine: true })
  board.relocate('h9', 'h7')
  board.setHeroic('h7', true)
  return { fen: board.fen(), defence: 'blue' }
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

page = await site.open('tilemap.html', tileMapLink('green-vale'), WINDOW)
await page.hover('#south')
await shoot(page, 'tilemap')

page = await site.open('cotulenh.html', boardLink(), WINDOW)
await page.click('[data-square="b2"]')
await page.hover('[data-square="f6"]')
await shoot(page, 'cotulenh')

await site.stop()

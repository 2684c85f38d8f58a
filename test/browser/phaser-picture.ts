// Makes the picture of the Phaser game from its build:
//   npm run build && npm run phaser:build && npm run example -- test/browser/phaser-picture.ts
import { buildSpots, pathTilesInRange } from 'rulesmith/tilemap'
import { Run } from '../../examples/phaser/src/game/run'
import { LAPTOP, startSite } from './site'

const run = Run.start('picture')
while (run.map.wave <= 11) run.map.expand('any')
run.gold = 720
for (const [kind, count] of Object.entries({ bombard: 2, power_siphon: 2, tower: 11, spikes: 4 })) {
  const isByRoad = ({ x, y }) => pathTilesInRange(run.map, x, y, 2).length > 2
  for (let i = 0; i < count; i++) {
    const spots = buildSpots(run.map, kind).filter(isByRoad)
    const spot = spots[Math.floor(((i + 0.5) * spots.length) / count)]
    if (spot) run.build(kind, spot.x, spot.y)
  }
}

const site = await startSite('examples/phaser')
const page = await site.open('index.html', {}, LAPTOP)
await page.evaluate((save) => localStorage.setItem('four-roads', save), JSON.stringify(run))
await page.reload()
await page.click('#claims button')
await page.waitForFunction('phaser.scene.scenes[0].tweens.getTweens().length === 0')
await page.screenshot({ path: 'docs/images/phaser.png' })
await site.stop()

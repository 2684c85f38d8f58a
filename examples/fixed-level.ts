// A hand-made level with pads and a river, played to its end: `npm run example -- examples/fixed-level.ts`.
import { buildSpots, pathTilesInRange, TileMap, tileMapToText } from 'rulesmith/tilemap'

const WAVES = 10
const SHOP = {
  tower: { cost: 30, damage: 4, range: 2 },
  cannon: { cost: 50, damage: 10, range: 2.5 },
  boat: { cost: 40, damage: 6, range: 1.5 },
}
type Kind = keyof typeof SHOP

const LEVEL = `
  _ _ ~ ~ . w w . . ~ ~ _
  @ # # # . w w . # # # 4
  . . p # . w w p # . . .
  . # # # p w w . # p . ~
  . # p . . w w . # . . ~
  . # # # # = = # # # # .
  ~ . . p . w w . p . # h
  _ ~ . . . w w w . . B h
`

const map = new TileMap('river', {
  growth: 'none',
  grounds: { water: { type: 'blocked' }, pad: { type: 'terrain' } },
  buildings: {
    tower: { on: 'pad' },
    cannon: { slot: 'tower', on: 'pad' },
    boat: { slot: 'boat', on: 'water' },
  },
  slots: { boat: 2 },
  start: {
    rows: [LEVEL],
    legend: {
      w: { ground: 'water' },
      p: { ground: 'pad' },
      '=': { road: true, ground: 'water' },
      4: { spawnWave: 4 },
    },
  },
})
let gold = 60
let lives = 10

/** Builds on the free place that has the most road in range. */
function buy(kind: Kind): boolean {
  const { cost, range } = SHOP[kind]
  const covered = ({ x, y }: { x: number; y: number }) => pathTilesInRange(map, x, y, range).length
  const [spot] = buildSpots(map, kind).sort((a, b) => covered(b) - covered(a))
  if (!spot || gold < cost) return false
  gold -= cost
  return map.build(kind, spot.x, spot.y).ok
}

/** Turns a tower into a cannon, in one move. */
function upgrade(): boolean {
  const tower = map.buildings.find(({ kind }) => kind === 'tower')
  if (!tower || gold < SHOP.cannon.cost) return false
  gold -= SHOP.cannon.cost
  return map.replace('cannon', tower.x, tower.y).ok
}

/** Walks one enemy from a portal. On each tile, every building in range shoots it once. */
function reachesTheBase(pathId: string, health: number): boolean {
  let left = health
  for (const tile of map.route(pathId)) {
    for (const { kind, x, y } of map.buildings) {
      const { damage, range } = SHOP[kind as Kind]
      if (Math.hypot(tile.x - x, tile.y - y) <= range) left -= damage + map.damageBonus(x, y)
    }
    if (left <= 0) return false
  }
  return true
}

for (; map.wave <= WAVES && lives > 0; map.endWave()) {
  while (buy('tower') || buy('boat') || upgrade());
  const open = map.portals.filter(({ spawnWave }) => spawnWave <= map.wave)
  const enemies = open.flatMap(({ pathId }) => [6, 10, 16].map((health) => ({ pathId, health })))
  const leaks = enemies.filter(({ pathId, health }) => reachesTheBase(pathId, health * map.wave))
  lives = Math.max(lives - leaks.length, 0)
  gold += 15 * (enemies.length - leaks.length)
  console.log(`wave ${map.wave}: ${enemies.length} enemies, ${leaks.length} got through`)
}

console.log(`\n${tileMapToText(map)}\n`)
console.log(lives > 0 ? `The level is won, with ${lives} lives left.` : 'The base has fallen.')

// A tower-defence run without graphics: build, fight a wave, grow the map, and go on from a save.
// Usage: npm run example -- examples/tower-defence.ts [seed]
import {
  type Building,
  buildSpots,
  DIRECTIONS,
  type Direction,
  type Point,
  pathTilesInRange,
  positionOnRoute,
  TileMap,
  tileMapToText,
} from 'rulesmith/tilemap'

const WAVES = 24
const TICKS_PER_SECOND = 4
const SPAWNING_SECONDS = 8
const TILES_PER_TICK = 0.5
const RANGE = 2.5
const DAMAGE = 2
const TOWER_COST = 15

interface Game {
  map: TileMap
  gold: number
  lives: number
}

interface Enemy {
  pathId: string
  /** The steps left to the base. */
  distance: number
  health: number
}

/** Spends the gold on towers where they cover the most route, and takes any free power. */
function build(game: Game): void {
  const { map } = game
  const worth = ({ x, y }: Point): number =>
    pathTilesInRange(map, x, y, RANGE).length * (DAMAGE + map.damageBonus(x, y))
  for (const { x, y } of buildSpots(map, 'tower').sort((a, b) => worth(b) - worth(a))) {
    if (game.gold < TOWER_COST || !map.build('tower', x, y, { builtInWave: map.wave }).ok) break
    game.gold -= TOWER_COST
  }
  const [powered] = buildSpots(map, 'power_siphon')
  if (powered) map.build('power_siphon', powered.x, powered.y)
}

/** Plays one wave to its end, and tells how many enemies fell. */
function fight(game: Game): number {
  const { map } = game
  const towers = map.buildings.filter(({ kind }) => kind === 'tower')
  let enemies: Enemy[] = []
  let slain = 0
  for (let tick = 0; tick < SPAWNING_SECONDS * TICKS_PER_SECOND || enemies.length > 0; tick++) {
    if (tick < SPAWNING_SECONDS * TICKS_PER_SECOND) enemies.push(...spawn(map, tick))
    for (const tower of towers) shoot(map, tower, enemies)
    for (const enemy of enemies) enemy.distance -= TILES_PER_TICK
    const alive = enemies.filter(({ health }) => health > 0)
    slain += enemies.length - alive.length
    enemies = alive.filter(({ distance }) => distance > 0)
    game.lives = Math.max(game.lives - (alive.length - enemies.length), 0)
  }
  game.gold += slain
  return slain
}

function spawn(map: TileMap, tick: number): Enemy[] {
  const spawnedBy = (ticks: number, rate: number): number =>
    Math.floor((ticks * rate) / TICKS_PER_SECOND)
  return map.paths
    .filter(
      ({ portal }) => spawnedBy(tick + 1, portal.spawnRate) > spawnedBy(tick, portal.spawnRate),
    )
    .map(({ id, routeLength }) => ({ pathId: id, distance: routeLength, health: 3 * map.wave }))
}

/** Hits the enemy in range that is nearest to the base. High ground hits harder. */
function shoot(map: TileMap, tower: Building, enemies: readonly Enemy[]): void {
  const isInRange = ({ pathId, distance }: Enemy): boolean => {
    const { x, y } = positionOnRoute(map, pathId, distance)
    return Math.hypot(x - tower.x, y - tower.y) <= RANGE
  }
  const [target] = enemies
    .filter((enemy) => enemy.health > 0 && isInRange(enemy))
    .sort((a, b) => a.distance - b.distance)
  if (target) target.health -= DAMAGE + map.damageBonus(tower.x, tower.y)
}

/** Previews all four sides, and takes the one that keeps the farthest edge nearest to the base. */
function chooseSide(map: TileMap): Direction {
  const { x, y } = map.base
  const reach = (side: Direction): number => {
    const { minX, minY, maxX, maxY } = map.preview(side).bounds
    return Math.max(x - minX, maxX - x, y - minY, maxY - y)
  }
  return DIRECTIONS.reduce((best, side) => (reach(side) < reach(best) ? side : best))
}

function playUntil(game: Game, lastWave: number, log?: (line: string) => void): void {
  while (game.map.wave <= lastWave && game.lives > 0) {
    build(game)
    const slain = fight(game)
    const { wave, direction, added } = game.map.expand(chooseSide(game.map))
    log?.(
      `wave ${wave}: ${slain} slain, ${game.lives} lives, ${added.length} new tiles ${direction}`,
    )
  }
}

/** A map's save may hold top-level keys of the game's own. */
function save({ map, gold, lives }: Game): string {
  return JSON.stringify({ ...map.toJSON(), gold, lives })
}

function resume(text: string): Game {
  const { gold, lives } = JSON.parse(text)
  return { map: TileMap.fromJSON(text), gold, lives }
}

const game: Game = { map: new TileMap(process.argv[2] ?? 'last-stand'), gold: 45, lives: 20 }
playUntil(game, WAVES / 2, console.log)
const saved = save(game)
console.log(`saved before wave ${game.map.wave}, in ${saved.length} characters`)

const resumed = resume(saved)
playUntil(resumed, WAVES, console.log)
console.log(`\n${tileMapToText(resumed.map)}\n`)
console.log(resumed.lives > 0 ? 'The base stands.' : 'The base has fallen.')

playUntil(game, WAVES)
if (save(game) !== save(resumed)) throw new Error('The resumed run went another way')
console.log('The resumed run ended exactly as the uninterrupted one.')

// Bots that play a map, and how strong a defence the result allows. They use the public API alone.
import { createRng } from 'rulesmith/rng'
import { DIRECTIONS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { isInRange, mean, percent } from './tilemap-figures.js'

const WAVES = 45
const TOWERS = 15
const RANGE = 2.5
const DAMAGE = 10
const REACH = [-2, -1, 0, 1, 2]
const IN_RANGE = REACH.flatMap((dy) => REACH.map((dx) => [dx, dy])).filter(
  ([dx, dy]) => Math.hypot(dx, dy) <= RANGE,
)

/** Each free place near a road, with the damage that a tower there deals on each route. */
function towerSpots(map) {
  const { paths } = map
  const spots = new Map()
  paths.forEach(({ id }, route) => {
    for (const tile of map.route(id)) {
      for (const [dx, dy] of IN_RANGE) {
        const [x, y] = [tile.x + dx, tile.y + dy]
        const key = y * 16_384 + x
        let spot = spots.get(key)
        if (spot === undefined) {
          const { type, feature, reserved, elevation } = map.tileAt(x, y) ?? {}
          const isFree = type === 'terrain' && !feature && !reserved
          spot = isFree && { hit: DAMAGE + elevation, damage: paths.map(() => 0) }
          spots.set(key, spot)
        }
        if (spot) spot.damage[route] += spot.hit
      }
    }
  })
  return [...spots.values()].filter(Boolean).map(({ damage }) => damage)
}

/** The damage on the least covered route. Each tower in turn goes where it raises that the most. */
export function strengthOf(map) {
  const spots = towerSpots(map)
  const totals = map.paths.map(() => 0)
  const worthOf = (damage) => {
    let [least, sum] = [Infinity, 0]
    for (let route = 0; route < totals.length; route++) {
      least = Math.min(least, totals[route] + damage[route])
      sum += damage[route]
    }
    // The sum only breaks ties.
    return least + sum / 10_000
  }
  for (let tower = 0; tower < TOWERS && spots.length > 0; tower++) {
    const [damage] = spots.splice(indexOfBest(spots, worthOf), 1)
    for (const route of totals.keys()) totals[route] += damage[route]
  }
  return Math.min(...totals)
}

function indexOfBest(items, scoreOf) {
  let [best, most] = [0, -Infinity]
  for (let i = 0; i < items.length; i++) {
    const score = scoreOf(items[i])
    if (score > most) [best, most] = [i, score]
  }
  return best
}

/** Goes to a side, or to the next one clockwise that is legal. The map picks the path. */
function towards(map, side) {
  const legal = map.expansions().map(({ direction }) => direction)
  const sides = [0, 1, 2, 3].map((turn) => DIRECTIONS[(side + turn) % 4])
  return { type: 'expand', direction: sides.find((direction) => legal.includes(direction)) }
}

/** The side for a wave, on a square spiral whose legs are 1, 1, 2, 2, 3 and so on. */
function spiralSide(wave) {
  let leg = 0
  for (let left = wave - 1; left > leg >> 1; leg++) left -= (leg >> 1) + 1
  return leg
}

const picking = (scoreOf) => (map) => {
  const moves = map.expansions()
  return moves[indexOfBest(moves, (move) => scoreOf(map, move))]
}
function strengthAfter(map, move) {
  const next = map.clone()
  next.apply(move)
  return strengthOf(next)
}
const featuresIn = (map, move) =>
  map.check(move).expansion.added.filter(({ feature }) => feature).length

const BLIND = {
  north: (map) => towards(map, 0),
  'in turn': (map) => towards(map, map.wave - 1),
  spiral: (map) => towards(map, spiralSide(map.wave)),
  random: (map, rng) => rng.pick(map.expansions()),
}
export const BOTS = {
  ...BLIND,
  best: picking(strengthAfter),
  worst: picking((map, move) => -strengthAfter(map, move)),
  seeker: picking(featuresIn),
  avoider: picking((map, move) => -featuresIn(map, move)),
}

/** A map after 45 waves, or as far as it could expand. */
export function playedBy(bot, seed, options, waves = WAVES) {
  const map = new TileMap(seed, options)
  const rng = createRng(seed)
  while (map.wave <= waves && map.expansions().length > 0 && map.apply(BOTS[bot](map, rng)).ok);
  return map
}

/** Rows of a label, a figure and its target, over the seeds from 0. */
export function botFiguresOf(options, seeds) {
  const runs = Object.fromEntries(
    Object.keys(BOTS).map((bot) => [
      bot,
      Array.from({ length: seeds }, (_, seed) => playedBy(bot, seed, options)),
    ]),
  )
  const all = Object.values(runs).flat()
  const random = runs.random.map((map) => map.stats())
  const sum = (counts) => Object.values(counts).reduce((a, b) => a + b)
  const strength = (bot) => mean(runs[bot].map(strengthOf))
  const features = (bot) => mean(runs[bot].map((map) => sum(map.stats().features)))
  const blind = Object.keys(BLIND).map(strength)
  const faulty = all.filter((map) => map.wave <= WAVES || validateTileMap(map).length > 0)
  return [
    ['runs with a stall or a violation', faulty.length, { atMost: 0 }],
    ...Object.entries({ terrain: 48, path: 14, blocked: 37 }).map(([type, share]) => [
      `${type} after 45 waves, %`,
      percent(random.map(({ tiles }) => tiles[type] / sum(tiles))),
      { atLeast: share - 4, atMost: share + 4 },
    ]),
    [
      'runs with 3 or 4 paths, %',
      percent(all.map(({ paths }) => paths.length >= 3)),
      { atLeast: 99 },
    ],
    [
      'random runs with every feature in its range, %',
      percent(random.map(isInRange)),
      { atLeast: 90 },
    ],
    [
      'strength of the best blind player over the worst',
      Math.max(...blind) / Math.min(...blind),
      { atMost: 1.2 },
    ],
    [
      'strength by the best preview over the worst',
      strength('best') / strength('worst'),
      { atLeast: 1.25 },
    ],
    [
      'strength by the best preview over the best blind player',
      strength('best') / Math.max(...blind),
      { atLeast: 1.001 },
    ],
    [
      'features of a seeker over an avoider',
      features('seeker') / features('avoider'),
      { atLeast: 1.2 },
    ],
  ]
}

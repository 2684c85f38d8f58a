// A roguelike run of three acts. The maps come from the JSON files beside this one: each act's file
// holds only what differs from the act before. The run is saved and resumed after every step.
// Usage: npm run example -- examples/three-acts/main.ts [seed]
import { readFileSync } from 'node:fs'
import { createRng } from 'rulesmith/rng'
import {
  checkRoute,
  generateRunMap,
  type MapLocation,
  mergeRunMapOptions,
  nextLocations,
  type RunMap,
  type RunMapOptions,
  restoreRunMap,
  routeStats,
  runMapToText,
} from 'rulesmith/runmap'

const ACTS = [1, 2, 3]
const FULL_HEALTH = 80
/** The least and the most health that a location gives. */
const HEALTH: Record<string, [min: number, max: number]> = {
  combat: [-4, 0],
  elite: [-14, -6],
  boss: [-24, -12],
  event: [-3, 6],
  mystery: [-8, 8],
  shop: [4, 8],
  treasure: [0, 4],
  tavern: [24, 24],
}

interface Save {
  map: RunMap
  walked: number[]
  health: number
}

function readAct(act: number): RunMapOptions {
  return JSON.parse(readFileSync(new URL(`act-${act}.json`, import.meta.url), 'utf8'))
}

/** A healthy player hunts elites. A hurt one avoids them, and makes sure of a rest. */
function choose({ map, walked, health }: Save): MapLocation | undefined {
  const worth = ({ id }: MapLocation): number => {
    const { elite, tavern } = routeStats(map, id).types
    return health > FULL_HEALTH / 2 ? (elite?.max ?? 0) : (tavern?.min ?? 0) - (elite?.min ?? 0)
  }
  return nextLocations(map, walked).sort((a, b) => worth(b) - worth(a))[0]
}

function resume(text: string): Save {
  const save = JSON.parse(text)
  const map = restoreRunMap(save.map, { types: Object.keys(HEALTH) })
  const route = checkRoute(map, save.walked)
  if (!route.ok) throw new Error(`the save was tampered with: ${route.message}`)
  return { map, walked: save.walked, health: save.health }
}

const seed = process.argv[2] ?? 'three acts'
let options: RunMapOptions = {}
let health = FULL_HEALTH

for (const act of ACTS) {
  options = mergeRunMapOptions(options, readAct(act))
  const map = generateRunMap([seed, 'act', act], options)
  console.log(`\nAct ${act}: ${routeStats(map).count} routes\n\n${runMapToText(map)}\n`)

  let save: Save = { map, walked: [], health }
  for (let next = choose(save); next && health > 0; next = choose(save)) {
    // Each location has a stream of its own, so loading a save cannot roll it again.
    const change = createRng([seed, 'act', act, 'location', next.id]).int(...HEALTH[next.type])
    health = Math.min(save.health + change, FULL_HEALTH)
    save = resume(JSON.stringify({ map: save.map, walked: [...save.walked, next.id], health }))
  }
  console.log(save.walked.map((id) => map.locations[id].type).join(' > '))
  console.log(health > 0 ? `Act ${act} is won with ${health} health.` : `Fell in act ${act}.`)
  if (health <= 0) break
  health = FULL_HEALTH
}

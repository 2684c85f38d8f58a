// The rules of the game. All of its state is one `Run`, whose JSON is the save.
import { readFileSync } from 'node:fs'
import { createRng } from 'rulesmith/rng'
import {
  checkRoute,
  dealVariants,
  drawVariant,
  generateRunMap,
  maskRunMap,
  mergeRunMapOptions,
  nextLocations,
  RulesmithError,
  type RunMap,
  type RunMapOptions,
  restoreRunMap,
  retypeRunMap,
  routeStats,
  type VariantPools,
} from 'rulesmith/runmap'

function readText(name: string): string {
  return readFileSync(new URL(name, import.meta.url), 'utf8')
}

/** Each act's file holds only what differs from the act before. */
const ACTS = [1, 2, 3].map((act) => readText(`act-${act}.json`))
const HARD = readText('hard.json')
/** Fights are dealt when an act starts. Surprises are drawn when the player walks in. */
const FIGHTS: VariantPools = JSON.parse(readText('encounters.json'))
const SURPRISES: VariantPools = JSON.parse(readText('surprises.json'))

/** Winged boots, good for one jump in each act. */
export const BOOTS = { jumps: 1 }
const FOG = { sight: 5, hidden: ['mystery'] }
const FULL_HEALTH = 80
/** The least and the most health that a location gives. */
const HEALTH: Record<string, [min: number, max: number]> = {
  combat: [-4, 0],
  elite: [-12, -6],
  boss: [-20, -12],
  event: [-3, 6],
  mystery: [-8, 8],
  shop: [4, 8],
  treasure: [0, 4],
  key: [0, 0],
  vault: [10, 10],
  tavern: [24, 24],
}

export interface Run {
  seed: string
  isHard: boolean
  act: number
  map: RunMap
  /** The fight at each location, by id. */
  fights: (string | undefined)[]
  walked: number[]
  /** Every encounter of the whole run, oldest first. */
  met: string[]
  health: number
}

/** What a step led to: the run after it, and anything worth telling the player. */
export type Outcome = [Run, news?: string]

export function optionsOf({ act, isHard }: Pick<Run, 'act' | 'isHard'>): RunMapOptions {
  return mergeRunMapOptions(...ACTS.slice(0, act), isHard ? HARD : undefined)
}

function enterAct(run: Pick<Run, 'seed' | 'isHard' | 'act' | 'met'>): Run {
  const seed = [run.seed, 'act', run.act]
  const map = generateRunMap(seed, optionsOf(run))
  const fights = dealVariants(map, seed, FIGHTS, { met: run.met })
  return { ...run, map, fights, walked: [], health: FULL_HEALTH }
}

export function startRun(seed: string, isHard: boolean): Run {
  return enterAct({ seed, isHard, act: 1, met: [] })
}

/** The map as the player sees it. A server would send this, and keep the rest of the run. */
export function visibleMap({ map, walked }: Run): RunMap {
  return maskRunMap(map, walked, FOG)
}

/** Where a bot goes next. It sees only through the fog, and jumps only for a better route. */
export function choose(run: Run): number | undefined {
  const { walked, health } = run
  const map = visibleMap(run)
  const held = walked.map((id) => map.locations[id].type)
  const weights =
    health > FULL_HEALTH / 2 ? { vault: 9, key: 4, elite: 1, event: 1 } : { tavern: 4, elite: -4 }
  const onFoot = nextLocations(map, walked.at(-1) ?? [], { held }).map(({ id }) => id)
  const worth = (id: number): number =>
    (routeStats(map, id, { weights, held }).score?.max ?? 0) + (onFoot.includes(id) ? 0.5 : 0)
  const open = nextLocations(map, walked, BOOTS).map(({ id }) => id)
  return open.sort((a, b) => worth(b) - worth(a))[0]
}

/** The relic in each vault. It wakes one more elite, and leaves the rest of the map as it was. */
function takeIdol(run: Run, row: number): Outcome {
  const seed = [run.seed, 'act', run.act, 'idol']
  const count = run.map.locations.filter(({ type }) => type === 'elite').length + 1
  const options = mergeRunMapOptions(optionsOf(run), { types: { elite: { count } } })
  const keep = run.map.locations.filter((location) => location.row <= row).map(({ id }) => id)
  try {
    const map = retypeRunMap(run.map, seed, options, { keep, change: 'least' })
    const fights = dealVariants(map, seed, FIGHTS, { met: run.met, previous: run.fights })
    const changed = map.locations.filter(({ id, type }) => type !== run.map.locations[id].type)
    return [
      { ...run, map, fights },
      `The key opens the vault. Its idol changes ${changed.length} of the rooms ahead.`,
    ]
  } catch (error) {
    if (!(error instanceof RulesmithError) || error.code !== 'unsatisfiable') throw error
    return [run, 'The key opens the vault. Its idol finds no room for another elite.']
  }
}

export function step(run: Run, id: number): Outcome {
  const { type, row } = run.map.locations[id]
  // Each location has a seed of its own, so loading a save cannot roll it again.
  const seed = [run.seed, 'act', run.act, 'location', id]
  const pool = SURPRISES[type]
  const encounter = pool ? drawVariant(pool, seed, { met: run.met }) : run.fights[id]
  const moved = {
    ...run,
    walked: [...run.walked, id],
    met: encounter ? [...run.met, encounter] : run.met,
    health: Math.min(run.health + createRng(seed).int(...HEALTH[type]), FULL_HEALTH),
  }
  return type === 'vault' ? takeIdol(moved, row) : [moved]
}

/** The start of the next act, unless the run is over. */
export function nextAct(run: Run): Run | undefined {
  return run.health > 0 && run.act < ACTS.length
    ? enterAct({ ...run, act: run.act + 1 })
    : undefined
}

export function resume(save: string): Run {
  const run: Run = JSON.parse(save)
  const map = restoreRunMap(run.map, { types: Object.keys(HEALTH) })
  const route = checkRoute(map, run.walked, BOOTS)
  if (!route.ok) throw new Error(`the save was tampered with: ${route.message}`)
  return { ...run, map }
}

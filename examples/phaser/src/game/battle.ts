import { type Building, type Point, positionOnRoute, type RoutePosition } from 'rulesmith/tilemap'
import {
  armyOf,
  BREEDS,
  type Breed,
  centreOf,
  type GameMap,
  hasteOf,
  levelOf,
  toughnessOf,
  type Weapon,
  wareOf,
} from './rules'

/** A battle moves in steps of this many seconds, so that the frame rate cannot change its result. */
export const STEP = 1 / 60
const SLOWED = { seconds: 1.2, pace: 0.5 }

export interface Enemy {
  readonly breed: Breed
  readonly pathId: string
  readonly fullHealth: number
  health: number
  /** The steps that it has left to the base. */
  distance: number
  at: RoutePosition
  slowUntil: number
}

/** Something that happened in a step, for the purse and the picture. */
export type Incident =
  | { type: 'shot'; from: Point; to: Point; weapon: Weapon }
  | { type: 'slain' | 'arrived'; enemy: Enemy }

/** A battle as JSON. */
export interface BattleSave {
  clock: number
  waiting: Breed[]
  enemies: Enemy[]
  readyAt: [who: string, time: number][]
}

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

/** One wave. It reads the map, and never changes it. */
export class Battle {
  enemies: Enemy[] = []
  readonly #map: GameMap
  readonly #wave: number
  #waiting: Breed[]
  /** When each portal may spawn and each building may shoot again. */
  #readyAt = new Map<string, number>()
  #clock = 0

  constructor(map: GameMap, wave: number) {
    this.#map = map
    this.#wave = wave
    this.#waiting = armyOf(wave)
  }

  /** Throws for a save that names a breed or a path that the game does not have. */
  static resume(map: GameMap, wave: number, save: BattleSave): Battle {
    const breeds = [...save.waiting, ...save.enemies.map(({ breed }) => breed)]
    if (!breeds.every((breed) => breed in BREEDS)) throw new Error('it has an unknown enemy')
    const battle = new Battle(map, wave)
    battle.#clock = save.clock
    battle.#waiting = save.waiting
    battle.#readyAt = new Map(save.readyAt)
    battle.enemies = save.enemies.map((enemy) => ({
      ...enemy,
      at: positionOnRoute(map, enemy.pathId, enemy.distance),
    }))
    return battle
  }

  toJSON(): BattleSave {
    const readyAt = [...this.#readyAt]
    return { clock: this.#clock, waiting: this.#waiting, enemies: this.enemies, readyAt }
  }

  get enemiesLeft(): number {
    return this.#waiting.length + this.enemies.length
  }

  step(): Incident[] {
    this.#clock += STEP
    this.#spawn()
    for (const enemy of this.enemies) {
      const pace = this.#clock < enemy.slowUntil ? SLOWED.pace : 1
      enemy.distance -= BREEDS[enemy.breed].speed * hasteOf(this.#wave) * pace * STEP
      enemy.at = positionOnRoute(this.#map, enemy.pathId, enemy.distance)
    }
    this.enemies.sort((a, b) => a.distance - b.distance)
    const shots = this.#map.buildings.flatMap((building) => this.#shoot(building) ?? [])
    const gone = this.enemies.filter(({ health, distance }) => health <= 0 || distance <= 0)
    this.enemies = this.enemies.filter((enemy) => !gone.includes(enemy))
    const ends = gone.map(
      (enemy): Incident => ({ type: enemy.health > 0 ? 'arrived' : 'slain', enemy }),
    )
    return [...shots, ...ends]
  }

  /** True if `who` is ready, in which case it then rests for so many seconds. */
  #takeTurn(who: string, rest: number): boolean {
    if (this.#clock < (this.#readyAt.get(who) ?? 0)) return false
    this.#readyAt.set(who, this.#clock + rest)
    return true
  }

  #spawn(): void {
    for (const { id: pathId, routeLength: distance, portal } of this.#map.paths) {
      const [breed] = this.#waiting
      if (!breed || !this.#takeTurn(portal.id, 0.7 / portal.spawnRate)) continue
      this.#waiting.shift()
      const health = BREEDS[breed].health * toughnessOf(this.#wave)
      const at = positionOnRoute(this.#map, pathId, distance)
      this.enemies.push({ breed, pathId, health, fullHealth: health, distance, at, slowUntil: 0 })
    }
  }

  #shoot(building: Building): Incident | undefined {
    const { weapon } = wareOf(building)
    if (!weapon) return undefined
    const { x, y } = building
    const from = centreOf(building)
    const target = this.enemies.find(
      ({ at, health }) => health > 0 && apart(at, from) <= weapon.range,
    )
    if (!target || !this.#takeTurn(`${x} ${y}`, weapon.reload)) return undefined
    const bonus = weapon.slows ? 0 : this.#map.damageBonus(x, y)
    for (const enemy of this.enemies) {
      if (enemy !== target && apart(enemy.at, target.at) >= weapon.splash) continue
      enemy.health -= (weapon.damage + bonus) * levelOf(building)
      if (weapon.slows) enemy.slowUntil = this.#clock + SLOWED.seconds
    }
    return { type: 'shot', from, to: target.at, weapon }
  }
}

import {
  type Path,
  type Pixel,
  type Point,
  type Portal,
  positionOnRoute,
  type RoutePosition,
} from 'rulesmith/tilemap'
import type { AnyMap } from '../moves'
import type { Pen } from './pen'
import { project } from './projection'

export const TOWER_RANGE = 2.5

const TILES_PER_SECOND = 1.6
/** All portals together spawn at this part of one's rate, which leaves the shared path in sight. */
const THINNING = 0.5
const MOST_ENEMIES = 300
const HEALTH = 16

interface Enemy {
  pathId: string
  /** The steps left to the base. */
  distance: number
  health: number
  at: RoutePosition
}

/** Enemies that walk the routes and towers that shoot them. It is a show, and changes no map. */
export class Battle {
  readonly #map: AnyMap
  #enemies: Enemy[] = []
  #shots: [tower: Point, target: Enemy][] = []
  #clock = 0

  /** It opens in full swing, with enemies all along the routes. */
  constructor(map: AnyMap) {
    this.#map = map
    for (const { id, routeLength, portal } of this.#openPaths()) {
      const gap = TILES_PER_SECOND / this.#rateOf(portal)
      for (let left = routeLength - 0.8; left > 0; left -= gap) this.#spawn(id, left)
    }
  }

  advance(seconds: number): void {
    const map = this.#map
    for (const { id, routeLength, portal } of this.#openPaths()) {
      const spawnedBy = (time: number): number => Math.floor(time * this.#rateOf(portal))
      if (spawnedBy(this.#clock + seconds) > spawnedBy(this.#clock)) this.#spawn(id, routeLength)
    }
    this.#clock += seconds
    for (const enemy of this.#enemies) {
      enemy.distance -= TILES_PER_SECOND * seconds
      enemy.at = positionOnRoute(map, enemy.pathId, enemy.distance)
    }
    this.#enemies = this.#enemies
      .filter(({ distance, health }) => distance > 0.5 && health > 0)
      .sort((a, b) => a.distance - b.distance)
    this.#shots = []
    for (const tower of map.buildings.filter(({ kind }) => kind === 'tower')) {
      const { x, y } = tower
      const target = this.#enemies.find(({ at }) => Math.hypot(at.x - x, at.y - y) <= TOWER_RANGE)
      if (!target) continue
      target.health -= (2 + map.damageBonus(x, y)) * seconds
      this.#shots.push([tower, target])
    }
  }

  draw(pen: Pen): void {
    const pixelOf = ({ at }: Enemy): Pixel => project(at.x, at.y, at.elevation)
    for (const enemy of this.#enemies) drawEnemy(pen.at(pixelOf(enemy)), enemy)
    pen.at({ x: 0, y: 0 })
    for (const [{ x, y }, target] of this.#shots) {
      const from = project(x, y, this.#map.tileAt(x, y)?.elevation)
      const to = pixelOf(target)
      pen.line('#7cc4ff80', 6, from.x, from.y - 52, to.x, to.y - 10)
      pen.line('#fff', 2, from.x, from.y - 52, to.x, to.y - 10)
    }
  }

  #openPaths(): Path[] {
    return this.#map.paths.filter(({ portal }) => portal.spawnWave <= this.#map.wave)
  }

  #rateOf({ spawnRate }: Portal): number {
    return (spawnRate * THINNING) / this.#map.paths.length
  }

  #spawn(pathId: string, distance: number): void {
    if (this.#enemies.length >= MOST_ENEMIES) return
    const at = positionOnRoute(this.#map, pathId, distance)
    this.#enemies.push({ pathId, distance, health: HEALTH, at })
  }
}

function drawEnemy(pen: Pen, { distance, health, at }: Enemy): void {
  const y = -8 - 5 * Math.abs(Math.sin(distance * 2 * Math.PI))
  const look = at.heading === 'north' || at.heading === 'east' ? 3 : -3
  pen.oval('#0004', 0, 0, 9, 4)
  pen.shape('#5c1020', -8, y - 3, -8, y - 14, 0, y - 5, 8, y - 14, 8, y - 3)
  pen.oval('#c8243c', 0, y, 9, 8.5)
  for (const eye of [-3, 3]) pen.oval('#ffe9a8', look + eye, y - 1, 1.8, 2.3)
  if (health === HEALTH) return
  pen.line('#1a1010', 4, -9, -30, 9, -30)
  pen.line('#7fe08a', 2.5, -9, -30, -9 + (18 * Math.max(health, 0)) / HEALTH, -30)
}

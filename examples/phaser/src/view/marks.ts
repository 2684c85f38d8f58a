// What is drawn over the land to help the player choose.
import type Phaser from 'phaser'
import { type Area, type Building, buildSpots, type Path, type Point } from 'rulesmith/tilemap'
import { TILE } from '../art/tileset'
import { centreOf, type GameMap, type Kind, levelOf, wareOf } from '../game/rules'
import { pixelOf } from './land'

type Graphics = Phaser.GameObjects.Graphics

const GOLD = 0xffc94d

export function isIn({ minX, minY, maxX, maxY }: Area, { x, y }: Point): boolean {
  return x >= minX && x <= maxX && y >= minY && y <= maxY
}

/** Outlines the cells that roads will reveal next. */
export function markClaims(pen: Graphics, paths: readonly Path[]): void {
  for (const { claim } of paths) {
    if (!claim) continue
    const { x, y } = pixelOf({ x: claim.minX - 0.4, y: claim.minY - 0.4 })
    const side = (claim.maxX - claim.minX + 0.8) * TILE
    pen.fillStyle(GOLD, 0.06).fillRect(x, y, side, side)
    pen.lineStyle(4, GOLD, 0.35).strokeRect(x, y, side, side)
  }
}

export function markNewLand(pen: Graphics, added: readonly Point[]): void {
  const [first, last] = [added[0], added.at(-1)]
  if (!first || !last) return
  const { x, y } = pixelOf({ x: first.x - 0.5, y: first.y - 0.5 })
  const [width, height] = [(last.x - first.x + 1) * TILE, (last.y - first.y + 1) * TILE]
  pen.fillStyle(0x1b2433, 0.25).fillRect(x, y, width, height)
  pen.lineStyle(4, GOLD).strokeRect(x, y, width, height)
}

export function markSpots(pen: Graphics, map: GameMap, kind: Kind): void {
  pen.fillStyle(0xffffff, 0.3)
  for (const spot of buildSpots(map, kind)) {
    const { x, y } = pixelOf(spot)
    pen.fillRect(x - 6, y - 6, 12, 12)
  }
}

export function markLevels(pen: Graphics, map: GameMap): void {
  for (const building of map.buildings) {
    const { x, y } = pixelOf(building)
    for (let level = 1; level < levelOf(building); level++) {
      pen.fillStyle(0x2a2f40).fillRect(x - 23, y + 24 - level * 12, 11, 11)
      pen.fillStyle(GOLD).fillRect(x - 21, y + 26 - level * 12, 7, 7)
    }
  }
}

/** The tiles and the range of a building, whether it stands or is only planned. */
export function markBuilding(pen: Graphics, building: Building, isAllowed: boolean): void {
  const { side, weapon } = wareOf(building)
  const { x, y } = pixelOf(centreOf(building))
  const [colour, size] = [isAllowed ? 0xffffff : 0xff5d5d, side * TILE]
  pen.lineStyle(3, colour).strokeRect(x - size / 2, y - size / 2, size, size)
  if (!weapon || !isAllowed) return
  pen.fillStyle(colour, 0.12).fillCircle(x, y, weapon.range * TILE)
  pen.lineStyle(2, colour, 0.6).strokeCircle(x, y, weapon.range * TILE)
}

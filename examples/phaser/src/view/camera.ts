import type Phaser from 'phaser'
import type { Area, Point } from 'rulesmith/tilemap'
import { TILE } from '../art/tileset'
import { pixelOf } from './land'

const ZOOM = { farthest: 0.05, closest: 1.6 }
/** A press that travels less than this many pixels is a tap. */
const SLOP = 8
const GLIDE_MS = 120

/** Frames the map as it grows. A drag pans, and the wheel or two fingers zoom. */
export class CameraRig {
  readonly #camera: Phaser.Cameras.Scene2D.Camera
  #goal = { x: 0, y: 0, zoom: 1 }
  #now = this.#goal
  #hasDragged = false

  constructor({ cameras, input }: Phaser.Scene) {
    this.#camera = cameras.main
    input.addPointer()
    const { pointer1, pointer2 } = input
    const gapBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y) + 1
    input.on('pointerdown', () => {
      this.#hasDragged = pointer1.isDown && pointer2.isDown
    })
    input.on('pointermove', (pointer: Phaser.Input.Pointer) => {
      if (!pointer.isDown || (!this.#hasDragged && pointer.getDistance() < SLOP)) return
      this.#hasDragged = true
      const { position, prevPosition } = pointer
      const other = pointer === pointer1 ? pointer2 : pointer1
      if (other.isDown)
        this.#nudge(0, 0, gapBetween(position, other) / gapBetween(prevPosition, other))
      else this.#nudge(prevPosition.x - position.x, prevPosition.y - position.y, 1)
    })
    input.on('wheel', ({ deltaY }: Phaser.Input.Pointer) => this.#nudge(0, 0, 2 ** (-deltaY / 500)))
  }

  /** Whether the last press moved the camera, and so was no tap. */
  get hasDragged(): boolean {
    return this.#hasDragged
  }

  /** Glides until some areas, and `room` tiles round them, fill the screen. */
  frame(areas: readonly Area[], room: number): void {
    const minX = Math.min(...areas.map((area) => area.minX))
    const minY = Math.min(...areas.map((area) => area.minY))
    const maxX = Math.max(...areas.map((area) => area.maxX))
    const maxY = Math.max(...areas.map((area) => area.maxY))
    const { width, height } = this.#camera
    const span = (tiles: number): number => (tiles + 1 + 2 * room) * TILE
    const zoom = Math.min(width / span(maxX - minX), height / span(maxY - minY), ZOOM.closest)
    this.#goal = { ...pixelOf({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 }), zoom }
  }

  update(ms: number): void {
    const left = Math.exp(-ms / GLIDE_MS)
    const glide = (key: 'x' | 'y' | 'zoom'): number =>
      this.#goal[key] + (this.#now[key] - this.#goal[key]) * left
    this.#now = { x: glide('x'), y: glide('y'), zoom: glide('zoom') }
    this.#camera.setZoom(this.#now.zoom).centerOn(this.#now.x, this.#now.y)
  }

  #nudge(right: number, down: number, factor: number): void {
    const { x, y, zoom } = this.#now
    const closer = Math.min(Math.max(zoom * factor, ZOOM.farthest), ZOOM.closest)
    this.#now = this.#goal = { x: x + right / zoom, y: y + down / zoom, zoom: closer }
  }
}

import { type Area, isometricBounds, type Pixel, type Viewport } from 'rulesmith/tilemap'
import { VIEW } from './projection'

const CLOSEST_ZOOM = 2.5
const CLOSEST_FIT = 1.4
const REVEAL_MARGIN = 60
/** Zooming out stops where this many tiles are on the screen, so a frame's cost has a ceiling. */
const MOST_TILES = 9000

/** Which part of the drawing is on the screen. Screen points are in CSS pixels. */
export class Camera {
  /** Whether it still follows the map's growth: until the player pans or zooms. */
  following = true
  #width = 1
  #height = 1
  #centre: Pixel = { x: 0, y: 0 }
  #zoom = 1
  /** The zoom that shows the whole map, if it has few enough tiles to be drawn at once. */
  #wholeZoom = Infinity

  /** The pixels on the screen for each pixel of the drawing. */
  get zoom(): number {
    return this.#zoom
  }

  get viewport(): Viewport {
    const corner = this.toWorld({ x: 0, y: 0 })
    return { ...corner, width: this.#width / this.#zoom, height: this.#height / this.#zoom }
  }

  resize(width: number, height: number): void {
    this.#width = Math.max(width, 1)
    this.#height = Math.max(height, 1)
  }

  /** `tiles` is the number of tiles in the area, which for chunks is far less than its size. */
  fit(area: Area, tiles = 0): void {
    const { x, y, width, height } = isometricBounds(area, VIEW)
    this.#centre = { x: x + width / 2, y: y + height / 2 }
    const zoom = Math.min(this.#width / width, this.#height / height, CLOSEST_FIT)
    this.#wholeZoom = tiles <= MOST_TILES ? zoom : Infinity
    this.#setZoom(zoom)
  }

  pan(right: number, down: number): void {
    const { x, y } = this.#centre
    this.#centre = { x: x - right / this.#zoom, y: y - down / this.#zoom }
    this.following = false
  }

  /** Zooms so that what is under `anchor` stays there. */
  zoomBy(factor: number, anchor: Pixel = { x: this.#width / 2, y: this.#height / 2 }): void {
    const held = this.toWorld(anchor)
    this.#setZoom(this.#zoom * factor)
    const moved = this.toScreen(held)
    this.pan(anchor.x - moved.x, anchor.y - moved.y)
  }

  /** Pans as little as will bring a point of the drawing well into view. True if it moved. */
  reveal(point: Pixel): boolean {
    const { x, y } = this.toScreen(point)
    const shift = (at: number, size: number): number =>
      Math.min(Math.max(at, REVEAL_MARGIN), size - REVEAL_MARGIN) - at
    const [right, down] = [shift(x, this.#width), shift(y, this.#height)]
    if (!right && !down) return false
    this.pan(right, down)
    return true
  }

  toWorld({ x, y }: Pixel): Pixel {
    return {
      x: this.#centre.x + (x - this.#width / 2) / this.#zoom,
      y: this.#centre.y + (y - this.#height / 2) / this.#zoom,
    }
  }

  toScreen({ x, y }: Pixel): Pixel {
    return {
      x: (x - this.#centre.x) * this.#zoom + this.#width / 2,
      y: (y - this.#centre.y) * this.#zoom + this.#height / 2,
    }
  }

  /** Clears a canvas, and sets it to take the drawing's coordinates. */
  beginFrame(context: CanvasRenderingContext2D): void {
    const { canvas } = context
    const width = Math.round(this.#width * devicePixelRatio)
    const height = Math.round(this.#height * devicePixelRatio)
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    const { x, y } = this.viewport
    const scale = this.#zoom * devicePixelRatio
    context.reset()
    context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale)
  }

  #setZoom(zoom: number): void {
    const tileArea = (VIEW.tileWidth * VIEW.tileHeight) / 2
    const fullScreen = Math.sqrt((this.#width * this.#height) / (MOST_TILES * tileArea))
    const farthest = Math.min(fullScreen, this.#wholeZoom)
    this.#zoom = Math.min(Math.max(zoom, farthest), CLOSEST_ZOOM)
  }
}

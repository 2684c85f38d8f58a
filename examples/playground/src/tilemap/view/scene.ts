import {
  type Pixel,
  type Point,
  pathTilesInRange,
  type Tile,
  type Viewport,
} from 'rulesmith/tilemap'
import { byId, html } from '../../common/dom'
import type { AnyMap, Opening } from '../moves'
import { Battle, TOWER_RANGE } from './battle'
import { Camera } from './camera'
import { outlineTile, tintTile } from './ground'
import { drawLand, type Marks, type Preview, tileSeenAt } from './land'
import { Pen } from './pen'
import { project } from './projection'
import { drawSites, frameOf, openingAt, type Site, sitesOf } from './sides'

const LONGEST_STEP_SECONDS = 0.1
/** With more tiles than this in view, a moving camera slides the old picture until it rests. */
const MOST_TILES_IN_A_FRAME = 1500
const REST_MS = 150

/** The picture, on two canvases: the land is drawn when it changes, and what moves in every frame. */
export class Scene {
  readonly camera = new Camera()
  readonly surface = byId('land', HTMLCanvasElement)
  paused = false
  cursor: Point | undefined
  readonly #land = new Pen(this.surface)
  readonly #life = new Pen(byId('life', HTMLCanvasElement))
  #map: AnyMap
  #sites: readonly Site[] = []
  #wave = 1
  #tiles = 0
  #battle: Battle
  #preview: Preview | undefined
  #marks: Marks = { plan: [], faulty: undefined, growing: undefined, building: undefined }
  /** While a run is replayed its map is half made, and is not drawn. */
  #isBlank = false
  #isStale = true
  #drawnCursor: Point | undefined
  #drawn: { viewport: Viewport; tiles: number; copy?: HTMLCanvasElement } | undefined
  #rest: number | undefined
  #lastFrame = 0

  constructor(map: AnyMap) {
    this.#map = map
    this.#battle = new Battle(map)
    new ResizeObserver(() => this.redraw()).observe(this.surface)
    requestAnimationFrame((time) => this.#frame(time))
  }

  get map(): AnyMap {
    return this.#map
  }

  show(map: AnyMap | undefined): void {
    this.#isBlank = map === undefined
    if (!map) return
    // Enemies keep their places through one move, and are spread out anew after a leap.
    if (map !== this.#map || map.wave > this.#wave + 1) this.#battle = new Battle(map)
    this.#map = map
    this.#sites = sitesOf(map)
    this.#wave = map.wave
    this.#tiles = Object.values(map.stats().tiles).reduce((sum, count) => sum + count)
    if (this.cursor && !map.tileAt(this.cursor.x, this.cursor.y)) this.cursor = undefined
    this.#follow()
    this.redraw()
  }

  /** Makes the camera frame the next map that is shown. */
  startAfresh(): void {
    this.camera.following = true
    this.cursor = undefined
  }

  preview(preview: Preview | undefined): void {
    if (preview !== this.#preview) this.redraw()
    this.#preview = preview
  }

  mark(marks: Partial<Marks>): void {
    this.#marks = { ...this.#marks, ...marks }
    this.redraw()
  }

  /** Shows or hides something that floats over the map. The map takes the focus that it had. */
  cover(element: HTMLElement, isShown: boolean): void {
    if (!isShown && element.contains(document.activeElement))
      this.surface.focus({ preventScroll: true })
    element.hidden = !isShown
  }

  redraw(): void {
    this.#isStale = true
  }

  cameraMoved(): void {
    const drawn = this.#drawn
    if (!drawn || drawn.tiles <= MOST_TILES_IN_A_FRAME) {
      this.redraw()
      return
    }
    if (!drawn.copy) {
      drawn.copy = html('canvas', { width: this.surface.width, height: this.surface.height })
      new Pen(drawn.copy).context.drawImage(this.surface, 0, 0)
    }
    const { x, y, width, height } = drawn.viewport
    this.camera.beginFrame(this.#land.context)
    this.#land.context.drawImage(drawn.copy, x, y, width, height)
    this.#drawLife()
    clearTimeout(this.#rest)
    this.#rest = setTimeout(() => this.redraw(), REST_MS)
  }

  tileAt(onScreen: Pixel): Tile<string> | undefined {
    return tileSeenAt(this.#map, this.camera.toWorld(onScreen), this.camera.zoom)
  }

  openingAt(onScreen: Pixel): Opening | undefined {
    return openingAt(this.#sites, this.camera.toWorld(onScreen))
  }

  /** Where a tile is in the window, for a note beside it. */
  rectOf({ x, y, elevation }: Tile<string>): DOMRect {
    return this.rectAround(this.camera.toScreen(project(x, y, elevation)))
  }

  rectAround(centre: Pixel): DOMRect {
    const { left, top } = this.surface.getBoundingClientRect()
    return new DOMRect(left + centre.x - 16, top + centre.y - 16, 32, 32)
  }

  #frame(time: number): void {
    const seconds = Math.min((time - this.#lastFrame) / 1000, LONGEST_STEP_SECONDS)
    this.#lastFrame = time
    requestAnimationFrame((next) => this.#frame(next))
    if (this.#isBlank) return
    if (this.#isStale) this.#drawLand()
    else if (this.paused && this.cursor === this.#drawnCursor) return
    this.#battle.advance(this.paused ? 0 : seconds)
    this.#drawLife()
  }

  #drawLife(): void {
    this.camera.beginFrame(this.#life.context)
    this.#drawCursor()
    this.#battle.draw(this.#life)
  }

  #follow(): void {
    const { camera, surface } = this
    camera.resize(surface.clientWidth, surface.clientHeight)
    if (camera.following) camera.fit(frameOf(this.#map), this.#tiles)
  }

  #drawLand(): void {
    this.#follow()
    this.camera.beginFrame(this.#land.context)
    const { viewport } = this.camera
    const taken = this.#preview?.opening
    const isFree = ({ opening }: Site): boolean =>
      !taken || (taken.pathId ? opening.pathId !== taken.pathId : opening.side !== taken.side)
    drawSites(this.#land, this.#sites.filter(isFree))
    const tiles = drawLand(this.#land, this.#map, this.camera, this.#preview, this.#marks)
    this.#drawn = { viewport, tiles }
    this.#isStale = false
  }

  #drawCursor(): void {
    this.#drawnCursor = this.cursor
    const tile = this.cursor && this.#map.tileAt(this.cursor.x, this.cursor.y)
    if (!tile) return
    const penOn = ({ x, y }: Point): Pen =>
      this.#life.at(project(x, y, this.#map.tileAt(x, y)?.elevation))
    if ((tile.occupied?.kind ?? this.#marks.building) === 'tower') {
      for (const covered of pathTilesInRange(this.#map, tile.x, tile.y, TOWER_RANGE)) {
        tintTile(penOn(covered), '#3d8bff60', 0.85)
      }
    }
    outlineTile(penOn(tile), '#10141c', 6)
    outlineTile(penOn(tile), '#fff', 3)
  }
}

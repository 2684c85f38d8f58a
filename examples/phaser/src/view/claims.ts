// A button on the cell that each road will reveal next. They are part of the page, so a keyboard reaches them.
import type Phaser from 'phaser'
import type { Area, Path, Point } from 'rulesmith/tilemap'
import { element, onSingleClick } from './hud'
import { pixelOf } from './land'

/** A button stays this many pixels inside the view, also when its cell is out of sight. */
const MARGIN = 26

function middleOf({ minX, minY, maxX, maxY }: Area): Point {
  return pixelOf({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 })
}

export class ClaimButtons {
  readonly #pick: (pathId: string) => void
  readonly #buttons = new Map<string, { button: HTMLElement; at: Point }>()
  readonly #layer = document.getElementById('claims') as HTMLElement

  constructor(pick: (pathId: string) => void) {
    this.#pick = pick
    this.#layer.replaceChildren()
  }

  /** Shows the buttons of these paths, and no others. */
  show(paths: readonly Path[]): void {
    for (const { button } of this.#buttons.values()) button.hidden = true
    for (const { id, claim, routeLength } of paths) {
      if (!claim) continue
      const onclick = onSingleClick(() => this.#pick(id))
      const button =
        this.#buttons.get(id)?.button ??
        this.#layer.appendChild(element('button', { id, onclick }, '+'))
      button.hidden = false
      button.ariaLabel = `Preview the land at the end of the road of ${routeLength} steps`
      this.#buttons.set(id, { button, at: middleOf(claim) })
    }
  }

  follow({ width, height, zoom, scrollX, scrollY }: Phaser.Cameras.Scene2D.Camera): void {
    const onScreen = (world: number, scroll: number, span: number): string => {
      const pixels = span / 2 + (world - scroll - span / 2) * zoom
      return `${Math.round(Math.min(Math.max(pixels, MARGIN), span - MARGIN))}px`
    }
    for (const { button, at } of this.#buttons.values()) {
      button.style.left = onScreen(at.x, scrollX, width)
      button.style.top = onScreen(at.y, scrollY, height)
    }
  }
}

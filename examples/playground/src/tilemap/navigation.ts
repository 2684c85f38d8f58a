import { DIRECTIONS, type Pixel, type Point } from 'rulesmith/tilemap'
import { byId, onClick } from '../common/dom'
import { clearNote } from '../common/messages'
import { isTap } from '../common/pointer/clicks'
import { watchGestures } from '../common/pointer/gestures'
import { keyOf, type Player, type Target } from './player'
import { project } from './view/projection'
import type { Scene } from './view/scene'

const ZOOM_STEP = 1.35
const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
}

function zoom(scene: Scene, factor: number, anchor?: Pixel): void {
  scene.camera.zoomBy(factor, anchor)
  scene.cameraMoved()
  clearNote()
}

function enablePointer(scene: Scene, player: Player): void {
  const targetAt = (point: Pixel): Target => {
    const tile = scene.tileAt(point)
    return tile ? { tile } : scene.openingAt(point)
  }
  const hover = (point: Pixel | undefined): void => {
    const target = point && targetAt(point)
    scene.surface.classList.toggle('over-side', target !== undefined && 'side' in target)
    player.pointAt(target)
  }
  watchGestures(scene.surface, {
    hover,
    nameAt: (point) => keyOf(targetAt(point)),
    zoom: (factor, anchor) => zoom(scene, factor, anchor),
    pan(right, down) {
      scene.camera.pan(right, down)
      scene.cameraMoved()
      clearNote()
    },
    tap(point, byFinger) {
      const target = targetAt(point)
      if (!target) return
      if ('tile' in target) return player.useTile(target.tile)
      player.useSide(target, byFinger, () => scene.rectAround(point))
      // The map has grown under the mouse.
      if (!byFinger) hover(point)
    },
  })
}

function enableKeys(scene: Scene, player: Player): void {
  /** Where the keys left the cursor. Tabbing over the side buttons hides it. */
  let last = scene.map.base
  const cursor = (): Point => scene.cursor ?? scene.map.tileAt(last.x, last.y) ?? scene.map.base
  scene.surface.addEventListener('focus', () => {
    const tile = scene.map.tileAt(cursor().x, cursor().y)
    if (tile && scene.surface.matches(':focus-visible')) scene.cursor = tile
  })
  scene.surface.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const { map } = scene
    const { x, y } = cursor()
    const step = ARROWS[event.key]
    const tile = (step && map.tileAt(x + step.x, y + step.y)) ?? map.tileAt(x, y)
    if (step && tile) {
      if (scene.camera.reveal(project(tile.x, tile.y, tile.elevation))) scene.cameraMoved()
      clearNote()
      last = tile
      player.pointAt({ tile })
    } else if ((event.key === 'Enter' || event.key === ' ') && tile) player.useTile(tile)
    else if (event.key === '+' || event.key === '=') zoom(scene, ZOOM_STEP)
    else if (event.key === '-') zoom(scene, 1 / ZOOM_STEP)
    else return
    event.preventDefault()
  })
}

function enableSideButtons(player: Player): void {
  for (const side of DIRECTIONS) {
    const button = byId(side, HTMLButtonElement)
    button.addEventListener('click', (click) => {
      player.useSide({ side }, isTap(click), button)
      if (!isTap(click)) player.pointAt({ side })
    })
    button.addEventListener('pointermove', ({ pointerType }) => {
      if (pointerType !== 'touch') player.pointAt({ side })
    })
    button.addEventListener('focus', () => {
      if (button.matches(':focus-visible')) player.pointAt({ side })
    })
    for (const leave of ['pointerleave', 'blur']) {
      button.addEventListener(leave, () => player.pointAt(undefined))
    }
  }
}

/** Wires the pointer, the keys and the buttons on and above the map. */
export function enableNavigation(scene: Scene, player: Player): void {
  enablePointer(scene, player)
  enableKeys(scene, player)
  enableSideButtons(player)
  onClick('zoom-in', () => zoom(scene, ZOOM_STEP))
  onClick('zoom-out', () => zoom(scene, 1 / ZOOM_STEP))
  onClick('fit', () => {
    scene.camera.following = true
    scene.redraw()
  })
  const setPaused = (paused: boolean): void => {
    scene.paused = paused
    byId('pause', HTMLElement).ariaPressed = String(paused)
  }
  onClick('pause', () => setPaused(!scene.paused))
  setPaused(matchMedia('(prefers-reduced-motion)').matches)
}

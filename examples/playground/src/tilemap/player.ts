import type { Tile } from 'rulesmith/tilemap'
import { byId, onClick, setEnabled } from '../common/dom'
import { type Anchor, clearNote, hint, note, say, setPrompt } from '../common/messages'
import {
  ANY_MOVE,
  type AnyMap,
  encode,
  expansionOf,
  nextWave,
  type Opening,
  type PageMove,
} from './moves'
import { showPathChoice, showSides, showTools, type Tool } from './panel'
import { promptFor } from './prompts'
import { canStartAt, moveOf, type Plan, planThrough } from './road'
import { keyOfPoint } from './view/projection'
import type { Scene } from './view/scene'
import {
  counted,
  describeExpansion,
  describeOutcome,
  describeRefusal,
  describeTile,
  inWords,
  sentence,
} from './words'

/** What is under the pointer or the keyboard's cursor. */
export type Target = { tile: Tile<string> } | Opening | undefined

const WAVES_AT_ONCE = 10

/** The player's tool, and the move that is being weighed. Neither is in the link or the history. */
export class Player {
  readonly #scene: Scene
  readonly #record: (codes: string) => void
  /** None while a run is being replayed. */
  #map: AnyMap | undefined
  #tool: Tool = { type: 'look' }
  /** The one path that is to grow. */
  #growing: string | undefined
  #plan: Plan = []
  /** The move that waits for the Confirm button. */
  #offered: PageMove | undefined
  #target: Target

  constructor(scene: Scene, record: (codes: string) => void) {
    this.#scene = scene
    this.#record = record
    const paths = byId('grow', HTMLSelectElement)
    paths.addEventListener('change', () => this.#choosePath(paths.value || undefined))
    onClick('confirm', (button) => this.#offered && this.#play(this.#offered, button))
    onClick('end-wave', (button) => this.#play({ type: 'endWave' }, button))
    onClick('cancel', () => this.#withdraw())
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.#withdraw())
  }

  /** Takes up a map that has changed, or none. */
  show(map: AnyMap | undefined): void {
    this.#map = map
    const path = map?.path(this.#growing ?? '')
    if (!path || path.isComplete || map?.options.growth === 'fronts') this.#growing = undefined
    if (map && this.#tool.type === 'build' && !map.options.buildings[this.#tool.kind]) {
      this.#tool = { type: 'look' }
    }
    // The same side is previewed anew, while the same tile has been spoken of already.
    if (this.#target && 'side' in this.#target) this.#target = undefined
    this.#withdraw()
  }

  pointAt(target: Target): void {
    const map = this.#map
    this.#scene.cursor = target && 'tile' in target ? target.tile : undefined
    if (!map || keyOf(target) === keyOf(this.#target)) return
    this.#target = target
    if (this.#offered) return
    const move = target && 'side' in target ? this.#expansion(map, target) : undefined
    const preview = this.#preview(map, move)
    hint(target && 'tile' in target ? this.#describe(map, target.tile) : preview)
  }

  /** A finger has seen no preview, so its first tap on a side only offers the move. */
  useSide(opening: Opening, byFinger: boolean, anchor: Anchor): void {
    const map = this.#map
    if (!map) return
    const move = this.#expansion(map, opening)
    const isOffered = this.#offered && encode(map, this.#offered) === encode(map, move)
    if (this.#plan.length > 0) note(anchor, 'First lay or cancel the road that you are planning.')
    else if (!byFinger || isOffered) this.#play(move, anchor)
    else this.#offer(move, `Expand ${opening.side}`)
  }

  useTile(tile: Tile<string>): void {
    const [map, tool, { x, y }] = [this.#map, this.#tool, tile]
    if (!map) return
    // A tap beside an offered expansion only dismisses it.
    const isDismissal = this.#offered?.type === 'expand'
    if (isDismissal) this.#withdraw()
    this.pointAt({ tile })
    if (isDismissal) return
    if (tool.type === 'road') this.#planRoad(map, tile)
    else if (tool.type === 'look') this.#look(map, tile)
    else this.#play({ ...tool, x, y }, () => this.#scene.rectOf(tile))
  }

  /** Ends several waves, with the sides in turn and the chosen path. */
  advance(): void {
    const map = this.#map?.clone()
    if (!map) return
    const growing = this.#growing
    let codes = ''
    for (let waves = 0; waves < WAVES_AT_ONCE; waves++) {
      const move = nextWave(map, growing)
      codes += encode(map, move)
      map.apply(move, ANY_MOVE)
    }
    this.#record(codes)
    say(sentence(`ten waves ended${growing ? `, and ${growing} grew whenever it had room` : ''}`))
  }

  #expansion(map: AnyMap, { side, pathId }: Opening): PageMove {
    return expansionOf(map, side, pathId ?? this.#growing)
  }

  #describe(map: AnyMap, tile: Tile<string>): string {
    const tool = this.#tool
    if (tool.type !== 'build' || tile.occupied) return describeTile(map, tile)
    const move = { ...tool, x: tile.x, y: tile.y }
    const verdict = map.check(move, ANY_MOVE)
    const objection = verdict.ok
      ? ''
      : ` No ${inWords(tool.kind)} here. ${describeRefusal(move, verdict)}`
    return describeTile(map, tile) + objection
  }

  #look(map: AnyMap, tile: Tile<string>): void {
    const portal = map.portals.find(({ x, y }) => x === tile.x && y === tile.y)
    if (!portal || map.options.growth === 'fronts' || map.path(portal.pathId)?.isComplete) {
      hint(describeTile(map, tile))
    } else this.#choosePath(portal.pathId === this.#growing ? undefined : portal.pathId)
  }

  #choosePath(pathId: string | undefined): void {
    this.#growing = pathId
    this.#withdraw()
    say(
      pathId
        ? sentence(`${pathId} is chosen: it grows towards the side that you pick, if it has room`)
        : 'No path is chosen.',
    )
  }

  #planRoad(map: AnyMap, tile: Tile<string>): void {
    if (this.#plan.length === 0 && !canStartAt(map, tile)) {
      note(() => this.#scene.rectOf(tile), promptFor(map, this.#tool))
      return
    }
    const plan = planThrough(map, this.#plan, tile)
    if (plan.length === 0) this.#withdraw()
    else {
      this.#plan = plan
      this.#offer(moveOf(map, plan), `Lay ${counted(plan.length - 1, 'tile')}`)
    }
  }

  /** Shows a move on the map, with the buttons to make it or not. */
  #offer(move: PageMove, label: string): void {
    const map = this.#map
    if (!map) return
    const verdict = map.check(move, ANY_MOVE)
    const isBare = this.#plan.length === 1
    const faulty = verdict.ok || isBare ? undefined : map.tileAt(verdict.x ?? NaN, verdict.y ?? NaN)
    const preview = this.#preview(map, move)
    this.#offered = move
    this.#scene.mark({ plan: this.#plan, faulty })
    this.#scene.cover(byId('offer', HTMLElement), true)
    byId('confirm', HTMLElement).textContent = label
    setEnabled('confirm', verdict.ok)
    clearNote()
    hint(
      isBare
        ? 'Now pick the tiles that the road runs through. Pick the last tile again to remove it.'
        : preview,
    )
  }

  /** Draws the map as a move would leave it, or as it is, and gives the words for that. */
  #preview(map: AnyMap, move: PageMove | undefined): string | undefined {
    this.#scene.preview(undefined)
    if (!move) return undefined
    const after = map.clone()
    const verdict = after.apply(move, ANY_MOVE)
    if (!verdict.ok) return describeRefusal(move, verdict)
    const { expansion } = verdict
    this.#scene.preview({
      map: after,
      opening: expansion && { side: expansion.direction, pathId: expansion.pathId },
    })
    return expansion
      ? describeExpansion(map, expansion, this.#growing)
      : 'This road is legal. Lay it, or pick more tiles.'
  }

  #play(move: PageMove, anchor: Anchor): void {
    const map = this.#map
    if (!map) return
    const verdict = map.check(move, ANY_MOVE)
    if (!verdict.ok) {
      note(anchor, describeRefusal(move, verdict))
      return
    }
    const outcome = describeOutcome(map, move, verdict)
    this.#record(encode(map, move))
    say(outcome, 'good')
  }

  /** Drops whatever was offered or planned, and shows the tool. */
  #withdraw(): void {
    const [map, tool] = [this.#map, this.#tool]
    this.#scene.cover(byId('offer', HTMLElement), false)
    this.#offered = undefined
    this.#plan = []
    hint(undefined)
    this.#scene.preview(undefined)
    this.#scene.mark({
      plan: [],
      faulty: undefined,
      growing: this.#growing,
      building: tool.type === 'build' ? tool.kind : undefined,
    })
    if (!map) return
    setPrompt(promptFor(map, tool))
    showPathChoice(map, this.#growing)
    showSides(map, this.#growing)
    showTools(map, tool, (chosen) => {
      this.#tool = chosen
      this.#withdraw()
      say(promptFor(map, chosen))
    })
  }
}

export function keyOf(target: Target): string | undefined {
  return target && ('side' in target ? `${target.side} ${target.pathId}` : keyOfPoint(target.tile))
}

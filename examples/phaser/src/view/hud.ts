// The page round the canvas. Plain buttons work by keyboard and with screen readers.
import { type Building, DIRECTIONS, type Direction, type ExpandMove } from 'rulesmith/tilemap'
import { canvasOf } from '../art/draw'
import { BUILDINGS } from '../art/things'
import {
  KINDS,
  type Kind,
  levelOf,
  refundOf,
  SHOP,
  TOP_LEVEL,
  upgradeCostOf,
  WAVES,
} from '../game/rules'
import type { Run } from '../game/run'

/** What the player has picked out, which is no part of a save. */
export interface Choice {
  /** The expansion that is being previewed. */
  move: ExpandMove | undefined
  kind: Kind
  building: Building | undefined
  isHurried: boolean
  /** Set once another tab has gone on with the game. This tab then only offers to load that. */
  isOutdated: boolean
}

export interface Commands {
  pickSide(side: Direction): void
  pickKind(kind: Kind): void
  go(): void
  upgrade(): void
  sell(): void
  back(): void
  restart(): void
}

const byId = (id: string): HTMLButtonElement => document.getElementById(id) as HTMLButtonElement

export function element(
  tag: string,
  properties: object,
  ...content: (Node | string)[]
): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...content)
  return made
}

/** A click changes what lies under the pointer, so the second click of a double click does nothing. */
export function onSingleClick(command: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) command()
  }
}

export function connectHud(commands: Commands): void {
  const sides = DIRECTIONS.map((side) => {
    const name = side.charAt(0).toUpperCase() + side.slice(1)
    return element('button', { id: side, onclick: () => commands.pickSide(side) }, name)
  })
  const wares = KINDS.map((kind) => {
    const { name, cost, side } = SHOP[kind]
    const label = element('span', {}, name, element('small', {}, `${cost} gold`))
    const onclick = onSingleClick(() => commands.pickKind(kind))
    return element('button', { id: kind, onclick }, canvasOf(BUILDINGS[kind], side), label)
  })
  byId('sides').replaceChildren(...sides)
  byId('shop').replaceChildren(...wares)
  for (const name of ['go', 'upgrade', 'sell', 'back', 'restart'] as const) {
    byId(name).onclick = onSingleClick(commands[name])
    // A held Enter key would click again and again.
    byId(name).onkeydown = ({ key, repeat }) => !(repeat && key === 'Enter')
  }
}

export function say(message: string, isRefusal = false): void {
  byId('message').textContent = message
  byId('message').classList.toggle('refusal', isRefusal)
}

/** The legal moves of the same road as `move`, or of all roads while none is picked. */
function movesBeside(run: Run, move: ExpandMove | undefined): ExpandMove[] {
  return run.map.expansions().filter(({ pathId }) => !move || pathId === move.pathId)
}

function labelOfGo(run: Run, { move, isHurried, isOutdated }: Choice): string {
  if (isOutdated) return 'Continue here'
  if (run.isOver) return 'Play again'
  if (run.phase === 'grow') return move ? 'Reveal this land' : 'Pick a road'
  if (run.phase === 'build') return `Start wave ${run.wave}`
  return isHurried ? 'Slow down' : 'Speed up'
}

export function showHud(run: Run, choice: Choice): void {
  const { building, isOutdated } = choice
  const phase = isOutdated ? undefined : run.phase
  byId('wave').textContent = `${run.wave} of ${WAVES}`
  byId('lives').textContent = String(run.lives)
  byId('gold').textContent = String(run.gold)
  byId('go').textContent = labelOfGo(run, choice)
  byId('go').disabled = phase === 'grow' && !choice.move
  byId('sides').hidden = phase !== 'grow'
  byId('shop').hidden = !(phase === 'build' || phase === 'fight') || building !== undefined
  byId('restart').disabled = isOutdated
  byId('building').hidden = building === undefined
  const moves = phase === 'grow' ? movesBeside(run, choice.move) : []
  for (const side of DIRECTIONS) {
    byId(side).ariaPressed = String(side === choice.move?.direction)
    byId(side).disabled = !moves.some(({ direction }) => direction === side)
  }
  for (const kind of KINDS) byId(kind).ariaPressed = String(kind === choice.kind)
  if (!building) return
  const isTop = levelOf(building) === TOP_LEVEL
  byId('upgrade').textContent = isTop ? 'Top level' : `Upgrade for ${upgradeCostOf(building)}`
  byId('upgrade').disabled = !run.canUpgrade(building)
  byId('sell').textContent = `Sell for ${refundOf(building)}`
}

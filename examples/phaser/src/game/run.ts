import {
  type Building,
  type ExpandMove,
  type Expansion,
  type MapFeature,
  TileMap,
} from 'rulesmith/tilemap'
import { Battle, type Incident } from './battle'
import {
  BREEDS,
  type GameMap,
  type Kind,
  levelOf,
  OPTIONS,
  refundOf,
  SHOP,
  SIPHON_YIELD,
  START,
  TAX,
  TOLL,
  TOP_LEVEL,
  upgradeCostOf,
  WAVES,
} from './rules'

/** Each wave, the player reveals one chunk, builds, and then fights. */
const PHASES = ['grow', 'build', 'fight', 'won', 'lost'] as const
export type Phase = (typeof PHASES)[number]

/** The map's rules, in the game's words. */
const REFUSALS: Record<string, string> = {
  'off-map': 'That would not fit on the land.',
  'not-terrain': 'Build on open grass.',
  'not-path': 'Spikes go on the road.',
  occupied: 'That tile is occupied.',
  uneven: 'A bombard needs four tiles of the same height.',
  'needs-feature': 'A siphon goes beside a crystal.',
  'no-slot': 'You cannot build more of those. Upgrade or sell one.',
}

/** A whole game, without its picture. */
export class Run {
  readonly map: GameMap
  phase: Phase = 'grow'
  gold = START.gold
  lives = START.lives
  battle: Battle | undefined

  private constructor(map: GameMap) {
    this.map = map
  }

  static start(seed: string): Run {
    return new Run(new TileMap(seed, OPTIONS) as GameMap)
  }

  /** Throws if the text is not a save of this game. */
  static resume(text: string): Run {
    const save = JSON.parse(text)
    const run = new Run(TileMap.fromJSON<MapFeature, Kind>(save))
    const { phase, gold, lives, battle } = save.game ?? {}
    const isWhole = PHASES.includes(phase) && Number.isInteger(gold) && Number.isInteger(lives)
    if (!isWhole) throw new Error('it holds no phase, gold and lives')
    Object.assign(run, { phase, gold, lives })
    if (phase === 'fight') run.battle = Battle.resume(run.map, run.wave, battle)
    return run
  }

  /** A map's save takes a game's own keys beside its own. */
  toJSON(): object {
    const { phase, gold, lives } = this
    return { ...this.map.toJSON(), game: { phase, gold, lives, battle: this.battle?.toJSON() } }
  }

  /** The game grows before it fights, so its count lags the map's once a chunk is revealed. */
  get wave(): number {
    return this.phase === 'grow' ? this.map.wave : this.map.wave - 1
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost'
  }

  /** The gold that comes in after each wave. */
  get income(): number {
    const siphons = this.map.buildings.filter(({ kind }) => kind === 'power_siphon')
    const levels = siphons.reduce((sum, siphon) => sum + levelOf(siphon), 0)
    return (
      TOLL * this.map.paths.length + TAX * this.map.stats().features.house + SIPHON_YIELD * levels
    )
  }

  grow({ direction, pathId }: ExpandMove): Expansion<MapFeature, Kind> {
    const expansion = this.map.expand(direction, { pathId })
    this.phase = 'build'
    return expansion
  }

  /** Why this cannot be built, if it cannot. */
  objectionTo(kind: Kind, x: number, y: number): string | undefined {
    if (this.isOver) return 'The game is over.'
    const verdict = this.map.checkBuild(kind, x, y)
    if (!verdict.ok) return REFUSALS[verdict.rule] ?? verdict.message
    return this.gold < SHOP[kind].cost ? `That costs ${SHOP[kind].cost} gold.` : undefined
  }

  build(kind: Kind, x: number, y: number): Building | undefined {
    if (this.objectionTo(kind, x, y)) return undefined
    this.gold -= SHOP[kind].cost
    const verdict = this.map.build(kind, x, y, 1)
    return verdict.ok ? verdict.building : undefined
  }

  canUpgrade(building: Building): boolean {
    if (this.isOver) return false
    return levelOf(building) < TOP_LEVEL && this.gold >= upgradeCostOf(building)
  }

  upgrade(building: Building): void {
    if (!this.canUpgrade(building)) return
    this.gold -= upgradeCostOf(building)
    this.map.setBuildingData(building.x, building.y, levelOf(building) + 1)
  }

  sell(building: Building): void {
    if (this.isOver) return
    if (this.map.demolish(building.x, building.y)) this.gold += refundOf(building)
  }

  fight(): void {
    this.phase = 'fight'
    this.battle = new Battle(this.map, this.wave)
  }

  /** Moves the battle on by one step, and ends the wave when it is decided. */
  step(): Incident[] {
    if (!this.battle) return []
    const incidents = this.battle.step()
    for (const incident of incidents) {
      if (incident.type === 'slain') this.gold += BREEDS[incident.enemy.breed].bounty
      if (incident.type === 'arrived') this.lives -= BREEDS[incident.enemy.breed].harm
    }
    this.lives = Math.max(this.lives, 0)
    if (this.lives === 0 || this.battle.enemiesLeft === 0) this.#endWave()
    return incidents
  }

  #endWave(): void {
    this.battle = undefined
    if (this.lives === 0) this.phase = 'lost'
    else if (this.wave === WAVES) this.phase = 'won'
    else {
      this.phase = 'grow'
      this.gold += this.income
    }
  }
}

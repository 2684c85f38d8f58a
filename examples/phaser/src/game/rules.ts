// The game's own numbers. What may stand where is the map's business, and is set in OPTIONS.
import { type Building, type MapFeature, PRESETS, type TileMap } from 'rulesmith/tilemap'

export const WAVES = 25
export const START = { gold: 70, lives: 15 }
export const TOP_LEVEL = 3
/** The gold that each open road pays after a wave. */
export const TOLL = 12
/** The gold that each house on the map pays after a wave. */
export const TAX = 2
/** The gold that a siphon yields after a wave, for each of its levels. */
export const SIPHON_YIELD = 9

export const OPTIONS = {
  ...PRESETS.chunks,
  chunks: { size: 7 },
  splits: [
    { fromWave: 4, chance: 0.5, maxPaths: 2 },
    { fromWave: 10, chance: 0.5, maxPaths: 3 },
    { fromWave: 16, chance: 0.5, maxPaths: 4 },
  ],
  features: { iron_vein: false, grave: false, occult_shrine: false },
  buildings: {
    bombard: { slot: 'tower', size: [2, 2] },
    spikes: { slot: 'trap', on: 'path' },
  },
  slots: { tower: 18, trap: 8, support: 4 },
} as const

export type Kind = 'tower' | 'bombard' | 'spikes' | 'power_siphon'
export type GameMap = TileMap<MapFeature, Kind>

export interface Weapon {
  range: number
  damage: number
  /** Seconds between shots. */
  reload: number
  /** How far round its target a shot hurts. */
  splash: number
  /** Whether those that it hits are slowed. */
  slows?: true
}

interface Ware {
  name: string
  about: string
  cost: number
  /** The tiles along each side. */
  side: number
  weapon?: Weapon
}

export const SHOP: Record<Kind, Ware> = {
  tower: {
    name: 'Tower',
    about: 'Shoots the leading enemy. High ground adds damage.',
    cost: 30,
    side: 1,
    weapon: { range: 2.5, damage: 6, reload: 0.55, splash: 0 },
  },
  bombard: {
    name: 'Bombard',
    about: 'Hits groups at long range. Needs 2 by 2 flat tiles.',
    cost: 80,
    side: 2,
    weapon: { range: 4.5, damage: 24, reload: 2, splash: 1.3 },
  },
  spikes: {
    name: 'Spikes',
    about: 'Go on the road. They hurt and slow enemies.',
    cost: 20,
    side: 1,
    weapon: { range: 0.5, damage: 1, reload: 0.3, splash: 0.6, slows: true },
  },
  power_siphon: {
    name: 'Siphon',
    about: `Goes beside a crystal, and earns ${SIPHON_YIELD} gold a wave.`,
    cost: 40,
    side: 1,
  },
}
export const KINDS = Object.keys(SHOP) as Kind[]

export const BREEDS = {
  grunt: { health: 14, speed: 1.5, bounty: 2, harm: 1 },
  runner: { health: 8, speed: 2.7, bounty: 2, harm: 1 },
  ogre: { health: 110, speed: 0.9, bounty: 15, harm: 4 },
}
export type Breed = keyof typeof BREEDS

/** Who comes out of the portals in a wave, in order. */
export function armyOf(wave: number): Breed[] {
  const army = Array.from({ length: 4 + Math.floor(wave * 1.4) }, (_, i): Breed => {
    return wave >= 3 && i % 4 === 3 ? 'runner' : 'grunt'
  })
  const ogres = wave % 4 === 0 ? wave / 4 : 0
  return [...army, ...Array<Breed>(ogres).fill('ogre')]
}

/** What an enemy's health is multiplied by. */
export function toughnessOf(wave: number): number {
  return 1 + (wave - 1) * 0.15 + (wave - 1) ** 2 * 0.009
}

/** What an enemy's speed is multiplied by. The roads get long, and a fight should not. */
export function hasteOf(wave: number): number {
  return 1 + (wave - 1) * 0.05
}

export const wareOf = ({ kind }: Building): Ware => SHOP[kind as Kind]

/** A building's level is its `data`, so the map saves it. */
export const levelOf = ({ data }: Building): number => (typeof data === 'number' ? data : 1)

export const upgradeCostOf = (building: Building): number =>
  wareOf(building).cost * levelOf(building)

/** Two thirds of all that was paid for it. */
export function refundOf(building: Building): number {
  const level = levelOf(building)
  const paid = wareOf(building).cost * (1 + (level * (level - 1)) / 2)
  return Math.floor((paid * 2) / 3)
}

/** The middle of a building that is placed by its north-west tile. */
export function centreOf(building: Building): { x: number; y: number } {
  const half = (wareOf(building).side - 1) / 2
  return { x: building.x + half, y: building.y + half }
}

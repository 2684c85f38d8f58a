import fc from 'fast-check'
import { DIRECTIONS, TileMap } from 'rulesmith/tilemap'

const EARLY_SPLITS = { splits: [{ fromWave: 1, chance: 0.5, maxPaths: 4 }] }

/** A map after going round its sides for this many waves. */
export function grown(seed, waves, options?) {
  const map = new TileMap(seed, options)
  for (let wave = 0; wave < waves; wave++) map.expand(DIRECTIONS[wave % 4])
  return map
}

/** Small maps of any shape, with branches, negative coordinates and a few buildings. */
export const anyMap = () =>
  fc
    .tuple(fc.nat(), fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 20, size: 'max' }))
    .map(([seed, sides]) => {
      const map = new TileMap(seed, EARLY_SPLITS)
      for (const [wave, side] of sides.entries()) {
        map.expand(side)
        map.build('tower', (seed + wave) % 5, wave % 7, wave % 2 ? { level: wave } : undefined)
      }
      return map
    })

/** Eighths, which floating point holds exactly, so that edges and ties can be tested. */
export const eighths = (min, max) => fc.integer({ min: min * 8, max: max * 8 }).map((n) => n / 8)

export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }

export const ART = {
  image: 'tiles.png',
  imageWidth: 256,
  imageHeight: 128,
  tileWidth: 32,
  tileHeight: 16,
  ground: { terrain: 0, blocked: 1, base: 2, path: 3 },
}

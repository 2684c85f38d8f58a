import { buildSpots, PRESETS, pathTilesInRange, TileMap } from 'rulesmith/tilemap'

/** The page for the README's picture: a map grown by chunks, with towers along its road. */
export async function stageTileMap(site, device) {
  const start = { seed: 'green-vale', preset: 'chunks', moves: 'esswwnn' }
  const map = new TileMap(start.seed, PRESETS.chunks)
  const sides = { n: 'north', e: 'east', s: 'south', w: 'west' }
  for (const letter of start.moves) map.expand(sides[letter])
  const towers = buildSpots(map, 'tower')
    .filter(({ x, y }) => pathTilesInRange(map, x, y, 1).length > 0)
    .filter((_, i) => i % 11 === 5)
    .map(({ x, y }) => `b0_${x}_${y}`)
  const page = await site.open(
    'tilemap.html',
    { ...start, moves: start.moves + towers.join('') },
    device,
  )
  await page.waitForSelector('#tools button')
  return page
}

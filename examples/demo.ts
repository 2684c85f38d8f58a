// One result from each engine: `npm run demo -- <seed>`.
import { type Board, boardToText, NAVY, RED, randomSetup } from 'rulesmith/cotulenh'
import { generateRunMap, PRESETS, routeStats, runMapToText } from 'rulesmith/runmap'
import { PRESETS as TILE_PRESETS, TileMap, tileMapToText } from 'rulesmith/tilemap'

const seed = process.argv[2] ?? 'demo'

const runMap = generateRunMap(seed, PRESETS.choices)
console.log(`Run map for the seed "${seed}", with ${routeStats(runMap).count} routes\n`)
console.log(runMapToText(runMap))

const tileMap = new TileMap(seed, TILE_PRESETS.chunks)
for (let wave = 0; wave < 12; wave++) tileMap.expand('any')
console.log('\nTile map after 12 waves\n')
console.log(tileMapToText(tileMap))
console.log(tileMap.stats())

const board: Board = randomSetup(seed)
const navy = { type: NAVY, color: RED } as const
const water =
  board
    .legalSquares(navy)
    .filter((square) => !board.get(square))
    .at(-1) ?? 'a1'
console.log('\nCoTuLenh: a random set-up, and one more navy\n')
for (const square of [water, 'f4'] as const) {
  const placed = board.place(navy, square)
  console.log(
    `${square}: ${placed.ok ? 'accepted' : `refused (${placed.rule}): ${placed.message}`}`,
  )
}
console.log(`\n${boardToText(board)}\n${board.fen()}`)

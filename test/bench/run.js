// Runs each engine's benchmark in a process of its own. Name files of this folder to run those
// instead: `npm run bench -- tilemap tilemap-limit`. One of limits gets a heap of 256 MB.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const USUAL = ['runmap', 'runmap-play', 'tilemap', 'tilemap-levels', 'tilemap-chunks', 'cotulenh']

const chosen = process.argv.slice(2)
for (const name of chosen.length > 0 ? chosen : USUAL) {
  console.log(`\n${name}`)
  const file = fileURLToPath(new URL(`${name}.js`, import.meta.url))
  const heap = name.endsWith('-limit') ? ['--max-old-space-size=256'] : []
  const { status } = spawnSync(process.execPath, ['--expose-gc', ...heap, file], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exitCode = 1
}

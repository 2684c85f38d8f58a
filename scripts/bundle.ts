import { gzipSync } from 'node:zlib'
import { buildSync } from 'esbuild'

export interface Bundle {
  code: string
  gzipped: number
}

/** What a user's bundler makes of `source` and the built package: minified, with dependencies. */
export function bundle(source: string): Bundle {
  const { outputFiles } = buildSync({
    stdin: { contents: source, resolveDir: process.cwd() },
    // Without this, esbuild follows the project's `paths` to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  })
  const code = outputFiles[0].text
  return { code, gzipped: gzipSync(code).length }
}

/**
 * Each entry point's main export, with its ceiling in gzipped bytes. One that is past its ceiling
 * also has `today`, a little above its present size, so that the tests still notice if it grows.
 */
export const BUDGETS = [
  { entry: 'rng', name: 'createRng', limit: 3_000 },
  { entry: 'runmap', name: 'generateRunMap', limit: 44_000, today: 49_500 },
  { entry: 'tilemap', name: 'TileMap', limit: 35_000, today: 47_500 },
  { entry: 'cotulenh', name: 'Board', limit: 10_500 },
]

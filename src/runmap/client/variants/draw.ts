import { failArgument } from '../../../core/arguments'
import { toRange } from '../../../core/range'
import { readArgument } from '../../../core/read'
import { optionalFields, size, whole } from '../../../core/shape'
import { keyOf } from '../../../rng/key'
import type { Seed } from '../../../rng/types'
import { MAX_ROWS, MIN_ROWS } from '../../limits'
import { fraction, randomFor } from '../../model/draws'
import type { DrawOptions, VariantPool } from '../types'
import { itemAt, lowest, pickByWeight } from './pick'
import { failVariant, isAllowedInRow, MET_SHAPE, POOL_SHAPE, type Pool, resolvePool } from './pool'

const DRAW_SHAPE = optionalFields({
  met: MET_SHAPE,
  row: whole(0, MAX_ROWS - 1),
  rows: size(MIN_ROWS, MAX_ROWS),
})

/** Throws for what one draw cannot keep, or cannot know. */
function checkDrawable(pool: Pool, { row, rows }: DrawOptions): void {
  for (const [i, variant] of pool.given.entries()) {
    if (pool.variants[i].min > 0) {
      const most = `[0, ${toRange(variant.count ?? 0)[1]}]`
      failVariant(
        pool,
        i,
        `a single draw cannot guarantee a minimum count: set count to ${most}, or use dealVariants`,
      )
    }
    if (variant.rows === undefined) continue
    if (row === undefined) failVariant(pool, i, 'is limited to some rows: pass options.row')
    if (rows === undefined && toRange(variant.rows).some((end) => end < 0)) {
      failVariant(pool, i, 'counts its rows from the end of the map: pass options.rows')
    }
  }
}

/**
 * Picks one variant, for the moment when the player enters a location. Returns its name, or
 * `undefined` if no variant is left for that row.
 *
 * Variants with a `chance` are rolled first. Then a pool that allows repeats picks by weight. A
 * pool that avoids repeats picks a variant that is not in `met`, or else the one that was seen
 * longest ago.
 *
 * @param seed - Use a different seed for each call, such as `[runSeed, act, location.id]`.
 * @throws `invalid-argument` for an invalid pool, seed or option. A `count` with a minimum above 0
 * is invalid here, because one call cannot guarantee it.
 * @throws `limit-exceeded` if the pool has more than 256 variants, or `met` more than 10,000 entries.
 *
 * @example
 * ```ts
 * import { drawVariant } from 'rulesmith/runmap'
 *
 * const events = ['shrine', 'well', 'hermit', { name: 'dragon egg', chance: 0.03 }]
 * console.log(drawVariant(events, ['my run', 'act', 2, 17], { met: ['well', 'shrine'] }))
 * ```
 */
export function drawVariant<const Name extends string = string>(
  pool: VariantPool<Name>,
  seed: Seed,
  options?: DrawOptions,
): Name | undefined
export function drawVariant(input: unknown, seed: Seed, options: unknown = {}): string | undefined {
  const given = readArgument(POOL_SHAPE, input, 'pool')
  const drawing = readArgument(DRAW_SHAPE, options, 'options')
  const { met = [], row = 0, rows = MAX_ROWS } = drawing
  if (row >= rows) failArgument('options.row', `a row from 0 to ${rows - 1}`, row)
  const pool = resolvePool(given, 'pool', rows, met)
  checkDrawable(pool, drawing)

  const random = randomFor(keyOf(seed), 'variant')
  const open = pool.variants.filter(
    (variant) =>
      isAllowedInRow(variant, row) &&
      met.filter((name) => name === variant.name).length < variant.max,
  )
  const rolled = itemAt(open, ({ chance }) => chance, fraction(random))
  if (rolled && !(pool.avoidsRepeats && rolled.metAt)) return rolled.name
  const weighted = open.filter(({ weight }) => weight > 0)
  const choices = pool.avoidsRepeats ? lowest(weighted, ({ metAt }) => metAt) : weighted
  return choices.length > 0 ? pickByWeight(random, choices, ({ weight }) => weight).name : undefined
}

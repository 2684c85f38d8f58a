import { failOnNoEffect, type IneffectiveOption, isDefault } from '../options/no-effect'
import type { ResolvedRunMapOptions } from '../options/resolved'
import { BUILT_IN_RULES } from '../options/type-rule'
import type { MapSpec } from './map-spec'

/** The advice for a type that has no row. */
export const USE_FREE_ROWS =
  'use inner rows that are not fixed (for the first or last row, use fixedRows instead)'

/**
 * Throws `invalid-options` for a type, a band or a route rule whose rows the map lacks. One with a
 * minimum is left to the search for clashes.
 */
export function checkRowsExist(
  { rows: size, placedTypes, guarantees }: MapSpec,
  options: ResolvedRunMapOptions,
): void {
  const ineffective: IneffectiveOption[] = []
  // The default `rowGapFrom` of elites must not switch off a gap that the caller asked for.
  const { rowGap, rowGapFrom } = options.types.elite || {}
  const gapPath = ['types', 'elite', 'rowGap']
  const isGapOff =
    rowGap && rowGapFrom === BUILT_IN_RULES.elite.rowGapFrom && size < Number(rowGapFrom)
  if (isGapOff && !isDefault(options, gapPath)) {
    ineffective.push({
      path: gapPath,
      cause: `the map has fewer rows than rowGapFrom (${rowGapFrom}): set rowGapFrom to false`,
    })
  }
  for (const { name, path, min, max, isCounted, share, rowShare, rows, band } of placedTypes) {
    if (rows.length === 0) {
      const isWanted = min === 0 && (isCounted ? max : share + rowShare) > 0
      const hasDefaultRows = name in BUILT_IN_RULES && isDefault(options, [...path, 'rows'])
      const cause = `none of its rows is available on a map of ${size} rows: ${USE_FREE_ROWS}`
      if (isWanted && !hasDefaultRows) ineffective.push({ path, cause })
    } else if (band && !rows.some((row) => row >= band[0] && row <= band[1])) {
      const cause = `${name} is not allowed in rows ${band[0]} to ${band[1]}`
      const bandPath = [...path, 'prefer', 'band']
      if (!isDefault(options, bandPath)) ineffective.push({ path: bandPath, cause })
    }
  }
  for (const { path, firstRow, lastRow, min = 0, max = 0 } of guarantees) {
    if (firstRow <= lastRow || min > 0 || max < 0) continue
    const cause = `none of its rows is available on a map of ${size} rows: use inner rows`
    ineffective.push({ path, cause })
  }
  failOnNoEffect(ineffective)
}

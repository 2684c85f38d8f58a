// The warnings that show in the maps of the first few seeds.

import { keyOf } from '../../rng/key'
import { budgetFor } from '../exact/budget'
import { searchExactly } from '../exact/search'
import { findRunMap } from '../find'
import { FALLBACK_KEY } from '../model/draws'
import { pathText } from '../model/option-path'
import { type FullSpec, findClashes, fitsExactSearch } from '../resolve'
import type { PlacedType } from '../spec/placed-type'
import { type MapFigures, MapSample } from './sample-maps'
import type { Warning } from './warnings'

/**
 * The maximum number of seeds to try, and the maximum number of rows that their maps may have
 * together.
 */
const SEEDS = 64
const SAMPLED_ROWS = 4096
/** The relative amount by which a target share may be missed. */
const TOLERANCE = 0.15
/** A smaller miss than this many locations or rows in a map may come from rounding alone. */
const ROUNDING = 0.25

/** Whether it can be proved that no map has from `min` to `max` of a type. */
function isRuledOut(spec: FullSpec, placed: PlacedType, min: number, max: number): boolean {
  const counted = { ...placed, isCounted: true, min, max, share: 0, rowShare: 0 }
  const placedTypes = spec.placedTypes.map((other) => (other === placed ? counted : other))
  const task = { spec: { ...spec, placedTypes }, acceptsAnyMap: true }
  if (findClashes(task.spec).length > 0) return true
  if (!fitsExactSearch(spec)) return false
  return searchExactly(task, FALLBACK_KEY, budgetFor('pass', spec)) === 'impossible'
}

/** Explains why a type misses its target. `asked` is the target amount on a map of average size. */
function causeOfMiss(spec: FullSpec, placed: PlacedType, asked: number, isShort: boolean): string {
  const { cols, rows, search } = spec
  const least = Math.ceil((1 - TOLERANCE) * asked)
  const inEachRow = Math.min(placed.maxPerRow + (placed.wideRow <= cols ? 1 : 0), cols)
  const most = Math.floor((1 + TOLERANCE) * asked) * (placed.rowShare ? inEachRow : 1)
  if (isShort && isRuledOut(spec, placed, least, cols * rows))
    return `the rules do not leave room for ${least} on a map`
  if (!isShort && isRuledOut(spec, placed, 0, most))
    return `the rules need more than ${most} on a map`
  const searchAgain =
    search === 'quick' && fitsExactSearch(spec) ? 'set search to "exact", or ' : ''
  return `the search could not get closer: ${searchAgain}use count, which is always met`
}

function missedShares(spec: FullSpec, { types, locations }: MapFigures): Warning[] {
  const percent = (part: number): string => `${Math.round(1000 * part) / 10}%`
  return spec.placedTypes.flatMap((placed): Warning[] => {
    const aim = types[placed.name]?.aim
    if (!aim) return []
    const { field, wanted, reached } = aim
    const whole = field === 'share' ? locations.mean : placed.rows.length
    if (Math.abs(reached - wanted) * whole <= Math.max(TOLERANCE * wanted * whole, ROUNDING))
      return []
    const path = pathText([...placed.path, field])
    const cause = causeOfMiss(spec, placed, wanted * whole, reached < wanted)
    const message = `${path}: the target share is ${percent(wanted)}, but maps get ${percent(reached)}: ${cause}`
    return [{ rule: 'missed-aim', message, path, type: placed.name }]
  })
}

/** The options must have a map. */
export function warningsOnMaps(spec: FullSpec): Warning[] {
  const sample = new MapSample(spec)
  const { steps } = budgetFor('seed', spec)
  const meter = { stepsUsed: 0 }
  const alike: number[] = []
  let seeds = 0
  for (; seeds < SEEDS && seeds * spec.rows < SAMPLED_ROWS && meter.stepsUsed < steps; seeds++) {
    const found = findRunMap(spec, keyOf(seeds), meter)
    if ('map' in found) sample.add(found.map)
    if ('map' in found && found.isFallback) alike.push(seeds)
  }
  const warnings = missedShares(spec, sample.figures())
  if (alike.length === 0) return warnings
  const remedy = spec.options.search === 'quick' ? 'remove search, or relax a rule' : 'relax a rule'
  const message = `${alike.length} of the first ${seeds} seeds (such as ${alike[0]}) get a variation of the fallback map, so their maps may look alike: ${remedy}`
  return [...warnings, { rule: 'reserve-map', message, path: 'search' }]
}

// What is allowed, but is seldom what a designer meant.

import { quote } from '../../core/show'
import type { Violation } from '../../core/violation'
import { keyOf } from '../../rng/key'
import { budgetFor } from '../exact/budget'
import { findRunMap } from '../find'
import { type OptionPath, pathText } from '../model/option-path'
import { fixedNames } from '../options/names'
import type { FullSpec } from '../resolve'
import { MapSample } from './sample-maps'

/** What a warning of {@link diagnoseRunMapOptions} is about. */
export type RunMapWarning = 'similar-names' | 'missed-aim' | 'reserve-map'

type Warning = Violation<RunMapWarning>

/** The most seeds to try, and the most rows that their maps may have together. */
const SEEDS = 64
const SAMPLED_ROWS = 4096
/** The part of a target by which it may be missed. */
const TOLERANCE = 1 / 5

/** Where the options first give a name. */
function pathOfName({ options }: FullSpec, name: string): OptionPath {
  if (name in options.types) return ['types', name]
  return fixedNames(options).find(([other]) => other === name)?.[1] ?? ['defaultType']
}

/** The warnings that show from the options alone. */
export function warningsOnNames(spec: FullSpec): Warning[] {
  const seen = new Map<string, string>()
  // The built-in names come first, so that the warning is about the designer's own.
  const known = [...Object.keys(spec.options.types), ...spec.names].filter((name) =>
    spec.names.includes(name),
  )
  return [...new Set([spec.names[0], ...known])].flatMap((name): Warning[] => {
    const plain = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\u200b-\u200d\u2060]/g, '')
    const other = seen.get(plain)
    seen.set(plain, other ?? name)
    if (other === undefined) return []
    const path = pathText(pathOfName(spec, name))
    const message = `${path}: ${quote(name)} and ${quote(other)} are two types, and differ only in spaces or Unicode form`
    return [{ rule: 'similar-names', message, path, type: name }]
  })
}

function missedAims(sample: MapSample): Warning[] {
  const percent = (part: number): string => `${Math.round(1000 * part) / 10}%`
  return Object.entries(sample.figures().types).flatMap(([type, report]): Warning[] => {
    const aim = report?.aim
    if (!aim || Math.abs(aim.reached - aim.wanted) <= TOLERANCE * aim.wanted) return []
    const path = pathText(['types', type, aim.field])
    const cause = aim.reached < aim.wanted ? 'leave no room for more' : 'need more'
    const message = `${path}: the target is ${percent(aim.wanted)}, and maps get ${percent(aim.reached)}: the rules ${cause}`
    return [{ rule: 'missed-aim', message, path, type }]
  })
}

/** The warnings that show in the maps of the first few seeds. The options must have a fallback map. */
export function warningsOnMaps(spec: FullSpec): Warning[] {
  const sample = new MapSample(spec)
  const budget = budgetFor('seed', spec)
  const sharing: number[] = []
  let seeds = 0
  for (; seeds < SEEDS && seeds * spec.rows < SAMPLED_ROWS && budget.steps > 0; seeds++) {
    const found = findRunMap(spec, keyOf(seeds), budget)
    if ('map' in found) sample.add(found.map)
    if ('map' in found && found.isFallback) sharing.push(seeds)
  }
  const warnings = missedAims(sample)
  if (sharing.length === 0) return warnings
  const wayOut =
    spec.search === 'quick' ? 'set search to "exact", or loosen a rule' : 'loosen a rule'
  const message = `${sharing.length} of the first ${seeds} seeds, such as ${sharing[0]}, find no map of their own and share the fallback map: ${wayOut}`
  return [...warnings, { rule: 'reserve-map', message, path: 'search' }]
}

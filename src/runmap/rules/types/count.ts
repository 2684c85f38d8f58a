import { pathText } from '../../model/option-path'
import { countOf } from '../../model/row-mask'
import type { AddClause } from '../../sat/formula'
import type { MapSpec } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import { NONE } from '../../spec/type-numbers'
import { inRow, keepWithin, wholeCount } from '../encoding/counts'
import { stretchesOf } from '../encoding/stretches'
import type { Variables } from '../encoding/variables'
import { widened } from '../looser'
import { type Blamed, keptByQuickSearch, type PlainClash, type Rule } from '../rule'
import { amount, locationCount, typeClash, typeField } from '../words'

/** Gives each stretch of the map its part of the count. That rules out some maps that meet the rule. */
function countByStretches(map: Variables, placed: PlacedType, addClause: AddClause): void {
  const { type, min, max, rows } = placed
  map.isNarrowed = true
  let done = 0
  for (const stretch of rows.length > 0 ? stretchesOf(map.spec, rows) : [[]]) {
    const before = (total: number, end: number): number => Math.floor((total * end) / rows.length)
    const part = (total: number): number =>
      rows.length > 0 ? before(total, done + stretch.length) - before(total, done) : total
    const groups = stretch.map((row) => inRow(map, type, row))
    const least = part(min)
    const most = Math.max(least, least + part(max - min))
    keepWithin(map.formula.count(groups, most + 1), [least, most], addClause)
    done += stretch.length
  }
}

/** How many locations of a row may have another type than the default. */
function freePlaces({ defaultInRow, allowsRowsOfOne }: MapSpec, widestRow: number): number {
  return defaultInRow ? Math.max(widestRow - 1, allowsRowsOfOne ? 1 : 0) : widestRow
}

/**
 * A clash of types that each fit alone, but not together. It names the largest ones, until they
 * exceed the room.
 */
function crowdClash(spec: MapSpec, widestRow: number): PlainClash | false {
  const neededOf = ({ min, rows, everyRows }: PlacedType): number =>
    Math.max(min, Math.floor(rows.length / everyRows))
  const rows = spec.fixed.filter((type, row) => type === NONE && row % (spec.rows - 1) > 0).length
  const room = rows * freePlaces(spec, widestRow)
  const blamed: Blamed[] = []
  let needed = 0
  for (const placed of [...spec.placedTypes].sort((a, b) => neededOf(b) - neededOf(a))) {
    needed += neededOf(placed)
    blamed.push(typeField(placed, neededOf(placed) > placed.min ? 'everyRows' : 'count'))
    if (needed <= room) continue
    const [[, path], ...others] = blamed
    others.push(spec.walks ? ['walks', ['walks']] : ['row-size', ['perRow']])
    others.push(['default-in-row', ['defaultInRow']])
    const message = `${pathText(path)}: the types need ${needed} locations in total, but the map has room for ${room}: lower a count, or use a larger map`
    return { path, message, others }
  }
  return false
}

function roomClash(spec: MapSpec, placed: PlacedType, widestRow: number): PlainClash | false {
  const { min, rows, rowGap, firstRow, lastRow } = placed
  if (min === 0 || rows.length === 0) return false
  const free = freePlaces(spec, widestRow)
  if (free === 0) {
    const needs =
      'a location, but each row only has room for the default type: set defaultInRow to false'
    return { ...typeClash(placed, needs, 'count'), others: [['default-in-row', ['defaultInRow']]] }
  }
  const perRow = Math.min(free, placed.maxPerRow + (widestRow >= placed.wideRow ? 1 : 0))
  const room = perRow * Math.min(rows.length, Math.ceil((lastRow - firstRow + 1) / (rowGap + 1)))
  if (min <= room) return false
  const needs = `a count of ${min}, but its rows, maxPerRow and rowGap leave room for ${room}: relax one of them`
  return typeClash(placed, needs, 'count', 'rowGap', 'maxPerRow', 'rows')
}

export const countRule: Rule = {
  subject: 'types',
  check({ spec: { placedTypes, fixed, rows }, cellsByType }, report) {
    for (const { type, name, isCounted, min, max } of placedTypes) {
      if (!isCounted) continue
      const cells = cellsByType[type]
      let count = 0
      for (let row = 0; row < rows; row++) {
        if (cells[row] && fixed[row] === NONE) count += countOf(cells[row])
      }
      if (count >= min && count <= max) continue
      report(
        { type: name },
        `the map has ${locationCount(count, name)}, but count is ${amount([min, max])}`,
      )
    }
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    const { placedTypes, cols, rows } = map.spec
    for (const placed of placedTypes) {
      if (!placed.isCounted) continue
      const range = [placed.min, placed.max] as const
      const addClause = clausesFor({
        path: [...placed.path, 'count'],
        looser: () => widened(range, 0, cols * rows),
      })
      const whole = wholeCount(map, placed)
      if (whole) keepWithin(whole, range, addClause)
      else countByStretches(map, placed, addClause)
    }
  },
  findClashes(spec, { widestRow }) {
    const clashes = spec.placedTypes.map((placed) => roomClash(spec, placed, widestRow))
    const hasNoRows = spec.placedTypes.some(({ min, rows }) => min > 0 && rows.length === 0)
    return hasNoRows || clashes.some(Boolean) ? clashes : [crowdClash(spec, widestRow)]
  },
}

// Options that plainly cannot be met, found before any search. None that has a map is refused here.
import { firstFaults } from '../../core/faults'
import type { Fault, RunMapRule } from '../rules'
import { dropWords } from './names'
import { findRouteClashes } from './route-clashes'
import { fromStart, type PlannedRow, plannedRowOf } from './row-plan'
import { CHOICE, type CompiledType, NONE, type Rulebook } from './rulebook'

/** How many locations of the row before one location can be joined to: left, straight and right. */
const JOINED_TO_ONE = 3

export function typeFault(rule: RunMapRule, { name }: CompiledType, clash: string): Fault {
  const path = `types.${name}`
  return { rule, message: `${name} needs ${clash}, or ${dropWords(name)}`, type: name, path }
}

function typeClash(book: Rulebook, placed: CompiledType, widest: number): Fault | undefined {
  const { min, max, rows, everyRows, rowGap } = placed
  const [first, last] = placed.range
  const span = placed.lastRow - placed.firstRow + 1
  if (min > 0 && rows.length === 0) {
    const canGrow = span < 1 && first >= 0 && last < 0
    const wayOut = canGrow
      ? `use ${Math.max(first, 1) + Math.max(-last, 2)} rows or more`
      : 'use inner rows that are not fixed'
    return typeFault(
      'rows',
      placed,
      `rows ${first} to ${last}, and a map of ${book.rows} rows has none: ${wayOut}`,
    )
  }
  const free = book.defaultInRow ? widest - 1 : widest
  if (min > 0 && free === 0) {
    const clash = 'a place, and a row of one holds only the default type: set defaultInRow to false'
    return typeFault('count', placed, clash)
  }
  const perRow = Math.min(free, placed.maxPerRow + (widest >= placed.wideRow ? 1 : 0))
  const room = perRow * Math.min(rows.length, Math.ceil(span / (rowGap + 1)))
  if (min > 0 && min > room) {
    return typeFault(
      'count',
      placed,
      `count ${min}, and its rows, maxPerRow and rowGap leave room for ${room}: loosen one`,
    )
  }
  const needed = Math.floor(rows.length / everyRows)
  if (needed > max) {
    return typeFault(
      'every-rows',
      placed,
      `count ${needed} for everyRows ${everyRows}, not ${max}: raise one`,
    )
  }
  // Fixed rows between two holders can keep the gap for them.
  if (needed > 1 && rowGap >= everyRows && rows.length === span) {
    return typeFault(
      'row-gap',
      placed,
      `everyRows ${everyRows} and rowGap ${rowGap}: put everyRows above rowGap`,
    )
  }
  return undefined
}

function rowFault(rule: RunMapRule, path: string, rows: number, clash: string): Fault {
  const message = `${path}: a map of ${rows} rows ${clash}: change rows, or set ${path} to false`
  return { rule, message, path }
}

function findFixedRowClashes({ options, rows, names, fixed }: Rulebook): Fault[] {
  return Object.entries(options.fixedRows).flatMap(([key, name]) => {
    const holder = names[fixed[fromStart(Number(key), rows)]]
    if (!name || holder === name) return []
    return rowFault(
      'fixed-row',
      `fixedRows.${key}`,
      rows,
      holder ? `holds ${holder} there` : 'has no such row',
    )
  })
}

/** Why an entry's own row cannot follow it: there is none, or another key or `fixedRows` has taken it. */
function planClash(
  { plan, fixed, names }: Rulebook,
  row: number,
  own: PlannedRow,
): string | undefined {
  const taken = plan[row]
  if (!taken) return 'has no such row'
  const isOpen = fixed[row] === NONE || fixed[row] === CHOICE
  if (!isOpen && own.oneOf && !own.oneOf.includes(fixed[row])) {
    return `holds ${names[fixed[row]]} there, by fixedRows`
  }
  const summary = ({ size, oneOf = [] }: PlannedRow): string =>
    `${size} ${isOpen ? [...oneOf].sort((a, b) => a - b) : ''}`
  return summary(own) === summary(taken) ? undefined : `follows ${taken.path} there`
}

function findPlanClashes(book: Rulebook): Fault[] {
  const { options, rows, names } = book
  return Object.entries(options.rowPlan ?? {}).flatMap(([key, entry]) => {
    if (!entry) return []
    const own = plannedRowOf(key, entry, names)
    const clash = planClash(book, fromStart(Number(key), rows), own)
    return clash ? rowFault('row-plan', own.path, rows, clash) : []
  })
}

/** The clashes on any layout whose rows hold at most `widest` locations. */
export function findTypeClashes(book: Rulebook, widest: number): Fault[] {
  return firstFaults([
    ...book.placedTypes.flatMap((placed) => typeClash(book, placed, widest) ?? []),
    ...findFixedRowClashes(book),
    ...findPlanClashes(book),
  ])
}

/** The most locations in any inner row that is not fixed. */
function widestRow({ cols, rows, perRow, walks, plan, fixed }: Rulebook): number {
  const unplanned = walks ? Math.min(walks, cols) : perRow[1]
  let widest = 1
  for (let row = 1; row < rows - 1; row++) {
    if (fixed[row] === NONE) widest = Math.max(widest, plan[row]?.size?.[1] ?? unplanned)
  }
  return widest
}

function findStartClashes({ options, cols, rows, perRow, walks, hubs, plan }: Rulebook): Fault[] {
  if (walks || plan[0]?.size) return []
  // Without hubs, a start lies within one column a row of the last location.
  const most = hubs ? cols : Math.min(cols, 2 * rows - 1, JOINED_TO_ONE * perRow[1])
  if (options.starts[0] <= most) return []
  const message = `starts: at most ${most} can be joined: use fewer, or raise cols, rows or perRow`
  return [{ rule: 'endpoints', message, path: 'starts' }]
}

/** The clashes that show from the options alone. */
export function findClashes(book: Rulebook): Fault[] {
  const faults = findTypeClashes(book, widestRow(book))
  // A list that is full already says that there are more.
  if (faults.some(({ more }) => more)) return faults
  return firstFaults([...faults, ...findStartClashes(book), ...findRouteClashes(book)])
}

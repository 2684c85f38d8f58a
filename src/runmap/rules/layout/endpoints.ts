import type { IntRange } from '../../../core/range'
import { cellAt } from '../../model/row-mask'
import { FALSE, not } from '../../sat/literal'
import type { MapSpec } from '../../spec/map-spec'
import { keepWithin } from '../encoding/counts'
import { widened } from '../looser'
import { keptByQuickSearch, type ReportViolation, type Rule } from '../rule'
import type { Survey } from '../survey/survey'
import { amount } from '../words'

/** How many locations of the row before one location can be joined to: left, straight and right. */
const JOINED_TO_ONE = 3
const SINGLE: IntRange = [1, 1]

function followsStarts({ walks, plan }: MapSpec): boolean {
  return !walks && !plan[0]?.size
}

/** Checks the first or the last row. Without `wanted`, another rule decides its size. */
function checkEnd(
  map: Survey,
  row: number,
  wanted: IntRange | undefined,
  report: ReportViolation,
): void {
  const size = map.sizeOf(row)
  const middle = map.spec.cols >> 1
  const isOffCentre = size === 1 && map.cells[row] !== cellAt(middle)
  if (!isOffCentre && !(wanted && (size < wanted[0] || size > wanted[1]))) return
  const words =
    wanted && wanted[1] > 1
      ? `${amount(wanted)} starts (in column ${middle} if there is only one), but has ${size}`
      : `exactly one location, in column ${middle}`
  report({ row }, `must have ${words}`)
}

export const endpointsRule: Rule = {
  subject: 'layout',
  check(map, report) {
    const { rows, plan, starts } = map.spec
    checkEnd(map, 0, followsStarts(map.spec) ? starts : undefined, report)
    checkEnd(map, rows - 1, plan[rows - 1]?.size ? undefined : SINGLE, report)
  },
  exactOnly: keptByQuickSearch,
  encode(map, clausesFor) {
    const { cols, rows, plan, starts } = map.spec
    for (const row of [0, rows - 1]) {
      const middle = map.rows[row].find(({ col }) => col === cols >> 1)
      map.formula.define(map.size(row).atLeast(2), middle?.exists ?? FALSE)
    }
    if (followsStarts(map.spec)) {
      const addClause = clausesFor({
        path: ['starts'],
        looser: () => widened(starts, 1, cols),
      })
      keepWithin(map.size(0), starts, addClause)
    }
    if (!plan[rows - 1]?.size) map.formula.define(not(map.size(rows - 1).atLeast(2)))
  },
  findClashes(spec) {
    const { cols, rows, perRow, hubs, starts } = spec
    // Without hubs, a start lies within one column a row of the last location.
    const most = hubs ? cols : Math.min(cols, 2 * rows - 1, JOINED_TO_ONE * perRow[1])
    if (!followsStarts(spec) || starts[0] <= most) return []
    const message = `starts: paths can connect at most ${most} starts: lower starts, or raise cols, rows or perRow`
    return [{ path: ['starts'], message }]
  },
}

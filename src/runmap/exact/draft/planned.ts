import { cellAt, type RowMask } from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'

function isHub({ rows, plan }: MapSpec, row: number): boolean {
  const size = plan[row]?.size
  return size ? size[1] === 1 : row === rows - 1
}

/**
 * A row of one planned size beside a hub looks best spread evenly about it. Other rows get no
 * cells.
 */
export function evenCells(spec: MapSpec, row: number): RowMask {
  const { cols, plan, exits } = spec
  const [size, most] = plan[row]?.size ?? [0, 0]
  if (size !== most || size > cols || !(isHub(spec, row - 1) || isHub(spec, row + 1))) return 0
  const pitch = 2 * size - 1 <= cols && exits[0] === 1 ? 2 : 1
  const left = Math.min((cols >> 1) - ((pitch * (size - 1)) >> 1), cols - 1 - pitch * (size - 1))
  let cells = 0
  for (let i = 0; i < size; i++) cells |= cellAt(left + pitch * i)
  return cells
}

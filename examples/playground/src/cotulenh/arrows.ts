import { type Color, coordsOf, type Square } from 'rulesmith/cotulenh'
import { byId, svg } from '../common/dom'
import type { Threat } from './attacks'

// Lengths are in squares. An arrow starts and ends at the edge of a piece.
const GAP = 0.3
const HEAD = { length: 0.3, halfWidth: 0.15 }
const HALF_WIDTH = 0.045
/** Each arrow keeps this far to its right, so that two opposite ones both show. */
const ASIDE = 0.11

/** Draws an arrow over the board for each threat. */
export function drawArrows(threats: readonly Threat[], bottom: Color): void {
  const centreOf = (square: Square): { x: number; y: number } => {
    const { file, rank } = coordsOf(square)
    return bottom === 'r' ? { x: file + 0.5, y: 11.5 - rank } : { x: 10.5 - file, y: rank + 0.5 }
  }
  const arrows = threats.map(({ from, to, color, isCheck, suicide }) => {
    const [start, end] = [centreOf(from), centreOf(to)]
    const [across, down] = [end.x - start.x, end.y - start.y]
    const tip = Math.hypot(across, down) - GAP
    const neck = tip - HEAD.length
    const degrees = (Math.atan2(down, across) * 180) / Math.PI
    const arrow = svg('path', {
      class: `side-${color}`,
      d: `M${GAP} ${-HALF_WIDTH}H${neck}V${-HEAD.halfWidth}L${tip} 0 ${neck} ${HEAD.halfWidth}V${HALF_WIDTH}H${GAP}z`,
      transform: `translate(${start.x} ${start.y}) rotate(${degrees}) translate(0 ${ASIDE})`,
      'data-attack': `${from} ${to}`,
    })
    arrow.classList.toggle('check', isCheck)
    arrow.classList.toggle('suicide', suicide === true)
    return arrow
  })
  byId('arrows', SVGElement).replaceChildren(...arrows)
}

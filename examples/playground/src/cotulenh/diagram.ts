import { boardToSvg, type Color, type Square, type SquareMark } from 'rulesmith/cotulenh'
import { saveFile } from '../common/files'
import { threatsOn } from './attacks'
import type { Puzzle } from './puzzle'
import { SIDES, type State } from './state'

const DEFENCE_MARKS: Record<Color, string> = { r: '#e08a2c', b: '#4a7be0' }
const STRAY_MARK = '#c4211a'

/** Saves the board as the page shows it. A piece that breaks a rule leaves a mark on its square. */
export function saveDiagram({ board, strays }: Puzzle, state: State): void {
  const { bottom, defence, attacks, language } = state
  const covered = SIDES[defence].flatMap((side) =>
    (Object.keys(board.airDefense(side)) as Square[]).map(
      (square): SquareMark => ({ square, color: DEFENCE_MARKS[side] }),
    ),
  )
  const marks = [...covered, ...strays.map(({ square }) => ({ square, color: STRAY_MARK }))]
  const arrows = threatsOn(board, SIDES[attacks])
  const picture = boardToSvg(board, { bottom, marks, arrows, showTurn: true, locale: language })
  saveFile('cotulenh.svg', picture, 'image/svg+xml')
}

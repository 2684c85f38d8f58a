import { show } from '../../core/show'
import { MAX_COUNTER, STATUS_FIELDS } from '../input/requirements'
import type { Status } from '../model/position'
import type { Color } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { syntaxViolationOf } from '../words/violation'
import { at, showTyped } from './faults'
import type { Scan } from './ranks'

/** The fields after the ranks as programs write them, which need no further check. */
const USUAL_FIELDS = /^ ([rb]) - - (\d{1,9}) ([1-9]\d{0,8})$/

/** The fields of a FEN by their numbers. The ranks are the first. */
enum Field {
  Turn = 2,
  FirstDash,
  SecondDash,
  HalfMoves,
  MoveNumber,
  Deployment,
}

function fieldFault(field: Field, text: string): CotulenhViolation | false {
  const given = showTyped(text)
  const number = /\D/.test(text) ? undefined : Number(text)
  const { turn, halfMoves, moveNumber, deploy } = STATUS_FIELDS
  switch (field) {
    case Field.Turn:
      return !turn.accepts(text.toLowerCase()) && syntaxViolationOf('bad-turn', { given })
    case Field.FirstDash:
    case Field.SecondDash:
      return text !== '-' && syntaxViolationOf('not-a-dash', { field, given })
    case Field.HalfMoves:
      return (
        !halfMoves.accepts(number) &&
        syntaxViolationOf('bad-half-moves', { given, limit: MAX_COUNTER })
      )
    case Field.MoveNumber:
      return (
        !moveNumber.accepts(number) &&
        syntaxViolationOf('bad-move-number', { given, limit: MAX_COUNTER })
      )
    case Field.Deployment:
      return !deploy.accepts(text) && syntaxViolationOf('bad-deployment', { given })
    default:
      return syntaxViolationOf('text-after', { given: show(text) })
  }
}

/**
 * Reads fields that a person typed. `\S` treats a byte-order mark and a no-break space as space.
 */
function scanTypedFields<Target extends Status>({ text, faults, target }: Scan<Target>): void {
  const [, ...words] = text.matchAll(/\S+/g)
  for (const [place, { 0: word, index: offset }] of words.entries()) {
    const field = Field.Turn + place
    const fault = fieldFault(field, word)
    if (fault) faults.push(at({ offset, length: word.length }, fault))
    // One fault is enough for any amount of text after the FEN.
    if (fault && field >= Field.Deployment) break
  }
  const [turn = 'r', , , halfMoves = 0, moveNumber = 1, deploy] = words.map(([word]) => word)
  target.turn = turn.toLowerCase() as Color
  target.halfMoves = Number(halfMoves)
  target.moveNumber = Number(moveNumber)
  target.deploy = deploy
}

/** Reads the fields after the ranks, which end at `end`, into the scan's target. */
export function scanFields<Target extends Status>(scan: Scan<Target>, end: number): void {
  const usual = USUAL_FIELDS.exec(scan.text.slice(end))
  if (!usual) {
    scanTypedFields(scan)
    return
  }
  scan.target.turn = usual[1] as Color
  scan.target.halfMoves = Number(usual[2])
  scan.target.moveNumber = Number(usual[3])
}

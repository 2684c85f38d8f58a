import { failOn } from '../../core/errors'
import { firstFaults } from '../../core/faults'
import type { PackedPiece } from '../model/packed'
import { emptyPosition, type Position, type Status, setCell } from '../model/position'
import type { SquareIndex } from '../model/squares'
import { checkPlacement } from '../placement/check'
import { explain } from '../placement/refusals'
import type { CotulenhViolation } from '../verdicts'
import { violationOf } from '../words/violation'
import { at, type FenFault, isSyntaxFault, noFen, type Span } from './faults'
import { scanFields } from './fields'
import { findFen } from './pasted'
import { type PieceVisitor, type Scan, scanRanks } from './ranks'

const MAX_FEN_LENGTH = 4096

/** The result of reading a FEN. `target` is only valid if `faults` is empty. */
interface Reading<Target> {
  target: Target
  faults: FenFault[]
}

function tooLong({ length }: string): FenFault {
  return at({ offset: 0, length }, violationOf('fen-too-long', { length, limit: MAX_FEN_LENGTH }))
}

/** Returns the FEN if it is short enough to be loaded again. Otherwise throws `limit-exceeded`. */
export function checkLength(fen: string): string {
  if (fen.length > MAX_FEN_LENGTH) failOn('limit-exceeded', [tooLong(fen)])
  return fen
}

function scanAsWritten<Target extends Status>(
  text: string,
  target: Target,
  visit: PieceVisitor<Target>,
): Reading<Target> {
  const start = text.length - text.trimStart().length
  const scan: Scan<Target> = { text, start, faults: [], visit, target }
  scanFields(scan, scanRanks(scan))
  return scan
}

/** Reads a FEN that is encoded or has other text around it. Offsets refer to the original text. */
function scanAsPasted<Target extends Status>(
  text: string,
  target: Target,
  visit: PieceVisitor<Target>,
): Reading<Target> {
  const { text: fen, origins, fault } = findFen(text)
  const faults = fault ? [fault] : firstFaults(scanAsWritten(fen, target, visit).faults)
  const inText = ({ offset, length }: Span): Span => ({
    offset: origins[offset],
    length: origins[offset + length] - origins[offset],
  })
  return { target, faults: faults.map((each) => at(inText(each), each)) }
}

/**
 * Reads any value as a FEN into a new target. It returns the syntax errors and the violations that
 * `visit` finds, in the order of the text.
 */
export function scanFen<Target extends Status>(
  text: string,
  newTarget: () => Target,
  visit: PieceVisitor<Target>,
): Reading<Target> {
  if (typeof text !== 'string') return { target: newTarget(), faults: [noFen(text)] }
  if (text.length > MAX_FEN_LENGTH) return { target: newTarget(), faults: [tooLong(text)] }
  const reading = scanAsWritten(text, newTarget(), visit)
  return reading.faults.some(isSyntaxFault) ? scanAsPasted(text, newTarget(), visit) : reading
}

function loadPiece(
  position: Position,
  piece: PackedPiece,
  index: SquareIndex,
): CotulenhViolation | undefined {
  const result = checkPlacement(position, piece, index, false)
  if (typeof result === 'string') return explain(position, result, piece, index)
  setCell(position, index, result)
  return undefined
}

/** The position of a FEN, with every fault of its syntax and of its pieces. */
export function readFen(text: string, airForceOnWater: boolean): Reading<Position> {
  return scanFen(text, () => emptyPosition(airForceOnWater), loadPiece)
}

/** The position of a FEN. Throws `invalid-fen`, or `limit-exceeded`. */
export function loadFen(text: string, airForceOnWater: boolean): Position {
  const { target, faults } = readFen(text, airForceOnWater)
  if (faults.length > 0) {
    failOn(faults[0].reason === 'fen-too-long' ? 'limit-exceeded' : 'invalid-fen', faults)
  }
  return target
}

import { failArgument, faultOf } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { failOn } from '../../core/errors'
import { firstFaults, MAX_FAULTS } from '../../core/faults'
import { checkLength } from '../fen/read'
import { writeFen } from '../fen/write'
import { STATUS_FIELDS } from '../input/requirements'
import { unpack } from '../model/packed'
import type { Position, Status } from '../model/position'
import { indexOf, NAMES } from '../model/squares'
import { dropGiven } from '../placement/steps'
import type { Placement, Setup, SetupInput, Square } from '../types'
import type { CotulenhViolation, Rejected } from '../verdicts'
import { violationOf } from '../words/violation'

/** Checks the shape of a setup, but not its squares and pieces, and fills in its defaults. */
export function statusOf(setup: SetupInput): Status {
  const pieces = setup?.pieces
  if (!Array.isArray(pieces)) failArgument('setup.pieces', 'an array', pieces)
  for (const [index, entry] of pieces.entries()) {
    if (!isRecord(entry)) failArgument(`setup.pieces[${index}]`, '{ square, piece }', entry)
  }
  const { turn = 'r', halfMoves = 0, moveNumber = 1, deploy } = setup
  const status = { turn, halfMoves, moveNumber, deploy }
  const faults = (Object.keys(status) as (keyof Status)[]).flatMap((path) => {
    const message = status[path] !== undefined && faultOf(path, STATUS_FIELDS[path], status[path])
    return message ? [{ rule: 'invalid-argument', message, path }] : []
  })
  failOn('invalid-argument', faults)
  return status
}

export function listedTwice(square: Square): CotulenhViolation {
  return violationOf('listed-twice', { square }, { square })
}

/** Places an entry's piece, or returns the violation that prevents it. */
function addEntry(position: Position, { square, piece }: Placement): CotulenhViolation | undefined {
  if (position.cells[indexOf(square)]) return listedTwice(square)
  const placed = dropGiven(position, piece, square)
  if (placed.ok) return undefined
  const { ok: _, ...violation } = placed
  return violation
}

/**
 * Fills an empty position in the order of the entries, so the first of two conflicting entries is
 * kept. After `MAX_FAULTS` rejections, it stops listing them but still places every legal entry.
 */
export function readSetup(position: Position, setup: SetupInput): Rejected[] {
  const status = statusOf(setup)
  const rejected: Rejected[] = []
  for (const entry of setup.pieces) {
    const violation = addEntry(position, entry)
    if (violation && rejected.length <= MAX_FAULTS) {
      rejected.push({ square: entry.square, piece: entry.piece, violation })
    }
  }
  Object.assign(position, status)
  // A deployment describes the whole setup, not what is left of it.
  if (rejected.length > 0) position.deploy = undefined
  checkLength(writeFen(position))
  const listed = firstFaults(rejected.map(({ violation }) => violation))
  return listed.map((violation, index) => ({ ...rejected[index], violation }))
}

export function placementsOf({ cells }: Position): Placement[] {
  const placements: Placement[] = []
  cells.forEach((piece, index) => {
    if (piece) placements.push({ square: NAMES[index], piece: unpack(piece) })
  })
  return placements
}

export function setupOf(
  pieces: Placement[],
  { turn, halfMoves, moveNumber, deploy }: Status,
): Setup {
  return { pieces, turn, halfMoves, moveNumber, ...(deploy && { deploy }) }
}

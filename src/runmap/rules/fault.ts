import type { Violation } from '../../core/violation'
import { type OptionPath, pathText } from '../model/option-path'
import type { MapLocation } from '../types'

/** Where a rule is broken: a whole location, or as much as applies. */
export interface Place {
  row?: number
  col?: number
  type?: string
  path?: OptionPath
}

/** The place of a location, without the fields that a game has added: one may be called `path`. */
export function placeOf({ row, col, type }: MapLocation): Place {
  return { row, col, type }
}

/** A violation on a map. Its message starts with its place. */
export function faultAt<Id extends string>(rule: Id, at: Place, words: string): Violation<Id> {
  const { row, col, type } = at
  const path = at.path && pathText(at.path)
  const where = Object.entries({ row, col, type, path }).filter(([, value]) => value !== undefined)
  const cell = col === undefined ? `row ${row}` : `row ${row}, column ${col}`
  const prefix = row === undefined ? path : cell
  return { rule, message: prefix ? `${prefix}: ${words}` : words, ...Object.fromEntries(where) }
}

/** A violation that blames an option. */
export function optionFault<Id extends string>(
  rule: Id,
  { path, message }: { path: OptionPath; message: string },
): Violation<Id> {
  return { rule, message, ...(path[0] === 'types' && { type: `${path[1]}` }), path: pathText(path) }
}

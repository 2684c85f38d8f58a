// Wording that several parts of the engine share.

import { mustBe } from '../core/arguments'
import { show } from '../core/show'
import { suggest } from '../core/suggest'
import type { Tile } from './types'

export const CROSSINGS_OFF = 'paths cross here, but the option crossings is false'
export const BAD_CROSSING = 'paths may cross only at a right angle, and not at a portal or a fork'
export const START_IS_OPEN = 'a tile of the default start cannot be blocked'
/** Ends the message for a newer option that differs from the saved one. */
export const LAND_EXISTS = 'because the saved land was made with it'

/** `unknown feature "hous" (did you mean "house"?)`, for a name that is not one of `known`. */
export function unknownName(noun: string, name: unknown, known: readonly string[]): string {
  if (typeof name !== 'string') return `the name of a ${noun} ${mustBe('a string', name)}`
  return `unknown ${noun} ${show(name)}${suggest(name, known) || `: add it to the option ${noun}s`}`
}

/** Why nothing can go on a reserved tile. */
export function whyReserved({ trail }: Tile<string>): string {
  return `this tile is reserved for a ${trail ? 'trail, which may become a path' : 'lane, so that a path can grow'}`
}

// The checks that several client functions share.
import {
  checked,
  FINITE,
  failArgument,
  NOT_NEGATIVE,
  POSITIVE,
  type Requirement,
  WHOLE,
} from '../../core/arguments'
import { fail } from '../../core/errors'
import { MAX_LISTED_TILES } from '../limits'
import type { Area } from '../types'
import type { IsometricView } from './types'

/** Infinity passes: it is a way to say "all of it". */
export const ANY_NUMBER: Requirement = {
  expected: 'a number',
  accepts: (value) => typeof value === 'number' && !Number.isNaN(value),
}

// A game calls the next three for each sprite in each frame. A JavaScript engine inlines their
// tests, as it cannot in `checked`, which meets every requirement.
export function checkFinite(name: string, value: number): void {
  if (!FINITE.accepts(value)) failArgument(name, FINITE.expected, value)
}

function checkPositive(name: string, value: number): void {
  if (!POSITIVE.accepts(value)) failArgument(name, POSITIVE.expected, value)
}

export function checkNotNegative(name: string, value: number): void {
  if (!NOT_NEGATIVE.accepts(value)) failArgument(name, NOT_NEGATIVE.expected, value)
}

export function checkTilePlace(x: number, y: number): void {
  checked('x', WHOLE, x)
  checked('y', WHOLE, y)
}

export function checkView(view: IsometricView): void {
  checkPositive('view.tileWidth', view?.tileWidth)
  checkPositive('view.tileHeight', view.tileHeight)
  checkNotNegative('view.elevationHeight', view.elevationHeight)
}

/** A copy of a caller's area, if each of its edges meets the requirement. */
export function checkedArea(name: string, edge: Requirement, area: Area): Area {
  return {
    minX: checked(`${name}.minX`, edge, area?.minX),
    minY: checked(`${name}.minY`, edge, area.minY),
    maxX: checked(`${name}.maxX`, edge, area.maxX),
    maxY: checked(`${name}.maxY`, edge, area.maxY),
  }
}

export function checkNotReversed(name: string, { minX, minY, maxX, maxY }: Area): void {
  checkNotNegative(`${name}.maxX - ${name}.minX`, maxX - minX)
  checkNotNegative(`${name}.maxY - ${name}.minY`, maxY - minY)
}

/** Throws `limit-exceeded` once a list of tiles is too long. `path` is the argument to narrow. */
export function checkFound(path: string, tiles: readonly unknown[]): void {
  if (tiles.length <= MAX_LISTED_TILES) return
  const cause = `the result is past the limit of ${MAX_LISTED_TILES} tiles: pass a smaller ${path}`
  fail('limit-exceeded', `${path}: ${cause}`, { path })
}

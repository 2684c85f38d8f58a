// Reads the fields of a caller's move. Each function throws `invalid-argument` for one that is wrong.

import { checked, failArgument, type Requirement, WHOLE } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { fail } from '../../core/errors'
import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { headingOf } from '../geometry'
import { MAX_PATHS, MAX_SIDE } from '../limits'
import {
  type Building,
  DIRECTIONS,
  type Direction,
  type ExpandMove,
  type Point,
  type TileEdit,
} from '../types'

export type Fields = Record<string, unknown>

/** The maximum number of steps of one `layPath` or `branch`. */
const MAX_STEPS = MAX_SIDE

const TEXT: Requirement = { expected: 'a string', accepts: (value) => typeof value === 'string' }
const GROUND_NAME: Requirement = {
  expected: '"terrain", "blocked" or the name of a ground',
  accepts: TEXT.accepts,
}
const FEATURE_NAME: Requirement = {
  expected: 'the name of a feature, or false',
  accepts: (value) => value === false || typeof value === 'string',
}

export function readText(name: string, given: Fields): string {
  return checked(name, TEXT, given[name]) as string
}

export function readPlace({ x, y }: Fields): Point {
  return { x: checked('x', WHOLE, x), y: checked('y', WHOLE, y) } as Point
}

function readDirection(value: unknown, name?: string): Direction {
  return DIRECTIONS[headingOf(value as Direction, name)]
}

export function readSteps({ steps }: Fields): Direction[] {
  if (!Array.isArray(steps) || steps.length === 0 || steps.length > MAX_STEPS) {
    return failArgument('steps', `an array of 1 to ${MAX_STEPS} directions`, steps)
  }
  return Array.from(steps, (step, i) => readDirection(step, `steps[${i}]`))
}

export function readTileEdit({ ground, elevation, feature }: Fields): TileEdit<string, string> {
  if (ground !== undefined) checked('ground', GROUND_NAME, ground)
  if (elevation !== undefined && typeof elevation !== 'number') {
    failArgument('elevation', 'a number', elevation)
  }
  if (feature !== undefined) checked('feature', FEATURE_NAME, feature)
  if ((ground ?? elevation ?? feature) === undefined) {
    fail('invalid-argument', 'setTile needs a ground, an elevation or a feature')
  }
  return { ground, elevation, feature } as TileEdit<string, string>
}

export function failPathId(i: number, id: unknown): never {
  return failArgument(`grow[${i}]`, 'the id of a path, such as "main_path_0"', id)
}

function readGrow(grow: unknown): string[] | undefined {
  if (grow === undefined) return undefined
  if (!Array.isArray(grow) || grow.length > MAX_PATHS) {
    return failArgument('grow', `an array of at most ${MAX_PATHS} path ids`, grow)
  }
  return Array.from(grow, (id, i) => (typeof id === 'string' ? id : failPathId(i, id)))
}

/**
 * A call's last argument, which may hold only these fields. A number is ignored, because
 * `sides.forEach(map.expand, map)` passes an index. Throws `invalid-argument`.
 */
export function settingsOf(name: string, given: unknown, known: readonly string[]): Fields {
  if (given === undefined || typeof given === 'number') return {}
  if (!isRecord(given)) return failArgument(name, `an object with ${known.join(' or ')}`, given)
  const other = Object.keys(given).find((key) => !known.includes(key) && given[key] !== undefined)
  if (other === undefined) return given
  const hint = suggest(other, known) || ` (valid fields: ${known.join(', ')})`
  return fail('invalid-argument', `${name}: unknown field ${show(other)}${hint}`, { path: name })
}

/**
 * Throws if `given` has a field of `move` only in the wrong case, such as `pathID`. Ignoring it
 * would play a different move.
 */
export function checkCase(given: Fields, move: Fields): void {
  for (const field in move) {
    if (move[field] !== undefined) continue
    for (const key in given) {
      if (key.toLowerCase() === field.toLowerCase())
        settingsOf('move', { [key]: given[key] }, [field])
    }
  }
}

export function readExpand(direction: unknown, choice: Fields): Omit<ExpandMove, 'type'> {
  const optional = (name: string): string | undefined =>
    choice[name] === undefined ? undefined : readText(name, choice)
  return {
    direction: direction === 'any' ? direction : readDirection(direction),
    grow: readGrow(choice.grow),
    pathId: optional('pathId'),
    design: optional('design'),
  }
}

export function readBuilding(given: Fields): Building {
  const { x, y } = readPlace(given)
  return { x, y, kind: readText('kind', given), data: given.data }
}

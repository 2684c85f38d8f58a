import { anyLevel } from '../../../src/arbitraries/level'

export const GROUNDS = { water: { type: 'blocked' }, pad: { type: 'terrain' } }

export const anyValidLevel = () => anyLevel({ grounds: GROUNDS })

/** A level's signs, row by row. */
export const gridOf = ({ rows }) => rows.map((row) => [...row.replaceAll(' ', '')])

/** The places of some signs, row by row. */
export const find = (grid, signs) =>
  grid.flatMap((row, y) => row.flatMap((sign, x) => (signs.includes(sign) ? [{ x, y }] : [])))

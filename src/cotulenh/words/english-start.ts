import { SIDES } from './english'
import type { Sentences } from './types'

const armyCount: Sentences['too-many'] = ({ color, type, count, army }, names) =>
  `${SIDES[color]}'s ${names[type]} count is ${count}, but an army has ${army}`

const check: Sentences['left-in-check'] = ({ square, color, from, type }, names) =>
  `the ${SIDES[color]} ${names.c} on ${square} is in check from the ${names[type]} on ${from}`

/** The sentences for a position that a game cannot start from. */
export const ENGLISH_FOR_STARTS = {
  'air-force-at-sea': ({ square, color }, names) =>
    `the ${SIDES[color]} ${names.f} cannot stay on ${square} in play: it needs land or a ${names.n}`,
  'no-commander': ({ color }, names) => `${SIDES[color]} has no ${names.c}`,
  'starts-as-hero': ({ square, color, type }, names) =>
    `the ${SIDES[color]} ${names[type]} on ${square} cannot start as a hero`,
  'too-many': armyCount,
  'too-few': armyCount,
  'wrong-half': ({ square, color, type, from, to }, names) =>
    `the ${SIDES[color]} ${names[type]} on ${square} must stand on ranks ${from} to ${to}`,
  'facing-commanders': ({ red, blue }, names) =>
    `the ${names.c}s on ${red} and ${blue} face each other with nothing between them`,
  'opponents-piece': ({ square, color, type, side }, names) =>
    `the ${SIDES[color]} ${names[type]} on ${square} is not ${SIDES[side]}'s to place`,
  'left-in-check': (params, names) =>
    `${check(params, names)}, but it is not ${SIDES[params.color]}'s turn`,
  'starts-in-check': (params, names) => `${check(params, names)} before the game has begun`,
} satisfies Partial<Sentences>

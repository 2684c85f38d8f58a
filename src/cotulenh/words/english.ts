import type { Color } from '../types'
import type { Sentences } from './types'

export const SIDES: Record<Color, string> = { r: 'red', b: 'blue' }

/** The sentences for edits and FENs: all that a bundle with only `Board` needs. */
export const ENGLISH_FOR_BOARDS = {
  'not-a-square': ({ given }) => `square must be a square from a1 to k12, not ${given}`,
  'not-a-piece': ({ name, given }) => `${name} must be an object, not ${given}`,
  'not-a-type': ({ name, given }) => `${name} must be one of c i t m e a g s f n h, not ${given}`,
  'not-a-color': ({ name, given }) => `${name} must be r or b, not ${given}`,
  'bad-heroic': ({ name, given }) => `${name} must be true or false, not ${given}`,
  'bad-carrying': ({ name, given }) => `${name} must be an array, not ${given}`,
  'too-many-parts': ({ limit }) => `piece carries itself, or has more than ${limit} parts`,
  'not-options': ({ given }) => `options must be an object, not ${given}`,
  'unknown-option': ({ given, known }) =>
    `unknown option ${given} (valid options: ${known.join(', ')})`,
  'bad-option': ({ name, given, expected }) => `${name} must be ${expected}, not ${given}`,

  'mixed-colors': ({ square }) => `red and blue pieces cannot form a stack on ${square}`,
  'type-twice': ({ square }) => `two pieces of one type cannot form a stack on ${square}`,
  'no-such-stack': ({ square, types }, names) => {
    const list = types.map((type) => names[type])
    const last = list.pop()
    return `${list.join(', ')} and ${last} cannot form a stack on ${square}`
  },
  'needs-land': ({ square, type }, names) =>
    `the ${names[type]} cannot stand on ${square}: it needs land`,
  'needs-water': ({ square, type }, names) =>
    `the ${names[type]} cannot stand on ${square}: it needs water`,
  'left-at-sea': ({ square, type }, names) =>
    `left behind, the ${names[type]} cannot stand on ${square}: it needs land`,
  'second-commander': ({ square, color, first }, names) =>
    `${SIDES[color]} has a ${names.c} on ${first}, and cannot have another on ${square}`,
  'empty-square': ({ square }) => `there is no piece on ${square}`,
  'no-such-piece': ({ square, type }, names) => `there is no ${names[type]} on ${square}`,
  'already-there': ({ square }) => `the piece is already on ${square}`,
  'listed-twice': ({ square }) => `there is already a piece on ${square}`,

  'fen-too-long': ({ length, limit }) =>
    `a FEN must have at most ${limit} characters, not ${length}`,
  'no-fen': ({ given }) => `a FEN must be text with 12 ranks, not ${given}`,
  'several-fens': ({ count }) => `this has ${count} FENs, not one: was it pasted twice?`,
  'text-before': ({ given }) => `there is other text before the FEN: ${given}`,
  'text-after': ({ given }) => `there is other text after the FEN: ${given}`,
  'space-in-ranks': ({ rank }) =>
    `rank ${rank} has a space before a piece: was it a + in a URL, or a line break?`,
  'chess-fen': ({ count }) => `this has ${count} ranks: is it a chess FEN?`,
  'rank-count': ({ count }) => `a FEN must have 12 ranks, not ${count}`,
  'rank-length': ({ rank, count }) =>
    `rank ${rank} has ${count} square${count === 1 ? '' : 's'}, not 11`,
  'unknown-character': ({ rank, given }) => `rank ${rank} has an unexpected character: ${given}`,
  'lone-parenthesis': ({ rank }) => `rank ${rank} has an unmatched parenthesis`,
  'lone-plus': ({ rank }) => `rank ${rank} has a + with no piece after it`,
  'digit-in-stack': ({ rank }) => `rank ${rank} has a digit in a stack`,
  'empty-stack': ({ rank }) => `rank ${rank} has an empty stack`,
  'bad-turn': ({ given }) => `the side to move must be r or b, not ${given}`,
  'not-a-dash': ({ field, given }) =>
    `the ${field === 3 ? 'third' : 'fourth'} field must be -, not ${given}`,
  'bad-half-moves': ({ given, limit }) =>
    `the half-move clock must be a whole number from 0 to ${limit}, not ${given}`,
  'bad-move-number': ({ given, limit }) =>
    `the move number must be a whole number from 1 to ${limit}, not ${given}`,
  'bad-deployment': ({ given }) =>
    `there is other text after the FEN: ${given} is not a deployment such as c3:N:T>c5`,
} satisfies Partial<Sentences>

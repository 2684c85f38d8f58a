/** The id of every rule that a refusal or violation can have, with a sentence that describes it. */
export const RULES = Object.freeze({
  'invalid-square': 'A square is a file from a to k and a rank from 1 to 12.',
  'invalid-piece': 'A piece must have a valid type and colour, and heroic must be true or false.',
  'invalid-options': 'The options of an edit must have known names and valid values.',
  'illegal-stack': 'Pieces that share a square must have one colour and form one of the 23 stacks.',
  terrain: 'A navy needs water or a mixed square, and a land piece needs land or a mixed square.',
  'commander-limit': 'A side can have only one commander, including a carried one.',
  'no-piece': 'The piece to edit must be on the given square.',
  'same-square':
    'A piece must move to a different square, and a setup must list each square only once.',
  'fen-syntax': 'A FEN is 12 ranks of 11 squares, the side to move, two dashes and two counters.',
  'limit-exceeded': 'A FEN has at most 4,096 characters.',
  'commander-missing': 'In a free set-up and in play, each side must have a commander.',
  heroic: 'In a free set-up, no piece can start as a hero.',
  army: 'In a free set-up, a side cannot have more of a type than an army has, and a complete side cannot have fewer.',
  'own-half': 'In a free set-up, red must be on ranks 1 to 6 and blue on ranks 7 to 12.',
  'commanders-facing':
    'In a free set-up and in play, commanders on the same file or rank must have a piece between them.',
  'wrong-color': "One player's half of a free set-up must contain only that player's pieces.",
  'in-check': 'In a free set-up, neither commander can start in check.',
  'opposite-check': 'In play, only the side to move can be in check.',
} as const)

/** The id of a rule: a key of {@link RULES}. */
export type CotulenhRule = keyof typeof RULES

/** Every rule that a refusal or a violation can name, in one sentence each. */
export const RULES = Object.freeze({
  'invalid-square': 'A square is a file from a to k and a rank from 1 to 12.',
  'invalid-piece': 'A piece has one of the eleven types, is red or blue, and is heroic or not.',
  'invalid-options': 'The options of an edit are ones that it takes, with values that it knows.',
  'illegal-stack': 'Pieces that share a square have one colour and form one of the 23 stacks.',
  terrain: 'A navy stands on water or a mixed square, and a land piece on land or a mixed square.',
  'commander-limit': 'A side has at most one commander, carried or not.',
  'no-piece': 'An edit of a piece needs that piece on the square.',
  'same-square': 'A piece moves to another square, and a setup lists each square once.',
  'fen-syntax': 'A FEN is 12 ranks of 11 squares, the side to move, two dashes and two counters.',
  'limit-exceeded': 'A FEN has at most 4,096 characters.',
  'commander-missing': 'In a free set-up and in play, each side has its commander.',
  heroic: 'In a free set-up, nobody starts as a hero.',
  army: 'In a free set-up, a side has no more of a type than its army holds, and in the end no fewer.',
  'own-half': 'In a free set-up, red stands on ranks 1 to 6 and blue on ranks 7 to 12.',
  'commanders-facing':
    'In a free set-up and in play, commanders on one file or rank have a piece between them.',
  'wrong-color': "One player's half of a free set-up holds only that player's pieces.",
  'in-check': 'In a free set-up, neither commander can be captured.',
  'opposite-check': 'In play, the side to move cannot capture the other commander at once.',
} as const)

/** The id of a rule: a key of {@link RULES}. */
export type CotulenhRule = keyof typeof RULES

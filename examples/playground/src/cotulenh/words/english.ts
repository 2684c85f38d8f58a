import type { Color, Square, Terrain } from 'rulesmith/cotulenh'

/** All that this page says, but for the names of pieces and the refusals, which the library words. */
export const ENGLISH = {
  table: 'Board and pieces',
  board: 'Board',
  blueTray: 'Blue pieces',
  redTray: 'Red pieces',
  language: 'Language',
  keys: 'Drag a piece, or choose it and then a square. Drag it off the board to remove it. Arrow keys move, Enter picks up and puts down, Delete removes, and Escape cancels.',
  start: 'Reset',
  clear: 'Clear',
  swap: 'Swap sides',
  turn: 'Turn the board',
  diagram: 'Save a diagram',
  random: 'Random set-up',
  seed: 'Seed',
  deal: 'Deal',
  roll: 'Roll',
  mirrored: 'Mirrored',
  stacks: 'With stacks',
  rules: 'Rules',
  waterKey: 'Water: navy',
  mixedKey: 'Mixed: all',
  landKey: 'Land: no navy',
  combine: 'If a square is taken',
  stackOrRefuse: 'Stack or refuse',
  stackOrReplace: 'Stack or replace',
  replace: 'Replace',
  defence: 'Show air defence of',
  attacks: 'Show attacks by',
  onlyCheck: 'Only check',
  arrowKey:
    'An arrow is a possible capture. An arrow with a gold outline is a check. A hollow arrow means that the attacking aircraft is also destroyed.',
  neither: 'Neither side',
  red: 'Red',
  blue: 'Blue',
  both: 'Both sides',
  water: 'An air force may be placed on water',
  noSquare: 'No square chosen',
  actions: { move: 'Move', hero: 'Heroic', remove: 'Remove' },
  terrains: { water: 'water', mixed: 'mixed', land: 'land' } satisfies Record<Terrain, string>,

  prompt: 'Drag a piece from the board or a tray. Its legal squares are highlighted.',
  promptTouch: 'Tap a piece and then a square. Or touch and hold a piece, and then drag it.',
  promptDraft: 'That FEN cannot be read, so the board shows the last valid one.',
  linkFenDamaged:
    "The link's FEN cannot be read. Its text is in the FEN box, where you can correct it.",
  missed: 'That is not a square, so nothing has changed.',
  swapped: 'The sides are swapped: ranks, colours and turn.',
  saved: 'Saved as an SVG file.',
  savedWithoutStrays: 'Saved as an SVG file, with red marks for the pieces that break a rule.',
  atNextDeal: 'This applies at the next Deal or Roll.',

  promptStrays: (squares: string): string =>
    `Move or remove the pieces that break a rule: ${squares}. The arrows ignore them.`,
  square: (square: Square, terrain: string): string => `Square ${square} · ${terrain}`,
  hero: (name: string): string => `heroic ${name}`,
  owned: (name: string, color: Color): string => `${color === 'r' ? 'red' : 'blue'} ${name}`,
  carrying: (carrier: string, carried: string[]): string =>
    `${carrier} carrying ${carried.join(' and ')}`,
  pieceOn: (name: string, square: Square): string => `the ${name} on ${square}`,
  attackedBy: (pieces: string[]): string => `attacked by ${pieces.join(' and ')}`,
  check: (square: Square, attacked: string): string =>
    `Check: the commander on ${square} is ${attacked}.`,
  newPiece: (piece: string): string => `New ${piece}`,
  holding: (piece: string): string => `Holding the ${piece}: choose a highlighted square.`,
  holdingInVain: (piece: string): string => `Holding the ${piece}, but it has no legal square.`,
  wouldRemove: (piece: string): string => `Let go here to remove the ${piece}.`,
  wouldHold: (square: Square, piece: string): string => `${square} would have: ${piece}.`,
  placed: (square: Square, piece: string, displaced?: string): string =>
    `Now on ${square}: ${piece}${displaced ? `, in place of the ${displaced}` : ''}.`,
  removed: (square: Square, piece: string): string => `Removed from ${square}: ${piece}.`,
  dealt: (seed: string): string => `Dealt from the seed "${seed}".`,
  unplayable: (cause: string): string => `Not ready for play: ${cause}`,
}

export type BoardWords = typeof ENGLISH

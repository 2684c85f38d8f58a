// Varied uses of a board, each made from its number alone. They are handed the library, so the
// same cases can run against any release.

const TYPES = [...'citmeagsfnh']
const FILES = [...'abcdefghijk']
/** A few squares of each terrain, so that edits meet each other. */
const BUSY = ['a12', 'b3', 'c3', 'c4', 'd6', 'e7', 'f6', 'g1', 'g12', 'k1']

/** The fields that version 0.1.0 gave. Wording may change, and fields may be added. */
const PINNED_FIELDS = [
  ...['ok', 'rule', 'code', 'violations', 'violation', 'path', 'offset', 'length'],
  ...['square', 'piece', 'displaced', 'type', 'color', 'heroic', 'carrying'],
  ...['setup', 'pieces', 'turn', 'halfMoves', 'moveNumber', 'deploy'],
]

/** Version 0.1.0 did not have this rule, so the cases skip it. */
const isNewer = (rule) => rule === 'in-check'

function outcomeOf(call) {
  try {
    return JSON.stringify(call(), PINNED_FIELDS)
  } catch (error) {
    if (error.name !== 'RulesmithError') throw error
    return JSON.stringify(error, PINNED_FIELDS)
  }
}

const someSquare = (rng) => (rng.chance(0.7) ? rng.pick(BUSY) : rng.pick(FILES) + rng.int(1, 13))
const someType = (rng) => rng.pick([...TYPES, ...'nnffttcci'])
const someColor = (rng) => (rng.chance(0.7) ? 'r' : 'b')
const someCombine = (rng) => rng.pick([undefined, false, true, true, 'auto', 'auto'])

/** A piece, a legal stack in any order, or a heap that may be neither. */
function somePiece(rng, { STACKS }) {
  const color = someColor(rng)
  const types = rng.weighted([
    [[someType(rng)], 12],
    [rng.shuffle(rng.pick(STACKS)), 6],
    [[someType(rng), someType(rng)], 2],
    [['q'], 0.5],
  ])
  const [carrier, ...carrying] = types.map((type) => ({
    type,
    color: rng.chance(0.03) ? 'b' : color,
    heroic: rng.chance(0.2),
  }))
  return carrying.length > 0 ? { ...carrier, carrying } : carrier
}

function someEdit(rng, cotulenh, board) {
  const [from, to, piece] = [someSquare(rng), someSquare(rng), somePiece(rng, cotulenh)]
  const onFrom = board.get(from) ? cotulenh.flattenPiece(board.get(from)) : [piece]
  const type = rng.pick([undefined, someType(rng), rng.pick(onFrom).type, rng.pick(onFrom).type])
  const combine = someCombine(rng)
  return rng.weighted([
    [() => board.put(piece, to, combine === true), 4],
    [() => board.place(piece, to, { combine }), 6],
    [() => board.checkPlace(piece, to, { combine }), 1],
    [() => board.legalSquares(piece, { combine }), 1],
    [() => board.relocate(from, to, { combine, type }), 4],
    [() => board.checkRelocate(from, to, { combine, type }), 1],
    [() => board.legalTargets(from, { combine, type }), 1],
    [() => board.unstack(from, type), 2],
    [() => board.setHeroic(from, rng.chance(0.7), { type }), 2],
    [() => board.remove(from), 1],
    [() => board.place(piece, to, { combin: true }), 0.2],
    [() => Object.assign(board, { turn: someColor(rng) }).turn, 0.5],
    [() => Object.assign(board, { halfMoves: rng.int(-1, 3) }).halfMoves, 0.5],
    [() => Object.assign(board, { moveNumber: rng.int(0, 3) }).moveNumber, 0.5],
    [() => board.load(board.clone().fen()), 0.3],
    [() => board.clear(), 0.1],
  ])
}

function reportOn(cotulenh, board, rng) {
  const skip = cotulenh.FREE_SETUP_RULES.filter((rule) => isNewer(rule) || rng.chance(0.15))
  const options = { side: rng.pick([undefined, 'r', 'b']), complete: rng.chance(0.5), skip }
  return [
    cotulenh.boardToText(board),
    outcomeOf(() => board.toSetup()),
    outcomeOf(() => cotulenh.validateFreeSetup(board, options)),
    ...['r', 'b'].map((color) =>
      JSON.stringify([board.commanderSquare(color), board.pieces(color), board.airDefense(color)]),
    ),
  ]
}

function randomSetup({ cotulenh }, number) {
  const choices = [undefined, false, true]
  const options = { mirrored: choices[number % 3], stacks: choices[Math.floor(number / 3) % 3] }
  return [cotulenh.randomSetup(number % 2 ? number : `game ${number}`, options).fen()]
}

function edits({ cotulenh, createRng }, number) {
  const rng = createRng(number).fork('edits')
  const options = { airForceOnWater: rng.pick([undefined, true, false]) }
  const board = rng.chance(0.3)
    ? cotulenh.Board.fromFen(`${cotulenh.START_FEN} c4:N:I>c5...`, options)
    : new cotulenh.Board(options)
  const steps = Array.from({ length: 60 }, () => {
    const outcome = outcomeOf(someEdit(rng, cotulenh, board))
    return `${outcome} ${board.revision} ${board.fen()}`
  })
  return [...steps, ...reportOn(cotulenh, board, rng)]
}

function someSetup(rng, cotulenh) {
  const pieces = Array.from({ length: rng.int(0, 14) }, () => ({
    square: someSquare(rng),
    piece: somePiece(rng, cotulenh),
  }))
  const deploy = rng.pick([undefined, undefined, 'c3:(NF):T>c5...', 'c3::Txd3,F>c6'])
  return { pieces, turn: someColor(rng), halfMoves: rng.int(0, 99), deploy }
}

function setups({ cotulenh, createRng }, number) {
  const rng = createRng(number).fork('setups')
  const setup = someSetup(rng, cotulenh)
  const { board, rejected } = cotulenh.Board.fromSetup(setup, { airForceOnWater: rng.chance(0.5) })
  return [
    outcomeOf(() => cotulenh.makeFen(setup)),
    outcomeOf(() => rejected),
    `${board.revision} ${board.fen()}`,
    ...reportOn(cotulenh, board, rng),
  ]
}

/** Two commanders and a few other pieces in one corner, where they often share a line. */
function freeSetups({ cotulenh, createRng }, number) {
  const rng = createRng(number).fork('free')
  const board = new cotulenh.Board()
  const squares = rng.shuffle(['i1', 'j1', 'k1', 'i2', 'j2', 'k2', 'i3', 'j3', 'k3'])
  board.put({ type: 'c', color: 'r' }, squares.pop())
  board.put({ type: 'c', color: 'b' }, squares.pop())
  for (const square of squares.slice(rng.int(0, 7))) board.put(somePiece(rng, cotulenh), square)
  const skip = cotulenh.FREE_SETUP_RULES.filter(isNewer)
  return [outcomeOf(() => cotulenh.validateFreeSetup(board, { skip }))]
}

const OTHER_FIELDS = [
  ...['', ' b', ' R - -', ' r - - 7', '\tb  -\u00a0- 12 034\r\n', ' w', ' r KQ e3 0 1'],
  ...[' r - - -1 0', ' b - - 1e3 x', ' r - - 0 9007199254740992', ' b - - 3 4 c3:F>c4...'],
]

/** About as many pieces as two armies, with stacks and heroes. */
export function crowdedBoard(rng, cotulenh) {
  const board = new cotulenh.Board()
  for (const square of rng.shuffle(cotulenh.SQUARES).slice(0, 60)) {
    board.put(somePiece(rng, cotulenh), square)
  }
  return board
}

/** A position that may be illegal, with up to two slips of the hand in its ranks. */
function someFen(rng, cotulenh) {
  const pieces = rng
    .shuffle(cotulenh.SQUARES)
    .slice(0, rng.int(0, 8))
    .map((square) => ({ square, piece: somePiece(rng, cotulenh) }))
    .filter(({ piece }) => piece.type !== 'q')
  let [ranks] = (
    rng.chance(0.5) ? cotulenh.makeFen({ pieces }) : crowdedBoard(rng, cotulenh).fen()
  ).split(' ')
  for (let slips = rng.pick([0, 0, 1, 1, 2]); slips > 0; slips--) {
    const at = rng.int(0, ranks.length)
    const typed = rng.pick(['', ...'0129+++(())/cCNTfx'])
    ranks = ranks.slice(0, at) + typed + ranks.slice(at + rng.int(0, 1))
  }
  const fields = rng.chance(0.6) ? ' r - - 0 1' : rng.pick(OTHER_FIELDS)
  return rng.pick(['', '', ' ', '\uFEFF']) + ranks + fields
}

function fens({ cotulenh, createRng }, number) {
  const rng = createRng(number).fork('fens')
  const fen = someFen(rng, cotulenh)
  const options = { airForceOnWater: rng.chance(0.5) }
  return [
    fen,
    outcomeOf(() => cotulenh.validateFen(fen, options)),
    outcomeOf(() => cotulenh.parseFen(fen)),
    outcomeOf(() => cotulenh.Board.fromFen(fen, options).fen()),
  ]
}

/** Each kind of case gives lines of text for a number below its `count`. */
export const KINDS = {
  randomSetup: { run: randomSetup, count: 180 },
  edits: { run: edits, count: 80 },
  setups: { run: setups, count: 80 },
  freeSetups: { run: freeSetups, count: 160 },
  fens: { run: fens, count: 300 },
}

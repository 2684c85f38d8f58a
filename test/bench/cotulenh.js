// CoTuLenh beside chess.js, the nearest engine that installs from npm. Each job runs through
// several inputs, so that nothing is gained by remembering the last one.
import { Chess } from 'chess.js'
import {
  attacks,
  Board,
  LAND_MASK,
  randomSetup,
  SQUARE_MAP,
  SQUARES,
  START_FEN,
} from 'rulesmith/cotulenh'
import { ratio, report } from './ratio.js'

/** Each job makes this many calls, since one `put` is quicker than the clock. */
const CALLS = 60

const start = Board.fromFen(START_FEN)
const emptyLand = SQUARES.filter((square) => LAND_MASK[SQUARE_MAP[square]] && !start.get(square))
const water = SQUARES.filter((square) => !LAND_MASK[SQUARE_MAP[square]])
const piecesOf = (types) =>
  [...types].flatMap((type) => ['r', 'b'].map((color) => ({ type, color })))

/** Four pieces in turn on five squares, so that each `put` changes what stands there. */
function putting(board, pieces, squares, succeeds) {
  return () => {
    for (let i = 0; i < CALLS; i++) {
      if (board.put(pieces[i % 4], squares[i % 5]) !== succeeds) throw new Error('wrong answer')
    }
  }
}

function repeating(call) {
  return () => {
    let result
    for (let i = 0; i < CALLS; i++) result = call(i)
    return result
  }
}

function compare(label, job, [name, baseline], atLeast) {
  report(`${label}: times faster than chess.js ${name}`, ratio(baseline, job), { atLeast })
}

const chess = new Chess()
const chessStarts = [chess.fen(), chess.fen().replace(' w ', ' b ')]
const chessPieces = [...'nb'].flatMap((type) => ['w', 'b'].map((color) => ({ type, color })))
const chessSquares = ['a3', 'c4', 'e5', 'g6', 'h4']
const chessEdited = new Chess()
const chessPut = ['put', repeating((i) => chessEdited.put(chessPieces[i % 4], chessSquares[i % 5]))]
const chessLoad = ['load', repeating((i) => chess.load(chessStarts[i % 2]))]
const chessFen = ['fen()', repeating(() => chess.fen())]

const troops = piecesOf('it')
const stacks = piecesOf('tf').map((piece) => ({ ...piece, carrying: [{ ...piece, type: 'i' }] }))
compare('put', putting(start.clone(), troops, emptyLand, true), chessPut, 50)
compare('put of a defender', putting(start.clone(), piecesOf('gs'), emptyLand, true), chessPut, 50)
compare('put refused for terrain', putting(start, troops, water, false), chessPut, 50)
compare(
  'put refused for a second commander',
  putting(start, piecesOf('cc'), emptyLand, false),
  chessPut,
  50,
)

const board = new Board()
const starts = [START_FEN, START_FEN.replace(' r ', ' b ')]
compare(
  'load of the start',
  repeating((i) => board.load(starts[i % 2])),
  chessLoad,
  12,
)

const changed = start.clone()
const changeAndWrite = (i) => changed.put(troops[i % 4], emptyLand[i % 5]) && changed.fen()
compare('fen() after a change', repeating(changeAndWrite), chessFen, 1)

const everyPiece = piecesOf('citmeagsfnh')
const legalSquares = (options) =>
  repeating((i) => start.legalSquares(everyPiece[i % everyPiece.length], options))
compare('legalSquares', legalSquares(), chessFen, 2)

compare(
  'attacks on the start',
  repeating((i) => attacks(start, i % 2 ? 'r' : 'b')),
  ['moves()', repeating(() => chess.moves())],
  1,
)

compare('legalSquares with combine', legalSquares({ combine: 'auto' }), chessFen)
compare('put of a stack', putting(start.clone(), stacks, emptyLand, true), chessPut)
const stacked = Array.from({ length: CALLS }, (_, seed) =>
  randomSetup(seed, { stacks: true }).fen(),
)
compare(
  'load with stacks',
  repeating((i) => board.load(stacked[i])),
  chessLoad,
)

import fc from 'fast-check'
import { anyBoard, anySquare } from 'rulesmith/arbitraries'
import { ARMY, Board, FREE_SETUP_RULES, START_FEN, validateFreeSetup } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import { anyBoardWithCommanders, anyColor } from '../arbitraries'
import { plainChecks } from '../attacks/reference'
import {
  armySize,
  boardOf,
  commandersFace,
  count,
  FILES,
  isHome,
  listed,
  piece,
  rankOf,
  TYPES,
  unitsOn,
} from '../support'

const named = (rule, board, options) =>
  validateFreeSetup(board, options).filter((fault) => fault.rule === rule)

function startWith(edit) {
  const board = Board.fromFen(START_FEN)
  edit(board)
  return board
}

test('the start position is a complete free set-up', () => {
  expect(ARMY).toEqual(Object.fromEntries(TYPES.map((type) => [type, armySize(type)])))
  expect(validateFreeSetup(Board.fromFen(START_FEN), { complete: true })).toEqual([])
})

ruleHolds(
  'commander-missing',
  'named for each side without one',
  fc.property(anyBoard(), (board) => {
    const without = ['r', 'b'].filter((color) => count(unitsOn(board), color, 'c') === 0)
    expect(named('commander-missing', board).map(({ color }) => color)).toEqual(without)
  }),
  runs(),
)
ruleIsNamed('commander-missing', 'taken off', () =>
  validateFreeSetup(startWith((board) => board.remove('g12'))),
)

ruleHolds(
  'heroic',
  'named for each hero, carried or not',
  fc.property(anyBoard(), (board) => {
    const heroes = unitsOn(board).filter(({ heroic }) => heroic)
    expect(listed(named('heroic', board), 'square', 'type', 'color')).toEqual(
      listed(heroes, 'square', 'type', 'color'),
    )
  }),
  runs(),
)
ruleIsNamed('heroic', 'a promoted tank', () =>
  validateFreeSetup(startWith((board) => board.setHeroic('f4', true))),
)

ruleHolds(
  'army',
  'named for too many of a type, and when complete for too few',
  fc.property(anyBoard(), fc.constantFrom(true, false, undefined), (board, complete) => {
    const units = unitsOn(board)
    const wrong = ['r', 'b']
      .flatMap((color) =>
        TYPES.map((type) => ({ color, type, surplus: count(units, color, type) - armySize(type) })),
      )
      .filter(({ surplus }) => (complete ? surplus !== 0 : surplus > 0))
    expect(listed(named('army', board, { complete }), 'color', 'type')).toEqual(
      listed(wrong, 'color', 'type'),
    )
  }),
  runs(),
)
ruleIsNamed('army', 'a second militia, carried', () =>
  validateFreeSetup(startWith((board) => board.put(piece('M'), 'f4', true))),
)

ruleHolds(
  'own-half',
  'named for each square across the river',
  fc.property(anyBoard(), (board) => {
    const across = board.pieces().filter(({ square, piece }) => !isHome(square, piece.color))
    expect(listed(named('own-half', board), 'square')).toEqual(listed(across, 'square'))
  }),
  runs(),
)
ruleIsNamed('own-half', 'a red tank on rank 7', () =>
  validateFreeSetup(startWith((board) => board.relocate('f4', 'f7'))),
)

ruleHolds(
  'commanders-facing',
  'named when nothing stands between them on a file or a rank',
  fc.property(
    anyBoard(),
    anySquare(),
    fc.nat(10),
    fc.constantFrom('file', 'rank', 'neither'),
    (board, square, step, line) => {
      for (const color of ['r', 'b']) board.remove(board.commanderSquare(color))
      board.put(piece('FC'), square)
      board.put(
        piece('fc'),
        (line === 'file' ? square[0] : FILES[step]) + (line === 'rank' ? rankOf(square) : step + 1),
      )
      expect(named('commanders-facing', board)).toHaveLength(commandersFace(board) ? 1 : 0)
    },
  ),
  runs(200),
)
ruleIsNamed('commanders-facing', 'on an open file', () =>
  validateFreeSetup(boardOf({ g1: 'TC', g12: 'c' })),
)

ruleHolds(
  'wrong-color',
  "named for each enemy on a player's half, who is blamed for nothing else",
  fc.property(anyBoard(), anyColor(), (board, side) => {
    const enemies = board.pieces().filter(({ piece }) => piece.color !== side)
    const faults = validateFreeSetup(board, { side })
    expect(listed(named('wrong-color', board, { side }), 'square')).toEqual(
      listed(enemies, 'square'),
    )
    expect(faults.filter(({ rule }) => rule !== 'wrong-color')).toEqual(
      validateFreeSetup(board).filter(({ color }) => color === side),
    )
    expect(named('wrong-color', board)).toEqual([])
  }),
  runs(),
)
ruleIsNamed('wrong-color', "blue on red's half", () =>
  validateFreeSetup(boardOf({ g1: 'C', g9: 't' }), { side: 'r' }),
)

ruleHolds(
  'in-check',
  'named once for each commander that can be captured, and only on a whole board',
  fc.property(anyBoardWithCommanders(), anyColor(), (board, side) => {
    const checks = ['r', 'b'].flatMap((color) =>
      plainChecks(board, color)
        .slice(0, 1)
        .map(({ from, to, type }) => ({ square: to, params: { square: to, color, from, type } })),
    )
    expect(named('in-check', board)).toMatchObject(checks)
    expect(named('in-check', board, { side })).toEqual([])
  }),
  runs(),
)
ruleIsNamed('in-check', 'a commander in range of the artillery', () =>
  validateFreeSetup(boardOf({ g1: 'C', d5: 'A', d8: 'c' })),
)

test('a commander faces nobody who is absent or off its file and rank', () => {
  expect(validateFreeSetup(boardOf({ g1: 'C', h12: 'c' }))).toEqual([])
  expect(validateFreeSetup(boardOf({ g1: 'C' }))).toMatchObject([{ rule: 'commander-missing' }])
})

test('each fault says what and where', () => {
  const board = boardOf({ g12: 'C', g6: 'c', d3: 'T+M', e2: 'M' })
  expect(validateFreeSetup(board).map(({ message, square }) => [square, message])).toEqual([
    ['d3', 'the red militia on d3 cannot start as a hero'],
    ['e2', "red's militia count is 2, but an army has 1"],
    ['g12', 'the red commander on g12 must stand on ranks 1 to 6'],
    ['g6', 'the blue commander on g6 must stand on ranks 7 to 12'],
    ['g12', 'the commanders on g12 and g6 face each other with nothing between them'],
  ])
  expect(
    validateFreeSetup(boardOf({ d3: 'T' }), { side: 'b' }).map(({ message }) => message),
  ).toEqual(['blue has no commander', "the red tank on d3 is not blue's to place"])
})

test('skip leaves out the rules that it names and no others', () => {
  fc.assert(
    fc.property(
      anyBoard(),
      fc.subarray([...FREE_SETUP_RULES]),
      fc.constantFrom('r', undefined),
      (board, skip, side) => {
        const kept = validateFreeSetup(board, { side }).filter(({ rule }) => !skip.includes(rule))
        expect(validateFreeSetup(board, { side, skip })).toEqual(kept)
      },
    ),
    runs(40),
  )
})

test('bad arguments are named', () => {
  for (const board of [null, new Board().toSetup()]) {
    expect(thrown(() => validateFreeSetup(board)).message).toMatch(/^board must be a Board, not /)
  }
  expect(thrown(() => validateFreeSetup(START_FEN)).message).toContain('Board.fromFen(fen)')
  for (const skip of [['terrain'], ['army', 'facing-commanders'], new Array(1), 'army']) {
    const { code, violations } = thrown(() =>
      validateFreeSetup(new Board(), { side: 'w', complete: 1, skip }),
    )
    expect(code).toBe('invalid-options')
    expect(violations.map(({ path }) => path)).toEqual(['side', 'complete', 'skip'])
    expect(violations[2].params.name).toBe('skip')
    expect(violations[2].message).toContain(
      'commander-missing, heroic, army, own-half, commanders-facing, wrong-color',
    )
  }
})

import { expect, test } from 'vitest'
import { bundle } from '../../scripts/bundle'

/** Text that survives minifying, and that only this part of a bundle has. */
const MARKS = {
  board: 'legalTargets',
  english: 'cannot form a stack',
  'english for starts': 'cannot start as a hero',
  'vietnamese names': 'cao x',
  vietnamese: 'ngo\\u1EB7c',
  icons: 'M12 1l2.9',
  svg: 'viewBox',
  attacks: 'overPieces',
}

test.each([
  ['Board', ['board', 'english']],
  ['pieceName', ['vietnamese names']],
  ['describeViolation', ['english', 'english for starts', 'vietnamese names', 'vietnamese']],
  ['boardToSvg', ['english', 'vietnamese names', 'icons', 'svg']],
  ['validatePlayable', ['english', 'english for starts', 'attacks']],
  ['inCheck', ['attacks']],
  ['positionKey', ['english']],
  ['PIECE_ICONS', ['icons']],
  ['SQUARES', []],
])('a bundle with %s has only %j', (name, parts) => {
  const { code } = bundle(`export { ${name} } from 'rulesmith/cotulenh'`)
  expect(Object.keys(MARKS).filter((part) => code.includes(MARKS[part]))).toEqual(parts)
})

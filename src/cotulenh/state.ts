// How a board reads and changes the position in its holder.
import { checked } from '../core/arguments'
import { advance, type Holder, hold, holderOf, watch } from '../core/holder'
import { writeFen } from './fen/write'
import { STATUS_FIELDS } from './input/requirements'
import { copyOf, noteChange, type Position, type Status } from './model/position'

/** The only enumerable property, so it is all that a deep comparison or a deep watcher sees. */
const CONTENTS_PROPERTY = {
  enumerable: true,
  get(this: object): { fen: string; airForceOnWater: boolean } {
    const position = read(this)
    return { fen: writeFen(position), airForceOnWater: position.airForceOnWater }
  },
}

export function attachState(board: object, position: Position): void {
  hold(board, position, copyOf)
  Object.defineProperty(board, 'rulesmith.board', CONTENTS_PROPERTY)
}

/** The position for a query. Through a proxy, the read is tracked. */
export const read: (board: object) => Position = watch

/** The position for an edit. It is not tracked, so an effect that only edits does not rerun. */
export function peek(board: object): Position {
  return holderOf<Position>(board).state
}

/** Runs an edit on a copy of the position, and keeps the copy if the edit changed it. */
function changeCopy<T>(board: object, edit: (position: Position) => T): T {
  const draft = copyOf(peek(board))
  const result = edit(draft)
  commit(board, draft)
  return result
}

/** Runs an edit. It works in place, unless it comes through a proxy, which may refuse it. */
export function change<T>(board: object, edit: (position: Position) => T): T {
  const holder: Holder<Position> = holderOf(board)
  if (board !== holder.owner) return changeCopy(board, edit)
  const { revision } = holder.state
  const result = edit(holder.state)
  if (holder.listeners && holder.state.revision !== revision) holder.listeners.notify()
  return result
}

/** Makes `draft`, a copy of the board's position, the current position if it has been edited. */
export function commit(board: object, draft: Position): void {
  if (draft.revision !== peek(board).revision) advance(board, () => draft)
}

/** Replaces the position. This counts as one change. */
export function replace(board: object, position: Position): void {
  position.revision = peek(board).revision + 1
  commit(board, position)
}

export function setStatus<Field extends keyof Status>(
  board: object,
  key: Field,
  value: Position[Field],
): void {
  checked(key, STATUS_FIELDS[key], value)
  change(board, (position) => {
    if (position[key] === value) return
    position[key] = value
    noteChange(position)
  })
}

import { type Combine, isSquare, type Square } from 'rulesmith/cotulenh'
import { byId } from '../common/dom'
import { hint, note, say } from '../common/messages'
import { describeChecks, threatsOn } from './attacks'
import { buttonOf, lightSquares, squareOf } from './board-view'
import { watchPieceDrags } from './drag'
import { type Actions, inspect } from './inspector'
import type { Hand, Outcome, Part, Puzzle } from './puzzle'
import { markHeld, trayPieceOf } from './trays'
import { describe, sentenceFor, wording } from './words'

/** What the table needs of the page. */
export interface Game {
  puzzle(): Puzzle
  combine(): Combine
  /** Makes a FEN the page's next state, which then calls `Table.reset`. */
  keep(fen: string): void
}

/** What the player holds and has chosen, and the clicks, drags and keys that edit the puzzle. */
export class Table {
  readonly #game: Game
  #hand: Hand | undefined
  /** Where the held piece may be put down. */
  #targets: readonly Square[] = []
  #selected: Square | undefined

  readonly #actions: Actions = {
    move: (part) => {
      this.#hold(part)
      buttonOf(part.from).focus()
    },
    hero: (part, button) => this.#settle(this.#game.puzzle().toggleHero(part), part.from, button),
    remove: (part, button) => this.#remove(part, button),
  }

  constructor(game: Game) {
    this.#game = game
    const area = byId('table', HTMLElement)
    area.addEventListener('click', ({ target }) => this.#onClick(target))
    area.addEventListener('mouseover', ({ target }) => this.#pointAt(squareOf(target)))
    area.addEventListener('mouseleave', () => this.#pointAt(undefined))
    area.addEventListener('focusin', ({ target }) => this.#pointAt(squareOf(target)))
    addEventListener('keydown', (event) => this.#onKey(event))
    this.#watchDrags(area)
  }

  /** Lets go of what was held, and shows the chosen square of a new state. */
  reset(): void {
    this.#hold(undefined)
  }

  #watchDrags(area: HTMLElement): void {
    // A finger that rests and leaves has tapped, so a drag that ends in nothing must leave no trace.
    let heldBefore: Hand | undefined
    watchPieceDrags(area, {
      handAt: (target) => this.#handAt(target),
      lift: (hand) => {
        heldBefore = this.#hand
        this.#hold(hand)
      },
      over: (place) => {
        if (place === 'away' && this.#hand?.from)
          hint(wording.wouldRemove(describe(this.#hand.piece)))
        else this.#pointAt(isSquare(place) ? place : undefined)
      },
      release: (place) => {
        const hand = this.#hand
        this.#hold(undefined)
        if (hand && isSquare(place)) this.#drop(hand, place)
        else if (hand?.from && place === 'away') this.#remove(hand, buttonOf(hand.from))
        else say(wording.missed)
      },
      cancel: () => this.#hold(this.#hand && heldBefore),
    })
  }

  #onClick(target: EventTarget | null): void {
    const square = squareOf(target)
    const hand = this.#hand
    if (hand && square) {
      this.#drop(hand, square)
      return
    }
    const chosen = this.#handAt(target)
    this.#selected = square ?? this.#selected
    this.#hold(chosen?.piece === hand?.piece ? undefined : chosen)
  }

  #onKey({ key, target }: KeyboardEvent): void {
    if (key === 'Escape') this.#hold(undefined)
    const focused = squareOf(target)
    // Some browsers leave the focus on the body when a button is clicked.
    const isAtBoard = focused !== undefined || target === document.body
    if (!isAtBoard || (key !== 'Delete' && key !== 'Backspace')) return
    const doomed = this.#hand?.from ? this.#hand : this.#handAt(target)
    if (doomed?.from) this.#remove(doomed, buttonOf(doomed.from))
  }

  /** What a press would pick up. One piece of a stack that is already held stays the one. */
  #handAt(target: EventTarget | null): Hand | undefined {
    const from = squareOf(target)
    if (from && from === this.#hand?.from) return this.#hand
    const piece = from ? this.#game.puzzle().pieceOn(from) : trayPieceOf(target)
    return piece && (from ? { piece, from } : { piece })
  }

  #hold(hand: Hand | undefined): void {
    const puzzle = this.#game.puzzle()
    const square = hand?.from ?? this.#selected
    this.#hand = hand
    this.#selected = square
    this.#targets = hand ? puzzle.targets(hand, this.#game.combine()) : []
    lightSquares(square, this.#targets)
    markHeld(hand?.piece)
    inspect({ square, stack: square && puzzle.pieceOn(square), hand }, this.#actions)
    this.#pointAt(undefined)
  }

  /** Tells what would come of putting the held piece down on a square. */
  #pointAt(square: Square | undefined): void {
    const hand = this.#hand
    if (!hand || !square || square === hand.from) {
      const tell = this.#targets.length > 0 ? wording.holding : wording.holdingInVain
      hint(hand && tell(describe(hand.piece)))
      return
    }
    const outcome = this.#game.puzzle().drop(hand, square, this.#game.combine())
    hint(outcome.ok ? wording.wouldHold(square, describe(outcome.piece)) : sentenceFor(outcome))
  }

  #drop(hand: Hand, square: Square): void {
    if (square === hand.from) this.#hold(undefined)
    else this.#settle(this.#game.puzzle().drop(hand, square, this.#game.combine()), square)
  }

  #remove(part: Part, anchor: Element): void {
    this.#settle(this.#game.puzzle().remove(part), part.from, anchor, wording.removed)
  }

  /** Keeps an edit of a square and tells of it, or says beside `anchor` why it is refused. */
  #settle(
    outcome: Outcome,
    square: Square,
    anchor: Element = buttonOf(square),
    tell = wording.placed,
  ): void {
    if (!outcome.ok) {
      note(anchor, sentenceFor(outcome))
      return
    }
    const { fen, piece, displaced } = outcome
    this.#selected = square
    this.#game.keep(fen)
    const checks = describeChecks(threatsOn(this.#game.puzzle().board, []))
    say(`${tell(square, describe(piece), displaced && describe(displaced))} ${checks}`.trim())
  }
}

import { byId, html } from './dom'

// No message takes room from the page: the status line has a fixed height, and a note floats.

export type Tone = 'plain' | 'good' | 'bad'
/** What a note is about: an element, or a way to find a place in the window, such as a tile. */
export type Anchor = Element | (() => DOMRect)

const LONGEST_MESSAGE = 400
/** The pixels between a note and its anchor, or the window's edge. */
const MARGIN = 8

const status = byId('status', HTMLElement)
const bubble = html('p', { id: 'note', role: 'alert' })
let prompt = ''
let outcome: { text: string; tone: Tone } | undefined
let passing: string | undefined
let anchor: Anchor | undefined
/** Whether a press has begun since the note came. The click that ends a drag must not clear it. */
let isNoteOld = false

/** Sets what the status line says when it has no news: what the player can do now. */
export function setPrompt(text: string): void {
  prompt = text
  showStatus()
}

/** Tells in the status line what has just happened. It lasts until the state changes. */
export function say(text: string, tone: Tone = 'plain'): void {
  outcome = { text, tone }
  passing = undefined
  showStatus()
}

/** Describes what is pointed at or held, over what was said. `undefined` takes it away again. */
export function hint(text: string | undefined): void {
  passing = text
  showStatus()
}

/** Shows a note beside what it is about, until the next click, Escape or change of state. */
export function note(beside: Anchor, text: string, tone: Tone = 'bad'): void {
  anchor = beside
  isNoteOld = false
  bubble.className = tone
  bubble.textContent = shorten(text)
  placeNote()
}

/** Tells what is wrong with the link that was opened, after any other fault of the same link. */
export function noteLinkFault(text: string): void {
  const share = byId('share', HTMLElement)
  const earlier = anchor === share && bubble.className === 'bad' ? `${bubble.textContent} ` : ''
  note(share, earlier + text)
}

/** Tells beside the Undo button what it would bring back. */
export function noteUndo(text: string): void {
  note(byId('undo', HTMLElement), text, 'plain')
}

export function clearNote(): void {
  anchor = undefined
  bubble.textContent = ''
}

/** Takes back all that was said about a state that has gone. */
export function clearMessages(): void {
  outcome = undefined
  hint(undefined)
  clearNote()
}

function shorten(text: string): string {
  return text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text
}

function showStatus(): void {
  const text = shorten(passing ?? outcome?.text ?? prompt)
  status.className = `status ${(passing === undefined && outcome?.tone) || 'plain'}`
  // A screen reader would read the same words again.
  if (status.textContent !== text) status.textContent = text
}

function rectOf(about: Anchor): DOMRect {
  return about instanceof Element ? about.getBoundingClientRect() : about()
}

/** Above the anchor, where a finger does not cover it, or else below; always inside the window. */
function placeNote(): void {
  if (!anchor) return
  const about = rectOf(anchor)
  const { width, height } = bubble.getBoundingClientRect()
  const { clientWidth, clientHeight } = document.documentElement
  const above = about.top - height - MARGIN
  const isAbove = above >= MARGIN
  const middle = about.left + about.width / 2
  const within = (at: number, room: number): number => Math.max(MARGIN, Math.min(at, room - MARGIN))
  const left = within(middle - width / 2, clientWidth - width)
  const top = within(isAbove ? above : about.bottom + MARGIN, clientHeight - height)
  bubble.style.translate = `${left}px ${top}px`
  bubble.style.setProperty('--arrow', `${middle - left}px`)
  bubble.dataset.side = isAbove ? 'above' : 'below'
}

/** A note goes where its anchor does, and is dropped when that has left the window. */
function followAnchor(): void {
  if (!anchor) return
  const { top, bottom } = rectOf(anchor)
  if (bottom <= 0 || top >= innerHeight) clearNote()
  else placeNote()
}

document.body.append(bubble)
addEventListener('scroll', followAnchor, { capture: true })
addEventListener('resize', followAnchor)
// Everything has moved, and a canvas has yet to draw its new layout.
matchMedia('(orientation: portrait)').addEventListener('change', clearNote)
for (const type of ['pointerdown', 'keydown']) {
  const age = (): void => {
    isNoteOld = true
  }
  addEventListener(type, age, { capture: true })
}
// On the document, which the dropped half of a double click never reaches.
document.addEventListener('click', () => isNoteOld && clearNote(), { capture: true })
addEventListener('keydown', ({ key }) => key === 'Escape' && clearNote(), { capture: true })

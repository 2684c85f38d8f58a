import { createRng } from 'rulesmith/rng'
import { html, icon } from '../common/dom'

interface Look {
  colour: string
  outline?: string
}

const LOOKS = new Map<string, Look>(
  Object.entries({
    combat: {
      colour: '#6f6558',
      outline:
        'M2 2l4 .6 11 11.8 2.3-2.2 1.4 1.4-2 2.1 3.6 3.7-2.9 2.9-3.7-3.6-2.1 2-1.4-1.4 2.2-2.3L2.6 6zM22 2l-.6 4-5.6 5.2-3-3.2L18 2.6zM8 12.8l3.2 3L9.7 17.1l2.1 2.2-1.4 1.4-2.1-2-3.7 3.6-2.9-2.9 3.6-3.7-2-2.1 1.4-1.4 2.2 2.1z',
    },
    elite: {
      colour: '#c2362f',
      outline:
        'M2.5 1q.5 4 4 5a8.5 8.5 0 0 1 11 0q3.5-1 4-5 2 5-1.7 8.5 2 6-2.8 8.5v4h-2.5v-2.5H13V22h-2v-2.5H9.5V22H7v-4q-4.8-2.5-2.8-8.5Q.5 6 2.5 1zM6.5 11q0 4 4.3 3.5zM17.5 11q0 4-4.3 3.5z',
    },
    tavern: {
      colour: '#2e8b57',
      outline:
        'M4 9.5h12.5V11H20a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2h-3.5v3H4zM16.5 13v4H20v-4zM7 12v7.5h1.6V12zM12 12v7.5h1.6V12zM4 8.3a2.6 2.6 0 0 1 1.8-4.5 3.5 3.5 0 0 1 6-.8 3 3 0 0 1 4 1.5 2.1 2.1 0 0 1 .7 3.8z',
    },
    event: {
      colour: '#3d76c2',
      outline:
        'M5.8 8a6.2 6 0 0 1 12.4 0q0 2.7-2.5 4.3-1.9 1.2-1.9 3.4h-3.7q0-3.7 2.7-5.5 1.6-1 1.6-2.2a2.4 2.4 0 0 0-4.8 0zM12 17.5a2.4 2.4 0 1 0 .01 0z',
    },
    shop: {
      colour: '#128a92',
      outline:
        'M8 2h8l-2 4h-4zM9.5 7.2h5Q21 12 21 17q0 5-9 5t-9-5q0-5 6.5-9.8zM12 11l-3 4.2 3 4.2 3-4.2z',
    },
    treasure: {
      colour: '#bf8410',
      outline:
        'M2 11V9a5 5 0 0 1 5-5h10a5 5 0 0 1 5 5v2h-7.5V9h-5v2zM2 12.5h7.5V16h5v-3.5H22V21H2zM11 10.5h2v4h-2z',
    },
    key: {
      colour: '#c26a12',
      outline:
        'M7.5 3a5.5 5.5 0 1 0 2.2 10.5l8.8 8.8 2.1-2.1-1.4-1.4 2.3-2.3-1.9-1.9-2.3 2.3-5.2-5.3A5.5 5.5 0 0 0 7.5 3zM7 6a2 2 0 1 1 0 4 2 2 0 0 1 0-4z',
    },
    vault: { colour: '#8d2f6b', outline: 'M6.5 3.5h11L22.5 9.5 12 21.5 1.5 9.5zM4.5 9v1.2h15V9z' },
    fog: {
      colour: '#b5a888',
      outline: 'M6.5 19a4.8 4.8 0 0 1-.6-9.6A6.3 6.3 0 0 1 18 8.6 5.3 5.3 0 0 1 17.5 19z',
    },
    boss: {
      colour: '#7b3bb0',
      outline: 'M1.5 6l6 5L12 2.5l4.5 8.5 6-5-2.5 11H4zM4 18.5h16V21H4z',
    },
  }),
)

const SHACKLES = {
  shut: 'M7 11V7a5 5 0 0 1 10 0v4h-2.6V7a2.4 2.4 0 0 0-4.8 0v4z',
  open: 'M13 11V6a5 5 0 0 1 10 0v2h-2.6V6a2.4 2.4 0 0 0-4.8 0v5z',
}

/** A small padlock, which is open for a player who has its key. */
export function padlock(isLocked: boolean): HTMLElement {
  const state = isLocked ? 'shut' : 'open'
  return html(
    'span',
    { class: `padlock is-${state}` },
    icon(`M4.5 11h15v11h-15z${SHACKLES[state]}`),
  )
}

/** A game's own type gets a colour from its name. */
export function colourOf(type: string): string {
  return LOOKS.get(type)?.colour ?? `hsl(${createRng(type).int(0, 359)} 55% 42%)`
}

/** A coin with the type's picture, or else its first letters. */
export function badge(type: string): HTMLElement {
  const outline = LOOKS.get(type)?.outline
  const face = outline ? icon(outline) : html('b', {}, [...type].slice(0, 3).join(''))
  const coin = html('span', { class: 'badge', 'aria-hidden': true }, face)
  coin.style.setProperty('--colour', colourOf(type))
  return coin
}

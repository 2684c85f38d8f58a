// Which variants are dealt, before it is settled where: a card for each location, in a pile for
// each stretch. Minimum counts go in first and weights decide the rest. Where a count or a stretch
// is stuck, cards are shifted along a chain of piles, as in a matching, so a deck is found whenever
// one exists.
import { fail } from '../../../core/errors'
import { show } from '../../../core/show'
import { below, fraction, type Random } from '../../model/draws'
import type { Pool } from './pool'

export interface Deck {
  /** By stretch and variant: how many cards. */
  piles: number[][]
  /** By stretch: how many of its locations have no card. */
  gaps: number[]
  /** By variant: how many cards in all piles. */
  totals: number[]
}

/** What one chain of shifts has looked at, so that it looks at nothing twice. */
interface Seen {
  stretches: Set<number>
  variants: Set<number>
}

function nothingSeen(): Seen {
  return { stretches: new Set(), variants: new Set() }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** An index, drawn in proportion to the weights. If all are 0, it is the first. */
export function drawByWeight(dice: Random, weights: readonly number[]): number {
  let rest = fraction(dice) * sum(weights)
  let drawn = 0
  for (let i = 0; i < weights.length && rest >= 0; i++) {
    if (weights[i] > 0) drawn = i
    rest -= weights[i]
  }
  return drawn
}

function addCards(
  { piles, gaps, totals }: Deck,
  stretch: number,
  variant: number,
  cards: number,
): void {
  piles[stretch][variant] += cards
  gaps[stretch] -= cards
  totals[variant] += cards
}

/** Adds up to `wanted` cards of a variant, moving others to piles with gaps. Returns how many. */
function makeRoom(pool: Pool, deck: Deck, variant: number, wanted: number, seen: Seen): number {
  seen.variants.add(variant)
  for (const [at, { variants }] of pool.stretches.entries()) {
    if (seen.stretches.has(at) || !variants.includes(variant)) continue
    seen.stretches.add(at)
    let cards = Math.min(wanted, deck.gaps[at])
    for (const other of variants) {
      if (cards > 0) break
      if (seen.variants.has(other) || deck.piles[at][other] === 0) continue
      cards = makeRoom(pool, deck, other, Math.min(wanted, deck.piles[at][other]), seen)
      addCards(deck, at, other, -cards)
    }
    addCards(deck, at, variant, cards)
    if (cards > 0) return cards
  }
  return 0
}

/** Adds up to `wanted` cards to a pile, taking them from piles that can get others. Returns how many. */
function fillGaps(pool: Pool, deck: Deck, at: number, wanted: number, seen: Seen): number {
  seen.stretches.add(at)
  for (const variant of pool.stretches[at].variants) {
    if (seen.variants.has(variant)) continue
    seen.variants.add(variant)
    let cards = Math.min(wanted, pool.variants[variant].max - deck.totals[variant])
    for (const [other, pile] of deck.piles.entries()) {
      if (cards > 0) break
      if (seen.stretches.has(other) || pile[variant] === 0) continue
      cards = fillGaps(pool, deck, other, Math.min(wanted, pile[variant]), seen)
      addCards(deck, other, variant, -cards)
    }
    addCards(deck, at, variant, cards)
    if (cards > 0) return cards
  }
  return 0
}

/** Puts each card of a minimum count in a gap, any of which is as likely as another. */
function addMinimum(pool: Pool, deck: Deck, dice: Random, variant: number): void {
  const { name, min } = pool.variants[variant]
  const isAllowed = pool.stretches.map(({ variants }) => variants.includes(variant))
  while (deck.totals[variant] < min) {
    const gaps = deck.gaps.map((count, at) => (isAllowed[at] ? count : 0))
    if (sum(gaps) > 0) {
      addCards(deck, drawByWeight(dice, gaps), variant, 1)
    } else if (makeRoom(pool, deck, variant, min - deck.totals[variant], nothingSeen()) === 0) {
      const path = `${pool.path}[${variant}].count`
      const room = `its rows and the counts before it leave ${deck.totals[variant]} of the map's ${pool.locations.length}`
      const message = `${path}: ${show(name)} needs ${min} of ${pool.type}, and ${room}: lower a count, or widen its rows`
      fail('unsatisfiable', message, { rule: 'count', type: pool.type, path })
    }
  }
}

function shuffled(dice: Random, items: readonly number[]): number[] {
  const order = [...items]
  for (let i = order.length - 1; i > 0; i--) {
    const other = below(dice, i + 1)
    ;[order[i], order[other]] = [order[other], order[i]]
  }
  return order
}

/**
 * Shares a pile's gaps out by weight. Each share is rounded up or down by one common draw, so it is
 * right on average and never a whole card out. What a maximum cuts off is shared out again.
 */
function addByWeight(pool: Pool, deck: Deck, dice: Random, at: number): void {
  const roomOf = (variant: number): number => pool.variants[variant].max - deck.totals[variant]
  while (deck.gaps[at] > 0) {
    const open = shuffled(dice, pool.stretches[at].variants).filter(
      (variant) => roomOf(variant) > 0,
    )
    if (open.length === 0) return
    const gaps = deck.gaps[at]
    const total = sum(open.map((variant) => pool.variants[variant].weight))
    const offset = fraction(dice)
    let weightSoFar = 0
    let cardsSoFar = 0
    for (const variant of open) {
      weightSoFar += pool.variants[variant].weight
      const upTo = Math.min(Math.floor(gaps * (weightSoFar / total) + offset), gaps)
      addCards(deck, at, variant, Math.min(upTo - cardsSoFar, roomOf(variant)))
      cardsSoFar = upTo
    }
  }
}

function failForGap({ path, type, stretches }: Pool, at: number): never {
  const { locations, variants } = stretches[at]
  const { row, col } = locations[0]
  const [rule, fault] =
    variants.length === 0
      ? ['rows', 'widen the rows of one, or add one']
      : ['count', 'raise a count, or add one without']
  const cause = variants.length === 0 ? 'may stand in' : 'is left by the counts for every one from'
  const message = `${path}: no variant of ${type} ${cause} row ${row}: ${fault}`
  return fail('unsatisfiable', message, { rule, type, row, col, path })
}

/** A deck that keeps every count and row. It has gaps only if every variant has a count. */
export function drawDeck(pool: Pool, dice: Random): Deck {
  const { variants, stretches } = pool
  const deck: Deck = {
    piles: stretches.map(() => variants.map(() => 0)),
    gaps: stretches.map(({ locations }) => locations.length),
    totals: variants.map(() => 0),
  }
  for (const variant of variants.keys()) addMinimum(pool, deck, dice, variant)
  for (const at of shuffled(dice, [...stretches.keys()])) {
    addByWeight(pool, deck, dice, at)
    while (deck.gaps[at] > 0) {
      if (fillGaps(pool, deck, at, deck.gaps[at], nothingSeen()) > 0) continue
      if (pool.isAllCounted) break
      failForGap(pool, at)
    }
  }
  return deck
}

/** Fills the gaps of a deck with blanks: one more variant, which has no name. */
export function addBlanks(pool: Pool, deck: Deck): void {
  const blanks = sum(deck.gaps)
  if (blanks === 0) return
  const blank = pool.variants.length
  pool.variants.push({
    name: undefined,
    weight: 0,
    firstRow: 0,
    lastRow: Infinity,
    min: blanks,
    max: blanks,
  })
  deck.totals.push(0)
  pool.stretches.forEach(({ variants }, at) => {
    variants.push(blank)
    deck.piles[at].push(0)
    addCards(deck, at, blank, deck.gaps[at])
  })
}

// A backtracking search for a deal in which certain places differ. That is graph colouring, so it
// takes the place with the fewest variants left first (DSATUR), and is bounded in steps.

import type { Random } from '../../model/draws'
import { randomOrder } from './pick'
import { EMPTY, type Quota } from './quota'

/**
 * Fills the empty places so that none has the variant of one in `apart[place]`, and says whether it
 * could. It tries `spareTries` variants at most, beyond one for each place.
 */
export function searchApart(
  quota: Quota,
  apart: readonly number[][],
  random: Random,
  spareTries: number,
): boolean {
  const { variants, dealt, totals, zoneOf } = quota
  const ranks = randomOrder(random, variants.length)
  const reach = variants.map((_, i) => zoneOf.filter(({ allowed }) => allowed.includes(i)).length)
  const kinds = variants.map(({ name, ...rule }) =>
    JSON.stringify([!name, rule.firstRow, rule.lastRow, rule.min, rule.max, rule.chance]),
  )
  const open = randomOrder(random, dealt.length)
    .filter((place) => dealt[place] === EMPTY)
    .sort((a, b) => apart[b].length - apart[a].length)
  /** By place and variant: how many places rule it out. */
  const bans = dealt.map(() => variants.map(() => 0))
  const left = zoneOf.map(({ allowed }) => allowed.length)
  let tries = spareTries + open.length

  function ban(place: number, change: 1 | -1): void {
    const variant = dealt[place]
    for (const other of variants[variant]?.name ? apart[place] : []) {
      const wasBanned = bans[other][variant] > 0
      bans[other][variant] += change
      const hasChanged = wasBanned !== bans[other][variant] > 0
      if (hasChanged && zoneOf[other].allowed.includes(variant)) left[other] -= change
    }
  }

  function nextPlace(): number {
    let place = EMPTY
    for (const other of open) {
      if (dealt[other] === EMPTY && (place === EMPTY || left[other] < left[place])) place = other
    }
    return place
  }

  /** The best first: a variant that is in use already rules out least, and then one with few rows. */
  function choicesFor(place: number): number[] {
    const isUsed = (i: number): number => Math.sign(totals[i])
    const choices = quota
      .choicesAt(place)
      .filter((variant) => bans[place][variant] === 0)
      .sort(
        (a, b) =>
          variants[a].metAt - variants[b].metAt ||
          isUsed(b) - isUsed(a) ||
          reach[a] - reach[b] ||
          ranks[a] - ranks[b],
      )
    // Unused variants with the same rules would all end the same way.
    const triedKinds = new Set<string>()
    return choices.filter(
      (i) => isUsed(i) || (!triedKinds.has(kinds[i]) && triedKinds.add(kinds[i])),
    )
  }

  for (const place of dealt.keys()) ban(place, 1)
  const trail: { place: number; choices: number[] }[] = []
  for (let place = nextPlace(); place !== EMPTY; place = nextPlace()) {
    trail.push({ place, choices: choicesFor(place) })
    for (let isPlaced = false; !isPlaced; ) {
      const last = trail[trail.length - 1]
      if (!last || tries < 0) return false
      ban(last.place, -1)
      quota.set(last.place, EMPTY)
      const variant = last.choices.shift()
      if (variant === undefined) {
        trail.pop()
        continue
      }
      tries--
      isPlaced = quota.take(last.place, variant)
      ban(last.place, 1)
    }
  }
  return true
}

// A backtracking search for a deal in which certain places differ. That is graph colouring, so it
// takes the place with the fewest variants left first (DSATUR), and is bounded in steps.

import type { Random } from '../../model/draws'
import { randomOrder } from './pick'
import { EMPTY, type Quota } from './quota'

/**
 * Fills the empty places so that none has the variant of one in `apart[place]`, or leaves them empty.
 * It tries `spareTries` variants at most, beyond one for each place.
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
      const isNews = wasBanned !== bans[other][variant] > 0
      if (isNews && zoneOf[other].allowed.includes(variant)) left[other] -= change
    }
  }

  function fillRest(): boolean {
    let place = EMPTY
    for (const other of open) {
      if (dealt[other] === EMPTY && (place === EMPTY || left[other] < left[place])) place = other
    }
    if (place === EMPTY) return true
    // A variant that is in use already rules out least, and then one with few rows.
    const choices = quota
      .choicesAt(place)
      .filter((variant) => bans[place][variant] === 0)
      .sort(
        (a, b) =>
          variants[a].metAt - variants[b].metAt ||
          Math.sign(totals[b]) - Math.sign(totals[a]) ||
          reach[a] - reach[b] ||
          ranks[a] - ranks[b],
      )
    const triedKinds = new Set<string>()
    for (const variant of choices) {
      // Unused variants with the same rules would all end the same way.
      if (totals[variant] === 0 && triedKinds.has(kinds[variant])) continue
      if (totals[variant] === 0) triedKinds.add(kinds[variant])
      if (--tries < 0) return false
      if (!quota.take(place, variant)) continue
      ban(place, 1)
      if (fillRest()) return true
      ban(place, -1)
      quota.set(place, EMPTY)
    }
    return false
  }

  for (const place of dealt.keys()) ban(place, 1)
  return fillRest()
}

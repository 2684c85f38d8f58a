import type { Random } from '../../model/draws'
import { pickByWeight } from './pick'
import type { Quota } from './quota'

/** The mode `allow`: draws a variant by weight for each of these empty places, in their order. */
export function fillByWeight(quota: Quota, order: readonly number[], random: Random): void {
  const { variants, totals, zoneOf, zones } = quota
  // Taking more never makes room, so what a zone has refused once need not be tried there again.
  const refused = new Map(zones.map((zone) => [zone, new Set<number>()]))
  const weightOf = (i: number): number => variants[i].weight
  const amountOwed = (i: number): number =>
    (variants[i].name ? variants[i].min : variants[i].max) - totals[i]
  for (const place of order) {
    const ruledOut = refused.get(zoneOf[place]) as Set<number>
    for (let tries = variants.length; tries > 0; tries--) {
      const choices = quota.choicesAt(place).filter((i) => !ruledOut.has(i))
      const variant = pickByWeight(random, choices, choices.some(weightOf) ? weightOf : amountOwed)
      if (quota.take(place, variant)) break
      ruledOut.add(variant)
    }
  }
}

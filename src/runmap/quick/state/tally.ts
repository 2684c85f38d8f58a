// Every route rule becomes one or more tallies. A tally is a running total along a route, which
// must stay within a limit. For a minimum, the wanted types count the tally down.
import type { Guarantee } from '../../spec/guarantee'
import type { MapSpec } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import { DEFAULT, NONE } from '../../spec/type-numbers'

export interface Tally {
  guarantee: Guarantee
  field: 'min' | 'max' | 'maxStreak'
  /**
   * A streak starts again at a type of weight 0, and is checked in every row. A total is checked at
   * the end.
   */
  isStreak: boolean
  /** By type: what it adds. In a total the default type adds 0, and so does any fixed row. */
  weights: number[]
  /** The one weight that is not 0: 1, or -1 where a total counts helpers. */
  step: number
  /** For a total, what the fixed rows leave. Below 0, every route must meet that many helpers. */
  limit: number
  /** The types that bring a route back within the limit: they add less than the default type. */
  helpers: PlacedType[]
}

function talliesOfGuarantee({ placedTypes, fixed }: MapSpec, guarantee: Guarantee): Tally[] {
  const { counts, min, max, maxStreak } = guarantee
  const tallies: Tally[] = []
  const add = (field: Tally['field'], weights: number[], limit: number): void => {
    const helpers = placedTypes.filter(({ type }) => weights[type] < weights[DEFAULT])
    const step = weights.includes(1) ? 1 : -1
    const isStreak = field === 'maxStreak'
    // A total that nothing adds to, and that starts within its limit, limits nothing.
    if (limit < 0 || step > 0) {
      tallies.push({ guarantee, field, isStreak, weights, step, limit, helpers })
    }
  }
  const ones = counts.map(Number)
  const gains = ones.map((one) => one - ones[DEFAULT])
  const losses = ones.map((one) => ones[DEFAULT] - one)
  // What a route would hold if no type were placed.
  const bare = fixed.slice(1, -1).filter((type) => counts[type === NONE ? DEFAULT : type]).length
  if (min) add('min', losses, bare - min)
  if (max !== undefined) add('max', gains, max - bare)
  if (maxStreak) add('maxStreak', ones, maxStreak)
  return tallies
}

export function talliesOf(spec: MapSpec): Tally[] {
  return spec.guarantees.flatMap((guarantee) => talliesOfGuarantee(spec, guarantee))
}

/** Whether one more of a type can take a route past the limit. */
export function isHarmedBy({ weights }: Tally, placed: PlacedType): boolean {
  return weights[placed.type] > weights[DEFAULT]
}

import type { Key } from '../rng/key'
import { rulesOf, type Task } from './exact/task'
import { below, randomFor } from './model/draws'
import { firstBroken } from './rules/apply'
import type { RunMap } from './types'

/**
 * Each change is checked on the whole map, so the number of changes is this divided by its size.
 */
const CHECKED_LOCATIONS = 100_000
const MIN_CHANGES = 64

/**
 * A copy of a valid map, changed by a seed. Each change swaps the types of two near locations, or
 * adds or removes the path between them, and is taken back if it breaks a rule.
 */
export function variationOf(task: Task, key: Key, original: RunMap): RunMap {
  const { spec, given, kept = [] } = task
  const random = randomFor(key, 'vary')
  const locations = original.locations.map((location) => ({
    ...location,
    next: [...location.next],
  }))
  const map = { ...original, locations }
  const free = locations.filter(
    ({ row, col }) => !kept.some((at) => at.row === row && at.col === col),
  )
  for (let left = MIN_CHANGES + CHECKED_LOCATIONS / locations.length; left > 0; left--) {
    const index = below(random, free.length)
    const [from, to] = [free[index], free[index + 1 + below(random, 2 * spec.cols)]]
    if (!to) continue
    const { type, next } = from
    const other = to.type
    if (given || type !== other) [from.type, to.type] = [other, type]
    else
      from.next = next.includes(to.id)
        ? next.filter((id) => id !== to.id)
        : [...next, to.id].sort((a, b) => a - b)
    if (firstBroken(rulesOf(task), spec, map)) [from.type, to.type, from.next] = [type, other, next]
  }
  return map
}

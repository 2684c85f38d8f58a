// The mode `avoid`. It starts from a deal by weight, removes the repeats, and then adds variety.

import { shuffle } from '../../exact/draft/shuffle'
import type { Random } from '../../model/draws'
import { lowest, pickByWeight, randomOrder } from './pick'
import { EMPTY, type Quota } from './quota'
import type { Meeting, RouteMeetings } from './routes'
import { searchApart } from './search'

/**
 * How often each place is drawn again for variety. A later round uses the room that an earlier
 * made.
 */
const ROUNDS = 2
/**
 * Many short searches find a deal sooner than one long one. The long one runs last, if they all
 * fail.
 */
const SHORT_SEARCHES = 60
const SHORT_SEARCH_TRIES = 40
const LONG_SEARCH_TRIES = 3000
/**
 * One search compares each pair of places. This limit on comparisons gives a large map fewer
 * searches, or none.
 */
const MAX_COMPARISONS = 30_000_000
/** With more candidate places than this, a minimum takes the first ones without comparing them. */
const MAX_COMPARED = 64

/** Whether two places that a route meets must differ. */
type IsApart = (place: number, meeting: Meeting) => boolean

interface Dealing {
  quota: Quota
  routes: RouteMeetings
  random: Random
  /** The places that may change, in a random order. */
  free: number[]
}

/**
 * No route has two places of the same depth, so one variant for each depth gives no repeats. It
 * uses the variants that are allowed everywhere. Returns whether there were enough of them.
 */
function dealByDepth({ quota, routes: { depths }, random, free }: Dealing): boolean {
  const { variants, zones } = quota
  const plain = randomOrder(random, variants.length)
    .filter((i) => variants[i].weight > 0 && variants[i].max === Infinity)
    .filter((i) => zones.every(({ allowed }) => allowed.includes(i)))
    .sort((a, b) => variants[a].metAt - variants[b].metAt)
  if (depths.some((depth) => depth > plain.length)) return false
  // Any other variant keeps one place, where it cannot repeat.
  const isPlaced = new Set(plain)
  for (const place of free) {
    const variant = quota.dealt[place]
    if (isPlaced.has(variant) && quota.isSpare(place)) quota.set(place, plain[depths[place] - 1])
    isPlaced.add(variant)
  }
  return true
}

/** By place: whether some route has more places of its zone than that has variants. */
function mustRepeat({ quota: { zoneOf, variants }, routes }: Dealing): boolean[] {
  const depths: number[] = []
  const crowded = new Set<unknown>()
  for (const [place, zone] of zoneOf.entries()) {
    const before = routes.meetings[place].filter((other) => zoneOf[other.place] === zone)
    depths.push(1 + Math.max(0, ...before.map((other) => depths[other.place] ?? 0)))
    // The last of them is the blank, which may come any number of times up to its most.
    const size = zone.allowed.length - 1 + variants[variants.length - 1].max
    if (depths[place] > size) crowded.add(zone)
  }
  return zoneOf.map((zone) => crowded.has(zone))
}

/**
 * Gives each variant its minimum on places that need not differ. A search would find out too late
 * that none are left. The first place is any, and each later one rules out the fewest others.
 */
function placeMinimums({ quota, random, free }: Dealing, apart: readonly number[][]): void {
  const { variants, dealt, totals } = quota
  for (const [variant, { min }] of variants.entries()) {
    const fits = (place: number): boolean =>
      dealt[place] === EMPTY && apart[place].every((other) => dealt[other] !== variant)
    const open = new Set(totals[variant] < min ? shuffle(random, free.filter(fits)) : [])
    const ruledOutBy = (place: number): number =>
      apart[place].filter((other) => open.has(other)).length
    while (open.size > 0 && totals[variant] < min) {
      const shouldCompare = totals[variant] > 0 && open.size <= MAX_COMPARED
      const [place] = shouldCompare ? lowest([...open], ruledOutBy) : open
      open.delete(place)
      if (quota.take(place, variant)) for (const other of apart[place]) open.delete(other)
    }
  }
}

/** Makes the meetings that pass `isApart` differ, if it can. */
function separate(dealing: Dealing, isApart: IsApart): boolean {
  const { quota, routes, random, free } = dealing
  const { variants, dealt } = quota
  const searches = Math.min(
    SHORT_SEARCHES,
    Math.floor(MAX_COMPARISONS / (free.length * free.length)),
  )
  if (searches === 0) return false
  const apart = routes.meetings.map((meetings, place) =>
    meetings.filter((meeting) => isApart(place, meeting)).map((meeting) => meeting.place),
  )
  const draft = [...dealt]
  const isRepeat = (place: number): boolean =>
    variants[draft[place]].name !== undefined &&
    apart[place].some((other) => draft[other] === draft[place])
  if (!free.some(isRepeat)) return true
  for (let search = searches; search >= 0; search--) {
    for (const place of free) quota.set(place, EMPTY)
    if (search > 0) placeMinimums(dealing, apart)
    if (searchApart(quota, apart, random, search > 0 ? SHORT_SEARCH_TRIES : LONG_SEARCH_TRIES))
      return true
  }
  for (const place of free) quota.set(place, draft[place])
  return false
}

/**
 * Draws among the variants that repeat least and latest, were met longest ago, and set a fork's
 * branches apart.
 */
function redraw({ quota, routes, random }: Dealing, place: number, lastSeen = Infinity): void {
  const { variants, dealt, totals } = quota
  const old = dealt[place]
  if (!quota.isSpare(place)) return
  const consecutive = variants.map(() => 0)
  const nearest = variants.map(() => Infinity)
  for (const { place: other, steps } of routes.meetings[place]) {
    if (other > lastSeen) continue
    if (steps === 1) consecutive[dealt[other]]++
    nearest[dealt[other]] = Math.min(nearest[dealt[other]], steps)
  }
  const siblings = (routes.siblings[place] ?? []).map((other) => dealt[other])
  const scores: ((variant: number) => number)[] = [
    (i) => consecutive[i],
    (i) => -nearest[i],
    (i) => variants[i].metAt,
    (i) => Number(siblings.includes(i)),
  ]
  const choices = quota.zoneOf[place].allowed.filter(
    (i) => i === old || (variants[i].weight > 0 && totals[i] < variants[i].max),
  )
  quota.set(
    place,
    pickByWeight(random, scores.reduce(lowest, choices), (i) => variants[i].weight),
  )
}

/** What a deal should keep apart, the best first. */
function goalsOf(dealing: Dealing): IsApart[] {
  const isConsecutive: IsApart = (_, { steps }) => steps === 1
  const repeats = dealing.routes.isCut ? [] : mustRepeat(dealing)
  if (!repeats.includes(false)) return [isConsecutive]
  if (!repeats.includes(true)) return [() => true, isConsecutive]
  const hasRoom: IsApart = (from, { place }) => !repeats[from] && !repeats[place]
  return [(...pair) => isConsecutive(...pair) || hasRoom(...pair), isConsecutive, hasRoom]
}

export function avoidRepeats(dealing: Dealing): void {
  const { routes, free } = dealing
  // Without the far meetings, any further step could bring a repeat back.
  if (dealByDepth(dealing) && routes.isCut) return
  const goal = goalsOf(dealing).find((isApart) => separate(dealing, isApart))
  // Failing that, one pass from the first row on leaves far fewer repeats than a draw by weight.
  if (!goal) for (const place of [...free].sort((a, b) => a - b)) redraw(dealing, place, place)
  for (let round = 0; round < ROUNDS; round++) for (const place of free) redraw(dealing, place)
}

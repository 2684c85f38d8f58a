// The mode `avoid`. It starts from a deal by weight, removes the repeats, and then adds variety.

import type { Random } from '../../model/draws'
import { fillByWeight } from './allow'
import { lowest, pickByWeight, randomOrder } from './pick'
import { EMPTY, type Quota } from './quota'
import type { Meeting, Routes } from './routes'
import { searchApart } from './search'

/** How often each place is drawn again for variety. A later round uses the room that an earlier made. */
const ROUNDS = 2
/** Many short searches find a deal sooner than one long one, which comes last to be sure. */
const SHORT_SEARCHES = 60
const SHORT_SEARCH_TRIES = 40
const LONG_SEARCH_TRIES = 3000

/** Whether two places that a route meets must differ. */
type IsApart = (place: number, meeting: Meeting) => boolean

interface Dealing {
  quota: Quota
  routes: Routes
  random: Random
  /** The places that may change, in a random order. */
  free: number[]
}

/**
 * No route meets two places of one depth, so with a variant for each depth none repeats. It uses the
 * variants that may stand anywhere, and says whether there were enough.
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

/** By place: whether some route holds more places of its zone than that has variants. */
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

/** Makes the meetings that pass `isApart` differ, if it can. */
function separate(dealing: Dealing, isApart: IsApart): boolean {
  const { quota, routes, random, free } = dealing
  const { variants, dealt } = quota
  const apart = routes.meetings.map((meetings, place) =>
    meetings.filter((meeting) => isApart(place, meeting)).map((meeting) => meeting.place),
  )
  const draft = [...dealt]
  const isRepeat = (place: number): boolean =>
    variants[draft[place]].name !== undefined &&
    apart[place].some((other) => draft[other] === draft[place])
  if (!free.some(isRepeat)) return true
  const clear = (isKept: (place: number) => boolean = () => false): void => {
    for (const place of free) if (!isKept(place)) quota.set(place, EMPTY)
  }
  for (let search = 0; search < SHORT_SEARCHES; search++) {
    // A search would always put a variant with a count in the same kind of place, so a draw does that.
    clear()
    fillByWeight(
      quota,
      randomOrder(random, free.length).map((i) => free[i]),
      random,
    )
    clear(
      (place) =>
        variants[dealt[place]].max < Infinity &&
        !apart[place].some((other) => dealt[other] === dealt[place]),
    )
    if (searchApart(quota, apart, random, SHORT_SEARCH_TRIES)) return true
  }
  clear()
  if (searchApart(quota, apart, random, LONG_SEARCH_TRIES)) return true
  for (const place of free) quota.set(place, draft[place])
  return false
}

/** Draws among the variants that repeat least and latest, were met longest ago, and set a fork's branches apart. */
function redraw({ quota, routes, random }: Dealing, place: number): void {
  const { variants, dealt, totals } = quota
  const old = dealt[place]
  if (!quota.isSpare(place)) return
  const consecutive = variants.map(() => 0)
  const nearest = variants.map(() => Infinity)
  for (const { place: other, steps } of routes.meetings[place]) {
    if (steps === 1) consecutive[dealt[other]]++
    nearest[dealt[other]] = Math.min(nearest[dealt[other]], steps)
  }
  const rivals = (routes.rivals[place] ?? []).map((other) => dealt[other])
  const scores: ((variant: number) => number)[] = [
    (i) => consecutive[i],
    (i) => -nearest[i],
    (i) => variants[i].metAt,
    (i) => Number(rivals.includes(i)),
  ]
  const choices = quota.zoneOf[place].allowed.filter(
    (i) => i === old || (variants[i].weight > 0 && totals[i] < variants[i].max),
  )
  quota.set(
    place,
    pickByWeight(random, scores.reduce(lowest, choices), (i) => variants[i].weight),
  )
}

export function avoidRepeats(dealing: Dealing): void {
  const isByDepth = dealByDepth(dealing)
  if (!dealing.routes.isCut) {
    const repeats = mustRepeat(dealing)
    const isConsecutive: IsApart = (_, { steps }) => steps === 1
    const hasRoom: IsApart = (from, { place }) => !repeats[from] && !repeats[place]
    const isEither: IsApart = (...pair) => isConsecutive(...pair) || hasRoom(...pair)
    const [isRoomy, isCrowded] = [false, true].map((value) => repeats.includes(value))
    const goals = [isRoomy && isEither, isConsecutive, isRoomy && isCrowded && hasRoom]
    goals.some((goal) => goal && separate(dealing, goal))
  } else if (isByDepth) {
    // Without the far meetings, a new draw could bring a repeat back.
    return
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const place of dealing.free) redraw(dealing, place)
}

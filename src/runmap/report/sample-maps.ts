import { routeStats } from '../client/stats'
import { zeros } from '../model/row-mask'
import type { FullSpec } from '../resolve'
import { rowsWithChoice } from '../spec/map-spec'
import type { RunMap } from '../types'
import { TypeSample } from './sample-by-type'
import { Histogram, Proportion } from './sample-histogram'
import type { RunMapReport } from './sample-types'

/** The part of a report that comes from its maps, and not from how they were found. */
export type MapFigures = Omit<RunMapReport, 'seeds' | 'failures' | 'neverFails' | 'reserveSeeds'>

/** Odd multipliers, one for each half of a fingerprint. */
const HIGH_MIXER = 0x9e3779b1
const LOW_MIXER = 0x85ebca6b

function mixed(hash: number, value: number, mixer: number): number {
  const product = Math.imul(hash ^ value, mixer)
  return product ^ (product >>> 15)
}

/** A 53-bit hash of a map, so that a million maps can be compared without storing them. */
function fingerprintOf({ locations }: RunMap, names: readonly string[]): number {
  let high = 1
  let low = 1
  const add = (value: number): void => {
    high = mixed(high, value, HIGH_MIXER)
    low = mixed(low, value, LOW_MIXER)
  }
  for (const { row, col, type, next } of locations) {
    for (const value of [row, col, names.indexOf(type), next.length]) add(value)
    for (const id of next) add(id)
  }
  return (high >>> 11) * 0x100000000 + (low >>> 0)
}

/** The most consecutive inner locations that have one exit, though the next row has several. */
function longestCorridor({ rows, locations }: RunMap): number {
  const sizes = zeros(rows)
  const lengths = zeros(locations.length)
  let longest = 0
  for (let id = locations.length - 1; id >= 0; id--) {
    const { row, next } = locations[id]
    sizes[row]++
    if (row > 0 && next.length === 1 && sizes[row + 1] > 1) lengths[id] = lengths[next[0]] + 1
    longest = Math.max(longest, lengths[id])
  }
  return longest
}

/** What the maps so far say of a set of options. */
export class MapSample {
  private readonly spec: FullSpec
  /** By row: whether it allows more than one type. */
  private readonly hasChoice: boolean[]
  private readonly types: TypeSample[]
  private readonly fingerprints = new Set<number>()
  private readonly locations = new Histogram()
  private readonly routes = new Histogram()
  private readonly forks = new Histogram()
  private readonly corridors = new Histogram()
  private readonly mixed = new Proportion()
  private readonly distinct = new Proportion()
  private maps = 0

  constructor(spec: FullSpec) {
    this.spec = spec
    this.hasChoice = rowsWithChoice(spec)
    this.types = spec.names.map((name) => new TypeSample(spec, name))
  }

  add(map: RunMap): void {
    const stats = routeStats(map)
    this.maps++
    this.fingerprints.add(fingerprintOf(map, this.spec.names))
    this.locations.add(map.locations.length)
    this.routes.add(stats.count)
    this.corridors.add(longestCorridor(map))
    this.addForks(map)
    for (const type of this.types) type.add(map, stats)
  }

  private addForks({ locations }: RunMap): void {
    const forks = locations.filter(({ next }) => next.length > 1)
    this.forks.add(forks.length)
    for (const { row, next } of forks) {
      if (!this.hasChoice[row + 1]) continue
      const { size } = new Set(next.map((id) => locations[id].type))
      this.mixed.add(size > 1 ? 1 : 0, 1)
      this.distinct.add(size === next.length ? 1 : 0, 1)
    }
  }

  figures(): MapFigures {
    const { spec, maps, types } = this
    return {
      maps,
      differentMaps: this.fingerprints.size,
      locations: this.locations.summary(),
      routes: this.routes.summary(),
      forks: {
        count: this.forks.summary(),
        mixed: this.mixed.value(),
        distinct: this.distinct.value(),
      },
      longestCorridor: this.corridors.summary(),
      types: Object.fromEntries(spec.names.map((name, i) => [name, types[i].report(maps)])),
    }
  }
}

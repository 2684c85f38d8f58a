import type { FullSpec } from '../resolve'
import type { PlacedType } from '../spec/placed-type'
import { NONE } from '../spec/type-numbers'
import type { MapLocation, RouteStats, RunMap } from '../types'
import { Histogram, Proportion } from './sample-histogram'
import type { TypeReport } from './sample-types'

/** Whether one of `follower` follows `leader` as closely as it prefers. */
function isFollowed({ locations }: RunMap, follower: PlacedType, leader: MapLocation): boolean {
  const reached = new Set(leader.next)
  for (let id = leader.id + 1; locations[id]?.row <= leader.row + follower.within; id++) {
    const { row, type, next } = locations[id]
    if (follower.reachable ? !reached.has(id) : row === leader.row) continue
    if (type === follower.name) return true
    for (const to of next) reached.add(to)
  }
  return false
}

function rowsOf(locations: readonly MapLocation[]): Set<number> {
  return new Set(locations.map(({ row }) => row))
}

/** What the maps so far say of one type. */
export class TypeSample {
  private readonly spec: FullSpec
  private readonly name: string
  private readonly rule: PlacedType | undefined
  private readonly count = new Histogram()
  private readonly fewest = new Histogram()
  private readonly most = new Histogram()
  private readonly rows: number[]
  private readonly share = new Proportion()
  private readonly reached = new Proportion()
  private readonly band = new Proportion()
  private readonly after = new Proportion()

  constructor(spec: FullSpec, name: string) {
    this.spec = spec
    this.name = name
    this.rule = spec.placedTypes.find((placed) => placed.name === name)
    this.rows = new Array<number>(spec.rows).fill(0)
  }

  add(map: RunMap, routes: RouteStats): void {
    const own = map.locations.filter(({ type }) => type === this.name)
    const onRoute = routes.types[this.name]
    this.count.add(own.length)
    this.share.add(own.length, map.locations.length)
    this.fewest.add(onRoute?.min ?? 0)
    this.most.add(onRoute?.max ?? 0)
    for (const row of rowsOf(own)) this.rows[row]++
    if (this.rule)
      this.addPlaced(
        map,
        this.rule,
        own.filter(({ row }) => this.spec.fixed[row] === NONE),
      )
  }

  /** Targets and preferences refer only to the locations outside fixed rows. */
  private addPlaced(map: RunMap, rule: PlacedType, placed: readonly MapLocation[]): void {
    if (this.shareField() === 'rowShare') this.reached.add(rowsOf(placed).size, rule.rows.length)
    else this.reached.add(placed.length, map.locations.length)
    if (rule.band) {
      const [first, last] = rule.band
      this.band.add(placed.filter(({ row }) => row >= first && row <= last).length, placed.length)
    }
    if (rule.leader !== NONE) {
      const leaders = map.locations.filter(({ type }) => type === this.spec.names[rule.leader])
      const pairs = Math.min(leaders.length, placed.length)
      const followed = leaders.filter((leader) => isFollowed(map, rule, leader))
      this.after.add(Math.min(followed.length, pairs), pairs)
    }
  }

  private shareField(): 'share' | 'rowShare' {
    const { rowShare } = this.spec.options.types[this.name] || {}
    return typeof rowShare === 'number' ? 'rowShare' : 'share'
  }

  report(maps: number): TypeReport {
    const { rule, band, after } = this
    const field = this.shareField()
    const applied = Object.entries({ band, after }).filter(([, { whole }]) => whole > 0)
    return {
      count: this.count.summary(),
      counts: Object.fromEntries(this.count.maps),
      share: this.share.value(),
      ...(rule &&
        !rule.isCounted && { aim: { field, wanted: rule[field], reached: this.reached.value() } }),
      rows: this.rows.map((mapsWithType) => mapsWithType / (maps || 1)),
      fewestOnRoute: this.fewest.summary(),
      mostOnRoute: this.most.summary(),
      preferences: Object.fromEntries(applied.map(([key, met]) => [key, met.value()])),
    }
  }
}

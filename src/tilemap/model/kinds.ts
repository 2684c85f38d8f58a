import type { IntRange } from '../../core/range'
import type { Key } from '../../rng/key'
import { randomOf, rollIn } from '../grid/random'
import { featureOrder, keepsPlot } from '../options/names'
import { firstSpawnWave } from '../options/spawn'
import type { ResolvedFeatureRule, ResolvedTileMapOptions } from '../options/types'

/** A target number of features, for the end of a wave. */
interface Goal {
  readonly wave: number
  readonly count: number
}

/** A kind of feature, with what one run has drawn for it. */
export interface FeatureKind {
  readonly name: string
  readonly elevation: IntRange
  readonly keepsPlot: boolean
  /** The grounds of which its plot must have one. It is empty if any terrain will do. */
  readonly plotGrounds: readonly string[]
  /** First the initial count, which applies until the kind begins to spawn. Then each milestone. */
  readonly goals: readonly Goal[]
}

/**
 * The allowance reaches a milestone this many waves early, which leaves a few expansions for bad
 * rolls.
 */
const WAVES_EARLY = 3
/** An expansion adds one feature of a kind, if that pace reaches the cap by this wave. */
const USUAL_RUN = 40
/** For a higher cap, an expansion adds enough to reach it in this many waves. */
const WAVES_TO_FILL = 15

function plotGroundsOf({ buildings, grounds }: ResolvedTileMapOptions, feature: string): string[] {
  if (!grounds) return []
  const surfaces = Object.values(buildings).flatMap((rule) =>
    rule && rule.needs === feature ? (rule.on ?? 'terrain') : [],
  )
  return surfaces.includes('terrain')
    ? []
    : surfaces.filter((name) => grounds[name]?.type === 'terrain')
}

/** The kinds of a run, in the order in which they spawn. Each draws from a stream of its own. */
export function drawKinds(key: Key, options: ResolvedTileMapOptions): FeatureKind[] {
  return featureOrder(options).map((name) => {
    const { elevation, initial, milestones } = options.features[name] as ResolvedFeatureRule
    const random = randomOf(key, `feature ${name}`)
    const firstWave = firstSpawnWave(options.phases, name)
    const goals = [{ wave: firstWave - 1, count: initial }, ...milestones].map(
      ({ wave, count }) => ({
        wave,
        count: rollIn(random, count),
      }),
    )
    return {
      name,
      elevation,
      keepsPlot: keepsPlot(options, name),
      plotGrounds: plotGroundsOf(options, name),
      goals,
    }
  })
}

/**
 * How many of a kind pacing allows by the end of `wave`, given the `existing` count and the `cap`.
 * `share`, up to 1, scales down the milestones and the cap for a narrow map.
 */
export function allowanceOf(
  { goals }: FeatureKind,
  wave: number,
  existing: number,
  cap: number,
  share: number,
): number {
  const isInReach = goals[0].wave + cap <= USUAL_RUN
  const perExpansion = existing + (isInReach ? 1 : Math.ceil(cap / WAVES_TO_FILL))
  const earned = (count: number): number => Math.round(Math.min(count, cap) * share)
  const next = goals.findIndex((goal, index) => index > 0 && goal.wave >= wave)
  if (next < 0) return Math.min(earned(cap), perExpansion)
  const from = goals[next - 1]
  const to = goals[next]
  const span = to.wave - WAVES_EARLY - from.wave
  const rise = to.count - from.count
  const count =
    wave - from.wave >= span ? to.count : from.count + Math.ceil((rise * (wave - from.wave)) / span)
  // A milestone that asks for more than one a wave sets its own pace.
  const isSteep = rise > Math.max(span, 1)
  return Math.min(earned(count), isSteep ? Infinity : perExpansion)
}

/** The height in a feature's elevation range that is nearest to `height`. */
export function nearestHeightFor(
  { elevation: [least, most] }: FeatureKind,
  height: number,
): number {
  return Math.min(Math.max(height, least), most)
}

// Refuses options that are well formed but would have no effect. Only a caller's options are
// checked here: a save keeps the options that its release accepted.

import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { growthOf } from '../growth/table'
import type { Growth } from '../model/types'
import { DEFAULT_OPTIONS } from '../options/defaults'
import { isSame } from '../options/json'
import type { GivenOptions, ReportOption } from '../options/merge'
import { chosenMilestones, highestCap } from '../options/spawn'
import type { ResolvedTileMapOptions } from '../options/types'

/** The highest `blockedShare` that has an effect. At it, all the land that no road clears is blocked. */
export function maxBlockedShare({ blockedBelow }: Growth): number {
  return (blockedBelow.length - 1) / 10
}

/** A caller's options, those into which they were merged, and the result. */
export interface Merge {
  readonly given: GivenOptions
  readonly base: ResolvedTileMapOptions
  readonly options: ResolvedTileMapOptions
}

function namesFeature({ phases = [], buildings = {} }: GivenOptions, name: string): boolean {
  return (
    phases.some(({ spawns }) => spawns[name]) ||
    Object.values(buildings).some((rule) => rule && rule.needs === name)
  )
}

/** Reports each new name that differs from another only by case, or is dropped though unknown. */
function checkNames({ given, base }: Merge, report: ReportOption): void {
  for (const option of ['features', 'buildings', 'grounds', 'slots'] as const) {
    const known = Object.keys(base[option] ?? {})
    for (const [name, rule] of Object.entries(given[option] ?? {})) {
      if (known.includes(name)) continue
      const path = `${option}.${name}`
      const twin = known.find((other) => other.toLowerCase() === name.toLowerCase())
      const hint = suggest(name, known)
      if (twin) report(path, `differs from a known name only by case (did you mean ${show(twin)}?)`)
      else if (rule === false && !(option === 'features' && namesFeature(given, name))) {
        // Newer options are passed for every save, also for one that never had the kind.
        if (hint || base === DEFAULT_OPTIONS)
          report(path, `is false, but there is nothing with this name to remove${hint}`)
      } else if (option === 'slots' && !isTaken(name, given, base)) {
        report(path, `no building uses this slot${hint}`)
      }
      known.push(name)
    }
  }
}

function isTaken(slot: string, ...layers: GivenOptions[]): boolean {
  return layers.some(({ buildings = {} }) =>
    Object.values(buildings).some((rule) => rule && rule.slot === slot),
  )
}

function checkMilestones({ given, base, options }: Merge, report: ReportOption): void {
  for (const [name, rule] of Object.entries(given.features ?? {})) {
    const resolved = options.features[name]
    if (!rule || !resolved) continue
    const path = `features.${name}.milestones`
    const { initial: [atStart] = [0], spawn } = rule
    if (spawn?.spawnChance && spawn.maxTotal < atStart) {
      report(
        `features.${name}.spawn.maxTotal`,
        `must be at least the initial count of ${atStart}, not ${spawn.maxTotal}`,
      )
    }
    const milestones = chosenMilestones(name, rule)
    if (isSame(milestones, (base.features[name] || undefined)?.milestones)) continue
    if (milestones.length > 0 && !options.pacing) {
      report(path, 'has no effect with pacing: false. Use spawn instead')
      continue
    }
    let existing = atStart
    milestones.forEach(({ wave, count: [least, highest] }, i) => {
      if (highest < existing)
        report(`${path}[${i}]`, `must be at least the earlier count of ${existing}, not ${highest}`)
      existing = Math.max(existing, least)
      const most = Math.max(highestCap(options.phases, name, wave), resolved.initial[1])
      if (least <= most) return
      report(
        `${path}[${i}]`,
        `asks for ${least}, but spawn and phases allow only ${most} by wave ${wave}`,
      )
    })
  }
}

function checkGrowth({ given, options }: Merge, report: ReportOption): void {
  const growth = growthOf(options)
  const defaults: GivenOptions = DEFAULT_OPTIONS
  for (const option of growth.unusedOptions) {
    if (given[option] === undefined || isSame(given[option], defaults[option])) continue
    report(option, `has no effect with growth ${show(options.growth ?? 'wander')}`)
  }
  const most = maxBlockedShare(growth)
  if (growth.addsLand && (given.blockedShare ?? 0) > most) {
    report('blockedShare', `must be at most ${most}, because paths clear the rest of the land`)
  }
  for (const [name, rule] of Object.entries(given.grounds ?? {})) {
    if (rule?.type !== 'blocked' || !rule.share || options.blockedShare > 0) continue
    report(`grounds.${name}.share`, 'has no effect, because blockedShare is 0')
  }
  given.splits?.forEach(({ chance, maxPaths }, i) => {
    if (chance === 0 || maxPaths > 1) return
    report(
      `splits[${i}].maxPaths`,
      'must be at least 2 for a split, because it includes the first path',
    )
  })
}

function checkTraps({ given, options }: Merge, report: ReportOption): void {
  for (const name of Object.keys(given.buildings ?? {})) {
    const rule = options.buildings[name]
    const { on, size = [1] } = rule || {}
    if (![on].flat().every((surface) => surface === 'path') || Math.min(...size) === 1) continue
    report(`buildings.${name}.size`, 'does not fit on a path, because a path is one tile wide')
  }
}

/** Reports a new total for a built-in slot whose buildings have all been dropped. */
function checkSlots({ given, base, options }: Merge, report: ReportOption): void {
  for (const [slot, total] of Object.entries(given.slots ?? {})) {
    if (!(slot in base.slots) || !total || total === base.slots[slot] || isTaken(slot, options))
      continue
    report(`slots.${slot}`, 'no building uses this slot')
  }
}

export function checkEffects(merge: Merge, report: ReportOption): void {
  for (const check of [checkNames, checkMilestones, checkGrowth, checkTraps, checkSlots])
    check(merge, report)
}

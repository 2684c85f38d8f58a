// Looks up features, buildings and grounds by name in resolved options.

import { show } from '../../core/show'
import { unknownName } from '../messages'
import { SPAWN_ORDER } from './defaults'
import type { BuildingRule, ResolvedTileMapOptions } from './types'

/** A record's own value under any key, even `constructor`. */
export function ruleFor<T>(rules: Readonly<Record<string, T>>, name: string): T | undefined {
  return typeof name === 'string' && Object.hasOwn(rules, name) ? rules[name] : undefined
}

/** Why a kind is not available: it is `false` in the options, or unknown. */
export function whyAbsent(noun: string, name: string, rules: Record<string, unknown>): string {
  return ruleFor(rules, name) === false
    ? `the ${noun} ${show(name)} is set to false in the options`
    : unknownName(noun, name, Object.keys(rules))
}

/** The features of a run in the order in which they spawn: a game's own by name, then the rest. */
export function featureOrder({ features }: ResolvedTileMapOptions): string[] {
  const builtIn: readonly string[] = SPAWN_ORDER
  const own = Object.keys(features).filter((name) => !builtIn.includes(name))
  return [...own.sort(), ...builtIn].filter((name) => features[name])
}

/** Whether each feature of this kind keeps a plot beside it. */
export function keepsPlot({ pacing, buildings }: ResolvedTileMapOptions, feature: string): boolean {
  return pacing && Object.values(buildings).some((rule) => rule && rule.needs === feature)
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  convert: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, convert(value, key)]),
  )
}

/** Whether a name is that of a ground, or of plain terrain or blocked land. */
export function isGround({ grounds = {} }: ResolvedTileMapOptions, name: string): boolean {
  return name === 'terrain' || name === 'blocked' || Object.hasOwn(grounds, name)
}

/** Every name that {@link isGround} accepts. */
export function groundNames({ grounds = {} }: ResolvedTileMapOptions): string[] {
  return ['terrain', 'blocked', ...Object.keys(grounds)]
}

/** The rule of a building in any game. */
export type AnyBuildingRule = BuildingRule<string, string>

import { fail } from '../../core/errors'
import type { TileMapView } from '../model/view'
import type { Area } from '../types'

/** A map with any game's own features and buildings. */
export type AnyView = TileMapView<string, string>

/** The tiles that a kind of building covers, across and down. */
export function sizeOf({ options }: AnyView, kind: string): readonly [number, number] {
  const rule = options.buildings[kind]
  return (rule ? rule.size : undefined) ?? [1, 1]
}

/** The tiles that two areas share. It is reversed if they share none. */
export function overlapOf(a: Area, b: Area): Area {
  return {
    minX: Math.max(a.minX, b.minX),
    minY: Math.max(a.minY, b.minY),
    maxX: Math.min(a.maxX, b.maxX),
    maxY: Math.min(a.maxY, b.maxY),
  }
}

/** Throws `invalid-argument`, in the words of the map's own refusal, for a kind that it lacks. */
export function checkKind(map: AnyView, kind: string, path = 'kind'): void {
  const verdict = map.checkBuild(kind, 0, 0)
  if (verdict.ok || verdict.rule !== 'unknown-building') return
  fail('invalid-argument', verdict.message.replace('(0, 0)', path), { rule: verdict.rule, path })
}

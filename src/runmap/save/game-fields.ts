// A game's own fields on locations. They must be plain JSON, so that a save gives them back whole.

import { checkLimit, mustBe } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { type ErrorCode, fail } from '../../core/errors'
import { pathOf } from '../../core/read'
import { lockOf } from '../model/locks'
import type { JsonValue, MapLocation, RunMap } from '../types'

/**
 * The maximum number of values in the game's fields of a map. Each array, object and member is one.
 */
const MAX_GAME_VALUES = 150_000
/** The maximum number of characters in their strings and keys. */
const MAX_GAME_TEXT = 4_000_000
/** The maximum nesting depth. An object that contains itself always exceeds it. */
export const MAX_GAME_DEPTH = 32

const JSON_VALUE = 'plain JSON (null, a boolean, a finite number, a string, an array or an object)'

/** Whether a field of a location is the game's. The five standard fields and a lock are not. */
function isGameField(map: RunMap, location: MapLocation, key: string): boolean {
  if (key === 'needs') return lockOf(map, location) === undefined
  return key !== 'id' && key !== 'row' && key !== 'col' && key !== 'type' && key !== 'next'
}

/** Copies values as long as they stay within the limits together. */
class JsonCopier {
  private readonly code: ErrorCode
  private values = 0
  private characters = 0

  constructor(code: ErrorCode) {
    this.code = code
  }

  /** `keys` is the way to `value` from the field at `root`. */
  copy(value: unknown, root: string, keys: (string | number)[] = []): JsonValue {
    checkLimit("the number of values in the locations' data", ++this.values, MAX_GAME_VALUES)
    if (value === null || typeof value === 'boolean') return value
    // JSON has no negative zero.
    if (Number.isFinite(value)) return value === 0 ? 0 : (value as number)
    if (typeof value === 'string') return this.text(value)
    if (keys.length === MAX_GAME_DEPTH) {
      const fault = `is nested past the limit of ${MAX_GAME_DEPTH} levels, or contains itself`
      fail('limit-exceeded', `${root}: ${fault}`, { path: root })
    }
    if (Array.isArray(value)) {
      const list: JsonValue[] = []
      for (const item of value) list.push(this.copy(item, root, [...keys, list.length]))
      return list
    }
    if (isRecord(value)) {
      const entries: [string, JsonValue][] = []
      for (const key of Object.keys(value)) {
        if (value[key] === undefined) continue
        entries.push([this.text(key), this.copy(value[key], root, [...keys, key])])
      }
      return Object.fromEntries(entries)
    }
    const path = pathOf(root, keys)
    return fail(this.code, `${path}: ${mustBe(JSON_VALUE, value)}`, { path })
  }

  private text(text: string): string {
    this.characters += text.length
    checkLimit("the number of characters in the locations' data", this.characters, MAX_GAME_TEXT)
    return text
  }
}

/** A copy of an argument that is plain JSON. Throws `invalid-argument` or `limit-exceeded`. */
export function copyJson(value: unknown, name: string): JsonValue {
  return new JsonCopier('invalid-argument').copy(value, name)
}

/**
 * Replaces the game's fields of new locations with copies, and drops those that are `undefined`.
 * Throws `code` or `limit-exceeded`, with a path that starts at `root`.
 */
export function copyGameFields(map: RunMap, code: ErrorCode, root: string): void {
  const { locations } = map
  const copier = new JsonCopier(code)
  for (let i = 0; i < locations.length; i++) {
    const location = locations[i] as MapLocation & Record<string, unknown>
    for (const key in location) {
      if (!isGameField(map, location, key)) continue
      if (location[key] === undefined) delete location[key]
      else location[key] = copier.copy(location[key], pathOf(root, [i, key]))
    }
  }
}

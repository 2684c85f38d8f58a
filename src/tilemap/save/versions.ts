// Every top-level key that a version of the format does not use belongs to the game.

import type { TileMapSave } from '../model/save-format'
import { SAVE_SHAPES } from './shape'

type Version = TileMapSave['version']

/** From the newest to the oldest. */
export const VERSIONS: readonly Version[] = [3, 2, 1]

/** The top-level keys that the library uses when it writes this run in this version. */
export function libraryKeys(save: TileMapSave, version: Version): string[] {
  const fields = SAVE_SHAPES[version - 1].keys as string[]
  return ['format', 'version', ...fields.filter((key) => Object.hasOwn(save, key))]
}

/** A newly written save in any version, or `undefined` if that version would lose a part of the run. */
export function inVersion(save: TileMapSave, version: Version): TileMapSave | undefined {
  if (version === save.version) return save
  const keys = libraryKeys(save, version)
  const older: Record<string, unknown> = {}
  for (const [key, value] of Object.entries({ ...save, version })) {
    if (keys.includes(key)) older[key] = value
    else if (Array.isArray(value) ? value.length > 0 : value !== 0) return undefined
  }
  return older as unknown as TileMapSave
}

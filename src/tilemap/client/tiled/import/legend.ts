import { checkLimit } from '../../../../core/arguments'
import { MAX_LEGEND } from '../../../level/shape'
import { BUILT_IN_SIGNS } from '../../../level/signs'
import type { LegendEntry } from '../../../level/types'

/** No built-in sign is among these, nor any that `tileMapToText` prints. */
const SPARE_SIGNS = 'abdefjklmnopqrtuvwyzACDEFGHIJKLMNOPQRUVWYZ0123456789'
/** Letters with accents follow, from this code on. */
const FIRST_ACCENTED = 0x100

/** Gives a sign to each kind of tile that needs one. */
export class Legend {
  readonly entries: Record<string, LegendEntry> = {}
  readonly #signs = new Map<string, string>()

  constructor() {
    for (const [sign, { feature }] of Object.entries(BUILT_IN_SIGNS)) {
      if (feature) this.#signs.set(JSON.stringify({ feature }), sign)
    }
  }

  /** It is the initial of the name where that is free, and `=` for a bridge. */
  signFor(entry: LegendEntry): string {
    const key = JSON.stringify(entry)
    const known = this.#signs.get(key)
    if (known) return known
    const count = Object.keys(this.entries).length
    checkLimit('options', count + 1, MAX_LEGEND, 'kinds of tile')
    const initial = `${entry.spawnWave ?? entry.feature ?? entry.ground}`[0]
    const liked = entry.road ? '=' : SPARE_SIGNS.includes(initial) ? initial : ''
    const sign =
      [...liked, ...SPARE_SIGNS].find((spare) => !this.entries[spare]) ??
      String.fromCharCode(FIRST_ACCENTED + count)
    this.#signs.set(key, sign)
    this.entries[sign] = JSON.parse(key)
    return sign
  }
}

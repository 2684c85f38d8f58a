import { failArgument } from '../../core/arguments'
import { fail } from '../../core/errors'
import type { Verdict } from '../../core/violation'
import { tileCount } from '../geometry'
import { checkListed } from '../limits'
import { offMap } from '../model/plan'
import { refusalToBuild, type Site } from '../moves/build'
import type { TileMapRule } from '../rules'
import type { Area, Bounds, Path, Tile } from '../types'

/** What every view computes in the same way, from its bounds, paths and tiles. */
export abstract class BaseView {
  abstract readonly bounds: Bounds
  abstract readonly paths: readonly Path[]
  protected abstract readonly site: Site

  abstract tileAt(x: number, y: number): Tile<string> | undefined

  path(id: string): Path | undefined {
    return this.paths.find((path) => path.id === id)
  }

  /** The place in `paths` of a caller's id. Throws `invalid-argument`. */
  protected indexOf(pathId: string): number {
    const index = this.paths.findIndex(({ id }) => id === pathId)
    return index < 0
      ? failArgument('pathId', 'the id of a path, such as "main_path_0"', pathId)
      : index
  }

  tiles(area: Area = this.bounds): Tile<string>[] {
    const { bounds } = this
    const edgeOf = (side: keyof Area): number => {
      const value = area?.[side]
      return typeof value === 'number' && !Number.isNaN(value)
        ? value
        : failArgument(`area.${side}`, 'a number', value)
    }
    const minX = Math.max(Math.ceil(edgeOf('minX')), bounds.minX)
    const minY = Math.max(Math.ceil(edgeOf('minY')), bounds.minY)
    const maxX = Math.min(Math.floor(edgeOf('maxX')), bounds.maxX)
    const maxY = Math.min(Math.floor(edgeOf('maxY')), bounds.maxY)
    const count = tileCount({ minX, minY, maxX, maxY })
    checkListed(count, 'read a smaller area with map.tiles(area), or use the save')
    const tiles: Tile<string>[] = []
    for (let y = minY; y <= maxY && count > 0; y++) {
      for (let x = minX; x <= maxX; x++) {
        const tile = this.tileAt(x, y)
        if (tile) tiles.push(tile)
      }
    }
    return tiles
  }

  checkBuild(kind: string, x: number, y: number): Verdict<unknown, TileMapRule> {
    return refusalToBuild(this.site, kind, { x, y }) ?? { ok: true }
  }

  damageBonus(x: number, y: number): number {
    return this.tileAt(x, y)?.elevation ?? fail('invalid-argument', offMap({ x, y }).message)
  }
}

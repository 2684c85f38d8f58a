import { featureCap } from '../checks/progress'
import { keyAt, neighbours, type TileKey } from '../geometry'
import { authoredSign } from '../model/chunks'
import type { Inspection, Report } from '../model/types'
import { keepsPlot, ruleFor, whyAbsent } from '../options/names'
import type { Tile } from '../types'

type AnyTile = Tile<string>

export function checkFeatures(map: Inspection, report: Report): void {
  const { options, wave, tiles } = map
  const existing = tiles.filter((tile) => tile.feature)
  for (const tile of existing) {
    const { feature, type } = tile
    if (!ruleFor(options.features, feature as string)) {
      report('feature-tile', whyAbsent('feature', feature as string, options.features), tile)
    } else if (type !== 'terrain') {
      report('feature-tile', `${feature} must be on terrain, not on ${type}`, tile)
    }
  }
  for (const [name, rule] of Object.entries(options.features)) {
    if (!rule) continue
    const cap = featureCap(map, name)
    const { length } = existing.filter(({ feature }) => feature === name)
    if (length > cap) {
      report('feature-cap', `the ${name} count is ${length}, but its cap by wave ${wave} is ${cap}`)
    }
  }
}

/**
 * Gives a feature a plot of its own, if need be by moving others to plots that are still free. A
 * tile does not say whose plot it is, so this is bipartite matching by augmenting paths.
 */
function assignPlot(map: Inspection, feature: AnyTile, owners: Map<TileKey, AnyTile>): boolean {
  // Each claim is a plot, the feature that would take it, and the claim on that feature's old plot.
  type Claim = { plot: TileKey; by: AnyTile; because: Claim | undefined }
  const claims: Claim[] = []
  const claimed = new Set<TileKey>()
  const claimAround = (by: AnyTile, because?: Claim): void => {
    for (const { x, y } of neighbours(by)) {
      const plot = keyAt(x, y)
      if (!map.tileAt(x, y)?.plot || claimed.has(plot)) continue
      claimed.add(plot)
      claims.push({ plot, by, because })
    }
  }
  claimAround(feature)
  for (const claim of claims) {
    const owner = owners.get(claim.plot)
    if (!owner) {
      for (let link: Claim | undefined = claim; link; link = link.because)
        owners.set(link.plot, link.by)
      return true
    }
    claimAround(owner, claim)
  }
  return false
}

export function checkPlots(map: Inspection, report: Report): void {
  const { options, tiles } = map
  const owners = new Map<TileKey, AnyTile>()
  const keepers = new Set(Object.keys(options.features).filter((name) => keepsPlot(options, name)))
  const authored: AnyTile[] = []
  for (const tile of tiles) {
    if (!tile.feature || !keepers.has(tile.feature)) continue
    if (authoredSign(map, tile.x, tile.y)?.feature === tile.feature) authored.push(tile)
    else if (!assignPlot(map, tile, owners)) {
      report('feature-plot', `${tile.feature} has no plot of its own beside it`, tile)
    }
  }
  // A level's own feature keeps a plot only if there was room for one.
  for (const tile of authored) assignPlot(map, tile, owners)
  for (const tile of tiles) {
    if (!tile.plot) continue
    if (!owners.has(keyAt(tile.x, tile.y)))
      report('feature-plot', 'this tile is a plot, but belongs to no feature', tile)
    if (tile.type !== 'terrain' || tile.feature || tile.reserved) {
      report('feature-plot', 'a plot must be terrain with no feature or lane', tile)
    }
  }
}

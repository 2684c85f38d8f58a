import { RulesmithError, TileMap } from 'rulesmith/tilemap'
import { onFileChosen, saveFile } from '../common/files'
import type { AnyMap } from './moves'

/** A loaded save goes into the link, and browsers hold about 2 MB there. */
const LARGEST_SAVE_KB = 500

export function saveMap(map: AnyMap): void {
  saveFile(`tilemap-wave-${map.wave}.json`, JSON.stringify(map), 'application/json')
}

/** Calls `open` with the text of each sound save that the player picks. */
export function onSaveChosen(open: (save: string, name: string) => void): void {
  onFileChosen('load', {
    accept: '.json,application/json',
    kilobytes: LARGEST_SAVE_KB,
    open(text, name) {
      if (!text.includes('rulesmith.tilemap')) {
        const advice = text.includes('"layers"') ? ' Try "Load a map from Tiled".' : ''
        return `${name} is not a tile-map save.${advice}`
      }
      try {
        open(JSON.stringify(TileMap.fromJSON(text)), name)
        return undefined
      } catch (error) {
        if (!(error instanceof RulesmithError)) throw error
        return `${name} cannot be loaded: ${error.message}`
      }
    },
  })
}

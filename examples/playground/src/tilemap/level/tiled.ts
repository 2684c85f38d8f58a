// Loads a map from Tiled. Maps share no convention, so the player says which layer holds what.
import {
  type Level,
  levelFromTiled,
  RulesmithError,
  type TiledImportOptions,
} from 'rulesmith/tilemap'
import { byId, html } from '../../common/dom'
import { onFileChosen } from '../../common/files'
import { LEGEND } from './level'

interface Layer {
  name?: unknown
  layers?: unknown
  objects?: unknown
}

/** What a layer can hold, and the names by which such a layer is guessed. */
const ROLES = {
  road: /road|path|route|waypoint/i,
  blocked: /block|wall|obstacle|forest|tree/i,
  water: /water|lake|river/i,
  pad: /pad|tower|spot/i,
}
type Role = keyof typeof ROLES

const LARGEST_FILE_KB = 2000

const form = byId('tiled-form', HTMLElement)
const menuOf = (role: string): HTMLSelectElement => byId(`tiled-${role}`, HTMLSelectElement)

/** Calls `open` with the text of the level, for a chosen file and at each change of its layers. */
export function onTiledLevel(open: (text: string, fileName: string) => void): void {
  let file: { text: string; name: string } | undefined
  const read = (): void => {
    if (!file) return
    const problem = byId('tiled-problem', HTMLElement)
    try {
      const text = textOf(levelFromTiled(file.text, chosenLayers()))
      problem.textContent = ''
      open(text, file.name)
    } catch (error) {
      if (!(error instanceof RulesmithError)) throw error
      problem.textContent = error.message.replace(/\boptions\./g, '')
    }
  }
  form.addEventListener('input', read)
  onFileChosen('tiled', {
    accept: '.tmj,.json,application/json',
    kilobytes: LARGEST_FILE_KB,
    open(text, name) {
      const layers = layersIn(text)
      if (layers.size === 0) {
        return `${name} is not a map in Tiled's JSON format. In Tiled, use File, Export As, JSON map files.`
      }
      file = { text, name }
      showForm(name, layers)
      read()
      return undefined
    },
  })
}

/** A file's layers by `group/name`. A file that is no Tiled map has none. */
function layersIn(text: string): Map<string, Layer> {
  const within = ({ layers }: Layer, group: string): [string, Layer][] =>
    (Array.isArray(layers) ? layers : []).flatMap((layer: Layer) =>
      layer.layers ? within(layer, `${group}${layer.name}/`) : [[`${group}${layer.name}`, layer]],
    )
  try {
    return new Map(within(JSON.parse(text), ''))
  } catch {
    return new Map()
  }
}

function showForm(fileName: string, layers: ReadonlyMap<string, Layer>): void {
  const names = [...layers.keys()]
  // Lines also say where the base is, so they are the best guess for the road.
  const withLines = names.find((name) => {
    const objects = layers.get(name)?.objects
    return Array.isArray(objects) && objects.some((object) => object?.polyline)
  })
  for (const [role, pattern] of Object.entries(ROLES)) {
    const menu = menuOf(role)
    const guess = names.find((name) => pattern.test(name))
    menu.replaceChildren(...names.map((name) => html('option', { value: name }, name)))
    if (role === 'road') menu.value = withLines ?? guess ?? menu.value
    else {
      menu.prepend(html('option', { value: '' }, 'No layer'))
      menu.value = guess ?? ''
    }
  }
  for (const input of form.querySelectorAll('input')) input.value = ''
  byId('tiled-name', HTMLElement).textContent = `Layers of ${fileName}`
  form.hidden = false
}

function chosenLayers(): TiledImportOptions {
  const layerOf = (role: Role): string => menuOf(role).value
  const [x = NaN, y = NaN] = ['x', 'y'].map(
    (axis) => byId(`tiled-${axis}`, HTMLInputElement).valueAsNumber,
  )
  const grounds = (['water', 'pad'] as const).filter(layerOf).map((role) => [layerOf(role), role])
  return {
    road: layerOf('road'),
    blocked: layerOf('blocked') || undefined,
    grounds: Object.fromEntries(grounds),
    base: Number.isNaN(x + y) ? undefined : { x, y },
  }
}

/** An imported level picks its own signs. This writes it in the page's. */
function textOf({ rows, legend = {} }: Level): string {
  const ownSign = (sign: string): string => {
    const entry = legend[sign]
    if (!entry) return sign
    const same = Object.entries(LEGEND).find(
      ([, { ground, road }]) => ground === entry.ground && road === entry.road,
    )
    // Only a road over a pad has no sign here.
    return same?.[0] ?? '#'
  }
  return rows.map((row) => [...row].map(ownSign).join(' ')).join('\n')
}

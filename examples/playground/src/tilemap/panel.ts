import type { Expansion, Tile } from 'rulesmith/tilemap'
import { byId, fact, html, refill } from '../common/dom'
import { type AnyMap, buildingKinds } from './moves'
import { label, spriteIcon } from './sprites'

/** What a click on a tile does. */
export type Tool = { type: 'look' } | { type: 'demolish' } | { type: 'build'; kind: string }

const SHARES = ['terrain', 'path', 'blocked'] as const

export function showPanels(map: AnyMap, chosen: Tool, choose: (tool: Tool) => void): void {
  const { wave, width, height, paths, tiles, features, slots } = map.stats()
  const longest = Math.max(...map.paths.map(({ routeLength }) => routeLength))
  byId('facts', HTMLElement).replaceChildren(
    fact('Wave', wave),
    fact('Size', `${width} × ${height}`),
    fact('Paths', paths),
    fact('Longest route', longest),
  )

  const shares = SHARES.map((type) => ({ type, share: (100 * tiles[type]) / (width * height) }))
  byId('shares', HTMLElement).replaceChildren(
    html(
      'div',
      {},
      ...shares.map(({ type, share }) => html('i', { class: type, style: `flex:${share}` })),
    ),
    ...shares.map(({ type, share }) =>
      html('span', { class: type }, `${type} ${Math.round(share)}%`),
    ),
  )
  byId('features', HTMLElement).replaceChildren(
    ...Object.entries(features).map(([name, count]) =>
      html('li', {}, spriteIcon(name), html('b', {}, String(count)), label(name)),
    ),
  )

  const button = (tool: Tool, ...content: (Node | string)[]): HTMLElement => {
    const key = JSON.stringify(tool)
    const attributes = {
      type: 'button',
      'data-key': key,
      'aria-pressed': key === JSON.stringify(chosen),
    }
    const element = html('button', attributes, ...content)
    element.addEventListener('click', () => choose(tool))
    return element
  }
  const builders = buildingKinds(map).map((kind) => {
    const rule = map.options.buildings[kind]
    const slot = rule ? slots[rule.slot] : undefined
    const use = html('small', {}, `${slot?.used} of ${slot?.total} slots`)
    return button({ type: 'build', kind }, spriteIcon(kind), html('span', {}, label(kind), use))
  })
  const others = html(
    'div',
    { class: 'row' },
    button({ type: 'look' }, 'Look'),
    button({ type: 'demolish' }, 'Demolish'),
  )
  refill(byId('tools', HTMLElement), [...builders, others])
}

export function describeTile(tile: Tile<string>): string {
  const { x, y, type, elevation, feature, occupied, reserved, plot } = tile
  const details = [
    type,
    `elevation ${elevation}`,
    feature,
    occupied?.kind,
    reserved && 'kept free as a lane',
    plot && "a feature's plot",
  ]
  return label(`(${x}, ${y}): ${details.filter(Boolean).join(', ')}.`)
}

export function describeExpansion({ added, changed, extraEdge }: Expansion<string>): string {
  const paved = [...added, ...changed].filter(({ type }) => type === 'path').length
  const features = added.flatMap(({ feature }) => (feature ? label(feature) : []))
  const parts = [`${added.length} new tiles`, `${paved} more of path`, ...new Set(features)]
  return `${parts.join(', ')}${extraEdge ? `, and one more row to the ${extraEdge}` : ''}.`
}

import { DIRECTIONS, type GrowthName } from 'rulesmith/tilemap'
import { byId, fact, html, refill, setEnabled } from '../common/dom'
import { type AnyMap, buildingKinds, openingsOf } from './moves'
import { spriteIcon } from './view/sprites'
import { inWords } from './words'

/** What a click on a tile does. */
export type Tool =
  { type: 'look' } | { type: 'road' } | { type: 'demolish' } | { type: 'build'; kind: string }

/** What grows while no path is chosen. */
const UNCHOSEN: Record<GrowthName, string> = {
  wander: 'Any path',
  fronts: 'The path on that side',
  chunks: 'The shortest route',
  none: 'No path',
}

const SHARES = ['terrain', 'path', 'blocked'] as const

export function showFigures(map: AnyMap): void {
  const { wave, width, height, paths, tiles, features } = map.stats()
  const longest = Math.max(...map.paths.map(({ routeLength }) => routeLength))
  byId('facts', HTMLElement).replaceChildren(
    fact('Wave', wave),
    fact('Size', `${width} × ${height}`),
    fact('Paths', paths),
    fact('Longest route', longest),
  )

  const land = Object.values(tiles).reduce((sum, count) => sum + count)
  const shares = SHARES.map((type) => ({ type, share: (100 * tiles[type]) / land }))
  const nameOf = (type: string): string =>
    type === 'blocked' && map.options.grounds?.water ? 'blocked or water' : type
  byId('shares', HTMLElement).replaceChildren(
    html(
      'div',
      {},
      ...shares.map(({ type, share }) => html('i', { class: type, style: `flex:${share}` })),
    ),
    ...shares.map(({ type, share }) =>
      html('span', { class: type }, `${nameOf(type)} ${Math.round(share)}%`),
    ),
  )
  byId('features', HTMLElement).replaceChildren(
    ...Object.entries(features).map(([name, count]) =>
      html('li', {}, spriteIcon(name), html('b', {}, String(count)), inWords(name)),
    ),
  )
}

export function showTools(map: AnyMap, chosen: Tool, choose: (tool: Tool) => void): void {
  const { slots } = map.stats()
  const button = (tool: Tool, sprite: string, name: string, detail: string): HTMLElement => {
    const key = 'kind' in tool ? `build ${tool.kind}` : tool.type
    const isChosen = JSON.stringify(tool) === JSON.stringify(chosen)
    const attributes = { type: 'button', 'data-key': key, 'aria-pressed': isChosen }
    const label = html('span', {}, name, html('small', {}, detail))
    const element = html('button', attributes, spriteIcon(sprite), label)
    element.addEventListener('click', () => choose(tool))
    return element
  }
  const builders = buildingKinds(map).map((kind) => {
    const rule = map.options.buildings[kind]
    const slot = rule ? slots[rule.slot] : undefined
    return button({ type: 'build', kind }, kind, inWords(kind), `${slot?.used} of ${slot?.total}`)
  })
  refill(byId('tools', HTMLElement), [
    button({ type: 'look' }, 'lens', 'look', ''),
    button({ type: 'road' }, 'paving', 'lay road', ''),
    button({ type: 'demolish' }, 'rubble', 'demolish', ''),
    ...builders,
  ])
}

/** Fills the menu of the paths that can be chosen to grow. */
export function showPathChoice(map: AnyMap, chosen: string | undefined): void {
  const menu = byId('grow', HTMLSelectElement)
  const { growth } = map.options
  const paths = growth === 'fronts' ? [] : map.paths.filter(({ isComplete }) => !isComplete)
  menu.replaceChildren(
    html('option', { value: '' }, UNCHOSEN[growth ?? 'wander']),
    ...paths.map(({ id }) => html('option', { value: id }, `Prefer ${inWords(id)}`)),
  )
  menu.value = chosen ?? ''
  menu.disabled = paths.length === 0
}

/** Turns off the sides that cannot grow. A map that cannot grow at all has End the wave in their place. */
export function showSides(map: AnyMap, chosen: string | undefined): void {
  const openings = openingsOf(map)
  const own = openings.filter(({ pathId }) => !pathId || !chosen || pathId === chosen)
  for (const side of DIRECTIONS)
    setEnabled(
      side,
      own.some((opening) => opening.side === side),
    )
  byId('sides', HTMLElement).hidden = openings.length === 0
  byId('end-wave', HTMLElement).hidden = openings.length > 0
}

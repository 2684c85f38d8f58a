import type { RunMapReport, TypeReport } from 'rulesmith/runmap'
import { fact, html } from '../common/dom'
import { badge, colourOf } from './looks'

/** A chart with more values than this pools its neighbours, into half as many bars at most. */
const MOST_BARS = 18
const MOST_SEEDS_NAMED = 8

interface Bar {
  /** The first and last of the numbers that it stands for. */
  from: number
  to: number
  /** The part of the maps, from 0 to 1. */
  share: number
}

const percent = (share: number): string => `${Math.round(share * 100)}%`

export function fromTo(min: number, max: number): string {
  return min === max ? `${min}` : `${min}–${max}`
}

export function countOfRoutes(count: number): string {
  if (count === Number.MAX_SAFE_INTEGER) return 'over 9 quadrillion'
  return count.toLocaleString('en')
}

export function reportView(report: RunMapReport): HTMLElement[] {
  const { seeds, maps, differentMaps, routes, locations, types } = report
  const facts = html(
    'dl',
    { class: 'facts' },
    fact('Seeds that give a map', `${maps.toLocaleString('en')} of ${seeds.toLocaleString('en')}`),
  )
  if (maps === 0) return [facts, failuresView(report)]
  facts.append(
    fact('Different maps', differentMaps),
    fact('Fewest routes', countOfRoutes(routes.min)),
    fact('Median routes', countOfRoutes(routes.median)),
    fact('Most routes', countOfRoutes(routes.max)),
    fact('Mean locations', Math.round(locations.mean)),
  )
  const cards = Object.entries(types).flatMap(([name, type]) =>
    type ? typeView(name, type, maps) : [],
  )
  return [facts, failuresView(report), html('div', { class: 'cards' }, forksView(report), ...cards)]
}

function failuresView({ failures, reserveSeeds }: RunMapReport): HTMLElement {
  const items = failures
    .slice(0, MOST_SEEDS_NAMED)
    .flatMap(({ seed, violations }) =>
      violations.map(({ message }) => html('li', {}, `Seed ${seed}: ${message}`)),
    )
  if (reserveSeeds.length > 0) {
    const message = `${reserveSeeds.length} seeds used the fallback map, so their maps may look alike. The rules are hard to satisfy.`
    items.push(html('li', { class: 'warning' }, message))
  }
  return html('ul', { class: 'problems' }, ...items)
}

function forksView({ forks, longestCorridor }: RunMapReport): HTMLElement {
  const { count, mixed, distinct } = forks
  return html(
    'article',
    { class: 'card forks' },
    html('h3', {}, 'Forks', html('small', {}, `${fromTo(count.min, count.max)} on a map`)),
    html(
      'dl',
      { class: 'facts' },
      fact('Median forks', count.median),
      fact('Longest corridor', fromTo(longestCorridor.min, longestCorridor.max)),
    ),
    ...meter('Forks with a choice of type', mixed),
    ...meter('Forks whose exits all differ', distinct),
    html(
      'p',
      {},
      'A fork has two or more exits. A corridor is several locations in a row that each have one exit.',
    ),
  )
}

function typeView(name: string, type: TypeReport, maps: number): HTMLElement {
  const { count, counts, rows, fewestOnRoute, mostOnRoute, preferences, aim } = type
  const byCount = Array.from(
    { length: count.max - count.min + 1 },
    (_, i) => (counts[count.min + i] ?? 0) / maps,
  )
  const meters = [
    ...meter('Share of all locations', type.share),
    ...meter('In its preferred rows', preferences.band),
    ...meter('After its preferred type', preferences.after),
  ]
  const onRoute = `${fromTo(fewestOnRoute.min, mostOnRoute.max)} on a route`
  const card = html(
    'article',
    { class: 'card' },
    html('h3', {}, badge(name), html('span', {}, name), html('small', {}, onRoute)),
    chart('How many', pool(byCount, count.min, 'sum')),
    chart('In which rows', joinEquals(pool(rows, 0, 'mean'))),
    ...meters,
  )
  if (aim) card.append(html('p', {}, aimInWords(aim, type.share)))
  card.style.setProperty('--colour', colourOf(name))
  return card
}

/** The target leaves fixed rows out, while `share` counts them. */
function aimInWords(
  { field, wanted, reached }: NonNullable<TypeReport['aim']>,
  share: number,
): string {
  const target = `The target is ${percent(wanted)}`
  if (field === 'rowShare')
    return `${target} of the allowed rows. The result is ${percent(reached)}.`
  const [all, placed] = [Math.round(share * 100), Math.round(reached * 100)]
  if (all === placed) return `${target} of all locations.`
  return `That ${all}% is ${all - placed}% in fixed rows and ${placed}% elsewhere. ${target}, without the fixed rows.`
}

/** Bars for values that belong to the numbers from `first` up. */
function pool(values: readonly number[], first: number, by: 'sum' | 'mean'): Bar[] {
  const span = values.length <= MOST_BARS ? 1 : Math.ceil(values.length / (MOST_BARS / 2))
  return Array.from({ length: Math.ceil(values.length / span) }, (_, bar) => {
    const pooled = values.slice(bar * span, (bar + 1) * span)
    const sum = pooled.reduce((total, value) => total + value, 0)
    const from = first + bar * span
    return { from, to: from + pooled.length - 1, share: by === 'sum' ? sum : sum / pooled.length }
  })
}

/** Makes one wide bar of neighbours that are all at 0%, or all at 100%. */
function joinEquals(bars: readonly Bar[]): Bar[] {
  const joined: Bar[] = []
  for (const bar of bars) {
    const last = joined.at(-1)
    if (last?.share === bar.share && Number.isInteger(bar.share)) last.to = bar.to
    else joined.push({ ...bar })
  }
  return joined
}

function chart(title: string, bars: readonly Bar[]): HTMLElement {
  const tallest = Math.max(...bars.map(({ share }) => share)) || 1
  const columns = bars.map(({ from, to, share }) => {
    const label = fromTo(from, to)
    const value = share > 0 && share < 0.005 ? '<1' : String(Math.round(share * 100))
    return html(
      'li',
      { 'aria-label': `${label}: ${value}%`, style: `--span:${to - from + 1}` },
      html('b', { style: `--height:${share / tallest}` }, value),
      html('span', {}, label),
    )
  })
  return html(
    'figure',
    {},
    html('figcaption', {}, title, html('span', {}, '% of maps')),
    html('ul', { class: 'bars' }, ...columns),
  )
}

function meter(title: string, share: number | undefined): HTMLElement[] {
  if (share === undefined) return []
  return [
    html('label', {}, title, html('meter', { value: share }), html('strong', {}, percent(share))),
  ]
}

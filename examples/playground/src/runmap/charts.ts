import type { RunMapReport, TypeReport } from 'rulesmith/runmap'
import { fact, html } from '../common/dom'
import { problemItem } from '../common/editor'
import { badge, colourOf } from './looks'

/** A chart with more values than this pools its neighbours. */
const MOST_BARS = 24
const MOST_SEEDS_NAMED = 8

interface Bar {
  label: string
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
  const { seeds, maps, routes, locations, types } = report
  const facts = html(
    'dl',
    { class: 'facts' },
    fact('Seeds that give a map', `${maps.toLocaleString('en')} of ${seeds.toLocaleString('en')}`),
  )
  if (maps === 0) return [facts, failuresView(report)]
  facts.append(
    fact('Fewest routes', countOfRoutes(routes.min)),
    fact('Median routes', countOfRoutes(routes.median)),
    fact('Most routes', countOfRoutes(routes.max)),
    fact('Mean locations', Math.round(locations.mean)),
  )
  const cards = Object.entries(types).flatMap(([name, type]) =>
    type ? typeView(name, type, maps) : [],
  )
  return [facts, failuresView(report), html('div', { class: 'cards' }, ...cards)]
}

function failuresView({ failures, reserveSeeds }: RunMapReport): HTMLElement {
  const items = failures
    .slice(0, MOST_SEEDS_NAMED)
    .flatMap(({ seed, violations }) =>
      violations.map(({ rule, message }) =>
        problemItem({ rule, message: `seed ${seed}: ${message}` }),
      ),
    )
  if (reserveSeeds.length > 0) {
    const message = `${reserveSeeds.length} seeds found no map of their own and share the reserve map: the rules are tight.`
    items.push(html('li', {}, message))
  }
  return html('ul', { class: 'problems' }, ...items)
}

function typeView(name: string, type: TypeReport, maps: number): HTMLElement {
  const { count, counts, rows, fewestOnRoute, mostOnRoute, preferences } = type
  const byCount = Array.from(
    { length: count.max - count.min + 1 },
    (_, i) => (counts[count.min + i] ?? 0) / maps,
  )
  const meters = [
    ...meter('In its preferred rows', preferences.band),
    ...meter('After its preferred type', preferences.after),
  ]
  const onRoute = `${fromTo(fewestOnRoute.min, mostOnRoute.max)} on a route`
  const card = html(
    'article',
    { class: 'card' },
    html('h3', {}, badge(name), html('span', {}, name), html('small', {}, onRoute)),
    chart('How many', pool(byCount, count.min, 'sum')),
    chart('In which rows', pool(rows, 0, 'mean')),
    ...meters,
  )
  card.style.setProperty('--colour', colourOf(name))
  return card
}

/** Bars for values that belong to the numbers from `first` up. */
function pool(values: readonly number[], first: number, by: 'sum' | 'mean'): Bar[] {
  const span = Math.ceil(values.length / MOST_BARS)
  return Array.from({ length: Math.ceil(values.length / span) }, (_, bar) => {
    const pooled = values.slice(bar * span, (bar + 1) * span)
    const sum = pooled.reduce((total, value) => total + value, 0)
    const from = first + bar * span
    const label = fromTo(from, from + pooled.length - 1)
    return { label, share: by === 'sum' ? sum : sum / pooled.length }
  })
}

function chart(title: string, bars: readonly Bar[]): HTMLElement {
  const tallest = Math.max(...bars.map(({ share }) => share))
  const readings = bars.map(({ label, share }) => `${label}: ${percent(share)}`)
  const columns = bars.map(({ share }, i) =>
    html('i', { title: readings[i], style: `height:${(100 * share) / (tallest || 1)}%` }),
  )
  const isSparse = bars.length <= 5
  const ticks = isSparse ? bars : [bars[0], bars.at(-1)]
  return html(
    'figure',
    {},
    html('figcaption', {}, title, html('span', {}, `up to ${percent(tallest)}`)),
    html('div', { class: 'bars', role: 'img', 'aria-label': readings.join(', ') }, ...columns),
    html(
      'div',
      { class: isSparse ? 'ticks each' : 'ticks' },
      ...ticks.map((bar) => html('span', {}, bar?.label ?? '')),
    ),
  )
}

function meter(title: string, share: number | undefined): HTMLElement[] {
  if (share === undefined) return []
  return [html('label', {}, title, html('meter', { value: share }), html('b', {}, percent(share)))]
}

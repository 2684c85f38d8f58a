import type { RunMapReport } from 'rulesmith/runmap'
import stripJsonComments from 'strip-json-comments'
import { byId, html, onClick, setEnabled } from '../common/dom'
import { Background } from './background'
import { reportView } from './charts'

interface Sample {
  options: string
  seeds: number
}

const MOST_KEPT = 50

const sampler = new Background('sample')
const charts = byId('charts', HTMLElement)
const progress = byId('sampling', HTMLProgressElement)
const caption = byId('sampled', HTMLElement)
const stop = byId('stop', HTMLElement)
/** What the charts show, or soon will. */
let wanted: Sample | undefined
/** Its report so far. */
let latest: RunMapReport | undefined
/** The samples that were stopped or finished, oldest first. Options that come back need no new one. */
const kept = new Map<string, RunMapReport | undefined>()

/** Charts options that are good, unless the charts already do. They fill in as the seeds are tried. */
export function showCharts(text: string, seeds: number): void {
  // Without its spaces and comments, so that tidying the text does not start the work again.
  const json = stripJsonComments(text.trim() || '{}', { trailingCommas: true })
  const options = JSON.stringify(JSON.parse(json))
  if (wanted?.options === options && wanted.seeds === seeds) return
  wanted = { options, seeds }
  const key = JSON.stringify(wanted)
  if (!kept.has(key)) start(wanted)
  else {
    sampler.cancel()
    showReport(kept.get(key))
  }
}

/** Takes the charts down, because they are not about what the editor holds. */
export function showNoCharts(reason: string): void {
  sampler.cancel()
  wanted = undefined
  clearCharts(reason)
  showProgress(0, '')
}

function start(sample: Sample): void {
  latest = undefined
  clearCharts('')
  showProgress(0, 'Trying', 'Stop')
  sampler.run(sample, (outcome) => {
    if (outcome.ok) showReport(outcome.value)
    else showNoCharts(`No charts: ${outcome.violations[0]?.message}`)
  })
}

/** A sample that was stopped at once has no report. */
function showReport(report: RunMapReport | undefined): void {
  const done = report?.seeds ?? 0
  latest = report
  charts.replaceChildren(...(report ? reportView(report) : []))
  if (sampler.isBusy) {
    showProgress(done, 'Trying', 'Stop')
    return
  }
  if (done === wanted?.seeds) showProgress(done, 'Done')
  else showProgress(done, 'Stopped', 'Again')
  if (report) charts.style.minHeight = ''
  kept.set(JSON.stringify(wanted), report)
  for (const key of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(key)
}

/** The page keeps its length while the charts are away, and so does not jump. */
function clearCharts(reason: string): void {
  charts.style.minHeight = `${charts.getBoundingClientRect().height}px`
  charts.replaceChildren(html('p', { class: 'hint' }, reason))
}

function showProgress(done: number, stage: string, action?: 'Stop' | 'Again'): void {
  const count = (seeds: number): string => seeds.toLocaleString('en')
  progress.max = wanted?.seeds ?? 1
  progress.value = done
  caption.textContent = wanted ? `${stage}: ${count(done)} of ${count(wanted.seeds)}` : ''
  stop.textContent = action ?? 'Stop'
  setEnabled('stop', action !== undefined)
}

onClick('stop', () => {
  if (sampler.isBusy) {
    sampler.cancel()
    showReport(latest)
  } else if (wanted) start(wanted)
})

import { Run } from './run'

const KEY = 'four-roads'

/** The stored text, as this tab last read or wrote it. */
let lastSeen: string | null = null

/** Whether another tab has saved since this one did. */
export function isOutdated(): boolean {
  try {
    return localStorage.getItem(KEY) !== lastSeen
  } catch {
    return false
  }
}

/** Saves the game, unless that would overwrite another tab's progress. */
export function keep(run: Run): void {
  if (isOutdated()) return
  try {
    const text = JSON.stringify(run)
    localStorage.setItem(KEY, text)
    lastSeen = text
  } catch (error) {
    console.warn('The browser cannot store the game, so it is not saved.', error)
  }
}

/** A game on new land, or on that of `?seed=` in the address. */
export function newRun(): Run {
  return Run.start(new URLSearchParams(location.search).get('seed') ?? String(Math.random()))
}

/** The game in progress, or else a new one, with the reason if a save had to be passed over. */
export function openRun(): { run: Run; fault?: string } {
  try {
    lastSeen = localStorage.getItem(KEY)
    return { run: lastSeen === null ? newRun() : Run.resume(lastSeen) }
  } catch (error) {
    return { run: newRun(), fault: `The saved game cannot be read: ${(error as Error).message}` }
  }
}

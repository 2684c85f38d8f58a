import { type ErrorCode, failOn, RulesmithError } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import type { Point } from '../types'

/** Takes one fault of a level: the field, the cause, and the tile if it has one. */
export type ReportFault = (field: string, cause: string, place?: Point) => void

export function nameOfPlace({ x, y }: Point): string {
  return `row ${y}, column ${x}`
}

/**
 * Runs one stage of reading the level at `path`, and throws `invalid-options` with all that it reports.
 * A later stage would only list the consequences of those faults.
 */
export function checkStage(path: string, stage: (report: ReportFault) => void): void {
  const faults = collectFaults((add) =>
    stage((field, cause, place) => {
      const where = place ? `${nameOfPlace(place)} (counting from 0): ` : ''
      add({
        rule: 'invalid-options',
        message: `${path}.${field}: ${where}${cause}`,
        path: `${path}.${field}`,
        ...(place && { x: place.x, y: place.y, row: place.y, col: place.x }),
      })
    }),
  )
  failOn('invalid-options', faults)
}

/** The result of `read`. For an invalid level it throws `code`, with paths under `root`. */
export function withCode<T>(code: ErrorCode, root: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof RulesmithError && error.code === 'invalid-options')) throw error
    const faults = error.violations.map((fault) => ({
      ...fault,
      rule: code,
      message: root + fault.message,
      path: root + fault.path,
    }))
    return failOn(code, faults) as never
  }
}

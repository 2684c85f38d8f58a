import type { MapSpec } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'

/**
 * What each piece of work costs a search, in steps of about one look at a row. The steps decide
 * where a hard search stops, so a change here changes which seeds get the fallback map.
 */
export const STEPS = {
  /** Making the tables of one try. */
  newAssignment: ({ rows, names, guarantees }: MapSpec): number =>
    100 + rows * (4 + names.length + 4 * guarantees.length),
  /** Finding the cells of a row that are open to a type. */
  openCells: ({ apart }: PlacedType): number => 1 + (apart.length >> 1),
  /** Listing the rows that could take one more of a type. */
  listRows: ({ rows }: PlacedType): number => rows.length >> 2,
  /** Following a preference from one row to the next. */
  followPreference: 1,
  /** One of the sweep's candidates of a row. */
  drawRow: (jobs: number): number => 4 + jobs,
  /** Seeing whether the routes that end at a location are in danger. */
  checkDanger: 1,
  /** Computing the cost of one path for each tally. */
  weighPath: (tallies: number): number => 1 + tallies,
  /** Carrying a tally on to one location. */
  carryTally: 1,
  /** Asking whether a type or a path at one location meets a tally. */
  guardCell: 1,
} as const

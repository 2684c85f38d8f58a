import { deepFreeze } from '../../core/data'

/** Ready-made options. Pass one as it is, or change it with {@link mergeRunMapOptions}. */
export const PRESETS = deepFreeze({
  /**
   * The outline of an act of Slay the Spire, on the default rules: 7 columns, 16 rows, 2 to 4
   * starts and shops. Row 8 is treasure, and a row of taverns comes before the boss. The first five
   * rows have no elite or tavern.
   */
  spire: {
    cols: 7,
    rows: 16,
    perRow: [3, 5],
    starts: [2, 4],
    types: {
      elite: { count: [3, 5], rows: [5, -3], rowGap: false, prefer: false },
      tavern: { count: [3, 5], rows: [5, -3], prefer: false },
      shop: { count: [2, 3], rows: [2, -3], maxPerRow: 1, rowGap: 1 },
      event: { rowShare: 0.9 },
    },
    fixedRows: { 8: 'treasure', '-2': 'tavern', '-1': 'boss' },
  },
  /**
   * The defaults with 2 or 3 taverns, and two route rules for the inner rows. It works from 15 rows
   * up.
   *
   * - `rest`: every route has a tavern.
   * - `streak`: no route has more than 4 fights (combat or elite) in a row.
   */
  fair: {
    types: { tavern: { count: [2, 3] } },
    routes: [
      { name: 'rest', types: ['tavern'], min: 1 },
      { name: 'streak', types: ['combat', 'elite'], maxStreak: 4 },
    ],
  },
  /**
   * The defaults with 3 to 5 taverns and a real choice at every fork: all exits have different
   * types, and a corridor has at most 4 locations. It uses the exact search, which is much slower
   * than the default. It has four route rules for the inner rows.
   *
   * - `rest`: every route has a tavern.
   * - `restAfterElite`: a tavern follows each elite within 3 steps.
   * - `streak`: no route has more than 4 fights (combat or elite) in a row.
   * - `safeRoute`: at least one route has no elite.
   */
  choices: {
    types: { tavern: { count: [3, 5] } },
    forks: 'distinct',
    maxCorridor: 4,
    routes: [
      { name: 'rest', types: ['tavern'], min: 1 },
      { name: 'restAfterElite', types: ['tavern'], after: ['elite'], within: 3 },
      { name: 'streak', types: ['combat', 'elite'], maxStreak: 4 },
      { name: 'safeRoute', types: ['elite'], max: 0, some: true },
    ],
  },
  /**
   * An act by the rules of Slay the Spire: six walks on 7 columns and 16 rows, with 22% events, 10%
   * taverns, 8% elites and 5% shops. No elite, tavern or shop comes directly after the same type,
   * and all exits of a fork have different types. It has the same fixed rows as `spire`.
   */
  spireStrict: {
    cols: 7,
    rows: 16,
    walks: 6,
    forks: 'distinct',
    defaultInRow: false,
    types: {
      elite: {
        share: 0.08,
        rows: [5, -3],
        notAfter: ['elite'],
        maxPerRow: false,
        rowGap: false,
        rowGapFrom: false,
        notAdjacentTo: false,
        prefer: false,
      },
      tavern: {
        share: 0.1,
        rows: [5, -4],
        notAfter: ['tavern'],
        rowGap: false,
        notAdjacentTo: false,
        prefer: false,
      },
      shop: { share: 0.05, notAfter: ['shop'] },
      event: {
        share: 0.22,
        maxPerRow: false,
        wideRow: false,
        everyRows: false,
        notAdjacentTo: false,
      },
    },
    fixedRows: { 8: 'treasure', '-2': 'tavern', '-1': 'boss' },
  },
} as const)

import { deepFreeze } from '../../core/data'

/** Ready sets of options. Pass one as it is, or build on it with {@link mergeRunMapOptions}. */
export const PRESETS = deepFreeze({
  /**
   * An act in the manner of Slay the Spire: 7 wide, several starts, shops, a row of treasure half
   * way, a row of taverns before the boss, and no elite or tavern in the first five rows.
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
   * The defaults with 2 or 3 taverns, a rest on every route, and at most 4 fights in a row between
   * the first and the last row.
   */
  fair: {
    types: { tavern: { count: [2, 3] } },
    routes: [
      { name: 'rest', types: ['tavern'], min: 1 },
      { name: 'streak', types: ['combat', 'elite'], maxStreak: 4 },
    ],
  },
  /**
   * The defaults with a real choice at every fork: its exits all differ, and the next one is never
   * far. Every route has a rest, one within three steps of each elite, and at most 4 fights in a row
   * between the first and the last row. Some route avoids every elite.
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
   * An act by the rules of Slay the Spire: six walks over 7 columns, types by their shares, no elite,
   * tavern or shop straight after its like, and forks whose exits all differ.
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

/**
 * Every rule id of tile maps, with a description. `validateTileMap` reports the ids from `base` to
 * `building`, and `uneven`. The others appear only in refusals.
 */
export const RULES = Object.freeze({
  /** The base and the starting roads. */
  base: 'The map has one base, and the base and the first roads are where the starting level has them. The default start has no blocked tile.',
  /** Where there are tiles. */
  land: 'There are tiles exactly where the level and the expansions added land, and they fit within maxSize.',
  /** Grounds. */
  ground:
    'A ground is defined in the options, and is on land of its type, or under a path or a trail.',
  /** The shape of a path. */
  'path-chain':
    'A path is a chain of neighbouring path tiles that starts at the base or on an older path. Every path tile belongs to a path.',
  /** Where paths meet. */
  'path-touch':
    'A path does not run alongside another path or itself. Paths meet only at forks, and at right-angled crossings without a portal or a fork.',
  /** Portals. */
  portal: 'Each path has one portal, at its end, and its spawnRate matches its spawnWave.',
  /** Lanes, with `wander`. */
  lane: 'Each unfinished path has a straight, reserved lane to an edge, with no path or other lane on or beside it. A road from a level has no lane until one fits.',
  /** The roads of `fronts`. */
  front:
    'With growth "fronts", each side has one path or trail from the base to its edge. They share only the base.',
  /** Trails, with `fronts`. */
  trail:
    'A trail is a chain of reserved, empty terrain that starts at the base and touches no path or other trail. Every trail tile belongs to a trail.',
  /** Chunks. */
  chunk:
    'Chunks do not overlap, and each wave adds at most one. A road enters each chunk at the middle of a side, and a chunk has the roads of its design.',
  /** The areas where the next chunks will be. */
  claim:
    'With growth "chunks", each unfinished path ends at the middle of a side of a chunk, and claims the free area beyond it. Without maxSize, at least one path has a way out of the map.',
  /** The number of paths. */
  'max-paths':
    'The number of paths is at most the highest maxPaths so far, or the number in the level if that is higher.',
  /** Where features can be. */
  'feature-tile': 'A feature is defined in the options, and is on terrain.',
  /** The number of features. */
  'feature-cap':
    'The number of a feature is at most its highest cap so far, or the number on the start if that is higher. Features from chunk designs do not count.',
  /** Plots. */
  'feature-plot':
    'With pacing, each feature that a building needs has its own plot of terrain beside it.',
  /** Heights. */
  elevation:
    "Elevation is a whole number from 0 to 6, and at most 2 on the default start. Under a feature it is in that feature's range, unless a level sets it.",
  /** Slopes. */
  'elevation-step':
    'Neighbouring tiles without a feature differ in elevation by at most 1, unless a level sets their heights.',
  /** Buildings that are on the map. */
  building: 'Each building is on tiles where it could be built, and has a slot.',
  /** Refuses a building. */
  'unknown-building': 'The kind of a building is defined in the options.',
  /** Refuses a building or an edit. */
  'off-map': 'A building, a path step or an edit must be on a tile of the map.',
  /** Refuses a building. */
  'not-terrain': 'A building goes on terrain, unless its "on" says otherwise.',
  /** Refuses a building. */
  'not-path': 'A trap goes on path tiles.',
  /** Refuses a building. */
  'wrong-ground': 'A building whose "on" names grounds goes on one of those grounds.',
  /** Refuses a building or an edit. */
  occupied:
    "Nothing can go on a tile that has a building or a feature. A new path cannot go on a level's grounds or blocked land.",
  /** Refuses a building. */
  reserved: 'A building cannot go on a lane or a trail.',
  /** Refuses a building or an edit. */
  uneven: 'All the tiles of a building have the same elevation.',
  /** Refuses a building or an edit. */
  'needs-feature': 'A building that needs a feature has one beside it.',
  /** Refuses a building. */
  'no-slot': 'A building needs a free slot of its kind.',
  /** Refuses to demolish, to replace or to set data. */
  'no-building':
    'A tile must have a building before you can demolish it, replace it or set its data.',
  /** Refuses an expansion. */
  'no-room': 'An expansion needs free space within maxSize, and a growth other than "none".',
  /** Refuses `layPath` or an expansion. */
  'unknown-path': 'A pathId must be the id of a path on the map.',
  /** Refuses a move, an edit or data. */
  'invalid-move': 'A move is well formed, its data is plain JSON, and it stays within the limits.',
  /** Refuses a move in `apply`, `check` or `applyMove`. */
  'not-allowed':
    'Without "allow", only these moves are accepted: expand without grow or design, endWave when no expansion is legal, build or replace without data, and demolish.',
} as const)

/** The id of a tile-map rule, as in the `rule` of a violation or a refusal. */
export type TileMapRule = keyof typeof RULES

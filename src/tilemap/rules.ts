/** Every rule id of tile maps, with what it holds. `validateTileMap` names those up to `building`. */
export const RULES = Object.freeze({
  /** The start. */
  base: "The one base stands where the starting level has it, and the level's roads are as it draws them. The default start has no blocked tile.",
  /** Where there are tiles. */
  land: 'There is a tile on each place to which the level or an expansion gave land, and on no other, within maxSize.',
  /** Grounds. */
  ground: 'A ground is one that the options have, on land of its type or under a path or a trail.',
  /** What a path is. */
  'path-chain':
    'A path is a chain of neighbouring path tiles from the base or from an older path, and every path tile lies on one.',
  /** Where paths meet. */
  'path-touch':
    'No path runs alongside another or itself; paths meet only at forks, and at right-angled crossings with no portal or fork.',
  /** Portals. */
  portal: 'Each path has one portal, at its end, with the spawn rate of its first wave.',
  /** Lanes. */
  lane: 'Each unfinished path keeps a straight reserved lane to an edge, with no path or other lane on or beside it. A road of a level has none until one fits.',
  /** The roads of `fronts`. */
  front:
    'Under fronts each side has one road or trail, which runs from the base to its rim and shares no other tile.',
  /** Trails. */
  trail:
    'A trail is a chain of reserved, empty terrain from the base, which touches no path or trail, and every trail tile lies on one.',
  /** The chunks of a map. */
  chunk:
    "Each chunk has a cell of its own, took a wave, is entered by a road at the middle of a side, and has its design's roads.",
  /** The cells that paths reveal next. */
  claim:
    "Under chunks each unfinished path ends at the middle of a chunk's side, and claims the free cell beyond. Without maxSize, some path has a way to open country.",
  /** The number of paths. */
  'max-paths':
    'There are no more paths than the level has, or the highest limit of the waves so far.',
  /** Where features stand. */
  'feature-tile': 'A feature is of a kind that the options have, and stands on terrain.',
  /** The number of features. */
  'feature-cap':
    'There are no more of a feature than the start has, or the highest cap of the waves so far.',
  /** Plots. */
  'feature-plot':
    'With pacing, each feature that powers a building keeps a plot of terrain beside it.',
  /** Heights. */
  elevation:
    "Elevation is a whole number from 0 to 6: at most 2 on the default start, and within its band on a feature's tile, unless a level gives it.",
  /** Slopes. */
  'elevation-step':
    'Neighbouring tiles without a feature differ in elevation by at most 1, unless a level gives their heights.',
  /** Buildings that stand. */
  building: 'Each building stands where it could be built, and has a slot.',
  /** A refusal to build. */
  'unknown-building': 'A building is of a kind that the options have.',
  /** A refusal to build or edit. */
  'off-map': 'A building, a step of a path and an edit go on tiles of the map.',
  /** A refusal to build. */
  'not-terrain': 'A building other than a trap goes on terrain.',
  /** A refusal to build. */
  'not-path': 'A trap goes on the tiles of a path.',
  /** A refusal to build. */
  'wrong-ground': 'A building whose rule names grounds goes on one of them.',
  /** A refusal to build or edit. */
  occupied: 'Nothing takes a tile on which a building or a feature stands.',
  /** A refusal to build. */
  reserved: 'No building goes on a lane or a trail.',
  /** A refusal to build or edit. */
  uneven: 'All the tiles of a building have one elevation.',
  /** A refusal to build or edit. */
  'needs-feature': 'A support building goes beside the feature that powers it.',
  /** A refusal to build. */
  'no-slot': 'A building takes a free slot of its kind.',
  /** A refusal to demolish or to set data. */
  'no-building': 'Only a building that stands can be demolished, replaced or given data.',
  /** A refusal to expand. */
  'no-room': 'An expansion adds land, so it needs a way of growing and room within maxSize.',
  /** A refusal to lay a path. */
  'unknown-path': 'Only a path that the map has can be lengthened.',
  /** A refusal of `apply`, of an edit, or of data. */
  'invalid-move': 'A move is well formed, its data is JSON, and it stays within the limits.',
  /** A refusal of `apply`, `check` or `applyMove`. */
  'not-allowed':
    "A client's move is expand without grow or a design, endWave when no expansion is legal, build or replace without data, or demolish, unless the game allows more.",
} as const)

/** The id of a rule of tile maps. */
export type TileMapRule = keyof typeof RULES

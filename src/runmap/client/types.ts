import type { IntRange } from '../../core/range'
import type { Seed } from '../../rng/types'
import type { JsonValue, LayoutOptions, RouteStats } from '../types'

/** How the player may move. */
export interface WalkOptions {
  /**
   * How many steps may be jumps, which go to any location of the next row without a path. Those in
   * a list of walked ids are counted off. `true` is any number, and the default is none.
   */
  jumps?: number | boolean | undefined
  /** The keys that the player has now. The default is the types that were walked, and none is spent. */
  held?: readonly string[] | undefined
}

/** The keys that a player has after walking these ids. */
export type HeldAfter = (walked: number[]) => readonly string[]

/** What {@link checkRoute} accepts. */
export interface CheckRouteOptions extends Pick<WalkOptions, 'jumps'> {
  /** Whether the route must reach the last row. The default is false: a run so far. */
  complete?: boolean | undefined
  /**
   * The keys that the player has all the way, or a function that is asked before each lock. The
   * default is the types that were walked, and none is spent.
   */
  held?: readonly string[] | HeldAfter | undefined
}

/** Which routes {@link routeStats} and {@link bestRoute} compare. */
export interface RouteOptions {
  /** The keys that the player has at the start. A route also finds the keys that it meets. */
  held?: readonly string[] | undefined
}

/** What {@link maskRunMap} hides. */
export interface MaskOptions<T extends string = string, As extends string = string> {
  /** How many rows ahead the player sees. Before the first step, 1 shows the starts. The default is all. */
  sight?: number | undefined
  /** The types that stay hidden until the player has walked there. */
  hidden?: readonly T[] | undefined
  /** The type that a hidden location has in the copy. The default is `unknown`. */
  as?: As | undefined
}

/** What one location of each type adds to a route's score. A type that is left out adds 0. */
export type RouteWeights<T extends string = string> = { readonly [Type in T]?: number | undefined }

/** What the routes of a map offer, with their scores. */
export interface ScoredRouteStats<T extends string = string> extends RouteStats<T> {
  /** The scores of the routes. It is there if weights were given and there is a route. */
  score?: {
    /** The least of any route. */
    min: number
    /** The greatest of any route. */
    max: number
  }
}

/** One change to a map, for {@link editRunMap}. */
export type RunMapEdit<T extends string = string> =
  | {
      /** Gives a location another type. */
      type: 'setType'
      /** The location. */
      id: number
      /** Its new type. */
      to: T
    }
  | {
      /** Lays a path, or takes one away. */
      type: 'addPath' | 'cutPath'
      /** The id at which the path starts. */
      from: number
      /** The id at which it ends, in any later row. */
      to: number
    }
  | {
      /** Replaces a location's `data`. */
      type: 'setData'
      /** The location. */
      id: number
      /** Plain JSON, which is copied. `undefined` removes the data. */
      data: JsonValue | undefined
    }
  | {
      /** Sets or lifts a location's lock. */
      type: 'setLock'
      /** The location. */
      id: number
      /** The key that opens it: a type, or an item of the game's. `undefined` lifts the lock. */
      needs: string | undefined
    }

/** One of the things that a location of some type can turn out to be. */
export interface Variant<Name extends string = string> {
  /** What the deal calls it. */
  name: Name
  /** How often it is dealt, beside the others of its pool. The default is 1. */
  weight?: number | undefined
  /** In place of `weight`: the chance, from 0 to 1, that a location gets it before the rest are dealt. */
  chance?: number | undefined
  /** The rows in which it may stand; a negative one counts from the end. The default is all. */
  rows?: number | IntRange | undefined
  /** How many locations of the map get it. The default is any number. */
  count?: number | IntRange | undefined
}

/** The variants of one type. A bare name has every default. */
export type VariantPool<Name extends string = string> =
  | readonly (Name | Variant<Name>)[]
  | {
      /** What a location may get. */
      variants: readonly (Name | Variant<Name>)[]
      /**
       * `avoid` keeps a route from meeting a variant twice, and `allow` draws each location by weight.
       * The default is `allow` if the weights differ, or if chances stand beside fewer than two other
       * variants. Otherwise it is `avoid`.
       */
      repeats?: 'avoid' | 'allow' | undefined
    }

/** For each type, the variants that its locations are dealt. */
export type VariantPools<T extends string = string, Name extends string = string> = {
  readonly [Type in T]?: VariantPool<Name> | undefined
}

/** What {@link dealVariants} knows of the run so far. */
export interface DealOptions {
  /** The names that the player has met, oldest first. A pool that avoids repeats deals them last. */
  met?: readonly string[] | undefined
  /** An earlier deal of this map. Its entries stay where they still fit the location's type and pool. */
  previous?: readonly (string | null | undefined)[] | undefined
}

/** What {@link drawVariant} knows of the run so far. */
export interface DrawOptions {
  /** The names that the player has met, oldest first. The most of a `count` is held against them. */
  met?: readonly string[] | undefined
  /** The row of the location. It is needed if a variant has `rows`. */
  row?: number | undefined
  /** The rows of the map. It is needed if a variant's `rows` count from the end. */
  rows?: number | undefined
}

/**
 * Where a location lies for the player: behind on the route, underfoot, one step away, further on
 * some route that is still possible, or on none.
 */
export type LocationState = 'walked' | 'here' | 'open' | 'ahead' | 'out-of-reach'

/** Whether the player took a path, can take it now, could take it later, or never will. */
export type PathState = Exclude<LocationState, 'here'>

/** A location, ready to draw. */
export interface LocationView<T extends string = string> {
  /** Its index in the map's `locations`, and in the view's. */
  id: number
  /** What the player meets here. */
  type: T
  /** From 0 at the left of the picture to 1 at the right. */
  x: number
  /** From 0 at the top of the picture to 1 at the bottom. */
  y: number
  /** Where it lies for the player. */
  state: LocationState
  /** The key that it needs, if it has a lock. */
  needs?: string
  /** If it has a lock: whether the player lacks the key now, and has not been there. */
  locked?: boolean
}

/** A path or a jump, ready to draw. */
export interface PathView<T extends string = string> {
  /** Where it starts. */
  from: LocationView<T>
  /** Where it ends. */
  to: LocationView<T>
  /** Where it lies for the player. */
  state: PathState
}

/** All that a client draws of a run. */
export interface RunMapView<T extends string = string> {
  /** Every location, by id. */
  locations: LocationView<T>[]
  /** Every path of the map, in the order of their starts. */
  paths: PathView<T>[]
  /** The jumps that the player has made, which are no paths of the map. */
  jumps: PathView<T>[]
  /** How many more jumps the player may make. */
  jumpsLeft: number
}

/** How {@link viewRunMap} lays a run out. */
export interface ViewOptions extends LayoutOptions, WalkOptions {
  /** The seed of the jitter. The default is 0. */
  seed?: Seed | undefined
}

/** How {@link runMapToSvg} draws. */
export interface RunMapSvgOptions<T extends string = string> extends ViewOptions {
  /** The ids of the route so far, or the id where the player stands. Without it, no run is shown. */
  walked?: readonly number[] | number | undefined
  /** The picture's name, for screen readers. The default is `Run map`. */
  title?: string | undefined
  /** Whether a legend of the types stands under the map. The default is true. */
  legend?: boolean | undefined
  /** A caption for each location that needs one, by id, such as what {@link dealVariants} gives. */
  labels?: readonly (string | null | undefined)[] | undefined
  /** The CSS colour of each type that should not have the one picked for it. */
  colors?: { readonly [Type in T]?: string | undefined } | undefined
  /** The letter or emoji of each type that should not have the one picked for it. */
  symbols?: { readonly [Type in T]?: string | undefined } | undefined
}

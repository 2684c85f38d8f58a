import type { IntRange } from '../../core/range'
import type { Seed } from '../../rng/types'
import type { JsonValue, LayoutOptions, RouteStats } from '../types'

/** How the player can move. */
export interface WalkOptions {
  /**
   * The number of jumps that the player can make, or `true` for any number. A jump goes to any
   * location in the next row, without a path. Default: 0.
   *
   * If `walked` is an array, the jumps in it are subtracted, so pass the same number at every step.
   * If it is a single id, pass the number that is left.
   *
   * A jump cannot enter a lock without its key. Route rules and {@link dealVariants} do not take
   * jumps into account.
   */
  jumps?: number | boolean | undefined
  /**
   * The keys that the player has now. By default, the keys are the types of the locations in
   * `walked`, and no key is ever used up.
   *
   * Pass it if your game gives, uses up or sells keys, or if `walked` is a single id. The locks
   * that are already in `walked` are then not checked.
   */
  held?: readonly string[] | undefined
}

/** A function that returns the keys that a player has after walking these ids. */
export type HeldAfter = (walked: number[]) => readonly string[]

/** The options of {@link checkRoute}. */
export interface CheckRouteOptions extends Pick<WalkOptions, 'jumps'> {
  /**
   * Whether the route must reach the last row. Default: false, which accepts an unfinished
   * run.
   */
  complete?: boolean | undefined
  /**
   * The keys that the player has for the whole route, or a function that returns the keys. The
   * function is called before each lock, with the ids walked so far. By default, the keys are the
   * types of the walked locations, and no key is ever used up.
   */
  held?: readonly string[] | HeldAfter | undefined
}

/** The options that {@link routeStats} and {@link bestRoute} share. */
export interface RouteOptions {
  /**
   * The keys that the player has at `from`. A route also collects the keys on its way, and never
   * uses one up. The lock of `from` itself is not checked. Default: none.
   */
  held?: readonly string[] | undefined
}

/** The options of {@link maskRunMap}. */
export interface MaskOptions<T extends string = string, As extends string = string> {
  /**
   * How many rows ahead the player can see. Before the first step, 1 shows the starts. By default,
   * the player sees all rows.
   */
  sight?: number | undefined
  /** A location of one of these types is hidden until it is in `walked`. Default: none. */
  hidden?: readonly T[] | undefined
  /** The type that a hidden location has in the copy. Default: `unknown`. */
  as?: As | undefined
}

/**
 * What one location of each type adds to a route's score, from -1,000,000,000 to 1,000,000,000.
 * Other types add 0.
 */
export type RouteWeights<T extends string = string> = { readonly [Type in T]?: number | undefined }

/** The result of {@link routeStats}. */
export interface ScoredRouteStats<T extends string = string> extends RouteStats<T> {
  /**
   * The range of the routes' scores. It is present only with `weights`, and if there is a route.
   */
  score?: {
    /** The minimum score. */
    min: number
    /** The maximum score. */
    max: number
  }
}

/** One change to a map, for {@link editRunMap}. */
export type RunMapEdit<T extends string = string> =
  | {
      /**
       * Changes the type of a location. If you pass `options`, the location loses the lock of its
       * old type and gets the lock of its new type. A lock that you set yourself stays. Without
       * `options`, every lock stays.
       */
      type: 'setType'
      /** The id of the location. */
      id: number
      /** The new type. It cannot differ from a type on the map only by case. */
      to: T
    }
  | {
      /** Adds or removes a path. To move a path, add the new one first. */
      type: 'addPath' | 'cutPath'
      /** The id of the location where the path starts. A location can have at most 32 paths. */
      from: number
      /** The id of the location where the path ends. It can be in any later row and any column. */
      to: number
    }
  | {
      /** Replaces a location's `data`. */
      type: 'setData'
      /** The id of the location. */
      id: number
      /** The new data, as plain JSON. It is copied. `undefined` removes the data. */
      data: JsonValue | undefined
    }
  | {
      /** Sets or removes the lock of a location. */
      type: 'setLock'
      /** The id of the location. */
      id: number
      /** The key: the name of a type, or of an item in your game. `undefined` removes the lock. */
      needs: string | undefined
    }

/** One thing that a location can turn out to be, such as a group of monsters or an event. */
export interface Variant<Name extends string = string> {
  /** The name that the result has for this variant. It must be unique in its pool. */
  name: Name
  /**
   * How often it is dealt, relative to the other variants of the pool: from 0 to 1,000,000,000.
   * With 0, it is dealt only to meet its `count`. Default: 1.
   */
  weight?: number | undefined
  /**
   * The chance that a location gets this variant, from 0 to 1. Use it instead of `weight`. Chances
   * are rolled before the other variants are dealt, and those for one row must add up to at most 1.
   *
   * If the pool avoids repeats, a roll is ignored where it would cause a repeat. So a large chance
   * comes up less often than it says.
   *
   * A roll can fail. So each row also needs a variant without a chance, unless every variant of the
   * pool has a `count` or a `chance`.
   */
  chance?: number | undefined
  /**
   * The rows in which it is allowed. A negative row counts from the end. Default: all rows.
   */
  rows?: number | IntRange | undefined
  /**
   * The number of locations on this map that get it. Default: any number.
   *
   * A range is a limit, and no number is picked from it: a pool with only counts deals as many as
   * it can. For "maybe one", use `count: [0, 1]` with a `chance`. The chance is rolled for each
   * location, so with `n` locations about `1 - (1 - chance) ** n` of the maps get the variant.
   *
   * A minimum needs enough locations of the type in `rows`, or the deal throws `unsatisfiable`. If
   * the map's options do not guarantee those, start the range at 0.
   */
  count?: number | IntRange | undefined
}

/**
 * The variants of one type, from 1 to 256. A string is a variant with that name and all defaults.
 */
export type VariantPool<Name extends string = string> =
  | readonly (Name | Variant<Name>)[]
  | {
      /** The variants that a location can get. */
      variants: readonly (Name | Variant<Name>)[]
      /**
       * `allow` picks each location by weight. `avoid` tries to keep a route from having the same
       * variant twice, and the weights have only a small effect.
       *
       * Default: `allow` if the weights differ, or if the pool has a `chance` and fewer than
       * two variants with a weight. Otherwise it is `avoid`.
       */
      repeats?: 'avoid' | 'allow' | undefined
    }

/** The pool of variants for each type. */
export type VariantPools<T extends string = string, Name extends string = string> = {
  readonly [Type in T]?: VariantPool<Name> | undefined
}

/** The options of {@link dealVariants}: what has happened in the run so far. */
export interface DealOptions {
  /**
   * The variants that the player has already seen, oldest first: at most 10,000 entries. `null`
   * and `undefined` are skipped, so you can pass `walked.map((id) => deal[id])`.
   *
   * A pool that avoids repeats uses these last, starting with the oldest, and skips those with a
   * `chance`. A pool that allows repeats ignores them. They do not count towards `count`.
   */
  met?: readonly (string | null | undefined)[] | undefined
  /**
   * An earlier result for this map, also after a JSON round trip. Pass it when the map has changed.
   * An entry is kept if it still fits the location's type, `rows` and `count`. Kept entries can
   * force a repeat at a changed location.
   */
  previous?: readonly (string | null | undefined)[] | undefined
}

/** The options of {@link drawVariant}: what has happened in the run so far. */
export interface DrawOptions {
  /**
   * The variants that the player has already seen, oldest first: at most 10,000 entries. `null`
   * and `undefined` are skipped. A variant is not drawn once it is here as often as the maximum of
   * its `count`.
   */
  met?: readonly (string | null | undefined)[] | undefined
  /** The row of the location. It is required if a variant has `rows`. */
  row?: number | undefined
  /** The number of rows of the map. It is required if a variant's `rows` has a negative number. */
  rows?: number | undefined
}

/**
 * The state of a location in a run.
 *
 * - `walked`: the player was there before.
 * - `here`: the player is there now.
 * - `open`: the player can go there next, by a path or a jump.
 * - `ahead`: the player can reach it later, with the jumps that are left. It can have a lock,
 *   because the player may still get the key.
 * - `out-of-reach`: the player cannot reach it. This includes a locked location one step away.
 */
export type LocationState = 'walked' | 'here' | 'open' | 'ahead' | 'out-of-reach'

/**
 * The state of a path in a run. `walked`: the player took it. `open`: the player can take it now.
 * `ahead`: the player can take it later. `out-of-reach`: the player cannot take it.
 */
export type PathState = Exclude<LocationState, 'here'>

/** A location, ready to draw. */
export interface LocationView<T extends string = string> {
  /** Its index in the map's `locations`, and in the view's. */
  id: number
  /** What the player finds here. */
  type: T
  /** From 0 at the left of the picture to 1 at the right. */
  x: number
  /** From 0 at the top of the picture to 1 at the bottom. */
  y: number
  /** Its state in the run. */
  state: LocationState
  /** The key that it needs, if it has a lock. */
  needs?: string
  /**
   * True if the player does not have the key and has not been here. It is present only with
   * `needs`.
   */
  locked?: boolean
}

/** A path or a jump, ready to draw. */
export interface PathView<T extends string = string> {
  /** Where it starts. */
  from: LocationView<T>
  /** Where it ends. */
  to: LocationView<T>
  /** Its state in the run. A jump is always `walked`. */
  state: PathState
}

/** The result of {@link viewRunMap}: everything that you need to draw a run. */
export interface RunMapView<T extends string = string> {
  /** Every location. The index is the id. */
  locations: LocationView<T>[]
  /** Every path of the map, sorted by the id of `from`. */
  paths: PathView<T>[]
  /** The jumps that the player has made, in the same form as paths. */
  jumps: PathView<T>[]
  /** The number of jumps that are left. It is `Infinity` with `jumps: true`. */
  jumpsLeft: number
}

/** The options of {@link viewRunMap}. */
export interface ViewOptions extends LayoutOptions, WalkOptions {
  /** The seed of the jitter. Default: 0. */
  seed?: Seed | undefined
}

/**
 * The options of {@link runMapToSvg}. A title, label, colour or symbol has at most 200 characters.
 */
export interface RunMapSvgOptions<T extends string = string> extends ViewOptions {
  /**
   * The ids of the route so far, or the id of the player's location. Pass `[]` for a new run.
   * Without it, the picture shows only the map, and `jumps` and `held` are refused.
   */
  walked?: readonly number[] | number | undefined
  /** The title of the picture, for screen readers. Default: `Run map`. */
  title?: string | undefined
  /** Whether to draw a legend of the types below the map. Default: true. */
  legend?: boolean | undefined
  /**
   * A label for each location, by id, such as the result of {@link dealVariants}. Default:
   * none.
   */
  labels?: readonly (string | null | undefined)[] | undefined
  /** A CSS colour for each type. A type without one gets a colour automatically. */
  colors?: { readonly [Type in T]?: string | undefined } | undefined
  /** A letter or emoji for each type. A type without one gets a character automatically. */
  symbols?: { readonly [Type in T]?: string | undefined } | undefined
}

// Types for options whose type names TypeScript cannot see.

import type { RunMapOptions } from './definition'

/**
 * The type names that TypeScript cannot see in options of the type `Options`. It is `string` for a
 * JSON string and for `any`, such as a result of `JSON.parse`. For an object it is `never`.
 */
export type UnknownNames<Options> = Options extends string ? string : never

// The first branch is never taken. It only gives TypeScript a place from which to infer `Layers`.
// The last is `[]`, so that an error in other layers is reported for the other overload alone.
/** The arguments of {@link mergeRunMapOptions}, if at least one is a JSON string or `any`. */
export type LayersWithUnknownNames<Layers extends readonly unknown[]> = Layers extends never
  ? Layers
  : string extends UnknownNames<Layers[number]>
    ? readonly (RunMapOptions | string | undefined)[]
    : []

/**
 * Exports the random number generator, and each engine as a namespace.
 *
 * @module rulesmith
 */

// These use the package name. With a relative path, a namespace becomes an object, which breaks
// tree shaking.
export * as cotulenh from 'rulesmith/cotulenh'
export * from 'rulesmith/rng'
export * as runmap from 'rulesmith/runmap'
export * as tilemap from 'rulesmith/tilemap'

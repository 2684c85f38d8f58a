/**
 * The random numbers, and each engine as a namespace.
 *
 * @module rulesmith
 */

// By package name: through a relative path a namespace becomes an object, and nothing shakes out.
export * as cotulenh from 'rulesmith/cotulenh'
export * from 'rulesmith/rng'
export * as runmap from 'rulesmith/runmap'
export * as tilemap from 'rulesmith/tilemap'

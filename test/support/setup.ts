import fc from 'fast-check'
import { IS_MUTATING } from './mutation'

// Every run checks the same cases. Set FC_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1) })
// Shrinking a failure tells Stryker nothing more, and takes most of the time.
if (IS_MUTATING) fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true })

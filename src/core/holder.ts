// Where a `TileMap` or a `Board` keeps its state, so that it works inside a reactive store. Private
// fields do not work: a method that is called on a proxy cannot reach them, the proxy cannot see them
// change, and a deep comparison skips them.
import { fail } from './errors'
import { Listeners } from './listeners'

/** A state whose `revision` increases with each change. */
interface Revised {
  readonly revision: number
}

type Subscribe<T> = (listener: (subject: T) => void) => () => void

export interface Holder<S extends Revised> {
  /** The original object. Any other `this` is a store's proxy or copy of it. */
  readonly owner: object
  state: S
  /** Returns a snapshot: an equal state that will never change. */
  readonly pin: (state: S) => S
  /** Returns the last snapshot that a store was given. */
  pinned?: () => S
  /** Returns the next state. Only set while a change is being written through a proxy. */
  pending?: (() => S) | undefined
  /** This and `subscribe` are created on first use, because most objects have no listener. */
  listeners?: Listeners<object>
  subscribe?: Subscribe<object>
}

/** Names that cannot clash with a subclass's fields. An enum, because the compiler inlines it. */
enum Key {
  Holder = 'rulesmith.holder',
  State = 'rulesmith.state',
}

/** The hidden properties of an owner. */
interface Holding<S extends Revised> {
  /** A function, because no store wraps, copies or freezes what a function returns. */
  readonly [Key.Holder]: () => Holder<S>
  /**
   * Every query reads this and every change writes it, so a proxy only has to track this property.
   */
  [Key.State]: () => S
}

/**
 * The getter returns a snapshot, so a store that copies the value keeps the state of that moment.
 * The setter applies the pending change. So the change is complete before a store notifies its
 * watchers, and does not happen if a read-only proxy drops the write. An accessor also works on a
 * frozen owner.
 */
const STATE_PROPERTY = {
  get(this: object): () => Revised {
    const holder = holderOf(this)
    if (holder.pinned?.().revision !== holder.state.revision) {
      const state = holder.pin(holder.state)
      holder.pinned = () => state
    }
    return holder.pinned
  },
  set(this: object): void {
    applyPending(holderOf(this))
  },
}

function applyPending<S extends Revised>(holder: Holder<S>): void {
  const { pending } = holder
  holder.pending = undefined
  if (pending) holder.state = pending()
}

/** Sets the first state of a new object. If the state is edited in place, `pin` must copy it. */
export function hold<S extends Revised>(owner: object, state: S, pin = (same: S) => same): void {
  const holder: Holder<S> = { owner, state, pin }
  Object.defineProperty(owner, Key.Holder, { value: () => holder })
  Object.defineProperty(owner, Key.State, STATE_PROPERTY)
}

/**
 * Returns the holder for a change. This read is not tracked, so an effect that only edits does not
 * rerun.
 */
export function holderOf<S extends Revised>(subject: object): Holder<S> {
  return (subject as Holding<S>)[Key.Holder]()
}

/**
 * Returns the state for a query. Through a proxy the read is tracked, so the effect that made the
 * query reruns after the next change through that proxy.
 */
export function watch<S extends Revised>(subject: object): S {
  const holder = holderOf<S>(subject)
  return subject === holder.owner ? holder.state : (subject as Holding<S>)[Key.State]()
}

function writeThrough<S extends Revised>(proxy: object, holder: Holder<S>, next: () => S): void {
  const written = (): S => holder.state
  holder.pending = next
  try {
    Reflect.set(proxy, Key.State, written)
    if (!holder.pending) return
    // A Solid draft stores the value itself, and does not call the setter.
    if ((proxy as Holding<S>)[Key.State] === written) applyPending(holder)
    else fail('invalid-argument', 'this is a read-only view: change the original')
  } finally {
    holder.pending = undefined
  }
}

/**
 * Replaces the state with the result of `next`, and then notifies the store and the listeners.
 * Through a read-only proxy it throws `invalid-argument`, and does not call `next`.
 */
export function advance<S extends Revised>(subject: object, next: () => S): void {
  const holder = holderOf<S>(subject)
  if (subject === holder.owner) holder.state = next()
  else writeThrough(subject, holder, next)
  holder.listeners?.notify()
}

/** Returns an object's `subscribe`. It is always the same function, and does not need `this`. */
export function subscribeOf<T extends object>(subject: T): Subscribe<T> {
  const holder = holderOf(subject)
  holder.subscribe ??= function (this: Partial<Holding<Revised>> | undefined, listener) {
    // If it is called on a proxy, the listener receives that proxy.
    const receiver = this?.[Key.Holder]?.() === holder ? this : holder.owner
    holder.listeners ??= new Listeners()
    return holder.listeners.subscribe(receiver, listener)
  }
  return holder.subscribe as Subscribe<T>
}

// Where a `TileMap` or a `Board` keeps its state, so that it works inside a reactive store. Private
// fields will not do: a method that is called on a proxy cannot reach them, the proxy cannot see them
// change, and a deep comparison skips them.
import { fail } from './errors'
import { Listeners } from './listeners'

/** A state counts its changes. */
interface Revised {
  readonly revision: number
}

type Subscribe<T> = (listener: (subject: T) => void) => () => void

export interface Holder<S extends Revised> {
  /** The object itself. Any other `this` is a store's proxy or copy of it. */
  readonly owner: object
  state: S
  /** Gives a state that will never change, and is equal to the given one. */
  readonly pin: (state: S) => S
  /** Gives the state that was last pinned for a store. */
  pinned?: () => S
  /** Gives the next state, while a change is on its way through a proxy. */
  pending?: (() => S) | undefined
  /** These two are made on first use, since most objects have no listener. */
  listeners?: Listeners<object>
  subscribe?: Subscribe<object>
}

/** The names cannot clash with a subclass's fields. The compiler writes them in place, which is quick. */
enum Key {
  Holder = 'rulesmith.holder',
  State = 'rulesmith.state',
}

/** The hidden properties of an owner. */
interface Holding<S extends Revised> {
  /** A function, because no store wraps, copies or freezes what a function returns. */
  readonly [Key.Holder]: () => Holder<S>
  /** Every query reads this and every change writes it, which is all that a proxy has to track. */
  [Key.State]: () => S
}

/**
 * A read gives the state of that time, so a store's snapshot, which copies the value, never changes.
 * The write itself makes the change. So the change is whole before a store tells its watchers, and
 * is not made at all if a read-only proxy drops the write. An accessor also works on a frozen owner.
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
    settle(holderOf(this))
  },
}

function settle<S extends Revised>(holder: Holder<S>): void {
  const { pending } = holder
  holder.pending = undefined
  if (pending) holder.state = pending()
}

/** Gives a new object its first state. One that is edited in place needs a `pin` that copies it. */
export function hold<S extends Revised>(owner: object, state: S, pin = (same: S) => same): void {
  const holder: Holder<S> = { owner, state, pin }
  Object.defineProperty(owner, Key.Holder, { value: () => holder })
  Object.defineProperty(owner, Key.State, STATE_PROPERTY)
}

/** The holder, for a change. No watcher sees this read, so an effect that only edits does not rerun. */
export function holderOf<S extends Revised>(subject: object): Holder<S> {
  return (subject as Holding<S>)[Key.Holder]()
}

/** The state, for a query. An effect that asks will run again after the next change. */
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
    // A draft of Solid's keeps the value for itself, and calls no setter.
    if ((proxy as Holding<S>)[Key.State] === written) settle(holder)
    else fail('invalid-argument', 'this is a read-only view: change the original')
  } finally {
    holder.pending = undefined
  }
}

/**
 * Replaces the state with what `next` gives, and then tells the store and the listeners. Through a
 * read-only proxy it throws `invalid-argument`, and does not call `next`.
 */
export function advance<S extends Revised>(subject: object, next: () => S): void {
  const holder = holderOf<S>(subject)
  if (subject === holder.owner) holder.state = next()
  else writeThrough(subject, holder, next)
  holder.listeners?.notify()
}

/** An object's `subscribe`. It is always the same function, and works apart from its object. */
export function subscribeOf<T extends object>(subject: T): Subscribe<T> {
  const holder = holderOf(subject)
  holder.subscribe ??= function (this: Partial<Holding<Revised>> | undefined, listener) {
    // Called on a proxy, it hands the listener that proxy.
    const heard = this?.[Key.Holder]?.() === holder ? this : holder.owner
    holder.listeners ??= new Listeners()
    return holder.listeners.subscribe(heard, listener)
  }
  return holder.subscribe as Subscribe<T>
}

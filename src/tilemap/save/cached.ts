/**
 * Remembers what `make` gives for each part of a state. States share their unchanged parts, so what
 * is worked out from those is shared too, for as long as a part is in use.
 */
export function cached<Part extends object, T>(make: (part: Part) => T): (part: Part) => T {
  const known = new WeakMap<Part, T>()
  return (part) => {
    const value = known.get(part) ?? make(part)
    known.set(part, value)
    return value
  }
}

// What is allowed, but is seldom what a designer meant.

import { quote } from '../../core/show'
import type { Violation } from '../../core/violation'
import { type OptionPath, pathText } from '../model/option-path'
import { fixedNames } from '../options/names'
import type { FullSpec } from '../resolve'

/**
 * The `rule` of a warning from {@link diagnoseRunMapOptions}.
 *
 * - `similar-names`: two type names differ only in spaces or Unicode form.
 * - `ignored-rule`: a removed type turns off a route rule, the `after` of a route rule, or a lock.
 *   That happens if all the types that it names were removed, and none of them fills a row.
 * - `missed-aim`: over up to 64 seeds, the maps miss a `share` or `rowShare` by more than 15% of
 *   its value. The message blames the rules only if that is proved.
 * - `reserve-map`: some of those seeds get a variation of the fallback map, so their maps may look
 *   alike.
 */
export type RunMapWarning = 'similar-names' | 'ignored-rule' | 'missed-aim' | 'reserve-map'

export type Warning = Violation<RunMapWarning>

/** Where the options first give a name. */
function pathOfName({ options }: FullSpec, name: string): OptionPath {
  if (name in options.types) return ['types', name]
  return fixedNames(options).find(([other]) => other === name)?.[1] ?? ['defaultType']
}

/** The warnings for type names that look alike. */
export function warningsOnNames(spec: FullSpec): Warning[] {
  const seen = new Map<string, string>()
  // The built-in names come first, so that the warning is about the designer's own.
  const known = [...Object.keys(spec.options.types), ...spec.names].filter((name) =>
    spec.names.includes(name),
  )
  return [...new Set([spec.names[0], ...known])].flatMap((name): Warning[] => {
    const plain = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\u200b-\u200d\u2060]/g, '')
    const other = seen.get(plain)
    seen.set(plain, other ?? name)
    if (other === undefined) return []
    const path = pathText(pathOfName(spec, name))
    const message = `${path}: ${quote(name)} and ${quote(other)} are different types, but their names differ only in spaces or Unicode form`
    return [{ rule: 'similar-names', message, path, type: name }]
  })
}

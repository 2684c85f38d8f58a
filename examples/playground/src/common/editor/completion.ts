import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { EditorView, keymap, type Rect } from '@codemirror/view'
import type { LanguageService } from 'vscode-json-languageservice'
import { helpView } from './help'
import { JsonText, type Suggestion } from './json'
import { Slot } from './slot'
import { isString, type Token, unquoted } from './tokens'

/** Names that a schema cannot list, because the options themselves bring them in. */
export interface Names {
  builtIn: readonly string[]
  /** Whether such a name belongs at this key or value. */
  belongAt(token: Token): boolean
}

/** A completion may have put a comma after the caret. Typing that comma steps over it. */
const stepOverComma = EditorView.inputHandler.of((view, from, to, text) => {
  if (text !== ',' || from !== to || view.state.sliceDoc(to, to + 1) !== ',') return false
  view.dispatch({ selection: { anchor: to + 1 } })
  return true
})

/** Completes keys, values and names. The schema says what fits, and a `Slot` writes it. */
export function completion(service: LanguageService, names: Names): Extension {
  return [
    autocompletion({
      icons: false,
      // Else a quick Tab would leave the editor.
      interactionDelay: 0,
      positionInfo: (view, list, _, help, space) => ({ style: placeHelp(view, list, help, space) }),
      override: [(context) => complete(service, names, context)],
    }),
    keymap.of([{ key: 'Tab', run: acceptCompletion }]),
    stepOverComma,
  ]
}

/** Beside the list, or else on its far side from the caret. CodeMirror's own place covers an offer. */
function placeHelp(view: EditorView, list: Rect, help: Rect, space: Rect): string {
  const width = help.right - help.left
  if (space.right - list.right >= width) return 'top: 0; left: 100%'
  if (list.left - space.left >= width) return 'top: 0; right: 100%'
  const isAboveCaret = list.top < (view.coordsAtPos(view.state.selection.main.head)?.top ?? 0)
  return `${isAboveCaret ? 'bottom' : 'top'}: 100%; left: 0; width: 100%`
}

async function complete(
  service: LanguageService,
  names: Names,
  { state, pos, explicit }: CompletionContext,
): Promise<CompletionResult | null> {
  const slot = Slot.at(String(state.doc), pos)
  if (!slot || !(explicit || /^["a-z]/i.test(slot.typed))) return null
  const { text, offset } = slot.probe()
  const fromSchema = await new JsonText(service, text).suggestAt(offset)
  const all = [...namesFor(slot, names), ...fromSchema]
  const distinct = [...new Map(all.map((each) => [each.json, each])).values()]
  const fitting = distinct.filter(({ json }) => json.startsWith('"') || !slot.typed.startsWith('"'))
  return {
    from: pos - unquoted(slot.typed).length,
    options: fitting.map(completionOf),
    validFor: /^[\w$]+$/,
  }
}

function namesFor(slot: Slot, { builtIn, belongAt }: Names): Suggestion[] {
  if (!belongAt(slot.token)) return []
  const used = slot.others.filter((token) => isString(token) && belongAt(token))
  return [...builtIn, ...used.map(({ text }) => unquoted(text))]
    .filter((name) => name !== '' && !slot.hasSibling(name))
    .map((name) => ({ json: `"${name}"`, help: undefined }))
}

function completionOf({ json, help }: Suggestion): Completion {
  return {
    label: unquoted(json),
    boost: json === '"$schema"' ? -1 : 0,
    ...(help && { info: () => helpView(help) }),
    apply(view, picked) {
      // Found anew, since more may have been typed after the list opened.
      const slot = Slot.at(String(view.state.doc), view.state.selection.main.head)
      if (!slot) return
      const { caret, ...changes } = slot.fill(json)
      view.dispatch({
        changes,
        selection: { anchor: caret },
        scrollIntoView: true,
        userEvent: 'input.complete',
        annotations: pickedCompletion.of(picked),
      })
    },
  }
}

import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import { json } from '@codemirror/lang-json'
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Violation } from 'rulesmith/rng'
import type { LanguageService } from 'vscode-json-languageservice'
import { completion, type Names } from './completion'
import { Editor, type OnEdit, type Problem } from './editor'
import { help } from './help'
import { JsonText, serviceFor } from './json'

/** An editor for an engine's options, with completion and help from the package's JSON Schema. */
export class OptionsEditor extends Editor {
  readonly #service: LanguageService

  constructor(id: string, schema: object, names: Names, onEdit: OnEdit) {
    const service = serviceFor(schema)
    super(id, onEdit, [
      json(),
      lineNumbers(),
      syntaxHighlighting(classHighlighter),
      bracketMatching(),
      indentOnInput(),
      closeBrackets(),
      keymap.of(closeBracketsKeymap),
      completion(service, names),
      help(service),
    ])
    this.#service = service
  }

  /** Where the text is not JSON, or gives a key twice. `show` takes these as they are. */
  typos(): Promise<Problem[]> {
    return new JsonText(this.#service, this.text).typos()
  }

  /** Places the engine's violations in the text by their paths, ready for `show`. */
  locate(violations: readonly Violation[]): Problem[] {
    const text = new JsonText(this.#service, this.text)
    return violations.map((violation) => text.locate(violation))
  }
}

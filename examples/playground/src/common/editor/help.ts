import type { Extension } from '@codemirror/state'
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  type Tooltip,
} from '@codemirror/view'
import type { LanguageService } from 'vscode-json-languageservice'
import { html } from '../dom'
import { isTap } from '../pointer/clicks'
import { JsonText } from './json'

/** A finger cannot hover, so a tap shows the help for where it has put the caret. */
const helpOnTap = EditorView.domEventObservers({
  click(event, view) {
    if (!isTap(event)) return
    const offset = view.posAtCoords(event, false)
    activateHover(view, offset, 1, {
      until: ({ docChanged, selection }) =>
        docChanged || (!!selection && selection.main.head !== offset),
    })
  },
  blur(_, view) {
    view.dispatch({ effects: closeHoverTooltips })
  },
})

/** Shows the schema's description of the option that is under the mouse, or is tapped. */
export function help(service: LanguageService): Extension {
  const onHover = hoverTooltip(
    ({ state }, offset) => tooltipAt(new JsonText(service, String(state.doc)), offset),
    { hideOnChange: true },
  )
  return [onHover, helpOnTap]
}

async function tooltipAt(text: JsonText, offset: number): Promise<Tooltip | null> {
  const found = await text.helpAt(offset)
  if (!found) return null
  const dom = helpView(found.message)
  return {
    pos: found.offset,
    end: found.offset + found.length,
    above: true,
    create: () => ({ dom }),
  }
}

/** A description from the schema, with what stands in backticks set as code. */
export function helpView(description: string): HTMLElement {
  const parts = description.split('`').map((part, i) => (i % 2 ? html('code', {}, part) : part))
  return html('p', { class: 'help' }, ...parts)
}

/** Markup characters, and those that XML 1.0 does not allow even as references. */
const UNSAFE = /[&<>"']|[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

/** Escapes text for an SVG, between tags or in an attribute value. */
export function escapeXml(text: string): string {
  return text.replace(UNSAFE, (found) =>
    `&<>"'`.includes(found) ? `&#${found.charCodeAt(0)};` : '\ufffd',
  )
}

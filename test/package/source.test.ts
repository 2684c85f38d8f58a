import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { filesIn } from '../support/files'

const sources = filesIn('src', /\.ts$/)

/** The members of Math whose result ECMAScript fixes to the last bit. */
const EXACT_MATH = /^(abs|ceil|clz32|floor|imul|max|min|round|sign|sqrt|trunc)$/

/** Built-in methods that Hermes 0.12 lacks, and that React Native's Babel step does not supply. */
const LACKED_BY_HERMES = /^(at)$/

/** What in `text` could give another result on another engine, machine or day. */
function unportable(text) {
  const found = []
  const visit = (node) => {
    if (ts.isIdentifier(node)) {
      const isExact =
        ts.isPropertyAccessExpression(node.parent) && EXACT_MATH.test(node.parent.name.text)
      if (node.text === 'Math' && !isExact) found.push(node.parent.getText())
      if (/^(Date|Intl|globalThis|localeCompare|toLocale\w+)$/.test(node.text))
        found.push(node.text)
    }
    if (ts.isCallExpression(node) && LACKED_BY_HERMES.test(node.expression.name?.text))
      found.push(node.expression.name.text)
    if (ts.isBinaryExpression(node) && node.operatorToken.getText().startsWith('**'))
      found.push('**')
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile('file.ts', text, ts.ScriptTarget.Latest, true))
  return found
}

test('the source uses nothing that engines may compute differently', () => {
  const found = sources.flatMap(({ path, text }) =>
    unportable(text).map((use) => `${path}: ${use}`),
  )
  expect(found).toEqual([])
})

test.each([
  '2 ** x',
  'x **= 2',
  'Math.pow(2, x)',
  'Math.random()',
  'const { hypot } = Math',
  "Math['log'](x)",
  'Date.now()',
  'a.localeCompare(b)',
  'x.toLocaleString()',
  'list.at(-1)',
])('%s would be found', (text) => {
  expect(unportable(text)).toHaveLength(1)
})

const MAY_IMPORT = {
  core: ['valibot', 'strip-json-comments'],
  rng: ['core', 'pure-rand'],
  runmap: ['core', 'rng', 'valibot'],
  tilemap: ['core', 'rng', 'valibot', 'fflate'],
  cotulenh: ['core', 'rng'],
}

test.each(Object.entries(MAY_IMPORT))('%s imports only %j', (folder, allowed) => {
  const strays = filesIn(`src/${folder}`, /\.ts$/).flatMap(({ path, text }) =>
    ts
      .preProcessFile(text)
      .importedFiles.map(({ fileName }) =>
        fileName.startsWith('.') ? posix.join(path, '..', fileName).slice('src/'.length) : fileName,
      )
      .filter((target) => ![folder, ...allowed].includes(target.split('/')[0]))
      .map((target) => `${path} imports ${target}`),
  )
  expect(strays).toEqual([])
})

/** The files that each source file imports, for their types alone or not. */
function importGraph() {
  const fileAt = (base) => [`${base}.ts`, `${base}/index.ts`].find(existsSync)
  return Object.fromEntries(
    sources.map(({ path, text }) => [
      path,
      ts
        .preProcessFile(text)
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
        .map(({ fileName }) => fileAt(posix.join(path, '..', fileName))),
    ]),
  )
}

function circlesIn(graph) {
  const circles = []
  const done = new Set()
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '))
    else if (!done.has(file)) {
      for (const next of graph[file]) visit(next, [...trail, file])
      done.add(file)
    }
  }
  for (const file of Object.keys(graph)) visit(file, [])
  return circles
}

test('no files import each other in a circle', () => {
  expect(circlesIn(importGraph())).toEqual([])
})

test('a circle would be found', () => {
  expect(circlesIn({ a: ['b', 'd'], b: ['c', 'd'], c: ['b'], d: [] })).toEqual(['b > c > b'])
})

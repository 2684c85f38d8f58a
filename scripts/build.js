// Builds the JavaScript in `dist`. rolldown's own command would list hundreds of files.
import { build } from 'rolldown'
import config from '../rolldown.config.js'

for (const output of config.output) await build({ ...config, output })

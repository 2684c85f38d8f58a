import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  build: { rolldownOptions: { input: ['index.html', 'tilemap.html', 'cotulenh.html'] } },
})

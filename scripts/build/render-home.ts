// Runs inside Vite's module runner, which compiles the app's source as the build does.
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { html } from 'lit';
import '../../src/features/home/home-screen.ts';
import { setWords } from '../../src/words/translate.ts';

/** A newcomer's home, as an element with a declarative shadow root. */
export function renderHome(language: string, words: object): string {
  setWords(language, words);
  return (
    collectResultSync(render(html`<home-screen></home-screen>`))
      // These serve hydration, and the app replaces this copy instead.
      .replace(/<!--.*?-->|<\?>| defer-hydration| shadowroot="open"/g, '')
      // Under its own name it would start up by itself.
      .replace('<home-screen', `<main class="prerendered" lang="${language}"`)
      .replace('</home-screen>', '</main>')
  );
}

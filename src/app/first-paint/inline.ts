// The build puts this into the page itself, so it runs two round trips before the app does. It sets
// the language and theme, shows a newcomer the prerendered home, and starts the route's downloads.
import { chooseLanguage } from '../../words/choose-language.ts';
import { featuresAt } from './features-at.ts';
import { applyTheme, readNotes } from './notes.ts';

/** Filled in by the build. */
declare const BUILT: {
  /** Each language's file, and what it has for the English texts of home. */
  languages: Record<string, { file: string; home: Partial<Record<string, string>> }>;
  /** The files that each feature needs, beyond those that the page names. */
  features: Partial<Record<string, string[]>>;
};

const { languages, features } = BUILT;
const root = document.documentElement;
const notes = readNotes();
const offered = Object.keys(languages);
const { language } = chooseLanguage(notes?.language ?? '', navigator.languages, offered);
const { file, home: texts } = languages[language];

const preload = (link: Partial<HTMLLinkElement>) =>
  document.head.append(Object.assign(document.createElement('link'), { crossOrigin: '' }, link));

function followAddress(): void {
  if (customElements.get('ochimono-app')) return;
  // An installed app has no Install button, and shared text opens another screen.
  const isPlain =
    !matchMedia('(display-mode: standalone)').matches && !/[?&](text|url)=/.test(location.search);
  const isHome = /^#?\/*$/.test(location.hash);
  root.classList.toggle('newcomer', isHome && isPlain && !notes);
  // A newcomer's next tap is most likely on a game.
  for (const feature of isHome && !notes ? ['play'] : featuresAt(location.hash))
    for (const href of features[feature] ?? []) preload({ rel: 'modulepreload', href });
}

function translate(node: Node): void {
  for (const text of node instanceof Element ? [...node.attributes] : [node])
    text.nodeValue = texts[text.nodeValue ?? ''] ?? text.nodeValue;
  node.childNodes.forEach(translate);
}

function takeUpHome(): void {
  const home = document.querySelector<HTMLElement>('.prerendered');
  if (!home?.shadowRoot) return;
  translate(home.shadowRoot);
  home.lang = language;
  // A button needs the app, which presses it again when it has come.
  home.shadowRoot.addEventListener('click', ({ target }) => {
    home.shadowRoot?.querySelector('[aria-busy]')?.removeAttribute('aria-busy');
    (target as Element).closest('button')?.setAttribute('aria-busy', 'true');
  });
}

root.lang = language;
applyTheme(notes ?? {}, matchMedia('(prefers-color-scheme: light)').matches);
preload({ rel: 'preload', as: 'fetch', href: file });
followAddress();
addEventListener('hashchange', followAddress);
document.addEventListener('readystatechange', takeUpHome, { once: true });

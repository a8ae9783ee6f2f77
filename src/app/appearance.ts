import type { Look } from '../components/context.ts';
import { settings } from '../storage/settings.ts';
import { setLanguage } from '../ui/language.ts';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

function isStill(): boolean {
  const { motion } = settings.value;
  return motion === 'system' ? prefersStill.matches : motion === 'reduced';
}

function apply(): void {
  const { theme, highContrast, language } = settings.value;
  const root = document.documentElement;
  const isLight = theme === 'system' ? prefersLight.matches : theme === 'light';
  root.classList.toggle('light', isLight);
  root.classList.toggle('contrast', highContrast);
  root.classList.toggle('still', isStill());
  root.lang = setLanguage(language, navigator.languages);
  document
    .querySelector('meta[name=theme-color]')
    ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--sky'));
}

export function currentLook(): Look {
  const { ghost, marks, highContrast, effects } = settings.value;
  return { ghost, marks, highContrast, still: isStill(), calm: effects === 'reduced' };
}

/** Calls `listener` when a setting or a preference of the system changes, until it is told not to. */
export function onLookChange(listener: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  signal.addEventListener('abort', settings.subscribe(listener));
  prefersLight.addEventListener('change', listener, { signal });
  prefersStill.addEventListener('change', listener, { signal });
  return () => listening.abort();
}

/** Keeps the page's theme, motion and language in step with the settings and the system. */
export function followAppearance(): void {
  apply();
  onLookChange(apply);
}

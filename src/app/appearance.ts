import { setLanguage } from '../ui/language.ts';
import { settings } from '../storage/settings.ts';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

export function isStill(): boolean {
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

/** Keeps the page's theme, motion and language in step with the settings and the system. */
export function followAppearance(): void {
  apply();
  settings.subscribe(apply);
  prefersLight.addEventListener('change', apply);
  prefersStill.addEventListener('change', apply);
}

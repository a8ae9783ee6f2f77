import { isInstalled, isIos } from '../../ui/platform.ts';
import { t } from '../../words/translate.ts';

// Each browser and system also claims to be those after it.
const BROWSERS = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom(e|ium)|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone|iPod/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

const firstOf = (patterns: Record<string, RegExp>) =>
  Object.keys(patterns).find((name) => patterns[name].test(navigator.userAgent));

/** Such as "Safari on iPhone". The player can change it. */
export function nameOfDevice(): string {
  const browser = isInstalled() ? t('sync.app') : (firstOf(BROWSERS) ?? t('sync.browser'));
  const found = firstOf(SYSTEMS);
  const system = isIos() && found !== 'iPhone' ? 'iPad' : found;
  return system ? t('sync.browserOn', { browser, system }) : browser;
}

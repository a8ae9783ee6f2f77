import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ResolvedVitePWAOptions } from 'vite-plugin-pwa';

/** Gives each script and language in the service worker's list a checksum, by which it knows the right file. */
export function addChecksums({ injectManifest }: ResolvedVitePWAOptions): void {
  const checksumOf = (url: string) => {
    const bytes = readFileSync(join(injectManifest.globDirectory ?? '', url));
    return `sha256-${createHash('sha256').update(bytes).digest('base64')}`;
  };
  injectManifest.manifestTransforms = [
    (entries) => ({
      manifest: entries.map((entry) =>
        entry.url.startsWith('assets/') ? { ...entry, integrity: checksumOf(entry.url) } : entry,
      ),
    }),
  ];
}

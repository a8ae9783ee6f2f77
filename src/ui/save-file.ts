import { offerToSystem } from './system-share.ts';

/** The browser may go on reading the address for a while after the click. */
const REVOKE_AFTER_MS = 60_000;

/** Downloads a file. An app on the iOS home screen has no list of downloads, so there it is shared. */
export async function saveFile(name: string, blob: Blob): Promise<void> {
  const { standalone } = navigator as { standalone?: boolean };
  const files = [new File([blob], name, { type: blob.type })];
  if (standalone && (await offerToSystem({ files }))) return;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

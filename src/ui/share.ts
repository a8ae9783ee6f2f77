/** Whether the system's share sheet dealt with it. Closing the sheet is an answer too. */
export async function offerToSystem(shared: ShareData): Promise<boolean> {
  try {
    await navigator.share(shared);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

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

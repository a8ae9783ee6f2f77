/** The browser may go on reading the address for a while after the click. */
const REVOKE_AFTER_MS = 60_000;

/** Whether the player was shown a share sheet, and used or closed it. */
async function offerToShare(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/** Downloads a file. An app on the iOS home screen has no list of downloads, so there it is shared. */
export async function saveFile(name: string, blob: Blob): Promise<void> {
  const { standalone } = navigator as { standalone?: boolean };
  if (standalone && (await offerToShare(new File([blob], name, { type: blob.type })))) return;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

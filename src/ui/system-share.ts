/** Whether the system's share sheet dealt with it. Closing the sheet is an answer too. */
export async function offerToSystem(shared: ShareData): Promise<boolean> {
  try {
    await navigator.share(shared);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

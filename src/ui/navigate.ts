/** Goes to an address of ours, and loads it afresh even if it is the one on show. */
export function navigate(address: string, way: 'assign' | 'replace' = 'assign'): void {
  if (location.hash !== address) location[way](address);
  else dispatchEvent(new HashChangeEvent('hashchange', { newURL: location.href }));
}

/** A file by its path from this folder, in Node and in a browser alike. */
export async function readText(path: string): Promise<string> {
  const address = new URL(path, import.meta.url);
  if (globalThis.process) return process.getBuiltinModule('fs').readFileSync(address, 'utf8');
  const response = await fetch(address);
  if (!response.ok) throw new Error(`There is no ${address}.`);
  return response.text();
}

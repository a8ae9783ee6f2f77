/** An argument was refused. The message says why, in English. */
export class InputError extends Error {
  override name = 'InputError';
}

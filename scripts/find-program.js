import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const placesOnPath = (command, env) =>
  (env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, command));

/** The path of a program that has the same name as its Debian package. */
export const findProgram = (name, env = process.env) =>
  // Debian puts servers there, off an ordinary user's PATH.
  [...placesOnPath(name, env), join('/usr/sbin', name)].find(isProgram);

export function requireProgram(name, env = process.env) {
  const path = findProgram(name, env);
  if (path) return path;
  throw new Error(
    `This needs ${name}, which is not on PATH. On Debian: sudo apt-get install ${name}`,
  );
}

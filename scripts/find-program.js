import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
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

const POSTGRESQL = '/usr/lib/postgresql';

/** Debian puts servers in these, off an ordinary user's PATH. */
const serverFolders = () => [
  '/usr/sbin',
  ...(existsSync(POSTGRESQL) ? readdirSync(POSTGRESQL) : []).map((version) =>
    join(POSTGRESQL, version, 'bin'),
  ),
];

export const findProgram = (name, env = process.env) =>
  [...placesOnPath(name, env), ...serverFolders().map((folder) => join(folder, name))].find(
    isProgram,
  );

/** The Debian package that has a program. */
export const packageOf = (name) => (['postgres', 'initdb'].includes(name) ? 'postgresql' : name);

export function requireProgram(name, env = process.env) {
  const path = findProgram(name, env);
  if (path) return path;
  throw new Error(
    `This needs ${name}, which is not on PATH. On Debian: sudo apt-get install ${packageOf(name)}`,
  );
}

import { existsSync } from 'node:fs';
import { findProgram, packageOf } from './find-program.js';
import { manifestOf, readJson, run, runPackage } from './programs.js';

/** `engines` is a list of versions, each with `^` or `>=`. No package can be imported to read it yet. */
export function checkNode(version = process.versions.node) {
  const range = readJson('package.json').engines.node;
  const admits = (part) => {
    const oldest = part.replace(/^\D+/, '');
    const isNewEnough = version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
    return isNewEnough && (part.startsWith('>=') || parseInt(version) === parseInt(oldest));
  };
  if (!range.split(' || ').some(admits))
    throw new Error(`Building needs Node ${range}, and this is ${version}.`);
}

export async function installPackages(options) {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  const isCurrent = (name) => {
    const installed = manifestOf(name);
    return installed && installed.version === packages[`node_modules/${name}`]?.version;
  };
  if (Object.keys({ ...dependencies, ...devDependencies }).every(isCurrent)) return;
  console.error('Installing the packages in package-lock.json.');
  // Spelt out because the npm command that started this one passes its own settings down.
  const settings = ['--include=dev', '--global=false', '--dry-run=false'];
  await run('npm', ['ci', '--no-audit', '--no-fund', ...settings], {
    shell: process.platform === 'win32',
    ...options,
  });
}

const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');

async function installFromDebian(packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  await run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
}

const installFromPlaywright = () =>
  runPackage('@playwright/test', ['install', '--no-shell', 'chromium']);

export async function installBrowser() {
  // Imported late, as it needs the packages.
  const { findBrowser, findHeadlessShell, requireBrowser } = await import('./browser.js');
  const attempt = (install) => {
    console.error('Installing Chromium.');
    return install().catch((error) => console.error(error.message));
  };
  const lacksSome = !process.env.CHROME_PATH && !(findBrowser() && findHeadlessShell());
  const packages = ['chromium', 'chromium-headless-shell', 'fonts-liberation'];
  if (isDebianRoot && lacksSome) await attempt(() => installFromDebian(packages));
  if (!findBrowser()) await attempt(installFromPlaywright);
  requireBrowser();
}

/** For the tests of the Caddyfile, of both databases, and of several processes. */
export async function installServers() {
  const missing = ['caddy', 'postgres', 'nats-server'].filter((name) => !findProgram(name));
  if (!isDebianRoot || missing.length === 0) return;
  console.error(`Installing ${missing.join(', ')}.`);
  await installFromDebian(missing.map(packageOf));
}

// Usage: node scripts/check-size.js [BUILD_FOLDER]
import { readdirSync } from 'node:fs';
import { downloadsOf, gzippedSize, LIMITS, LIVE, readBuilt, resolveLinks } from './downloads.js';

const KB = 1000;
const WIDEST_PRECACHED_IMAGE = 192;
const PNG_WIDTH_OFFSET = 16;
/** No device keeps these. */
const ONLINE_ONLY = /^assets\/live-(room|players)-/;

const build = process.argv[2] ?? 'dist';
const inKb = (bytes) => `${(bytes / KB).toFixed(1)} kB`;

function checkGate(name, paths, limit) {
  const files = paths.map((path) => ({ path, size: gzippedSize(build, path) }));
  const total = files.reduce((sum, { size }) => sum + size, 0);
  console.log(`${name}: ${inKb(total)} of ${inKb(limit)} gzipped, in ${files.length} files`);
  if (total <= limit) return [];
  const list = files
    .sort((a, b) => b.size - a.size)
    .map(({ path, size }) => `\n${inKb(size).padStart(10)}  ${path}`);
  return [`${name} is ${total - limit} bytes over its limit:${list.join('')}`];
}

/** The pictures that only the install dialog and the home screen show. */
function installPictures(manifest) {
  const { icons = [], screenshots = [] } = JSON.parse(readBuilt(build, manifest));
  const large = icons.filter(({ sizes }) => parseInt(sizes) > WIDEST_PRECACHED_IMAGE);
  const links = [...large, ...screenshots].map(({ src }) => src);
  return resolveLinks(manifest, links);
}

const isLargePng = (path) =>
  path.endsWith('.png') &&
  readBuilt(build, path).readUInt32BE(PNG_WIDTH_OFFSET) > WIDEST_PRECACHED_IMAGE;

function checkPrecache({ manifests, precached, precache, forSync }) {
  const pictures = manifests.flatMap(installPictures);
  const unwanted = precached.filter((path) => pictures.includes(path) || isLargePng(path));
  const needed = readdirSync(build, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /^(index\.html|assets\/.*\.(js|css))$/.test(path) && !ONLINE_ONLY.test(path));
  return [
    ...unwanted.map((path) => `${path} is a screenshot or a large icon, yet it is precached.`),
    ...[
      ...precache.filter((path) => LIVE.test(path)),
      ...forSync.filter((path) => ONLINE_ONLY.test(path)),
    ].map((path) => `${path} is of no use offline, yet it is precached or imported by what is.`),
    ...needed
      .filter((path) => !precached.includes(path))
      .map((path) => `${path} is not precached, so it would be missing offline.`),
  ];
}

try {
  const downloads = downloadsOf(build);
  const problems = [
    ...checkGate('First game', downloads.firstGame, LIMITS.firstGame),
    ...checkGate('Precache', downloads.precache, LIMITS.precache),
    ...checkGate('For sync', downloads.forSync, LIMITS.forSync),
    ...checkPrecache(downloads),
  ];
  if (problems.length > 0) throw new Error(problems.join('\n'));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

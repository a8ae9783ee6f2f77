export { GhostWell } from './ghost-well.ts';

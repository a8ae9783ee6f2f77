import './paste-box.ts';

export { goTo } from './paste-box.ts';

import './paste-box.ts';

export { goTo } from './go-to.ts';

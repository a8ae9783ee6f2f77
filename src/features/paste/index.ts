import './paste-box.ts';

export { goTo, takeOpenedStudy } from './opened-study.ts';

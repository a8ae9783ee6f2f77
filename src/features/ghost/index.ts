import './ghost-well.ts';

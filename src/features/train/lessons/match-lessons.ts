// The lessons that are played against a rival. Their names make their ids, which are permanent.
import type { GameName } from '../../../engine/setup.ts';
import type { Lesson } from './lesson.ts';

/** Rows of garbage from the top down, each given by the column of its hole. */
const garbage = (holes: string) =>
  [...holes].map((hole) => `${'X'.repeat(Number(hole))}.`.padEnd(10, 'X')).join(' ');

const QUAD_READY = `XXX....... ${garbage('9999')}`;
const QUAD_IN_TWO = `|O I|XXX....... XXXXXXX... XXXXXXX... ${garbage('99')}`;
const TO_THE_WELL = 'cw right*4';

/** Four links of stairs, and on their right two links that a pair of yellow and blue sets off. */
const SMALL_BESIDE_MAIN = 'YB|.YBG.. YBGRYB YBGRYB YBGRYB';
const nuisance = (rows: number) => 'OOOOOO '.repeat(rows);

export const MATCH_LESSONS: Record<GameName, Lesson[]> = {
  lines: [
    {
      name: 'cancel',
      text: QUAD_IN_TWO,
      steps: `right*3, ${TO_THE_WELL}`,
      drill: 'cancel',
      match: {
        aim: { kind: 'cancel' },
        seconds: 20,
        rival: `I|${QUAD_READY}`,
        attack: { steps: TO_THE_WELL, seconds: 8 },
      },
    },
    {
      name: 'timing',
      text: `|I O S|${QUAD_READY}`,
      steps: `hold, hold ${TO_THE_WELL}`,
      drill: 'timing',
      match: {
        aim: { kind: 'send', amount: 4 },
        seconds: 25,
        rival: `I|XXX....... ${garbage('999')}`,
        attack: { steps: TO_THE_WELL, seconds: 0 },
      },
    },
    {
      name: 'finish',
      text: QUAD_IN_TWO,
      steps: `right*3, ${TO_THE_WELL}`,
      drill: 'finish',
      match: {
        aim: { kind: 'win' },
        seconds: 15,
        rival: `|.XX..XX.XX ${garbage('16283917405826371')}`,
      },
    },
    {
      name: 'recover',
      text: `|J L I|...XXXXXXX XXXXXXX.XX ${garbage('2255381604')}`,
      steps: 'left*3, cw*2 right*4, cw left*3',
      drill: 'recover',
      match: {
        aim: { kind: 'dig', amount: 4 },
        seconds: 30,
        rival: `I|XXX....... ${garbage('99')}`,
        attack: { steps: TO_THE_WELL, seconds: 4 },
      },
    },
  ],
  chains: [
    {
      name: 'counter',
      text: 'attack 10+ all|GG RY|....G. ...GR. ...GR. ...GR.',
      steps: 'right*2, right*3',
      drill: 'timing',
      match: {
        aim: { kind: 'cancel' },
        seconds: 20,
        rival: 'RY|....G. ....G. ....G. ...GR. ...GR. ...GR.',
        attack: { steps: 'right*3', seconds: 5 },
      },
    },
    {
      name: 'smallCounter',
      text: `|${SMALL_BESIDE_MAIN}`,
      steps: 'right*2',
      drill: 'cancel',
      match: {
        aim: { kind: 'cancel' },
        spares: 4,
        seconds: 20,
        rival: SMALL_BESIDE_MAIN,
        attack: { steps: 'right*2', seconds: 1 },
      },
    },
    {
      name: 'buildOn',
      text: '|BR RY|..G... BGR... BGR... BGR...',
      steps: 'left, right',
      drill: 'timing',
      match: {
        aim: { kind: 'send', amount: 10 },
        seconds: 25,
        rival: 'RR|GB...Y RR.RRY',
        attack: { steps: '', seconds: 0 },
      },
    },
    {
      name: 'harass',
      text: `|${SMALL_BESIDE_MAIN}`,
      steps: 'right*2',
      drill: 'harass',
      match: {
        aim: { kind: 'hit', amount: 5 },
        spares: 4,
        seconds: 15,
        rival: 'GY BG YB GB YG BY GY BG|.YBG.. YBGR.. YBGR.. YBGR..',
      },
    },
    {
      name: 'finishOff',
      text: '|RY|.BG... BGR... BGR... BGR...',
      steps: 'right',
      drill: 'finish',
      match: {
        aim: { kind: 'win' },
        seconds: 12,
        rival: `|..O... ..O... .OOO.. ${nuisance(4)}YBGROO YBGROO YBGROO`,
      },
    },
    {
      name: 'digOut',
      text: `|RR RR GG GG|${nuisance(5)}YBGROO YBGROO YBGROO`,
      steps: 'cw left*2, cw, cw left*2, cw',
      drill: 'recover',
      match: { aim: { kind: 'dig', amount: 8 }, seconds: 30, rival: '|YB.... YBG... YBGR..' },
    },
  ],
};

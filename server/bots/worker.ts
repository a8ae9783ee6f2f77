import { parentPort } from 'node:worker_threads';
import type { Budget, Situation } from '../../src/bots/bot.ts';
import { think } from '../../src/bots/think.ts';

parentPort?.on('message', ([situation, budget]: [Situation, Budget]) =>
  parentPort?.postMessage(think(situation, budget)),
);

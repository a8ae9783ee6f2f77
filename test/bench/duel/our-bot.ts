import type { Budget, Situation } from '../../../src/bots/bot.ts';
import { think } from '../../../src/bots/think.ts';
import type { Contender } from './round.ts';

export class OurBot implements Contender {
  cpuMs = 0;

  constructor(private readonly budget: Budget) {}

  suggest(situation: Situation) {
    const before = process.cpuUsage();
    const choices = think(situation, this.budget);
    const { user, system } = process.cpuUsage(before);
    this.cpuMs += (user + system) / 1000;
    return choices.map(({ placement }) => placement);
  }
}

import { customElement } from 'lit/decorators.js';
import { matchStyles, stageWithRival } from '../../components/match-stage.ts';
import type { StageParts } from '../../components/well-stage.ts';
import { seatBot } from './bot-controller.ts';
import { common } from '../../ui/words/common.ts';
import { PlayScreen } from '../play/play-screen.ts';

/** The play screen with a bot in the second seat. */
@customElement('match-screen')
export class MatchScreen extends PlayScreen {
  static override styles = [...PlayScreen.styles, matchStyles];

  constructor() {
    super();
    seatBot(this, this.engine);
  }

  protected override renderStage(parts: StageParts) {
    return stageWithRival(this.engine, { ...parts, caption: common().modes.versus.name });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'match-screen': MatchScreen;
  }
}

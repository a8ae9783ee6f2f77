import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { OnlineRoute } from '../../formats/links/route.ts';
import { FormatError } from '../../formats/problem.ts';
import { AppElement } from '../../ui/app-element.ts';
import { describeProblem } from '../../words/problems.ts';
import { enter } from './entering.ts';
import { message, newRoomLink, outdated } from './room-message.ts';

/** Shows the questions on the way into a room, and then the room. */
@customElement('online-screen')
export class OnlineScreen extends AppElement {
  @property({ attribute: false }) route!: OnlineRoute;
  @state() private content?: unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    const show = (content: unknown) => void (this.content = content);
    const { connection: signal } = this;
    const explain = (error: unknown) => {
      if (signal.aborted) return;
      if (!(error instanceof FormatError)) throw error;
      const text = describeProblem(error.problem);
      show(error.problem.code === 'newerRoom' ? outdated(text) : message(text, newRoomLink()));
    };
    enter(this.route, { show, signal }).then(show, explain);
  }

  protected override render() {
    return html`${this.content}`;
  }
}

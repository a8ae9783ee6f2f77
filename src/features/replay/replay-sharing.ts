import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { saveFile } from '../../ui/save-file.ts';
import '../../ui/share-button.ts';
import { baseStyles } from '../../ui/styles.ts';
import type { Replay } from '../../engine/history/replay.ts';
import { makeReplayData, makeReplayFile } from '../../formats/links/shared-replay.ts';
import { replayWords } from './words.ts';

/** Longer links are cut by many chat and mail programs. */
const MAX_LINK_LENGTH = 4000;

@customElement('replay-sharing')
export class ReplaySharing extends AppElement {
  static override styles = baseStyles;

  @property({ attribute: false }) replay!: Replay;
  @property() summary = '';
  @state() private url?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    void makeReplayData(this.replay).then((data) => {
      this.url = new URL(`#/replay?data=${data}`, location.href).href;
    });
  }

  #save(): void {
    const { game, mode } = this.replay.setup;
    const file = new Blob([makeReplayFile(this.replay)], { type: 'application/json' });
    void saveFile(`ochimono-${game}-${mode}-replay.json`, file);
  }

  protected override render() {
    const { url, summary } = this;
    if (!url) return null;
    const t = replayWords();
    return html`
      <div class="stack">
        <p>${summary}</p>
        ${
          url.length > MAX_LINK_LENGTH
            ? html`<p class="dim">${t.tooLongForLink}</p>`
            : html`<share-button
                .label=${t.shareLink}
                .content=${{ text: summary, url }}
              ></share-button>`
        }
        <button @click=${() => this.#save()}>${t.saveFile}</button>
        <p class="dim">${t.openFile}</p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'replay-sharing': ReplaySharing;
  }
}

import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { OpenRoomsSchema, type OpenRoom } from '../../../formats/online/players.ts';
import { makeRoomAddress } from '../../../formats/online/room-link.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { button } from '../../../ui/buttons.ts';
import { t } from '../../../words/translate.ts';
import { describeChange } from '../room/terms-form.ts';
import { faceOf } from './figures.ts';
import { hubHeader, hubStyles } from './hub.ts';
import { PagedList } from './paged-list.ts';
import type { Visitor } from './visitor.ts';

/** The rooms whose hosts have chosen to let anyone in. */
@customElement('open-rooms')
export class OpenRooms extends AppElement {
  static override styles = hubStyles;

  @property({ attribute: false }) visitor!: Visitor;
  @state() private rooms!: PagedList<OpenRoom>;

  override connectedCallback(): void {
    super.connectedCallback();
    const look = () => document.hidden || this.#look();
    document.addEventListener('visibilitychange', look, { signal: this.connection });
    this.#look();
    void this.rooms.restoreScrollOf(this);
  }

  protected override render() {
    return html`
      ${hubHeader(t('strangers.titles.rooms'), 'rooms')}
      <section class="card stack">
        ${this.rooms.render((room) => this.#renderRoom(room), t('strangers.noRooms'))}
        ${button(t('menu.readAgain'), () => this.#look())}
      </section>
      <section class="card stack">
        <p class="dim">${t('strangers.roomsAbout')}</p>
        <a class="button primary" href="#/friend">${t('online.newRoom')}</a>
      </section>
    `;
  }

  #look(): void {
    this.rooms = new PagedList(
      (offset) => this.visitor.get(OpenRoomsSchema, `rooms?offset=${offset}`),
      ({ key }) => key,
    );
  }

  #renderRoom({ key, host, terms, people, bots, isPlaying }: OpenRoom) {
    const { way, race, minutes } = terms;
    const name = host ? t('strangers.roomOf', { name: host }) : t('online.room');
    const facts = [
      describeChange({
        way,
        ...(way === 'race' && { race }),
        ...(way === 'tournament' && { minutes }),
      }),
      t('strangers.people', { count: people }),
      bots > 0 && t('strangers.bots', { count: bots }),
      isPlaying && t('online.playing'),
    ];
    return html`<li>
      ${faceOf(host)}
      <span class="grows"
        ><b>${name}</b> <small class="dim">${facts.filter(Boolean).join(' · ')}</small></span
      >
      <a
        class="button"
        href=${makeRoomAddress('join', { key, server: this.visitor.linkedServer })}
        aria-label="${t('online.join')}${t('common.comma')}${name}"
        >${t('online.join')}</a
      >
    </li>`;
  }
}

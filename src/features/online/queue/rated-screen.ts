import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GameName } from '../../../engine/setup.ts';
import { makePlayerAddress } from '../../../formats/online/addresses.ts';
import type { Member, Refusal } from '../../../formats/online/news.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import { watch } from '../../../runtime/observable.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { homeLink, linkButton, mainButton } from '../../../ui/buttons.ts';
import { icon } from '../../../ui/icons.ts';
import { pageTitle } from '../../../ui/page-header.ts';
import { t } from '../../../words/translate.ts';
import type { MenuSheets } from '../../play/index.ts';
import '../players/player-actions.ts';
import type { Visitor } from '../players/visitor.ts';
import { message, outdated } from '../room-message.ts';
import { matchScreen } from '../room/match-controller.ts';
import { roomStatus, sayButton, startButtons } from '../room/room-actions.ts';
import type { Session } from '../room/session.ts';
import './rating-change.ts';
import { pair, seekPage } from './seek-page.ts';
import { seek } from './seek-screen.ts';

/** The room that the queue has made for two strangers. It has their matches, and no lobby. */
@customElement('rated-screen')
export class RatedScreen extends AppElement {
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) visitor!: Visitor;
  @property() game!: GameName;

  override connectedCallback(): void {
    super.connectedCallback();
    const isCalledOff = () => this.session.client.refusal === 'calledOff';
    this.untilDisconnected(watch(isCalledOff, (is) => is && seek(this.game, true)));
  }

  protected override render() {
    const { session } = this;
    const { refusal, match, me } = session.client;
    if (refusal) return this.#renderRefusal(refusal);
    if (match && match.seat !== null) {
      const { seat } = match;
      const ending = {
        figure: () =>
          html`<rating-change
            .visitor=${this.visitor}
            .match=${match.head.id}
            .seat=${seat}
          ></rating-change>`,
        waysOn: (sheets: MenuSheets) => this.#renderWaysOn(match, sheets),
      };
      return html`${guard([match], () => keyed(match, matchScreen(session, match, seat, ending)))}
      ${this.#isBlocked ? null : html`<room-notices .session=${session}></room-notices>`}`;
    }
    const { host } = new URL(session.server);
    if (session.isCutOff)
      return message(t('online.cutOff', { host }), null, t('strangers.titles.match'));
    // There is nothing to press, since the player may still be tapping at Zen.
    return seekPage(
      html`<header class="page-header"><h1>${pageTitle(t('strangers.titles.match'))}</h1></header>
        <section class="card stack search" ?hidden=${!me}>
          ${me && pair(me, this.#opponent)}
          <div role="status"><h2>${t('strangers.found')}</h2></div>
          <p class="dim">${t('strangers.foundAbout')}</p>
        </section>`,
    );
  }

  get #opponent(): Member | undefined {
    const { members, you } = this.session.client;
    return members.find(({ id }) => id !== you?.id);
  }

  /** Nothing that they say or ask for is shown then. */
  get #isBlocked(): boolean {
    return this.visitor.account?.blocked.includes(this.#opponent?.name ?? '') ?? false;
  }

  #renderWaysOn(match: MatchClient, sheets: MenuSheets) {
    const { session, visitor } = this;
    const { head, seat } = match;
    const opponent = this.#opponent;
    const name = opponent?.name || head.variant.entrants?.find((_, each) => each !== seat)?.name;
    const another = () => {
      session.leave();
      seek(this.game);
    };
    const showOpponent = (shown: string) =>
      sheets.open(
        () => shown,
        () =>
          html`${linkButton(t('strangers.theirPage'), makePlayerAddress(shown))}
            <player-actions .visitor=${visitor} .name=${shown} .match=${head.id}></player-actions>`,
      );
    // The buttons keep their places when the opponent goes, since a tap may be on its way.
    const rematch =
      opponent?.isHere && !this.#isBlocked
        ? startButtons(session, t('common.rematch'))
        : html`<button class="primary" aria-disabled="true">${t('common.rematch')}</button>`;
    return html`
      ${this.#isBlocked ? null : roomStatus(session)}
      <div class="stack halves">
        <div class="row">
          ${rematch} ${sayButton(session, sheets)}
          ${name && html`<button class="icon" aria-label=${t('online.powers.for', { name })} @click=${() => showOpponent(name)}>${icon('you')}</button>`}
        </div>
        <div class="row">
          <button ?data-start=${!opponent?.isHere} @click=${another}>
            ${t('strangers.another')}
          </button>
          ${homeLink()}
        </div>
      </div>
    `;
  }

  #renderRefusal(refusal: Refusal) {
    const { session } = this;
    const [text, title] = [t(`online.refusals.${refusal}`), t('strangers.titles.match')];
    const toQueue = mainButton(t('strangers.titles.seek'), () => seek(this.game));
    switch (refusal) {
      case 'calledOff':
      case 'left':
        return null;
      case 'behind':
        return outdated(text, title);
      case 'elsewhere':
        return message(
          text,
          mainButton(t('menu.takeOver'), () => session.tryAgain(true)),
          title,
        );
      case 'missed':
        return message(text, toQueue, title);
      case 'locked':
      case 'noRoom':
        return message(t('strangers.matchOver'), toQueue, title);
      default:
        return message(
          text,
          mainButton(t('online.tryAgain'), () => session.tryAgain()),
          title,
        );
    }
  }
}

import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { MAX_PLAYER_NAME_LENGTH } from '../../../catalogue/variant.ts';
import { face } from '../../../components/faces.ts';
import { settings } from '../../../storage/settings.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { linkButton } from '../../../ui/buttons.ts';
import { backLink, pageHeader } from '../../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../../ui/styles.ts';
import { Attempt } from '../../../widgets/attempt.ts';
import { t } from '../../../words/translate.ts';
import { describeFailure } from './failures.ts';
import type { Visitor } from './visitor.ts';

/** Asks a newcomer for a name, and makes their player. */
@customElement('name-form')
export class NameForm extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    css`
      :host {
        --page-width: 440px;
      }
      form {
        margin-top: clamp(0px, 20dvh - 110px, 64px);
      }
      label {
        display: flex;
        align-items: center;
        gap: 10px;
        font-size: 1.2rem;
        font-weight: 800;
      }
      form :is(input[id], button) {
        min-height: 56px;
        font-size: 1.25rem;
      }
    `,
  ];

  @property({ attribute: false }) visitor!: Visitor;
  @property() heading = '';
  @property({ attribute: false }) done!: () => void;
  @query('input') private field!: HTMLInputElement;
  readonly #attempt = new Attempt(describeFailure);

  protected override firstUpdated(): void {
    this.field.value = settings.value.name;
    this.field.focus();
  }

  protected override render() {
    const { isUnderWay, failure } = this.#attempt;
    const submit = (event: Event) => {
      event.preventDefault();
      void this.#attempt.run(() => this.visitor.enrol(this.field.value).then(this.done));
    };
    return html`
      ${pageHeader(this.heading, backLink())}
      <form class="card stack" @submit=${submit}>
        <label for="name">${face(0)}${t('online.yourName')}</label>
        <input
          id="name"
          autocomplete="nickname"
          spellcheck="false"
          enterkeyhint="go"
          maxlength=${MAX_PLAYER_NAME_LENGTH}
          aria-describedby="about"
          aria-invalid=${Boolean(failure)}
        />
        ${this.#attempt.renderFailure()}
        ${failure === t('online.refusals.replacedKey') ? linkButton(t('sync.open'), '#/sync') : null}
        <button class="primary" data-start aria-disabled=${isUnderWay}>${t('picker.play')}</button>
        <small class="dim" id="about"
          >${t('strangers.nameAbout', { host: new URL(this.visitor.server).host })}</small
        >
      </form>
    `;
  }
}

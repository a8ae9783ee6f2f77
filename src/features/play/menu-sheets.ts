import { html, type TemplateResult } from 'lit';
import { observable } from '../../runtime/observable.ts';
import { button } from '../../ui/buttons.ts';
import { loadOrWarn } from '../../ui/load.ts';
import '../../ui/modal-sheet.ts';
import { t } from '../../words/translate.ts';

type SettingsFeature = typeof import('../settings/index.ts');

interface Question {
  heading: string;
  /** What it will cost. */
  detail: string;
  yes: string;
  confirmed: () => void;
}

/** The one sheet that can be open over a menu or a page. The settings need `menuStyles`. */
export class MenuSheets {
  @observable private sheet?: { heading: () => string; content: () => unknown; className?: string };

  get isOpen(): boolean {
    return this.sheet !== undefined;
  }

  readonly close = (): void => void (this.sheet = undefined);

  /** Both are worked out at each render, so they follow a change of language or of state. */
  open(heading: () => string, content: () => unknown, className?: string): void {
    this.sheet = { heading, content, className };
  }

  /** For what cannot be undone. */
  ask({ heading, detail, yes, confirmed }: Question): void {
    const confirm = () => {
      this.close();
      confirmed();
    };
    const content = html`
      <p class="dim">${detail}</p>
      <div class="row">
        ${button(t('common.cancel'), this.close)}
        <button class="primary" @click=${confirm}>${yes}</button>
      </div>
    `;
    this.open(
      () => heading,
      () => content,
    );
  }

  async openSettings(formOf: (feature: SettingsFeature) => TemplateResult): Promise<void> {
    const feature = await loadOrWarn(import('../settings/index.ts'));
    const form = feature && formOf(feature);
    if (form)
      this.open(
        () => t('tabs.settings'),
        () => form,
        'settings',
      );
  }

  render(): TemplateResult | undefined {
    const { sheet } = this;
    return (
      sheet &&
      html`<modal-sheet
        class=${sheet.className ?? ''}
        heading=${sheet.heading()}
        @close=${this.close}
      >
        ${sheet.content()}
      </modal-sheet>`
    );
  }
}

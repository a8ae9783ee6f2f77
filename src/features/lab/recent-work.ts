import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../components/block-picture.ts';
import { blocksOf } from '../../engine/field.ts';
import type { EditedStudy } from '../../formats/study-edits.ts';
import { labWork } from '../../storage/lab-work.ts';
import type { Stored } from '../../storage/store/collection.ts';
import '../../ui/delete-button.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { dateOfVersion } from '../../widgets/named-list.ts';
import { followArrivals } from '../../widgets/up-to-date.ts';
import { t } from '../../words/translate.ts';
import { OpenWork } from './open-work.ts';
import { isMove, landedField } from './position.ts';
import { SheetElement } from './sheet-element.ts';

const AT_A_TIME = 6;

/** The other work that the lab has stored, from this tab and from any other. */
@customElement('recent-work')
export class RecentWork extends SheetElement {
  static override styles = [
    ...SheetElement.styles,
    css`
      block-picture {
        flex: none;
        width: 40px;
        height: 40px;
      }
    `,
  ];

  @state() private count = AT_A_TIME;

  readonly #list = new Task(this, {
    args: () => [this.count, this.bench.open] as const,
    task: async ([count, shown]) => {
      const others = (await labWork.versions()).filter(({ name }) => name !== shown.name);
      const names = others.slice(0, count).map(({ name }) => name);
      return { items: await labWork.getMany(names), hasMore: others.length > count };
    },
    onError: reportIfFault,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    followArrivals(() => void this.#list.run(), this.connection);
  }

  protected override render() {
    const { items = [], hasMore = false } = this.#list.value ?? {};
    return html`
      <h3 ?hidden=${items.length === 0}>${t('lab.recent')}</h3>
      ${items.map((stored) => this.#renderWork(stored))}
      <button ?hidden=${!hasMore} @click=${() => (this.count += AT_A_TIME)}>
        ${t('common.showMore')}
      </button>
    `;
  }

  #renderWork(stored: Stored<EditedStudy>) {
    const { study, at } = stored.value;
    const moves = study.pages.filter((page) => isMove(study, page)).length;
    const parts = [
      study.review ? t('common.review') : t(`games.${study.game}.name`),
      moves > 0 && t('lab.moveCount', { count: moves }),
      dateOfVersion(stored),
    ];
    const title = parts.filter(Boolean).join(' · ');
    const take = () => {
      this.bench.take(OpenWork.from(stored));
      this.done();
    };
    return html`
      <div class="line">
        <button @click=${take}>
          <block-picture
            .game=${study.game}
            .blocks=${blocksOf(landedField(study, study.pages[at]))}
          ></block-picture>
          ${title}
        </button>
        <delete-button
          .name=${title}
          @delete=${() => void labWork.delete(stored).then(() => this.#list.run())}
        ></delete-button>
      </div>
    `;
  }
}

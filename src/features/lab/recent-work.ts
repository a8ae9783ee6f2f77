import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../components/block-picture.ts';
import { blocksOf } from '../../engine/field.ts';
import { isLegacyWork, listWork, removeWork, type WorkName } from '../../storage/lab-work.ts';
import '../../ui/delete-button.ts';
import { formatDate } from '../../ui/format.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { common } from '../../ui/words/common.ts';
import { OpenWork } from './open-work.ts';
import { isMove, landedField } from './position.ts';
import { SheetElement } from './sheet-element.ts';
import { labWords } from './words.ts';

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
      const others = (await listWork()).filter(({ name }) => name !== shown.name);
      const read = others
        .slice(0, count)
        .map(async (stored) => ({ stored, open: await OpenWork.read(stored) }));
      return { items: await Promise.all(read), hasMore: others.length > count };
    },
    onError: reportIfFault,
  });

  protected override render() {
    const { items = [], hasMore = false } = this.#list.value ?? {};
    return html`
      <h3 ?hidden=${items.length === 0}>${labWords().recent}</h3>
      ${items.map(({ stored, open }) => open && this.#renderWork(stored, open))}
      <button ?hidden=${!hasMore} @click=${() => (this.count += AT_A_TIME)}>
        ${common().showMore}
      </button>
    `;
  }

  #renderWork({ name, date }: WorkName, open: OpenWork) {
    const { study, at } = open.work;
    const moves = study.pages.filter((page) => isMove(study, page)).length;
    const isShared = isLegacyWork(name);
    const parts = [
      study.review ? common().review : common().games[study.game].name,
      moves > 0 && labWords().moveCount(moves),
      !isShared && formatDate(date),
    ];
    const title = parts.filter(Boolean).join(' · ');
    const take = () => {
      this.bench.take(open);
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
          ?hidden=${isShared}
          .name=${title}
          @delete=${() => void removeWork(name).then(() => this.#list.run())}
        ></delete-button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'recent-work': RecentWork;
  }
}

import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Action } from '../../engine/action.ts';
import { DEFAULT_SETTINGS, type SeatSide } from '../../formats/stored/settings.ts';
import { inputToName } from '../../input/bindings.ts';
import type { Device } from '../../input/steering.ts';
import { buttonLabel, keyLabel, loadKeyLabels } from '../../input/key-labels.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { t } from '../../words/translate.ts';

const SKILLS = {
  move: ['left', 'right'],
  turn: ['ccw', 'cw'],
  drop: ['drop'],
  hold: ['hold'],
} satisfies Record<string, Action[]>;
type Skill = keyof typeof SKILLS;

/** Teaches the controls of the device in hand. A gesture's hint goes once it has been used. */
@customElement('control-hints')
export class ControlHints extends AppElement {
  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 1em;
      color: var(--dim);
      font-size: max(11px, 0.8em);
      line-height: 1.25;
    }
    span {
      white-space: var(--hint-wrap, nowrap);
    }
    .now,
    kbd {
      color: var(--ink);
      font: inherit;
      font-weight: 700;
    }
  `;

  @property({ attribute: false }) actions: readonly Action[] = [];
  /** Set for one of two people on one device. */
  @property() side?: SeatSide;
  @state() private device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  @state() private labelOf = keyLabel;

  override connectedCallback(): void {
    super.connectedCallback();
    void loadKeyLabels().then((labelOf) => (this.labelOf = labelOf));
  }

  used(device: Device, action: Action): void {
    this.device = device;
    const skill = this.#skills.find((each) => SKILLS[each].some((name) => name === action));
    const { seen } = settings.value;
    if (device === 'touch' && skill && !seen.includes(skill))
      settings.change({ seen: [...seen, skill] });
  }

  get #skills(): Skill[] {
    return (Object.keys(SKILLS) as Skill[]).filter((skill) => this.#actionsOf(skill).length > 0);
  }

  /** Where the rules have no hard drop, it is down that drops a piece. */
  #actionsOf(skill: Skill): Action[] {
    const { actions } = this;
    const wanted: Action[] =
      skill === 'drop' && !actions.includes('drop') ? ['down'] : SKILLS[skill];
    return wanted.filter((action) => actions.includes(action));
  }

  #labelFor(action: Action): string | undefined {
    const [own, defaults] = [settings.value, DEFAULT_SETTINGS].map((all) =>
      this.side ? all[this.side] : all,
    );
    const device = this.device === 'keys' ? 'keys' : 'gamepad';
    const input = inputToName<string | number>(own[device][action], defaults[device][action]);
    if (input === undefined) return undefined;
    return typeof input === 'string' ? this.labelOf(input) : buttonLabel(input);
  }

  protected override render() {
    const { seen } = settings.value;
    if (this.device === 'touch') {
      return this.#skills
        .filter((skill) => !seen.includes(skill))
        .map(
          (skill, index) =>
            html`<span class=${index === 0 ? 'now' : ''}>${t(`play.gestures.${skill}`)}</span>`,
        );
    }
    return this.#skills.map(
      (skill) =>
        html`<span
          ><kbd
            >${this.#actionsOf(skill)
              .flatMap((action) => this.#labelFor(action) ?? [])
              .join(' ')}</kbd
          >
          ${t(`play.verbs.${skill}`)}</span
        >`,
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'control-hints': ControlHints;
  }
}

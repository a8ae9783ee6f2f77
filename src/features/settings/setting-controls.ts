import { html, type TemplateResult } from 'lit';
import { playSample } from '../../audio/sound.ts';
import type { GameName } from '../../engine/setup.ts';
import { CHOICES, RANGES, type SeatSide } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';
import { listField, switchField } from '../../ui/fields.ts';
import { t, tryT, type Words } from '../../words/translate.ts';
import { changeControls, controlsOf } from './control-settings.ts';
import './language-field.ts';
import './number-slider.ts';
import type { Scale } from './number-slider.ts';

type FieldName = keyof Words['settings']['fields'];
type Ranged = keyof typeof RANGES;

const HANDLING = ['das', 'arr', 'softDrop'] as const;
type SettingName = Exclude<FieldName, (typeof HANDLING)[number]>;

const UNITS: Record<Ranged, string> = {
  das: 'ms',
  arr: 'ms',
  softDrop: '×',
  dasCut: 'ms',
  dropGuard: 'ms',
  sensitivity: '%',
  volume: '%',
};

const isIn = <T extends object>(table: T, name: PropertyKey): name is keyof T => name in table;
const fieldOf = (id: FieldName) => ({
  id,
  name: t(`settings.fields.${id}.name`),
  about: tryT(`settings.fields.${id}.about`),
});

function slider(name: Ranged, value: number, set: Scale['set']): TemplateResult {
  const scale: Scale = {
    ...fieldOf(name),
    ...RANGES[name],
    unit: UNITS[name],
    unlimited: name === 'softDrop' ? t('settings.instant') : undefined,
    settled: name === 'volume' ? playSample : undefined,
    set,
  };
  return html`<number-slider .scale=${scale} .value=${value}></number-slider>`;
}

/** A slider, a list or a switch, whichever suits the setting's values. */
export function settingControl(name: SettingName): TemplateResult {
  const set = (value: unknown) => settings.change({ [name]: value });
  if (name === 'language') return html`<language-field></language-field>`;
  if (isIn(RANGES, name)) return slider(name, settings.value[name], set);
  if (!isIn(CHOICES, name)) return switchField(fieldOf(name), settings.value[name], set);

  return listField(fieldOf(name), {
    values: CHOICES[name],
    chosen: settings.value[name],
    nameOf: (value) => t(`settings.choices.${value}`),
    choose: set,
  });
}

export function handlingControls(game: GameName, side?: SeatSide): TemplateResult[] {
  return HANDLING.map((name) =>
    slider(name, controlsOf(side).handling[game][name], (value) => {
      const { handling } = controlsOf(side);
      const changed = { ...handling[game], [name]: value };
      changeControls({ handling: { ...handling, [game]: changed } }, side);
    }),
  );
}

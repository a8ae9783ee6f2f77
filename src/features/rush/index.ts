import type { TemplateResult } from 'lit';
import type { PlayRoute } from '../../formats/links/route.ts';
import { savedGameScreen } from '../play/index.ts';
import { TriggerController } from './trigger-controller.ts';

/** A saved game that can show where its chain is set off. */
export const rushScreen = (route: PlayRoute): TemplateResult =>
  savedGameScreen(route, (play) => [new TriggerController(play)]);

import type { TemplateResult } from 'lit';
import type { PlayRoute } from '../../formats/links/route.ts';
import { savedGameScreen, type MoreParts } from '../play/index.ts';
import { TriggerController } from './trigger-controller.ts';

/** A saved game that can show where its chain is set off. */
export const rushScreen = (route: PlayRoute, moreParts?: MoreParts): TemplateResult =>
  savedGameScreen(route, (play, saved) => [
    ...(moreParts?.(play, saved) ?? []),
    new TriggerController(play),
  ]);

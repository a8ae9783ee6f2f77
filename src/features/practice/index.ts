import type { TemplateResult } from 'lit';
import type { PlayRoute } from '../../formats/links/route.ts';
import { savedGameScreen, UndoController, type MoreParts } from '../play/index.ts';
import { READER } from '../reader/index.ts';
import { HintController } from './hint-controller.ts';
import { PracticeController } from './practice-controller.ts';

/** A saved game with hints, undo, and the choice of sequence. */
export const practiceScreen = (route: PlayRoute, moreParts?: MoreParts): TemplateResult =>
  savedGameScreen(route, (play, saved) => [
    new HintController(play),
    new UndoController(play, ['undo', 'redo'], () =>
      saved.saves.run ? (saved.saves.run.cuts ??= []) : [],
    ),
    new PracticeController(play, saved),
    READER,
    ...(moreParts?.(play, saved) ?? []),
  ]);

export {
  toolButton,
  type PartView,
  type Play,
  type PlayPart,
  type PlayPlan,
  type StageFittings,
} from './part.ts';
export { playScreen } from './play-screen.ts';
export { savedGameScreen, type SavedGame } from './saved-game.ts';
export { UndoController } from './undo-controller.ts';
export { afterTapsStop } from './after-taps.ts';

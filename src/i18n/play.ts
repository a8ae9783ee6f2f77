import type { Outcome } from '../engine/rules.ts';
import type { Setup } from '../engine/setup.ts';
import { translated } from './language.ts';

export const playWords = translated(
  {
    paused: 'Paused',
    resume: 'Resume',
    newGame: 'New game',
    giveUp: 'Give up this game?',
    giveUpDetail: 'Its progress will be lost.',
    giveUpYes: 'Start over',
    playAgain: 'Play again',
    tryAgain: 'Try again',
    outcomes: { lost: 'Game over', finished: 'Finished' },
    matchOutcomes: { lost: 'You lose', finished: 'You win' },
    learnChains: 'Learn to build a chain',
    toBeat: 'To beat',
    gestures: {
      move: 'Drag to move',
      turn: 'Tap to turn',
      drop: 'Flick down to drop',
      hold: 'Swipe up to hold',
    },
    verbs: { move: 'move', turn: 'turn', drop: 'drop', hold: 'hold' },
    obstacles: {
      otherTab: 'This game is open in another tab or window.',
      otherChallenge:
        'Another game of this kind is still unfinished. Which one do you want to play?',
      newerSave:
        'This mode’s saved game is from a newer version of Ochimono, and is left untouched. A game started now will not be saved.',
      unreadSave:
        'Storage is not answering, so a saved game cannot be read. It is left untouched, and a game started now may not be saved.',
      damagedSave: 'The saved game could not be read, and has been set aside.',
      crash: 'Something went wrong, so the game has been paused. Your last save is safe.',
    },
    takeOver: 'Take over here',
    keepSaved: 'Continue the saved one',
    startAsked: 'Start the new one',
    readAgain: 'Look again',
    backToSave: 'Go back to the last save',
  },
  {
    paused: 'ポーズ中',
    resume: '再開',
    newGame: '新しいゲーム',
    giveUp: 'このゲームをやめますか？',
    giveUpDetail: 'ここまでの進行状況は消えます。',
    giveUpYes: 'はじめから',
    playAgain: 'もう一度',
    tryAgain: '再挑戦',
    outcomes: { lost: 'ゲームオーバー', finished: 'フィニッシュ' },
    matchOutcomes: { lost: 'あなたの負け', finished: 'あなたの勝ち' },
    learnChains: '連鎖の組み方を学ぶ',
    toBeat: '目標',
    gestures: {
      move: 'ドラッグで移動',
      turn: 'タップで回転',
      drop: '下フリックで落下',
      hold: '上スワイプでホールド',
    },
    verbs: { move: '移動', turn: '回転', drop: '落下', hold: 'ホールド' },
    obstacles: {
      otherTab: 'このゲームは別のタブかウィンドウで開かれています。',
      otherChallenge: '同じ種類の別のゲームが途中です。どちらをプレイしますか？',
      newerSave:
        'このモードのセーブは新しいバージョンのものなので、そのまま残します。今から始めるゲームは保存されません。',
      unreadSave:
        'ストレージが応答しないため、セーブを読み込めません。セーブはそのまま残ります。今から始めるゲームは保存されないことがあります。',
      damagedSave: 'セーブデータを読めなかったため、別に保管しました。',
      crash: 'エラーが起きたためゲームを止めました。最後のセーブは無事です。',
    },
    takeOver: 'ここで続ける',
    keepSaved: '途中のものを続ける',
    startAsked: '新しいものを始める',
    readAgain: 'もう一度読み込む',
    backToSave: '最後のセーブに戻る',
  },
);

export function outcomeOf({ rival }: Setup, outcome: Outcome): string {
  return playWords()[rival ? 'matchOutcomes' : 'outcomes'][outcome];
}

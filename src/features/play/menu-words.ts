import { translated } from '../../ui/language.ts';

export const menuWords = translated(
  {
    paused: 'Paused',
    resume: 'Resume',
    newGame: 'New game',
    giveUp: 'Give up this game?',
    giveUpDetail: {
      nothing: 'Its progress will be lost.',
      score: 'It ends here, and its result goes into your records.',
      loss: 'It will count as a loss.',
    },
    giveUpYes: 'Start over',
    playAgain: 'Play again',
    samePieces: 'Same pieces',
    nextBot: (level: number) => `Take on bot ${level}`,
    nextMatch: 'Next match',
    nextEven: (bot: string, speed: string) => `Next: ${bot}, ${speed}`,
    changeMatch: 'Change the games or handicaps',
    changeRules: 'See or change the rules',
    learnChains: 'Learn to build a chain',
    obstacles: {
      otherTab: 'This game is open in another tab or window, or has gone on elsewhere.',
      otherChallenge:
        'Another game of this kind is still unfinished. Which one do you want to play?',
      unsupportedSave:
        'This mode’s saved game is from a newer version of Ochimono, and is left untouched. A game started now is saved beside it.',
      unreadSave:
        'Storage is not answering, so a saved game cannot be read. It is left untouched, and a game started now is saved beside it.',
      damagedSave: 'The saved game could not be read. It has not been deleted.',
      crash: 'Something went wrong, so the game has been paused. Your last save is safe.',
    },
    takeOver: 'Take over here',
    savedSoFar: (pieces: string, score: string) =>
      `The saved one, behind this card: move ${pieces}, score ${score}.`,
    otherSaves: 'Also saved, from another tab or device',
    soFar: (pieces: string, score: string) => `Move ${pieces}, score ${score}`,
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
    giveUpDetail: {
      nothing: 'ここまでの進行状況は消えます。',
      score: 'ここで終了し、結果は記録に残ります。',
      loss: '負けとして記録されます。',
    },
    giveUpYes: 'はじめから',
    playAgain: 'もう一度',
    samePieces: '同じツモで',
    nextBot: (level) => `CPU ${level} に挑む`,
    nextMatch: '次の対戦へ',
    nextEven: (bot, speed) => `次の相手：${bot}（${speed}）`,
    changeMatch: 'ゲームやハンデを変える',
    changeRules: 'ルールを見る・変える',
    learnChains: '連鎖の組み方を学ぶ',
    obstacles: {
      otherTab: 'このゲームは別のタブかウィンドウで開かれているか、ほかの場所で進んでいます。',
      otherChallenge: '同じ種類の別のゲームが途中です。どちらをプレイしますか？',
      unsupportedSave:
        'このモードのセーブは新しいバージョンのものなので、そのまま残します。今から始めるゲームは別に保存されます。',
      unreadSave:
        'ストレージが応答しないため、セーブを読み込めません。セーブはそのまま残ります。今から始めるゲームは別に保存されます。',
      damagedSave: 'セーブデータを読めませんでした。削除はしていません。',
      crash: 'エラーが起きたためゲームを止めました。最後のセーブは無事です。',
    },
    takeOver: 'ここで続ける',
    savedSoFar: (pieces, score) => `途中のゲーム（うしろの盤面）: ${pieces}手、${score}点`,
    otherSaves: '別のタブや端末のセーブ',
    soFar: (pieces, score) => `${pieces}手、${score}点`,
    keepSaved: '途中のゲームを続ける',
    startAsked: '新しいゲームを始める',
    readAgain: 'もう一度読み込む',
    backToSave: '最後のセーブに戻る',
  },
);

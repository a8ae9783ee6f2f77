import { translated } from '../../ui/language.ts';

export const versusWords = translated(
  {
    yourGame: 'You play',
    theirGame: 'The bot plays',
    rules: 'Clears and chains attack the other side. ',
    levels: ['Beginner', 'Casual', 'Steady', 'Strong', 'Expert'],
    winsAndLosses: (wins: number, losses: number) => `${wins} won · ${losses} lost`,
    notPlayed: 'Not played yet',
    inProgress: 'Continue',
    replays: 'Replays',
    botFailed: 'The bot has stopped answering, so the match is paused. Resume to try again.',
  },
  {
    yourGame: 'あなた',
    theirGame: 'CPU',
    rules: 'ライン消去や連鎖で相手におじゃまを送ります。',
    levels: ['入門', '初級', '中級', '上級', '達人'],
    winsAndLosses: (wins, losses) => `${wins}勝 ${losses}敗`,
    notPlayed: '未対戦',
    inProgress: 'つづきから',
    replays: 'リプレイ',
    botFailed: 'CPUが応答しないため、対戦を止めました。再開するともう一度試します。',
  },
);

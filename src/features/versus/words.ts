import { translated } from '../../ui/language.ts';

export const versusWords = translated(
  {
    yourGame: 'You play',
    theirGame: 'The bot plays',
    rules: 'Clears and chains attack the other side. First to two rounds wins.',
    bot: (level: number) => `Bot ${level}`,
    levels: ['Beginner', 'Casual', 'Steady', 'Strong', 'Expert'],
    winsAndLosses: (wins: number, losses: number) => `${wins} won · ${losses} lost`,
    notPlayed: 'Not played yet',
    inProgress: 'Continue',
    incoming: (amount: number) => `Incoming attack: ${amount}`,
    gauge: 'Gauge',
    replays: 'Replays',
  },
  {
    yourGame: 'あなた',
    theirGame: 'CPU',
    rules: 'ライン消去や連鎖で相手におじゃまを送ります。2本先取で勝ちです。',
    bot: (level) => `CPU ${level}`,
    levels: ['入門', '初級', '中級', '上級', '達人'],
    winsAndLosses: (wins, losses) => `${wins}勝 ${losses}敗`,
    notPlayed: '未対戦',
    inProgress: 'つづきから',
    incoming: (amount) => `予告おじゃま: ${amount}`,
    gauge: 'ゲージ',
    replays: 'リプレイ',
  },
);

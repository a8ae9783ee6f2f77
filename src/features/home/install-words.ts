import { translated } from '../../ui/language.ts';

export const installWords = translated(
  {
    steps: {
      ios: 'In Safari, tap Share, then “Add to Home Screen”.',
      other: 'Open the browser’s menu and choose “Install app” or “Add to Home screen”.',
      insecure:
        'Installing and offline play need an https address. Here you can still play and save.',
    },
    apart:
      'On iPhone and iPad the installed app keeps its own saves, apart from Safari’s. To take yours along, export a backup in Settings and import it in the app.',
    keepSafe: 'Keep your progress safe',
    mayClear: 'This browser may clear it, as Safari does after a week away.',
    saveBackup: 'Save a backup',
    notNow: 'Not now',
    keeps: 'Installing protects your saves, and a backup from Settings covers the rest.',
  },
  {
    steps: {
      ios: 'Safariの共有ボタンから「ホーム画面に追加」を選んでください。',
      other:
        'ブラウザーのメニューから「アプリをインストール」または「ホーム画面に追加」を選んでください。',
      insecure:
        'インストールとオフラインプレイにはhttpsのアドレスが必要です。このままでもプレイと保存はできます。',
    },
    apart:
      'iPhoneとiPadでは、アプリとSafariのデータは別々に保存されます。引き継ぐには、設定からバックアップを書き出してアプリで読み込んでください。',
    keepSafe: 'データを守りましょう',
    mayClear: 'このブラウザーでは消えることがあります。Safariは1週間使わないと削除します。',
    saveBackup: 'バックアップを保存',
    notNow: 'あとで',
    keeps: 'インストールすると消えにくくなります。設定からのバックアップもおすすめです。',
  },
);

import { translated } from '../../ui/language.ts';

export const onlineWords = translated(
  {
    title: 'Play a friend',
    watchTitle: 'Watching a match',

    offline: 'A match by link needs a connection, and this site cannot be reached just now.',
    tryAgain: 'Try again',
    together: 'Play side by side instead',
    noRelay: 'A match by link needs a relay to pass the moves between you, and this site has none.',
    noRelayAbout:
      'Any MQTT broker on a WebSocket will do, and it cannot read what it passes on. The ochimono command has one built in.',
    otherRelay: (host: string) =>
      `This room is on the relay at ${host}, which is not this site’s own. It will learn your network address, but cannot read the match.`,
    connect: 'Connect',
    outdated: 'There is a newer version of Ochimono, and a match by link needs it.',
    update: 'Update',
    updateAbout: 'An update waits until no other tab of Ochimono is in use.',
    otherTab: 'Your seat in this room is open in another tab or window.',

    ownInvitation: 'This is your own invitation. Send it to your friend.',
    backToRoom: 'Back to your room',
    joinAnyway: 'Join as the second player',
    closed: 'This room has closed.',
    newRoom: 'Open a new room',
    full: 'This room already has its two players.',
    watch: 'Watch',
    arriving: {
      connecting: (host: string) => `Looking for the room on ${host}…`,
      noRelay: (host: string) =>
        `The relay at ${host} cannot be reached. Check your connection. Ochimono keeps trying.`,
      nobody: () =>
        'Nobody is in this room just now. It opens as soon as your friend comes back to it. If they have closed it, ask for a new link.',
    },

    qrCode: 'QR code of the invitation',
    send: 'Send the link',
    invitationText: 'Play Ochimono with me',
    copy: 'Copy',
    invitation: 'Invitation link',
    watchLink: 'Watch link',
    onlyHere:
      'These links work only on this computer. To play across your network, start the server with --host.',
    yourName: 'Your name',
    here: 'Here',
    absent: 'Away',
    notYet: 'Not here yet',
    roundTrip: (ms: number) => `${ms} ms`,
    watching: (count: number) => `${count} watching`,
    closeRoom: 'Close the room',
    awaited: {
      closed: 'The room has closed',
      relay: 'Connecting to the relay',
      invited: 'Waiting for your friend to open the link',
      absent: 'Waiting for your friend to come back',
      rival: 'Waiting for your friend to be ready',
      you: 'Your friend is ready',
      both: 'The match starts when you are both ready',
    },

    pausedAbout: 'Your friend is waiting too.',
    waits: {
      away: 'Waiting for you',
      relay: 'Reconnecting to the relay',
      silence: 'Waiting for your friend’s connection',
      rivalPaused: 'Your friend has paused',
      rivalAway: 'Your friend is away from the screen',
      rivalUnheard: 'Waiting for your friend to hear you',
    },
    waitAbout: 'Nothing is lost. The match goes on by itself, after a countdown.',
    overdue: 'You have waited for a minute.',
    keepWaiting: 'Keep waiting',
    claim: 'Claim the win',
    giveUp: 'Leave',
    giveUpAsk: 'Leave this match?',
    giveUpAbout: 'It will count as a loss, and the room will close.',
    stops: {
      left: { you: 'You left the match.', rival: 'Your friend left the match.' },
      claimed: { you: 'You claimed the win.', rival: 'Your friend claimed the win after waiting.' },
    },
    mismatch: 'The match was stopped',
    mismatchAbout:
      'The two devices no longer agree about it, so nobody wins. Both players’ moves are kept until the next match, and can be saved for a bug report.',
    saveMoves: 'Save the moves',
    toRoom: 'Room',
    seeChanges: 'See the new settings',

    noMatchYet: 'You are watching this room. The match will show here when both players are ready.',
    catchingUp: 'Catching up with the match…',
    watchWaits: {
      connecting: 'Reconnecting to the relay…',
      noRelay: 'The relay cannot be reached. Ochimono keeps trying.',
      nobody: 'Waiting to hear from the players…',
      held: 'The match is paused.',
    },
    nextMatch: 'The next match will show here.',
  },
  {
    title: '友だちと対戦',
    watchTitle: '観戦',

    offline: 'リンク対戦には通信が必要ですが、いまはこのサイトにつながりません。',
    tryAgain: 'もう一度試す',
    together: 'この端末でふたりで遊ぶ',
    noRelay: 'リンク対戦には操作を届ける中継サーバーが必要ですが、このサイトにはありません。',
    noRelayAbout:
      'WebSocketに対応したMQTTブローカーならどれでも使えます。中継サーバーに内容は読めません。ochimonoコマンドには内蔵されています。',
    otherRelay: (host) =>
      `この部屋は、このサイトのものではない中継サーバー（${host}）にあります。接続するとIPアドレスが伝わりますが、対戦の内容は読まれません。`,
    connect: '接続する',
    outdated: '新しいバージョンがあります。リンク対戦には更新が必要です。',
    update: '更新する',
    updateAbout: 'ほかのタブでOchimonoを使っている間は、更新を待ちます。',
    otherTab: 'この部屋のあなたの席は、別のタブかウィンドウで開いています。',

    ownInvitation: 'これはあなたが作った招待リンクです。友だちに送ってください。',
    backToRoom: '自分の部屋に戻る',
    joinAnyway: '2Pとして参加する',
    closed: 'この部屋は終了しました。',
    newRoom: '新しい部屋を作る',
    full: 'この部屋は、もうふたりそろっています。',
    watch: '観戦する',
    arriving: {
      connecting: (host) => `${host} で部屋を探しています…`,
      noRelay: (host) =>
        `中継サーバー（${host}）につながりません。通信環境を確認してください。接続は自動でやり直します。`,
      nobody: () =>
        'いまは部屋にだれもいません。友だちが戻るとすぐに入れます。部屋が終了している場合は、新しいリンクを送ってもらってください。',
    },

    qrCode: '招待リンクのQRコード',
    send: 'リンクを送る',
    invitationText: 'Ochimonoで対戦しよう',
    copy: 'コピー',
    invitation: '招待リンク',
    watchLink: '観戦リンク',
    onlyHere:
      'このリンクは、このコンピューターでしか開けません。同じネットワークの端末と遊ぶには、--host を付けてサーバーを起動してください。',
    yourName: 'あなたの名前',
    here: '入室中',
    absent: '離席中',
    notYet: '未入室',
    roundTrip: (ms) => `${ms} ms`,
    watching: (count) => `${count}人が観戦中`,
    closeRoom: '部屋を終了する',
    awaited: {
      closed: '部屋は終了しました',
      relay: '中継サーバーに接続しています',
      invited: '相手がリンクを開くのを待っています',
      absent: '相手が戻るのを待っています',
      rival: '相手の準備を待っています',
      you: '相手は準備できています',
      both: 'ふたりとも準備ができたら始まります',
    },

    pausedAbout: '相手も待っています。',
    waits: {
      away: 'あなたを待っています',
      relay: '中継サーバーに再接続しています',
      silence: '相手の通信を待っています',
      rivalPaused: '相手がポーズしています',
      rivalAway: '相手が画面を離れています',
      rivalUnheard: 'こちらの通信が届くのを待っています',
    },
    waitAbout: '進行はそのまま残っています。カウントダウンのあと、自動で再開します。',
    overdue: '1分が経ちました。',
    keepWaiting: 'このまま待つ',
    claim: '不戦勝にする',
    giveUp: '退室する',
    giveUpAsk: '対戦をやめますか？',
    giveUpAbout: '負けとして記録され、部屋は終了します。',
    stops: {
      left: { you: 'あなたが途中で退室しました。', rival: '相手が途中で退室しました。' },
      claimed: { you: 'あなたの不戦勝です。', rival: '待ち時間が過ぎ、相手の不戦勝になりました。' },
    },
    mismatch: '対戦を中止しました',
    mismatchAbout:
      '2台の端末で進行が食い違ったため、勝敗はつきません。ふたりの操作は次の対戦まで残り、不具合の報告用に保存できます。',
    saveMoves: '操作の記録を保存',
    toRoom: '部屋へ',
    seeChanges: '新しい設定を見る',

    noMatchYet: 'この部屋を観戦しています。ふたりの準備ができると、ここに対戦が映ります。',
    catchingUp: '対戦に追いついています…',
    watchWaits: {
      connecting: '中継サーバーに再接続しています…',
      noRelay: '中継サーバーにつながりません。接続は自動でやり直します。',
      nobody: 'プレイヤーの通信を待っています…',
      held: '対戦は一時停止中です。',
    },
    nextMatch: '次の対戦もここに映ります。',
  },
);

// A match by link between two browsers, played by keys.
import assert from 'node:assert/strict';
import type { App } from '../browsers/app.ts';
import { until } from '../browsers/until.ts';

const MATCH_TIMEOUT_MS = 180_000;
const ADDRESS_FIELD = 'input#address';
/** The host drops once for so many of the guest's drops, and so outlasts the guest. */
const HOST_SLOWNESS = 4;

export type Players = [host: App, guest: App];

/** The ways to open a room on a relay that the site does not have. */
export const NAMING = {
  async inSettings(host: App, relay: string) {
    await host.open('#/settings', 'settings-form');
    await host.submit(ADDRESS_FIELD, relay);
    await host.driver.goto(host.site.url('#/friend'));
  },
  async whenAsked(host: App, relay: string) {
    await host.open('#/friend', 'room-message');
    await host.submit(ADDRESS_FIELD, relay);
  },
};

/** Follows the invitation that the host shows. The guest must be asked about a `foreignRelay`. */
export async function join([host, guest]: Players, foreignRelay?: string): Promise<void> {
  await host.waitFor('room-links');
  const [invitation] = await host.read('input[readonly]', 'each.value');
  await guest.follow(invitation, foreignRelay ? 'room-message' : 'room-lobby');
  if (!foreignRelay) return;
  const [question] = await guest.read('room-message', 'each.text');
  assert.ok(question.includes(new URL(foreignRelay).host), `The guest was told: ${question}`);
  await guest.activate('button[data-start]');
  await guest.waitFor('room-lobby');
}

export async function begin(players: Players): Promise<void> {
  for (const player of players) await player.activate('footer button[aria-pressed="false"]');
  for (const player of players) await player.waitFor('game-board[status="playing"]');
}

/** The wells that a browser shows, its own first, without their falling pieces. */
const stacksSeenBy = (player: App) => player.read('game-board', 'each.text.replace(/[a-z]/g, ".")');

/** Each places a piece, and sees the other's arrive. */
export async function exchangePieces(players: Players): Promise<void> {
  for (const [player, rival] of [players, players.toReversed()]) {
    await player.waitFor('game-board[status="playing"]');
    await player.drop(1);
    const isSeen = async () => (await stacksSeenBy(player))[0] === (await stacksSeenBy(rival))[1];
    await until('the rival to see the piece', isSeen);
  }
}

export async function playToResult([host, guest]: Players): Promise<void> {
  let turn = 0;
  const playOn = async () => {
    for (const player of turn++ % HOST_SLOWNESS ? [guest] : [host, guest]) {
      if (await player.has('game-board[status="playing"]')) await player.driver.press('Space');
    }
    return (await host.has('game-result')) && guest.has('game-result');
  };
  await until('both results', playOn, MATCH_TIMEOUT_MS);
}

/** What a browser shows, with its own seat first, and the logs of its replay, by seat. */
async function resultOf(player: App) {
  const inResult = async <T>(expression: string) =>
    (await player.read<T>('game-result', expression))[0];
  const score = await inResult<string>('each.shadowRoot.querySelector(".lead").textContent');
  return {
    outcome: await inResult<string>('each.record.outcome'),
    logs: await inResult<number[][]>('each.replay.logs.map((log) => [...log.bytes()])'),
    wins: score.match(/\d+/g) ?? [],
    wells: await player.read('game-board', 'each.text'),
  };
}

/** Throws unless both show the same end. Gives it in words. */
export async function compareResults(players: Players): Promise<string> {
  const [host, guest] = await Promise.all(players.map(resultOf));
  assert.deepEqual([host.outcome, guest.outcome].sort(), ['finished', 'lost']);
  for (const part of ['wins', 'wells'] as const) {
    assert.equal(host[part].length, 2);
    assert.deepEqual(host[part], guest[part].toReversed());
  }
  assert.deepEqual(host.logs, guest.logs);
  return `both show ${host.wins.join('–')}, the same wells and the same ${host.logs.flat().length} bytes of moves`;
}

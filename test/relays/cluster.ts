import type { RelayNode } from './servers.ts';

interface Connections {
  connections: { subscriptions_list?: string[] }[];
}

/** The living node that itself reports a client in this seat, which listens to the other seat's topic. */
export async function nodeOfSeat(nodes: RelayNode[], seat: number): Promise<RelayNode | undefined> {
  const subject = new RegExp(`^ochimono\\.\\w+\\.${1 - seat}$`);
  for (const node of nodes.filter(({ program }) => !program.hasExited)) {
    const { connections }: Connections = await (await fetch(`${node.monitor}/connz?subs=1`)).json();
    const subjects = connections.flatMap((each) => each.subscriptions_list ?? []);
    if (subjects.some((each) => subject.test(each))) return node;
  }
  return undefined;
}

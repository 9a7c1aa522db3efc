import FlatQueue from 'flatqueue';
import { itemAt } from '../bundle/item-at.js';

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

export interface PathSearch<E extends Edge> {
  readonly edgesFrom: (node: number) => readonly E[];
  /** A guess at the cost from a node to the goal. One that errs high trades accuracy for speed. */
  readonly remaining?: (node: number) => number;
  /** Gives up on paths whose cost, with the guess, passes this. */
  readonly limit?: number;
}

/** A* search. */
export function shortestPath<E extends Edge>(
  start: number,
  goal: number,
  { edgesFrom, remaining = () => 0, limit = Infinity }: PathSearch<E>,
): E[] | undefined {
  const reached = new Map<number, { cost: number; by?: E; settled?: true }>([[start, { cost: 0 }]]);
  const queue = new FlatQueue<number>();

  for (let node: number | undefined = start; node !== undefined; node = queue.pop()) {
    const here = reached.get(node);
    if (!here || here.settled) continue;
    here.settled = true;
    if (node === goal) {
      const path: E[] = [];
      for (let edge = here.by; edge; edge = reached.get(edge.from)?.by) path.push(edge);
      return path.reverse();
    }
    for (const edge of edgesFrom(node)) {
      const cost = here.cost + edge.cost;
      const before = reached.get(edge.to);
      if (before && (before.settled || before.cost <= cost)) continue;
      const total = cost + remaining(edge.to);
      if (total > limit) continue;
      reached.set(edge.to, { cost, by: edge });
      queue.push(edge.to, total);
    }
  }
  return undefined;
}

/** Numbers the nodes so that two share a number exactly when a path joins them. */
export function componentsOf(size: number, neighboursOf: (node: number) => readonly number[]) {
  const components = new Int32Array(size).fill(-1);
  for (let first = 0; first < size; first++) {
    const pending = [first];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (itemAt(components, node) >= 0) continue;
      components[node] = first;
      pending.push(...neighboursOf(node));
    }
  }
  return components;
}

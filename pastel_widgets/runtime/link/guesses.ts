/** A scene's nodes: what Python last said, with what it is expected to say laid over it. */

import type { AnyEffect, AnyNode, Patch } from "../protocol";

export type Change = (node: AnyNode) => Partial<AnyNode>;

export class Nodes {
  private told = new Map<string, AnyNode>();
  private guessed = new Map<string, AnyNode>();
  private guesses: { input: number; id: string; change: Change }[] = [];

  get(id: string): AnyNode | undefined {
    return this.guessed.get(id) ?? this.told.get(id);
  }

  all(): AnyNode[] {
    return [...this.told.values()].map((node) => this.guessed.get(node.id) ?? node);
  }

  /** Show a change to a node until Python has dealt with an input. */
  guess(input: number, id: string, change: Change): void {
    this.guesses.push({ input, id, change });
    const node = this.get(id);
    if (node) this.guessed.set(id, { ...node, ...change(node) } as AnyNode);
  }

  apply(patch: Patch, confirmed: number): void {
    if (patch.fresh) this.told.clear();
    for (const id of patch.removed) this.told.delete(id);
    for (const node of patch.nodes) this.told.set(node.id, node);
    const open = this.guesses.filter(({ input }) => input > confirmed);
    [this.guesses, this.guessed] = [[], new Map()];
    for (const { input, id, change } of open) this.guess(input, id, change);
  }
}

export function expectation(effect: AnyEffect): Change | undefined {
  switch (effect.type) {
    case "Hide":
    case "Show":
      return () => ({ hidden: effect.type === "Hide" });
    case "Toggle":
      return (node) => ({ pressed: effect.to ?? !node.pressed });
    case "Add":
      return (node) =>
        node.type === "Counter"
          ? { value: String(BigInt(node.value) + BigInt(effect.amount)) }
          : {};
  }
}

/** Whole numbers, taken out cheapest first: a binary heap that allocates nothing once it has grown. */
export class Queue {
  size = 0;
  private items = new Int32Array(1024);
  private costs = new Float64Array(1024);

  add(item: number, cost: number): void {
    if (this.size === this.items.length) this.grow();
    const { items, costs } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      const above = costs[parent] ?? 0;
      if (above <= cost) break;
      items[at] = items[parent] ?? 0;
      costs[at] = above;
      at = parent;
    }
    items[at] = item;
    costs[at] = cost;
  }

  take(): number {
    const { items, costs } = this;
    const cheapest = items[0] ?? 0;
    const size = --this.size;
    const cost = costs[size] ?? 0;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && (costs[child + 1] ?? 0) < (costs[child] ?? 0)) child++;
      if ((costs[child] ?? 0) >= cost) break;
      items[at] = items[child] ?? 0;
      costs[at] = costs[child] ?? 0;
      at = child;
    }
    items[at] = items[size] ?? 0;
    costs[at] = cost;
    return cheapest;
  }

  private grow(): void {
    const { items, costs } = this;
    this.items = new Int32Array(2 * items.length);
    this.costs = new Float64Array(2 * items.length);
    this.items.set(items);
    this.costs.set(costs);
  }
}

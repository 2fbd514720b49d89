// The deals that the server has not taken yet, oldest first. All tabs of one sheet share them.
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export class Outbox {
  constructor(sheet) {
    this.name = `outbox ${sheet}`;
    // Holds the deals where the browser refuses to store them.
    this.unstored = null;
  }

  get deals() {
    try {
      return this.unstored ?? JSON.parse(localStorage.getItem(this.name)) ?? [];
    } catch {
      return [];
    }
  }

  set deals(deals) {
    try {
      if (deals.length) localStorage.setItem(this.name, JSON.stringify(deals));
      else localStorage.removeItem(this.name);
      this.unstored = null;
    } catch {
      this.unstored = deals;
    }
  }

  has(key) {
    return this.deals.some((deal) => deal.key === key);
  }

  add(deal) {
    this.deals = [...this.deals, deal];
  }

  remove(key) {
    this.deals = this.deals.filter((deal) => deal.key !== key);
  }

  // If the first deal gets another number, those behind it move along.
  replaceFirst(deal) {
    const [first, ...later] = this.deals;
    this.deals = [deal, ...later.map((each) => ({ ...each, number: each.number + deal.number - first.number }))];
  }
}

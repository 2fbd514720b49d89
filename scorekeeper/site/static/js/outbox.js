// The deals that the server has not taken yet, oldest first. All tabs of one sheet share them.
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export class Outbox {
  constructor(name) {
    this.name = name;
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

  addInItsPlace(deal) {
    const deals = this.deals;
    this.deals = [...deals.filter(({ number }) => number < deal.number), deal, ...deals.filter(({ number }) => number >= deal.number)];
  }

  // If the first deal gets another number, those that followed it move along, and none ends up before it.
  replaceFirst(deal) {
    const before = this.deals;
    const after = [deal];
    before.slice(1).forEach((each, ahead) => {
      const next = after[ahead].number + 1;
      after.push({ ...each, number: each.number === before[ahead].number + 1 ? next : Math.max(each.number, next) });
    });
    this.deals = after;
  }
}

import { formatNumber } from "../../readable";

export { formatNumber };

const MAX_LISTED = 8;

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

export function shortList(items: readonly string[]): string {
  const more = items.length - MAX_LISTED;
  return (
    items.slice(0, MAX_LISTED).join(", ") + (more > 0 ? ` and ${formatNumber(more)} more` : "")
  );
}

/** Counts the rows or cells that a reader leaves out, for one warning that says where they begin. */
export class Omissions {
  private count = 0;
  private first = "";

  constructor(
    private readonly noun: string,
    private readonly reason: string,
  ) {}

  add(where: string, count = 1): void {
    if (this.count === 0) this.first = where;
    this.count += count;
  }

  warnings(): string[] {
    if (this.count === 0) return [];
    const where = this.count === 1 ? this.first : `from ${this.first}`;
    return [`Left out ${plural(this.count, this.noun)} ${this.reason} (${where}).`];
  }
}

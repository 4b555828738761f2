import { closestTo } from "./input.ts";

export interface ListOptions<Item> {
  keyOf(item: Item): string;
  /** A row's contents, as HTML that a template has escaped. */
  draw(item: Item): string;
  onSelect(item: Item | undefined): void;
  /** Enter, or a double click. */
  onOpen(item: Item): void;
  dragData?(item: Item): object;
}

/** Rows drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 4;

/** A listbox of any length that draws only the rows in view. The style sheet gives every row one height. */
export class VirtualList<Item> {
  readonly #box: HTMLElement;
  readonly #track = document.createElement("div");
  readonly #options: ListOptions<Item>;
  readonly #drawn = new Map<string, { row: HTMLElement; html: string }>();
  readonly #resizing = new ResizeObserver(() => this.#redraw());
  #items: readonly Item[] = [];
  #index = -1;

  constructor(box: HTMLElement, options: ListOptions<Item>) {
    this.#box = box;
    this.#options = options;
    box.append(this.#track);
    box.addEventListener("scroll", () => this.#redraw());
    box.addEventListener("keydown", (event) => this.onKey(event));
    box.addEventListener("click", (event) => this.select(this.#indexAt(event)));
    box.addEventListener("dblclick", (event) => this.#open(this.#indexAt(event)));
    box.addEventListener("dragstart", (event) => this.#onDrag(event));
    this.#resizing.observe(box);
  }

  get items(): readonly Item[] {
    return this.#items;
  }

  get selected(): Item | undefined {
    return this.#items[this.#index];
  }

  /** The selection stays on its item, or else in its place. `fromTop` starts again at the first row. */
  show(items: readonly Item[], { fromTop = false } = {}): void {
    const { keyOf } = this.#options;
    const key = fromTop || this.selected === undefined ? null : keyOf(this.selected);
    const kept = key === null ? 0 : items.findIndex((item) => keyOf(item) === key);
    this.#items = items;
    this.#index = Math.min(kept < 0 ? this.#index : kept, items.length - 1);
    this.#track.style.height = `calc(${items.length} * var(--row-height))`;
    if (fromTop) this.#box.scrollTop = 0;
    this.#redraw();
    this.#options.onSelect(this.selected);
  }

  select(index: number): void {
    if (!(index in this.#items)) return;
    this.#index = index;
    const [box, height] = [this.#box, this.#rowHeight];
    box.scrollTop = Math.min(
      index * height,
      Math.max(box.scrollTop, (index + 1) * height - box.clientHeight),
    );
    this.#redraw();
    this.#options.onSelect(this.selected);
  }

  /** Public, so that a search field can steer the list. */
  onKey(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(this.#box.clientHeight / this.#rowHeight) - 1);
    const steps: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page };
    if (event.target === this.#box) Object.assign(steps, { Home: -Infinity, End: Infinity });
    const step = steps[event.key];
    if (event.isComposing || (!step && event.key !== "Enter")) return;
    // Foundry would go on to move the selected token.
    event.preventDefault();
    event.stopPropagation();
    if (step) this.select(Math.max(0, Math.min(this.#items.length - 1, this.#index + step)));
    else this.#open(this.#index);
  }

  #redraw(): void {
    const [box, height] = [this.#box, this.#rowHeight];
    const first = Math.floor(box.scrollTop / height) - SPARE_ROWS;
    const inView = Array.from(
      { length: Math.ceil(box.clientHeight / height) + 2 * SPARE_ROWS },
      (_, offset) => first + offset,
    );
    // The selected row stays drawn wherever it is, because a screen reader's focus rests on it.
    const wanted = [...new Set([...inView, this.#index])].sort((a, b) => a - b);
    const rows = wanted.flatMap((index) => this.#rowAt(index) ?? []);
    for (const [key, { row }] of this.#drawn) {
      if (rows.includes(row)) continue;
      row.remove();
      this.#drawn.delete(key);
    }
    for (const [place, row] of rows.entries()) {
      const occupant = this.#track.children[place] ?? null;
      if (occupant !== row) this.#track.insertBefore(row, occupant);
    }
    if (this.selected === undefined) box.removeAttribute("aria-activedescendant");
    else box.setAttribute("aria-activedescendant", `${box.id}-${this.#index}`);
  }

  stop(): void {
    this.#resizing.disconnect();
  }

  get #rowHeight(): number {
    return this.#track.offsetHeight / this.#items.length || Number.MAX_SAFE_INTEGER;
  }

  /** A row keeps its element, so that a redraw never cuts a click or a drag short. */
  #rowAt(index: number): HTMLElement | undefined {
    const item = this.#items[index];
    if (item === undefined) return undefined;
    const [key, html] = [this.#options.keyOf(item), this.#options.draw(item)];
    const before = this.#drawn.get(key);
    const row = before?.row ?? document.createElement("div");
    if (before?.html !== html) row.innerHTML = html;
    this.#drawn.set(key, { row, html });
    row.style.top = `calc(${index} * var(--row-height))`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-posinset", String(index + 1));
    row.setAttribute("aria-setsize", String(this.#items.length));
    row.setAttribute("aria-selected", String(index === this.#index));
    return Object.assign(row, { id: `${this.#box.id}-${index}`, draggable: "dragData" in this.#options });
  }

  #indexAt(event: Event): number {
    return Number(closestTo(event, "[role=option]")?.getAttribute("aria-posinset") ?? 0) - 1;
  }

  #open(index: number): void {
    const item = this.#items[index];
    if (item !== undefined) this.#options.onOpen(item);
  }

  #onDrag(event: DragEvent): void {
    const item = this.#items[this.#indexAt(event)];
    const data = item === undefined ? undefined : this.#options.dragData?.(item);
    if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }
}

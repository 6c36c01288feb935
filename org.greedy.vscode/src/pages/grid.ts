import type { Area, Spot, TablePart } from "../protocol.ts";
import { element, onTheme } from "./page.ts";
import { MARGIN, Painter } from "./painter.ts";

const SIZES = [1, 2, 4, 8, 14, 22, 28, 36, 48];
/** The server's limits on the grid, and on a side of one area. */
const SIDE = 4096;
const LONGEST_SIDE = 1024;
/** Cells are asked for in blocks, so that a little scrolling needs no new ones. */
const BLOCK = 16;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The cells on a canvas that stays in view, while an empty box of the table's size scrolls under it. */
export class Grid {
  private readonly canvas = element("canvas");
  private readonly extent = element("div", { className: "extent" }, this.canvas);
  readonly box = element(
    "div",
    { className: "grid", tabIndex: 0, role: "application", ariaLabel: "Table" },
    this.extent,
  );
  private readonly changed: () => void;
  private part: TablePart | undefined;
  private size = 28;
  private highlighted: number | undefined;
  selection: Spot | undefined;

  constructor(changed: () => void) {
    this.changed = changed;
    this.box.onscroll = () => this.moved();
    this.box.onkeydown = (event) => this.key(event);
    this.box.addEventListener("wheel", (event) => {
      if (event.ctrlKey) {
        event.preventDefault();
        this.zoom(-Math.sign(event.deltaY));
      }
    });
    this.canvas.onclick = (event) => {
      const spot = this.spotAt(event);
      this.select(spot?.row === this.selection?.row && spot?.column === this.selection?.column ? undefined : spot);
    };
    new ResizeObserver(() => this.moved()).observe(this.box);
    onTheme(() => this.paint());
  }

  show(part: TablePart): void {
    const earlier = this.part;
    this.part = part;
    this.box.ariaLabel = `Table of ${part.shape.title}`;
    this.paint();
    const [first] = part.counterexample;
    if (first && JSON.stringify(part.counterexample) !== JSON.stringify(earlier?.counterexample)) {
      this.scrollTo(first);
    }
  }

  highlight(value: number | undefined): void {
    this.highlighted = value;
    this.paint();
  }

  /** For another subject. */
  reset(): void {
    this.selection = undefined;
    this.box.scrollTo(0, 0);
  }

  zoom(by: number): void {
    const size = SIZES[SIZES.indexOf(this.size) + by] ?? this.size;
    const [left, top] = [(this.box.scrollLeft * size) / this.size, (this.box.scrollTop * size) / this.size];
    this.size = size;
    this.paint();
    this.box.scrollTo(left, top);
    this.changed();
  }

  area(): Area {
    const stretch = (start: number, length: number) => {
      const from = Math.min(SIDE, BLOCK * Math.floor(start / this.size / BLOCK));
      return [
        from,
        Math.min(SIDE, from + LONGEST_SIDE, BLOCK * Math.ceil((start + length + 1) / this.size / BLOCK)),
      ] as const;
    };
    const [top, bottom] = stretch(this.box.scrollTop, this.box.clientHeight);
    const [left, right] = stretch(this.box.scrollLeft, this.box.clientWidth);
    return { top, left, bottom, right };
  }

  scrollTo({ row, column }: Spot): void {
    const nearest = (now: number, index: number, room: number) =>
      Math.min(index * this.size, Math.max(now, (index + 1) * this.size - room));
    this.box.scrollTo(
      nearest(this.box.scrollLeft, column, this.box.clientWidth - MARGIN.x),
      nearest(this.box.scrollTop, row, this.box.clientHeight - MARGIN.y),
    );
  }

  private moved(): void {
    this.paint();
    this.changed();
  }

  private spotAt({ offsetX, offsetY }: MouseEvent): Spot | undefined {
    const row = Math.floor((offsetY - MARGIN.y + this.box.scrollTop) / this.size);
    const column = Math.floor((offsetX - MARGIN.x + this.box.scrollLeft) / this.size);
    return offsetX >= MARGIN.x && offsetY >= MARGIN.y && this.has({ row, column }) ? { row, column } : undefined;
  }

  private has({ row, column }: Spot): boolean {
    return (
      this.part !== undefined &&
      row >= 0 &&
      column >= 0 &&
      row < this.part.shape.rows &&
      column < this.part.shape.columns
    );
  }

  private select(spot: Spot | undefined): void {
    this.selection = spot;
    if (spot) {
      this.scrollTo(spot);
    }
    this.moved();
  }

  private key(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      const next = this.selection
        ? { row: this.selection.row + step[0], column: this.selection.column + step[1] }
        : { row: Math.ceil(this.box.scrollTop / this.size), column: Math.ceil(this.box.scrollLeft / this.size) };
      this.select(this.has(next) ? next : this.selection);
    } else if (event.key === "Escape") {
      this.select(undefined);
    } else if (["+", "=", "-"].includes(event.key) && !event.ctrlKey && !event.metaKey) {
      this.zoom(event.key === "-" ? -1 : 1);
    }
  }

  private paint(): void {
    if (this.part) {
      this.extent.style.width = `${MARGIN.x + this.part.shape.columns * this.size}px`;
      this.extent.style.height = `${MARGIN.y + this.part.shape.rows * this.size}px`;
      const view = {
        size: this.size,
        x: this.box.scrollLeft,
        y: this.box.scrollTop,
        width: Math.min(this.box.clientWidth, this.extent.clientWidth),
        height: Math.min(this.box.clientHeight, this.extent.clientHeight),
      };
      new Painter(this.canvas, this.part, view).paint(this.selection, this.highlighted);
    }
  }
}

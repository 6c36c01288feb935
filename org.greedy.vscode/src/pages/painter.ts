import { Code, type Spot, type TablePart } from "../protocol.ts";
import { isDark } from "./page.ts";

/** The room for the headers. */
export const MARGIN = { x: 34, y: 16 };

/** From this size on, cells have borders and marks of their own. */
const DETAILED = 8;
const LEAST_FONT = 7;
const SHADES = 64;
const LIGHT = [0xfffbe0, 0xcfebb8, 0x7ccbbb, 0x3496c2, 0x2a4c9e];
const DARK = [0x1e2745, 0x27507c, 0x238589, 0x62b866, 0xe9e26a];
const HIGHLIGHT = { fill: "#ff9f1c", ink: "#14181c" };

/** The pixels in view, and the side of a cell. */
interface Viewport {
  size: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

function scaleOf(stops: number[]): { fill: string; ink: string }[] {
  return Array.from({ length: SHADES }, (_, shade) => {
    const along = (shade / SHADES) * (stops.length - 1);
    const [from = 0, to = 0] = stops.slice(Math.floor(along));
    const channel = (shift: number) =>
      ((from >> shift) & 255) * (1 - (along % 1)) + ((to >> shift) & 255) * (along % 1);
    const isDeep = 0.299 * channel(16) + 0.587 * channel(8) + 0.114 * channel(0) < 140;
    return { fill: `rgb(${channel(16)} ${channel(8)} ${channel(0)})`, ink: isDeep ? "#ffffff" : "#14181c" };
  });
}

function keyOf({ row, column }: Spot): number {
  return (row << 16) | column;
}

/** Draws one frame of the table: headers, heat map, numbers and marks. */
export class Painter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly part: TablePart;
  private readonly view: Viewport;
  private readonly style = getComputedStyle(document.body);
  private readonly seeds: Set<number>;

  constructor(canvas: HTMLCanvasElement, part: TablePart, view: Viewport) {
    canvas.width = view.width * devicePixelRatio;
    canvas.height = view.height * devicePixelRatio;
    canvas.style.width = `${view.width}px`;
    canvas.style.height = `${view.height}px`;
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.part = part;
    this.view = view;
    this.seeds = new Set(part.seeds.map(keyOf));
  }

  paint(selection: Spot | undefined, highlighted: number | undefined): void {
    const { pen, part } = this;
    pen.textBaseline = "middle";
    this.headers();
    pen.rect(MARGIN.x, MARGIN.y, this.view.width, this.view.height);
    pen.clip();
    pen.textAlign = "center";
    if (part.shape.isScatter) {
      this.scatter();
    } else {
      this.heatMap(highlighted);
    }
    pen.globalAlpha = 1;
    if (part.state !== "stale") {
      for (const { spot } of part.explanation?.steps ?? []) {
        this.frame(spot, this.colour("foreground"), 1);
      }
      for (const spot of part.counterexample) {
        this.frame(spot, this.colour("greedy-fails"), 3);
      }
    }
    this.frame(selection, this.colour("foreground"), 2.5);
  }

  private colour(name: string): string {
    return this.style.getPropertyValue(`--vscode-${name}`);
  }

  private x(column: number): number {
    return MARGIN.x + column * this.view.size - this.view.x;
  }

  private y(row: number): number {
    return MARGIN.y + row * this.view.size - this.view.y;
  }

  private eachCell(work: (spot: Spot, code: number) => void): void {
    const { area, shape, cells } = this.part;
    const { size, x, y, width, height } = this.view;
    for (let row = Math.floor(y / size); row < shape.rows && this.y(row) < height; row++) {
      for (let column = Math.floor(x / size); column < shape.columns && this.x(column) < width; column++) {
        work({ row, column }, cells[row - area.top]?.[column - area.left] ?? Code.PENDING);
      }
    }
  }

  /** At powers of two, since that is where these tables have their patterns. */
  private headers(): void {
    const {
      pen,
      part: { shape },
    } = this;
    const { size, x, y, width, height } = this.view;
    const stepFor = (pixels: number) => 2 ** Math.max(0, Math.ceil(Math.log2(pixels / size)));
    pen.font = `10px ${this.style.fontFamily}`;
    pen.fillStyle = this.colour("descriptionForeground");
    pen.textAlign = "center";
    const across = stepFor(pen.measureText(String(Math.ceil((x + width) / size))).width + 8);
    for (
      let column = across * Math.round(x / size / across);
      column < shape.columns && this.x(column) < width;
      column += across
    ) {
      if (
        this.x(column + 0.5) >= MARGIN.x &&
        this.x(column + 0.5) + pen.measureText(String(column)).width / 2 <= width
      ) {
        pen.fillText(String(column), this.x(column + 0.5), MARGIN.y / 2);
      }
    }
    pen.textAlign = "right";
    const down = stepFor(size < 14 ? 28 : 14);
    for (let row = down * Math.round(y / size / down); row < shape.rows && this.y(row) < height; row += down) {
      if (this.y(row + 0.5) >= MARGIN.y) {
        pen.fillText(String(row * shape.rowStride), MARGIN.x - 4, this.y(row + 0.5));
      }
    }
  }

  /** The colours span the values in view. A seed may be far out, and does not count. */
  private heatMap(highlighted: number | undefined): void {
    const { pen, part } = this;
    const scale = scaleOf(isDark() ? DARK : LIGHT);
    let [low, high] = [Infinity, 0];
    this.eachCell((spot, code) => {
      if (code >= 0 && !this.seeds.has(keyOf(spot))) {
        [low, high] = [Math.min(low, code), Math.max(high, code)];
      }
    });
    const why = part.explanation;
    const lit =
      why && new Set([why.spot, ...why.neighbourhood, ...why.steps.flatMap((step) => step.spot ?? [])].map(keyOf));
    const blank = { fill: this.colour("greedy-resultBackground"), ink: this.colour("foreground") };
    this.eachCell((spot, code) => {
      const share = code < 0 ? 1 : Math.max(0, Math.min(1, (code - Math.min(low, high)) / Math.max(1, high - low)));
      const hasValue = code !== Code.PENDING && code !== Code.UNKNOWN;
      const look =
        code === highlighted ? HIGHLIGHT : ((hasValue ? scale[Math.round(share * (SHADES - 1))] : undefined) ?? blank);
      const isFaded = part.state === "stale" || (lit !== undefined && !lit.has(keyOf(spot)) && code !== highlighted);
      pen.globalAlpha = isFaded ? 0.22 : 1;
      this.fill(spot, look.fill);
      if (this.view.size >= DETAILED) {
        pen.globalAlpha = isFaded ? 0.5 : 1;
        pen.fillStyle = isFaded ? blank.ink : look.ink;
        this.inscribe(spot, code < 0 ? (part.labels[code] ?? "") : String(code));
      }
    });
  }

  private fill(spot: Spot, colour: string): void {
    const side = this.view.size - (this.view.size >= DETAILED ? 1 : 0);
    this.pen.fillStyle = colour;
    this.pen.fillRect(this.x(spot.column), this.y(spot.row), side, side);
  }

  /** A number is whole or it is left out, at the edges too. */
  private inscribe(spot: Spot, text: string): void {
    const {
      pen,
      view: { size },
    } = this;
    const [x, y] = [this.x(spot.column), this.y(spot.row)];
    const font = Math.floor(Math.min(size / 2.2, (size - 4) / (0.64 * text.length)));
    if (size >= 22 && x >= MARGIN.x - 2 && x + size <= this.view.width + 2) {
      pen.font = `${font < LEAST_FONT ? 12 : font}px ${this.style.fontFamily}`;
      pen.fillText(font < LEAST_FONT ? "…" : text, x + size / 2 - 0.5, y + size / 2);
    }
    if (this.seeds.has(keyOf(spot))) {
      pen.fill(new Path2D(`M${x} ${y}h${size / 3}L${x} ${y + size / 3}`));
    }
  }

  private scatter(): void {
    const {
      pen,
      part,
      view: { size },
    } = this;
    const dots = ["", this.colour("greedy-holdsBelow"), HIGHLIGHT.fill, this.colour("greedy-proved")];
    const blank = this.colour("greedy-resultBackground");
    const lit = new Set(part.explanation?.neighbourhood.map(keyOf));
    pen.globalAlpha = part.state === "stale" ? 0.3 : 1;
    this.eachCell((spot, code) => {
      if (lit.has(keyOf(spot)) || code < 0) {
        this.fill(spot, code < 0 ? "#80808060" : "#3496c250");
      } else if (size >= DETAILED) {
        this.fill(spot, blank);
      }
    });
    this.eachCell((spot, code) => {
      if (code > 0) {
        pen.fillStyle = dots[code] ?? "";
        pen.beginPath();
        pen.arc(
          this.x(spot.column + 0.5) - 0.5,
          this.y(spot.row + 0.5) - 0.5,
          Math.max(1.5, size * 0.34),
          0,
          2 * Math.PI,
        );
        pen.fill();
      }
    });
  }

  private frame(spot: Spot | undefined, colour: string, thickness: number): void {
    if (spot) {
      const {
        pen,
        view: { size },
      } = this;
      const inset = size < DETAILED ? -2 : thickness / 2;
      pen.strokeStyle = colour;
      pen.lineWidth = size < DETAILED ? Math.min(2, thickness) : thickness;
      pen.strokeRect(this.x(spot.column) + inset, this.y(spot.row) + inset, size - 1 - 2 * inset, size - 1 - 2 * inset);
    }
  }
}

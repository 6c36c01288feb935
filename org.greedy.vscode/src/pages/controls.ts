import type { Shape, Subject, TableWish } from "../protocol.ts";
import { element } from "./page.ts";

const CONJUGATES = ["product", "opposite", "left division", "right division", "opposite of left", "opposite of right"];

function choice(name: string, options: string[]): HTMLSelectElement {
  return element("select", { ariaLabel: name, title: name }, ...options.map((option) => element("option", {}, option)));
}

/** The up and down keys count a number. */
function field(name: string, value = ""): HTMLInputElement {
  const input = element("input", { ariaLabel: name, title: name, value, spellcheck: false });
  input.onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by !== undefined && /^\d{0,15}$/.test(input.value)) {
      event.preventDefault();
      input.value = String(input.value === "" ? 0 : Math.max(0, Number(input.value) + by));
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  };
  return input;
}

/** The fields above the grid: the subject's parameters, how to read it, and what to highlight. */
export class Controls {
  readonly bar = element("div", { className: "bar" });
  private readonly heading = element("span", { className: "subject" });
  private readonly conjugate = choice("Conjugate", CONJUGATES);
  private readonly mode = choice("Game", ["nim values", "P-positions"]);
  private readonly otherHeaps = Object.assign(field("Other heaps"), { placeholder: "other heaps" });
  private readonly value = Object.assign(field("Highlight"), { placeholder: "find" });
  private arguments: HTMLInputElement[] = [];

  constructor(changed: () => void, ...more: Node[]) {
    this.bar.append(this.heading, this.conjugate, this.mode, this.otherHeaps, this.value, ...more);
    this.bar.oninput = changed;
    this.conjugate.hidden = this.mode.hidden = this.otherHeaps.hidden = this.value.hidden = true;
  }

  show(subject: Subject, isNew: boolean): void {
    this.arguments = subject.parameters.map((name, i) => field(name, subject.arguments[i]));
    this.heading.replaceChildren(
      element("b", {}, subject.name),
      ...this.arguments.map((input) => element("label", {}, `${input.title} = `, input)),
    );
    if (isNew) {
      this.conjugate.selectedIndex = 0;
      this.otherHeaps.value = "";
    }
  }

  /** Offers only what applies. */
  fit(shape: Shape): void {
    this.conjugate.hidden = shape.rows === 0 || shape.heaps > 0;
    this.mode.hidden = shape.heaps === 0;
    this.otherHeaps.hidden = shape.heaps <= 2;
    this.value.hidden = shape.rows === 0 || shape.isScatter;
  }

  highlighted(): number | undefined {
    return /^\s*\d{1,9}\s*$/.test(this.value.value) ? Number(this.value.value) : undefined;
  }

  wishFor(subject: Subject): Omit<TableWish, "area" | "selection"> {
    return {
      subject: { ...subject, arguments: this.arguments.map((input) => input.value) },
      conjugate: this.conjugate.selectedIndex,
      isScatter: this.mode.selectedIndex === 1,
      otherHeaps: this.otherHeaps.value,
    };
  }
}

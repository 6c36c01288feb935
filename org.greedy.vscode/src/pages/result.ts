// The page of the Result view.
import type { FromResult, ToResult } from "../messages.ts";
import type { Offer, Part, ResultPage } from "../protocol.ts";
import { button, element, Page } from "./page.ts";

const OFFERS: Record<Offer, [label: string, tip: string]> = {
  proveIt: ["Prove it", "Seek a proof, and make a prove of the check"],
  runFully: ["Run fully", "Run it without a time limit"],
  previous: ["Previous", "The counterexample before this one"],
  next: ["Next counterexample", "In the order written"],
  widen: ["Widen", "Look twice as far. The text stays as it is."],
  goOn: ["Go on", "Work out the whole answer without a time limit"],
  stop: ["Stop", "Stop the work on the whole answer"],
};

const bar = element("div", { className: "bar" });
const answer = element("div", { className: "answer" });
const page = new Page<ToResult, FromResult>(element("main", { className: "result" }, bar, answer), (message) => {
  page.reveal();
  if (message.kind === "page") {
    show(message.page);
  }
});

function show({ title, parts, window, offers, isWorking }: ResultPage): void {
  const isRunning = parts.some((part) => part.kind === "verdict" && part.state === "running");
  // The buttons are made anew, and the keyboard's place among them stays.
  const focused = bar.contains(document.activeElement) ? document.activeElement?.textContent : bar.dataset.focused;
  bar.replaceChildren(
    ...offers.map((offer) =>
      button(
        OFFERS[offer][0],
        () => page.post({ kind: "take", offer }),
        offer === "widen" ? `The window is ${window ?? ""}. ${OFFERS.widen[1]}` : OFFERS[offer][1],
      ),
    ),
    ...(isRunning ? [button("Stop all runs", () => page.post({ kind: "stopRuns" }))] : []),
    ...(isWorking || isRunning
      ? []
      : [
          button("Copy", () => page.post({ kind: "copy", form: "text" }), "Copy the whole answer as text"),
          button("LaTeX", () => page.post({ kind: "copy", form: "latex" }), "Copy the whole answer as LaTeX"),
        ]),
  );
  bar.dataset.focused = isWorking ? (focused ?? "") : "";
  if (document.hasFocus()) {
    Array.from(bar.querySelectorAll("button"))
      .find((each) => each.textContent === focused)
      ?.focus();
  }
  answer.replaceChildren(
    element("h2", {}, title),
    ...parts.map(nodeOf),
    ...(isWorking ? [element("p", { className: "remark" }, "Computing…")] : []),
  );
}

function nodeOf(part: Part): Node {
  switch (part.kind) {
    case "verdict":
      return element("p", { className: `verdict ${part.state}` }, part.text);
    case "heading":
      return element("h3", {}, part.text);
    case "prose":
    case "remark":
    case "datum":
      return element("p", { className: part.kind }, part.text);
    case "grid":
      return gridOf(part.text, part.cells);
    case "picture":
      return pictureOf(part.text, part.svg);
  }
}

function gridOf(name: string, cells: string[][]): Node {
  const header = element(
    "tr",
    {},
    element("th", {}, name),
    ...(cells[0] ?? []).map((_, column) => element("th", {}, String(column))),
  );
  const rows = cells.map((row, index) =>
    element("tr", {}, element("th", {}, String(index)), ...row.map((cell) => element("td", {}, cell))),
  );
  return element("table", {}, header, ...rows);
}

/** As an image, an SVG can run nothing. A click switches between the view's width and its own. */
function pictureOf(name: string, svg: string): Node {
  const image = element("img", { alt: name, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  image.onclick = () => image.classList.toggle("enlarged");
  return image;
}

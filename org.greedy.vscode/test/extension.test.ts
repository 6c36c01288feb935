// One user's afternoon, in order. GREEDY names the command, and VSIX the extension if it is not the one just built.
import assert from "node:assert/strict";
import { readFile, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import { eventually, Ide } from "./ide.ts";

const GREEDY = resolve(process.env.GREEDY ?? "../greedy");
const TOUR = `/** Wythoff's table with the corner cell set to s. */
algebra W(s) {
  seed (0, 0) = s
  mex row, column, diagonal
}
game Maharaja extends Wythoff { move (1, 2), (2, 1) }

check W(5) is latin, commutative
check W(5)[0, 0] == 5
check W(3) is associative
check forall n in 0..: n + 1 > n
show pPositions(Maharaja) below 60
show W(2) below 6
check "<img src=x> & <b>" 1 + 1 == 2
prove forall m in 0..: NimSum[m, m] == 0
`;
const ENDLESS = "check forall a in 0..1000000, b in 0..1000000: (a * b) % 7 < 7\n";

const ide = new Ide();

let hasServer = false;
let isHopeless = false;

/** A failure leaves a screenshot. If it comes before the server runs, the other steps would only wait in vain. */
function step(name: string, work: () => Promise<void>): void {
  it(name, async (test) => {
    if (isHopeless) {
      test.skip();
      return;
    }
    try {
      await work();
    } catch (fault) {
      isHopeless = !hasServer;
      await ide.shoot(`failed-${name.replace(/\W+/g, "-")}`);
      throw fault;
    }
  });
}

async function expectVerdict(line: string, label: RegExp): Promise<void> {
  await eventually(async () => assert.match((await ide.verdictOf(line)).label, label));
}

async function colourOf(line: string, word: string): Promise<string> {
  return ide
    .line(line)
    .locator("span span", { hasText: word })
    .first()
    .evaluate((span) => getComputedStyle(span).color);
}

async function locate(file: string): Promise<void> {
  await ide.page.locator(".notification-toast").getByRole("button", { name: "Locate..." }).click();
  await ide.page.locator(".quick-input-list .monaco-list-row").first().waitFor();
  await ide.page.locator(".quick-input-box input").fill(file);
  await ide.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
}

describe("the extension", () => {
  before(() =>
    ide.start(process.env.VSIX ?? "target/greedy.vsix", {
      "tour.greedy": TOUR,
      "endless.greedy": ENDLESS,
      ".vscode/settings.json": JSON.stringify({ "greedy.path": "/chosen/by/the/workspace" }),
    }),
  );
  after(() => ide.stop());

  step("only colours a file until the workspace is trusted", async () => {
    await ide.open("tour.greedy");
    await (await ide.view("result")).getByText("Checks run only in a workspace that you trust.").waitFor();
    await eventually(async () =>
      assert.notEqual(await colourOf("mex row", "mex"), await colourOf("mex row", "column")),
    );
  });

  step("says that greedy is missing, and takes no path from the workspace", async () => {
    await ide.page.locator(".statusbar").getByText("Restricted Mode").click();
    await ide.page
      .locator(".workspace-trust-editor")
      .getByRole("button", { name: /^Trust/ })
      .first()
      .click();
    await ide.page.locator(".notification-toast").getByText("The greedy command is not on the path.").waitFor();
    await ide.page
      .locator(".monaco-modal-editor-block")
      .getByRole("button", { name: /^Close/ })
      .first()
      .click();
    await (await ide.view("table")).getByText("The greedy command is not on the path.").waitFor();
    await ide.shoot("missing");
  });

  step("recovers once the command is located", async () => {
    await locate(GREEDY);
    await expectVerdict("is latin", /^≈ holds below 32$/);
    hasServer = true;
  });

  step("gives each verdict its sign and its colour", async () => {
    await expectVerdict("[0, 0] == 5", /^✓ holds$/);
    await expectVerdict("is associative", /^✗ fails at x = /);
    await expectVerdict("pPositions", /^provisional, below 60: \{\(0, 0\), .*[,)] …$/);
    await expectVerdict("prove forall m", /^∎ proved/);
    const verdicts = await Promise.all(
      ["is latin", "[0, 0] == 5", "is associative", "prove forall m"].map((line) => ide.verdictOf(line)),
    );
    assert.equal(new Set(verdicts.map(({ colour }) => colour)).size, 4);
    // Only the server knows that it is a function.
    await eventually(async () => assert.notEqual(await colourOf("mex row", "column"), await colourOf("mex row", ",")));
  });

  step("shows a counterexample in both views, and the next one", async () => {
    await ide.caretOn("is associative");
    const [result, table] = [await ide.view("result"), await ide.view("table")];
    await table.getByRole("application", { name: "Table of W(3)" }).waitFor();
    await table.getByText("Red frames mark the counterexample.").waitFor();
    await table.getByText("≈ latin below 32").waitFor();
    const first = await result.locator(".verdict.fails").textContent();
    await ide.shoot("counterexample-light");
    await result.getByRole("button", { name: "Next counterexample" }).click();
    await result.getByText("Counterexample 2.").waitFor();
    assert.notEqual(await result.locator(".verdict.fails").textContent(), first);
  });

  step("explains a cell, and takes another argument", async () => {
    await ide.caretOn("is latin");
    const table = await ide.view("table");
    await table.getByRole("application", { name: "Table of W(5)" }).waitFor();
    await table.locator("canvas").click({ position: { x: 34 + 28 * 2.5, y: 16 + 28 * 2.5 } });
    await table.getByText("2 * 2 = 0: nothing excludes 0.").waitFor();
    await ide.page.keyboard.press("ArrowRight");
    await table.getByText("2 * 3 = 4,").waitFor();
    await ide.shoot("explained-light");
    await table.getByLabel("s", { exact: true }).press("ArrowUp");
    await table.getByRole("application", { name: "Table of W(6)" }).waitFor();
    await table.getByLabel("s", { exact: true }).fill("nothing");
    await table.getByText(/^Not up to date: .*nothing/).waitFor();
  });

  step("shows a table as a grid, widens it and copies it", async () => {
    await ide.caretOn("show W(2)");
    const result = await ide.view("result");
    await eventually(async () => assert.equal(await result.locator("td").count(), 36));
    assert.deepEqual((await result.locator("td").allTextContents()).slice(0, 6), ["2", "0", "1", "3", "4", "5"]);
    await ide.shoot("grid-light");
    await result.getByRole("button", { name: "Widen" }).click();
    await eventually(async () => assert.equal(await result.locator("td").count(), 144));
    await result.getByRole("button", { name: "LaTeX" }).click();
    await eventually(async () =>
      assert.match(await ide.page.evaluate(() => navigator.clipboard.readText()), /\\begin\{tabular\}/),
    );
  });

  step("keeps the user's text as text", async () => {
    await ide.caretOn("<img");
    const result = await ide.view("result");
    await result.getByRole("heading", { name: "<img src=x> & <b>" }).waitFor();
    assert.equal(await result.locator("img, b").count(), 0);
  });

  step("plots positions, in the dark too", async () => {
    await ide.page.emulateMedia({ colorScheme: "dark" });
    await ide.caretOn("pPositions");
    const [result, table] = [await ide.view("result"), await ide.view("table")];
    const plot = result.getByRole("img", { name: "pPositions(Maharaja)" });
    await eventually(async () => assert.ok(await plot.evaluate((image: HTMLImageElement) => image.naturalWidth > 0)));
    await table.getByLabel("Game").selectOption("P-positions");
    await table.getByText("● P-position").waitFor();
    for (let i = 0; i < 3; i++) {
      await table.getByTitle("Zoom out").click();
    }
    await table.locator("body.vscode-dark").waitFor();
    await ide.shoot("plot-dark");
  });

  step("proves a check", async () => {
    await ide.caretOn("is latin");
    const result = await ide.view("result");
    await result.getByRole("button", { name: "Prove it" }).click();
    await expectVerdict("prove W(5) is latin", /^∎ proved/);
    await result.getByRole("heading", { name: "Conclusion" }).waitFor();
    await ide.shoot("proof-dark");
  });

  step("follows the typing, and offers a proof at the verdict", async () => {
    await ide.caretOn("n + 1 > n");
    await ide.page.keyboard.press("End");
    await ide.page.keyboard.type(" * n");
    await expectVerdict("n + 1 > n", /^✗ fails at n = 2/);
    await ide.page.keyboard.press("Shift+Home");
    await ide.page.keyboard.insertText("check forall k in 0..: k + 2 > k");
    await expectVerdict("k + 2 > k", /^≈ holds below 32$/);
    await ide.page.keyboard.press("Escape");
    await ide.line("k + 2 > k").locator("span[class*='ced-']").last().hover();
    await ide.page.locator(".monaco-hover").getByText("Prove it").click();
    await expectVerdict("prove forall k", /^∎ proved/);
  });

  step("runs a check fully, until it is stopped", async () => {
    await ide.open("endless.greedy");
    await (await ide.view("table")).getByText("This file has no algebra or game yet.").waitFor();
    await expectVerdict("check", /^\? undecided/);
    await ide.caretOn("check");
    await ide.page.keyboard.press("Control+Enter");
    await expectVerdict("check", /^running/);
    await ide.shoot("running-dark");
    await (await ide.view("result")).getByRole("button", { name: "Stop all runs" }).click();
    await expectVerdict("check", /^\? undecided/);
  });

  step("names a wrong setting, and finds greedy on the path without one", async () => {
    await ide.configure({ "greedy.path": "/no/such/greedy" });
    await ide.page
      .locator(".notification-toast")
      .getByText("greedy.path is /no/such/greedy, which cannot be run")
      .waitFor();
    await symlink(GREEDY, join(ide.bin, "product"));
    const script = `#!/bin/sh\necho $$ >"$0.pid"\nexec "$(dirname "$0")/product" "$@"\n`;
    await writeFile(join(ide.bin, "greedy"), script, { mode: 0o755 });
    await expectVerdict("check", /^$/);
    await ide.configure({});
    await ide.open("tour.greedy");
    await expectVerdict("[0, 0] == 5", /^✓ holds$/);
  });

  step("takes its verdicts away when the server ends, and tries again", async () => {
    process.kill(Number(await readFile(join(ide.bin, "greedy.pid"), "utf8")), "SIGKILL");
    await expectVerdict("[0, 0] == 5", /^$/);
    const message = ide.page.locator(".notification-toast", { hasText: "The language server has ended." });
    await message.getByRole("button", { name: "Try Again" }).click();
    await expectVerdict("[0, 0] == 5", /^✓ holds$/);
    assert.deepEqual(ide.violations, []);
  });
});

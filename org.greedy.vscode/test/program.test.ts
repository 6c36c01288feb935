import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { troubleWith } from "../src/program.ts";

const folder = mkdtempSync(join(tmpdir(), "greedy & 'co' "));

function script(name: string, text: string): string {
  writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return join(folder, name);
}

describe("the search for the command", () => {
  after(() => rmSync(folder, { recursive: true }));

  it("takes a path with any characters, and one that starts at home", async () => {
    assert.equal(await troubleWith(script("good", "echo greedy 0.1.0")), undefined);
    process.env.HOME = folder;
    assert.equal(await troubleWith("~/good"), undefined);
  });

  it("passes on why greedy does not start", async () => {
    const trouble = await troubleWith(script("javaless", "echo building >&2; echo 'It needs a JDK.' >&2; exit 2"));
    assert.equal(trouble, "The greedy command does not start: It needs a JDK.");
  });

  it("tells another program from greedy", async () => {
    assert.match((await troubleWith(script("other", "echo other 1.0"))) ?? "", /other is another program/);
  });

  it("says what to name in place of a folder", async () => {
    assert.match((await troubleWith(folder)) ?? "", /cannot be run. It should be the full path of bin\/greedy/);
  });
});

// A real VS Code: code-server with the packed extension, in Chromium. Nothing leaves the machine.
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { chromium, type Browser, type Frame, type Locator, type Page } from "playwright-core";

const PATIENCE_MILLIS = Number(process.env.PATIENCE_MILLIS ?? 90_000);
const FOLDERS = (process.env.PATH ?? "").split(delimiter);
const SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "extensions.ignoreRecommendations": true,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "workbench.enableExperiments": false,
  "workbench.startupEditor": "none",
  "security.workspace.trust.startupPrompt": "never",
  "window.autoDetectColorScheme": true,
  "files.autoSave": "off",
};

function onPath(program: string): string {
  const found = FOLDERS.map((folder) => join(folder, program)).find((file) => existsSync(file));
  if (found === undefined) {
    throw new Error(`There is no ${program} on the path. docs/vscode.md says how to get it.`);
  }
  return found;
}

/** Retries until the assertions pass. */
export async function eventually(assertions: () => Promise<void>): Promise<void> {
  for (const end = Date.now() + PATIENCE_MILLIS; Date.now() < end; await new Promise((wake) => setTimeout(wake, 100))) {
    if (
      await assertions().then(
        () => true,
        () => false,
      )
    ) {
      return;
    }
  }
  await assertions();
}

export class Ide {
  /** On the editor's path, which has no greedy until a test puts one here. */
  bin = "";
  page!: Page;
  /** What any page has done against its content security policy. */
  readonly violations: string[] = [];
  private home = "";
  private server: ChildProcess | undefined;
  private browser: Browser | undefined;

  async start(vsix: string, files: Record<string, string>): Promise<void> {
    this.home = await mkdtemp(join(tmpdir(), "greedy-vscode-"));
    this.bin = join(this.home, "bin");
    const work = join(this.home, "work");
    await Promise.all(
      [this.bin, work, join(work, ".vscode"), join(this.home, "data/User")].map((folder) =>
        mkdir(folder, { recursive: true }),
      ),
    );
    await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(work, name), text)));
    await writeFile(join(this.home, "data/User/settings.json"), JSON.stringify(SETTINGS));
    // VS Code takes the path from a login shell.
    await writeFile(join(this.home, ".profile"), 'PATH="$HOME/bin:$PATH"\n');
    const address = await this.serve(vsix);
    this.browser = await chromium.launch({
      executablePath: onPath("chromium"),
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    this.page = await this.browser.newPage({
      viewport: { width: 1280, height: 800 },
      colorScheme: "light",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    this.page.setDefaultTimeout(PATIENCE_MILLIS);
    this.page.on("console", (message) => {
      if (message.text().includes("Content Security Policy") && message.location().url.includes("greedy.greedy")) {
        this.violations.push(message.text());
      }
    });
    await this.page.goto(`${address}?folder=${work}`);
  }

  private async serve(vsix: string): Promise<string> {
    const env = {
      ...process.env,
      HOME: this.home,
      XDG_CONFIG_HOME: this.home,
      XDG_DATA_HOME: this.home,
      SHELL: "/bin/sh",
      EXTENSIONS_GALLERY: "{}",
      PATH: FOLDERS.filter((folder) => !existsSync(join(folder, "greedy"))).join(delimiter),
    };
    const places = ["--user-data-dir", join(this.home, "data"), "--extensions-dir", join(this.home, "extensions")];
    // The script that starts code-server splits its arguments at spaces, which the path of a release may have.
    await copyFile(vsix, join(this.home, "greedy.vsix"));
    await promisify(execFile)(
      onPath("code-server"),
      [...places, "--install-extension", join(this.home, "greedy.vsix")],
      { env },
    );
    const options = [
      "--bind-addr",
      "127.0.0.1:0",
      "--auth",
      "none",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-proxy",
    ];
    const server = spawn(onPath("code-server"), [...places, ...options], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.server = server;
    process.on("exit", () => this.endServer());
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.once(signal, () => process.exit(1));
    }
    for await (const line of createInterface(server.stdout)) {
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+\/)/.exec(line)?.[1];
      if (address !== undefined) {
        setImmediate(() => server.stdout.resume());
        return address;
      }
    }
    throw new Error("code-server ended before it listened.");
  }

  /** The whole process group, with the extension host and the language server. */
  private endServer(): void {
    if (this.server?.pid !== undefined && this.server.exitCode === null && this.server.signalCode === null) {
      process.kill(-this.server.pid, "SIGKILL");
    }
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    if (this.server?.exitCode === null) {
      this.endServer();
      await once(this.server, "exit");
    }
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async open(name: string): Promise<void> {
    await this.page.getByRole("treeitem", { name }).first().dblclick();
    await this.page.locator(`.monaco-editor[data-uri$="${name}"] .view-line`).first().waitFor();
  }

  /** Replaces the machine's settings, as a user may with any editor. */
  async configure(settings: object): Promise<void> {
    await writeFile(join(this.home, "data/Machine/settings.json"), JSON.stringify(settings));
  }

  line(text: string): Locator {
    return this.page.locator(".editor-instance .view-line", { hasText: text });
  }

  async caretOn(text: string): Promise<void> {
    await this.line(text).click({ position: { x: 2, y: 8 } });
  }

  /** The result that is drawn after a line, and its colour. */
  async verdictOf(text: string): Promise<{ label: string; colour: string }> {
    const drawn = await this.line(text)
      .locator("span[class*='ced-']")
      .evaluateAll((spans) =>
        spans
          .map((span) => getComputedStyle(span, "::after"))
          .map(({ content, color }) => ({ label: content, colour: color }))
          .find(({ label }) => label !== "none"),
      );
    return { label: drawn?.label.slice(1, -1).trim() ?? "", colour: drawn?.colour ?? "" };
  }

  async view(name: "result" | "table"): Promise<Frame> {
    let found: Frame | undefined;
    await eventually(async () => {
      found = await Promise.any(
        this.page
          .frames()
          .map(async (frame) =>
            (await frame.locator(`main.${name}`).count()) > 0 ? frame : Promise.reject(new Error(`no ${name} view`)),
          ),
      );
    });
    return found as Frame;
  }

  async shoot(name: string): Promise<void> {
    // Nothing is asserted of it, but it is better to look at once both views have caught up.
    await this.page.waitForTimeout(700);
    await this.page.screenshot({ path: `target/screenshots/${name}.png` });
  }
}

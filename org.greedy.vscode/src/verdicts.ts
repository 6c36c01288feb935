import * as vscode from "vscode";
import { isGreedy, type Connection } from "./connection.ts";
import type { State, Verdict } from "./protocol.ts";

/** After an edit, results that are not renewed by then are taken away. */
const GRACE_MILLIS = 400;

/** The icon in the margin tells the verdict of a line whose end is out of sight. */
const LOOKS: Record<State, { colour: string; icon?: string }> = {
  proved: { colour: "proved", icon: "proved" },
  holds: { colour: "holds", icon: "holds" },
  "holds-below": { colour: "holdsBelow", icon: "holds-below" },
  fails: { colour: "fails", icon: "fails" },
  undecided: { colour: "undecided", icon: "undecided" },
  shown: { colour: "shown" },
  error: { colour: "fails" },
  blocked: { colour: "pending" },
  waiting: { colour: "pending" },
  running: { colour: "pending" },
};

/** Draws each result after the last line of its statement. */
export class Verdicts {
  private readonly connection: Connection;
  private readonly types = new Map<string, vscode.TextEditorDecorationType>();
  /** The texts that are being asked about, and whether each has changed since. */
  private readonly asking = new Map<vscode.TextDocument, { isOvertaken: boolean }>();
  private readonly drawn = new WeakMap<vscode.TextDocument, number>();

  constructor(connection: Connection, context: vscode.ExtensionContext) {
    this.connection = connection;
    for (const [state, { colour, icon }] of Object.entries(LOOKS)) {
      const type = vscode.window.createTextEditorDecorationType({
        gutterIconPath: icon && context.asAbsolutePath(`icons/${icon}.svg`),
        gutterIconSize: "auto",
        rangeBehavior: vscode.DecorationRangeBehavior.OpenOpen,
        after: {
          color: new vscode.ThemeColor(`greedy.${colour}`),
          backgroundColor: new vscode.ThemeColor("greedy.resultBackground"),
          margin: "0 0 0 2ch",
        },
      });
      this.types.set(state, type);
    }
    context.subscriptions.push(
      ...this.types.values(),
      connection.onState(() => this.renewAll()),
      connection.onChange((uri) => this.renewAll((document) => document.uri.toString() === uri)),
      vscode.window.onDidChangeVisibleTextEditors(() => this.renewAll()),
      vscode.workspace.onDidCloseTextDocument((document) => this.draw(document, [])),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.edited(document)),
    );
  }

  private renewAll(test: (document: vscode.TextDocument) => boolean = isGreedy): void {
    for (const document of vscode.window.visibleTextEditors.map((editor) => editor.document).filter(test)) {
      void this.renew(document);
    }
  }

  private edited(document: vscode.TextDocument): void {
    if (isGreedy(document)) {
      const version = document.version;
      setTimeout(() => {
        if ((this.drawn.get(document) ?? 0) < version) {
          this.draw(document, []);
        }
      }, GRACE_MILLIS);
      // A request also makes the client send the edit at once.
      queueMicrotask(() => void this.renew(document));
    }
  }

  private async renew(document: vscode.TextDocument): Promise<void> {
    const earlier = this.asking.get(document);
    if (earlier) {
      earlier.isOvertaken = true;
      return;
    }
    const request = { isOvertaken: false };
    const version = document.version;
    this.asking.set(document, request);
    const verdicts = await this.connection.ask<Verdict[]>("greedy/verdicts", { uri: document.uri.toString() });
    this.asking.delete(document);
    if (document.version === version) {
      this.draw(document, verdicts ?? []);
      this.drawn.set(document, version);
    }
    if (request.isOvertaken) {
      await this.renew(document);
    }
  }

  private draw(document: vscode.TextDocument, verdicts: Verdict[]): void {
    for (const editor of vscode.window.visibleTextEditors.filter((each) => each.document === document)) {
      for (const [state, type] of this.types) {
        editor.setDecorations(
          type,
          verdicts.filter((verdict) => verdict.state === state).map((verdict) => decorationOf(verdict, document)),
        );
      }
    }
  }
}

function decorationOf(verdict: Verdict, document: vscode.TextDocument): vscode.DecorationOptions {
  const end = document.lineAt(verdict.range.end.line).range.end;
  // Only the links are trusted, and they hold none of the user's text.
  const links = new vscode.MarkdownString(
    verdict.commands
      .map(
        ({ title, command, arguments: args }) =>
          `[${title}](<command:${command}?${encodeURIComponent(encodeURIComponent(JSON.stringify(args)))}>)`,
      )
      .join(" · "),
  );
  links.isTrusted = { enabledCommands: verdict.commands.map(({ command }) => command) };
  return {
    range: new vscode.Range(end, end),
    hoverMessage: [new vscode.MarkdownString().appendCodeblock(verdict.text, "text"), links],
    renderOptions: { after: { contentText: `\u00a0${verdict.label}\u00a0` } },
  };
}

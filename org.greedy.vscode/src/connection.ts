import * as vscode from "vscode";
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  State,
  type InitializeParams,
  type LanguageClientOptions,
  type TextDocumentIdentifier,
} from "vscode-languageclient/node";
import type { Notice } from "./messages.ts";
import { start, troubleWith } from "./program.ts";
import { VERSION, type ResultPage, type TablePart } from "./protocol.ts";
import type { Runs } from "./runs.ts";

/** The server reads imports from the disk, so it is given no text from elsewhere, such as a commit. */
const SELECTOR = ["file", "untitled"].map((scheme) => ({ scheme, language: "greedy" }));
const STARTING: Notice = { kind: "notice", text: "Starting Greedy…", offersLocating: false };

export function isGreedy(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}

class Client extends LanguageClient {
  protected override fillInitializeParams(parameters: InitializeParams): void {
    super.fillInitializeParams(parameters);
    parameters.capabilities.experimental = { greedy: VERSION };
  }
}

/** The language server: it is started again when the setting changes, and where it is missing the user is told why. */
export class Connection {
  private readonly log = vscode.window.createOutputChannel("Greedy");
  private readonly states = new vscode.EventEmitter<void>();
  private readonly changes = new vscode.EventEmitter<string>();
  private readonly tables = new vscode.EventEmitter<TablePart>();
  private readonly results = new vscode.EventEmitter<ResultPage>();
  private readonly runs: Runs;
  private client: Client | undefined;
  private turns = Promise.resolve();

  /** Why there is no server, while there is none. */
  notice: Notice | undefined = STARTING;
  readonly onState = this.states.event;
  /** The URI of a text whose verdicts have changed. */
  readonly onChange = this.changes.event;
  readonly onTable = this.tables.event;
  readonly onResult = this.results.event;

  constructor(runs: Runs) {
    this.runs = runs;
  }

  restart(): Promise<void> {
    this.turns = this.turns.then(async () => {
      await this.stop();
      await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: "Starting Greedy" }, () =>
        this.start(),
      );
    });
    return this.turns;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    this.announce(STARTING);
    await client?.dispose().catch((fault: unknown) => this.log.appendLine(String(fault)));
  }

  /** Nothing if there is no server, or the text has been closed meanwhile. */
  async ask<T>(method: string, parameters: object): Promise<T | undefined> {
    try {
      return this.notice ? undefined : ((await this.client?.sendRequest<T | null>(method, parameters)) ?? undefined);
    } catch (fault) {
      this.log.appendLine(`${method}: ${String(fault)}`);
      return undefined;
    }
  }

  tell(method: string): void {
    void this.client?.sendNotification(method);
  }

  private async start(): Promise<void> {
    if (!vscode.workspace.isTrusted) {
      this.announce({ ...STARTING, text: "Checks run only in a workspace that you trust." });
      return;
    }
    const setting = vscode.workspace.getConfiguration("greedy").get("path", "").trim();
    const trouble = await troubleWith(setting);
    if (trouble !== undefined) {
      this.complain(trouble);
      return;
    }
    const client = new Client("greedy", "Greedy", () => Promise.resolve(start(setting, "lsp")), this.options());
    this.client = client;
    client.onNotification("greedy/changed", (text: TextDocumentIdentifier) => this.changes.fire(text.uri));
    client.onNotification("greedy/table", (part: TablePart) => this.tables.fire(part));
    client.onNotification("greedy/result", (page: ResultPage) => this.results.fire(page));
    await client.start().catch((fault: unknown) => this.log.appendLine(String(fault)));
    const extras = client.initializeResult?.capabilities.experimental as { greedy?: number } | undefined;
    if (client.state !== State.Running) {
      this.complain("The language server did not start. The output channel Greedy has its messages.");
    } else if (extras?.greedy !== VERSION) {
      this.complain("The greedy command and this extension come from different releases. Take both from one.");
    } else {
      this.announce(undefined);
    }
  }

  private options(): LanguageClientOptions {
    return {
      documentSelector: SELECTOR,
      outputChannel: this.log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: { executeCommand: (command, args) => this.client && this.runs.start(this.client, command, args) },
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        // What ended the server would end it again, so the user gets to change the text first.
        closed: () => {
          this.complain("The language server has ended. The output channel Greedy has its last messages.", false);
          return { action: CloseAction.DoNotRestart, handled: true };
        },
      },
    };
  }

  private announce(notice: Notice | undefined): void {
    this.notice = notice;
    this.states.fire();
  }

  private complain(text: string, offersLocating = true): void {
    this.announce({ kind: "notice", text, offersLocating });
    const locating = [
      { title: "Locate...", command: ["greedy.locate"] as const },
      { title: "Open Settings", command: ["workbench.action.openSettings", "greedy.path"] as const },
    ];
    const offers = [...(offersLocating ? locating : []), { title: "Try Again", command: ["greedy.restart"] as const }];
    void vscode.window
      .showErrorMessage(text, ...offers)
      .then((offer) => offer && vscode.commands.executeCommand(offer.command[0], offer.command[1]));
  }
}

import * as vscode from "vscode";
import type { TextDocumentPositionParams } from "vscode-languageclient";
import type { Caret } from "./caret.ts";
import type { Connection } from "./connection.ts";
import type { FromResult, Notice, ToResult } from "./messages.ts";
import type { ResultPage } from "./protocol.ts";
import { View } from "./view.ts";

const NO_QUESTION: Notice = {
  kind: "notice",
  text: "Put the caret on a check, a prove or a show to see its whole result.",
  offersLocating: false,
};

/** Joins the result's page to the server's inspector. */
export class ResultView extends View<ToResult, FromResult> {
  /** The server sends each only once. */
  private last: ResultPage | undefined;

  constructor(connection: Connection, caret: Caret, context: vscode.ExtensionContext) {
    super("result", connection, caret, context);
    context.subscriptions.push(
      connection.onResult((page) => {
        this.last = page;
        this.post({ kind: "page", page });
      }),
    );
  }

  protected override welcome(): void {
    if (this.last) {
      this.post({ kind: "page", page: this.last });
    }
  }

  protected async newsAt(place: TextDocumentPositionParams): Promise<ToResult | Notice> {
    return (await this.connection.ask<boolean>("greedy/showResult", place)) ? { kind: "unchanged" } : NO_QUESTION;
  }

  protected hear(message: FromResult): void {
    if (message.kind === "copy") {
      void this.copy(message.form);
    } else if (message.kind === "stopRuns") {
      void vscode.commands.executeCommand("greedy.stop");
    } else if (message.offer === "proveIt" || message.offer === "runFully") {
      void vscode.commands.executeCommand(message.offer === "proveIt" ? "greedy.proveAtCaret" : "greedy.runAtCaret");
    } else {
      void this.connection.ask("greedy/stepResult", { name: message.offer });
    }
  }

  private async copy(form: string): Promise<void> {
    const text = await this.connection.ask<string>("greedy/resultText", { name: form });
    if (text !== undefined) {
      await vscode.env.clipboard.writeText(text);
      vscode.window.setStatusBarMessage("The result is copied.", 3000);
    }
  }
}

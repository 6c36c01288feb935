import * as vscode from "vscode";
import type { TextDocumentPositionParams } from "vscode-languageclient";
import { isGreedy, type Connection } from "./connection.ts";

const PAUSE_MILLIS = 80;

/** The caret of the Greedy editor that was last active. It also tells when what is under it may have changed. */
export class Caret {
  private readonly moves = new vscode.EventEmitter<void>();
  private editor: vscode.TextEditor | undefined;
  private timer: NodeJS.Timeout | undefined;

  readonly onMove = this.moves.event;

  constructor(connection: Connection, context: vscode.ExtensionContext) {
    context.subscriptions.push(
      vscode.window.onDidChangeActiveTextEditor(() => this.follow()),
      vscode.window.onDidChangeTextEditorSelection(() => this.follow()),
      vscode.workspace.onDidOpenTextDocument(() => this.follow()),
      vscode.workspace.onDidCloseTextDocument(() => this.follow()),
      connection.onChange(() => this.follow()),
      connection.onState(() => this.follow()),
    );
    this.follow();
  }

  place(): TextDocumentPositionParams | undefined {
    if (!this.editor || this.editor.document.isClosed || !isGreedy(this.editor.document)) {
      return undefined;
    }
    const { line, character } = this.editor.selection.active;
    return { textDocument: { uri: this.editor.document.uri.toString() }, position: { line, character } };
  }

  /** A run of keystrokes costs one request. */
  private follow(): void {
    const active = vscode.window.activeTextEditor;
    this.editor = active && isGreedy(active.document) ? active : this.editor;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.moves.fire();
    }, PAUSE_MILLIS);
  }
}

import * as vscode from "vscode";
import type { TextDocumentPositionParams } from "vscode-languageclient";
import type { Caret } from "./caret.ts";
import type { Connection } from "./connection.ts";
import type { Call, Notice } from "./messages.ts";

const NO_FILE: Notice = { kind: "notice", text: "Open a .greedy file.", offersLocating: false };

/** A page beside the editor that follows the caret. It may load only its own script and styles, and no text is markup. */
export abstract class View<To extends object, From extends { kind: string }> implements vscode.WebviewViewProvider {
  protected readonly connection: Connection;
  protected readonly caret: Caret;
  private readonly pages: vscode.Uri;
  private readonly name: string;
  private view: vscode.WebviewView | undefined;
  private turn = 0;

  constructor(name: string, connection: Connection, caret: Caret, context: vscode.ExtensionContext) {
    this.name = name;
    this.connection = connection;
    this.caret = caret;
    this.pages = vscode.Uri.joinPath(context.extensionUri, "pages");
    context.subscriptions.push(
      vscode.window.registerWebviewViewProvider(`greedy.${name}`, this, {
        webviewOptions: { retainContextWhenHidden: true },
      }),
      caret.onMove(() => void this.renew()),
    );
  }

  /** What the page is to hear about a place. */
  protected abstract newsAt(place: TextDocumentPositionParams): Promise<To | Notice | undefined>;

  protected abstract hear(message: From): void;

  /** A page has been loaded, and is blank. */
  protected welcome?(): void;

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    const { webview } = view;
    const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(this.pages, file)).toString();
    const nonce = crypto.randomUUID();
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [this.pages] };
    webview.html = `<!DOCTYPE html>
      <html lang="en">
        <head>
          <meta charset="utf-8">
          <meta http-equiv="Content-Security-Policy"
            content="default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
          <link rel="stylesheet" href="${address("style.css")}">
        </head>
        <body><script nonce="${nonce}" src="${address(`${this.name}.js`)}"></script></body>
      </html>`;
    webview.onDidReceiveMessage((message: Call | From) => {
      if (message.kind === "ready") {
        this.welcome?.();
        void this.renew();
      } else if (message.kind === "locate") {
        void vscode.commands.executeCommand("greedy.locate");
      } else {
        this.hear(message as From);
      }
    });
    view.onDidChangeVisibility(() => void this.renew());
    view.onDidDispose(() => (this.view = undefined));
  }

  protected post(message: To | Notice): void {
    void this.view?.webview.postMessage(message);
  }

  private async renew(): Promise<void> {
    if (this.view?.visible) {
      const turn = ++this.turn;
      const place = this.caret.place();
      const news = this.connection.notice ?? (place ? await this.newsAt(place) : NO_FILE);
      if (news && turn === this.turn) {
        this.post(news);
      }
    }
  }
}

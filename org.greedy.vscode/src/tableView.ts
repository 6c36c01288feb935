import type * as vscode from "vscode";
import type { TextDocumentPositionParams } from "vscode-languageclient";
import type { Caret } from "./caret.ts";
import type { Connection } from "./connection.ts";
import type { FromTable, ToTable } from "./messages.ts";
import type { Subjects } from "./protocol.ts";
import { View } from "./view.ts";

/** Joins the table's page to the server's explorer. */
export class TableView extends View<ToTable, FromTable> {
  constructor(connection: Connection, caret: Caret, context: vscode.ExtensionContext) {
    super("table", connection, caret, context);
    context.subscriptions.push(connection.onTable((part) => this.post({ kind: "part", part })));
  }

  protected async newsAt(place: TextDocumentPositionParams): Promise<ToTable | undefined> {
    const subjects = await this.connection.ask<Subjects>("greedy/subject", place);
    return subjects && { kind: "subjects", file: place.textDocument.uri, subjects };
  }

  protected hear(message: FromTable): void {
    const place = this.caret.place();
    if (message.kind !== "wish") {
      this.connection.tell(`greedy/${message.kind}Table`);
    } else if (place?.textDocument.uri === message.file) {
      void this.connection.ask("greedy/showTable", { ...message.wish, ...place });
    }
  }
}

import * as vscode from "vscode";
import { ExecuteCommandRequest, LSPErrorCodes, ResponseError, type BaseLanguageClient } from "vscode-languageclient";

/** The server's commands, which have no time limit and so need a way to be stopped. */
export class Runs {
  private stopping = new vscode.CancellationTokenSource();

  async start(client: BaseLanguageClient, command: string, args: unknown[]): Promise<void> {
    try {
      await client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args }, this.stopping.token);
    } catch (fault) {
      // It is a refusal in the user's terms, unless the user has cancelled the run.
      if (fault instanceof ResponseError && fault.code === LSPErrorCodes.RequestFailed) {
        void vscode.window.showWarningMessage(fault.message);
      }
    }
  }

  stopAll(): void {
    this.stopping.cancel();
    this.stopping = new vscode.CancellationTokenSource();
  }
}

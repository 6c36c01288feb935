import * as vscode from "vscode";
import { Caret } from "./caret.ts";
import { Connection } from "./connection.ts";
import type { Verdict } from "./protocol.ts";
import { ResultView } from "./resultView.ts";
import { Runs } from "./runs.ts";
import { TableView } from "./tableView.ts";
import { Verdicts } from "./verdicts.ts";

const HAS_SHOWN_VIEWS = "hasShownViews";

const runs = new Runs();
const connection = new Connection(runs);

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const caret = new Caret(connection, context);
  new Verdicts(connection, context);
  new ResultView(connection, caret, context);
  new TableView(connection, caret, context);
  const commands = {
    runAtCaret: () => runAt(caret, "greedy.runFully", "Put the caret on a check, a prove or a show."),
    proveAtCaret: () => runAt(caret, "greedy.proveIt", "Put the caret on a check that holds below its window."),
    stop: () => runs.stopAll(),
    restart: () => connection.restart(),
    locate,
    showViews,
  };
  context.subscriptions.push(
    ...Object.entries(commands).map(([name, work]) => vscode.commands.registerCommand(`greedy.${name}`, work)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => connection.restart()),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration("greedy.path") && connection.restart(),
    ),
  );
  void connection.restart();
  await vscode.commands.executeCommand("setContext", "greedy.isInUse", true);
  // After the first time, the views stay where the user has put them.
  if (!context.workspaceState.get(HAS_SHOWN_VIEWS)) {
    await context.workspaceState.update(HAS_SHOWN_VIEWS, true);
    await showViews();
  }
}

export function deactivate(): Promise<void> {
  return connection.stop();
}

async function showViews(): Promise<void> {
  for (const name of ["result", "table"]) {
    await vscode.commands.executeCommand(`greedy.${name}.focus`, { preserveFocus: true });
  }
}

async function locate(): Promise<void> {
  const [file] =
    (await vscode.window.showOpenDialog({ title: "The greedy command, in the bin folder of a release" })) ?? [];
  const settings = vscode.workspace.getConfiguration("greedy");
  if (file) {
    await (file.fsPath === settings.get("path")
      ? connection.restart()
      : settings.update("path", file.fsPath, vscode.ConfigurationTarget.Global));
  }
}

/** Runs one of the server's commands on the statement at the caret. */
async function runAt(caret: Caret, command: string, advice: string): Promise<void> {
  const place = caret.place();
  const verdict = place && (await connection.ask<Verdict>("greedy/verdict", place));
  const offered = verdict?.commands.find((each) => each.command === command);
  if (offered) {
    await vscode.commands.executeCommand(command, ...(offered.arguments as unknown[]));
  } else if (verdict && command === "greedy.runFully") {
    vscode.window.setStatusBarMessage(
      verdict.state === "running" ? "It is running already." : "A full run would add nothing to this result.",
      5000,
    );
  } else {
    void vscode.window.showInformationMessage(connection.notice?.text ?? advice);
  }
}

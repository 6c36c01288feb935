import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";

const WHERE = "bin/greedy in the release (bin\\greedy.cmd on Windows)";

/** Starts the greedy command that a setting names. Its folder is never the workspace, whose files must not pass for it. */
export function start(setting: string, argument: string): ChildProcess {
  const command = setting === "" ? "greedy" : setting.replace(/^~(?=[/\\])/, homedir);
  return spawn(command, [argument], { cwd: homedir() });
}

/** Why the command cannot serve, and what to do; nothing if it can. In a clone this first run also builds it. */
export async function troubleWith(setting: string): Promise<string | undefined> {
  try {
    const child = start(setting, "--version");
    child.stdin?.end();
    const [output, errors] = await Promise.all([
      child.stdout && text(child.stdout),
      child.stderr && text(child.stderr),
      once(child, "close"),
    ]);
    if (child.exitCode === 0) {
      return /^greedy \d/m.test(output ?? "")
        ? undefined
        : `${setting || "The greedy on the path"} is another program. Set greedy.path to ${WHERE}.`;
    }
    const lastWords = errors?.trim().split("\n").at(-1);
    return `The greedy command does not start: ${lastWords || "it ends without a message."}`;
  } catch {
    return setting === ""
      ? `The greedy command is not on the path. Locate it, or set greedy.path: it is ${WHERE}.`
      : `The setting greedy.path is ${setting}, which cannot be run. It should be the full path of ${WHERE}.`;
  }
}

// What both pages are built from.
import type { Call, Notice } from "../messages.ts";

type Tags = HTMLElementTagNameMap;

/** A string among the children is always text. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void, title = ""): HTMLButtonElement {
  return element("button", { onclick, title }, label);
}

export function isDark(): boolean {
  return ["vscode-dark", "vscode-high-contrast"].includes(document.body.dataset.vscodeThemeKind ?? "");
}

export function onTheme(listener: () => void): void {
  new MutationObserver(listener).observe(document.body, { attributes: true });
}

/** A page's line to the extension. It shows either its content or a notice. */
export class Page<To extends { kind: string }, From> {
  private readonly extension = acquireVsCodeApi();
  private readonly notice = element("div", { className: "notice", role: "status" });
  private readonly content: HTMLElement;
  private readonly hear: (message: To) => void;

  constructor(content: HTMLElement, hear: (message: To) => void) {
    this.content = content;
    this.hear = hear;
    content.hidden = true;
    document.body.append(this.notice, content);
    window.addEventListener("message", ({ data }: MessageEvent<To | Notice>) => this.receive(data));
    this.post({ kind: "ready" });
  }

  private receive(message: To | Notice): void {
    if (message.kind === "notice") {
      const { text, offersLocating } = message as Notice;
      this.say(text, offersLocating ? [button("Locate...", () => this.post({ kind: "locate" }))] : []);
    } else {
      this.hear(message as To);
    }
  }

  post(message: From | Call): void {
    this.extension.postMessage(message);
  }

  say(text: string, offers: Node[] = []): void {
    this.notice.replaceChildren(element("p", {}, text), ...offers);
    this.notice.hidden = false;
    this.content.hidden = true;
  }

  reveal(): void {
    this.notice.hidden = true;
    this.content.hidden = false;
  }
}

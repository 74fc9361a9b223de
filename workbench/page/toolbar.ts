import type { Conditions } from "../host/conditions";
import type { Controls } from "./controls";

type Choices = Record<string, Partial<Conditions>>;

const CHOICES: Record<string, Choices> = {
  Theme: { Light: { theme: "light" }, Dark: { theme: "dark" } },
  Pane: {
    "350 px": { paneWidth: 350 },
    "270 px": { paneWidth: 270 },
    "500 px": { paneWidth: 500 },
  },
  "Blank cell": { "as null": { blank: null }, "as 0": { blank: 0 }, 'as ""': { blank: "" } },
};

const button = (textContent: string, onclick: () => void) =>
  Object.assign(document.createElement("button"), { textContent, onclick });

export function fillToolbar(toolbar: Element, controls: Controls) {
  const run = (task: Promise<void>) => void task.catch((error) => controls.host.fault(error));

  for (const [label, choices] of Object.entries(CHOICES)) {
    const list = document.createElement("select");
    list.append(...Object.keys(choices).map((text) => new Option(text)));
    list.onchange = () => {
      const changes = choices[list.value] ?? {};
      controls.set(changes);
      if (changes.theme) run(controls.reopenPane());
    };
    toolbar.appendChild(document.createElement("label")).append(`${label} `, list);
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".xlsx" });
  picker.onchange = () => {
    const bytes = picker.files?.[0]?.arrayBuffer();
    if (bytes) run(bytes.then((buffer) => controls.openWorkbook(new Uint8Array(buffer))));
    picker.value = "";
  };
  toolbar.append(
    button("Reopen pane", () => run(controls.reopenPane())),
    button("New workbook", () => run(controls.openWorkbook())),
    button("Open .xlsx", () => picker.click()),
  );
}

/** There is one grid, so a workbook that Excel would open beside it is offered as a file. */
export function newWorkbookLink(base64: string) {
  const href = `data:application/octet-stream;base64,${base64}`;
  return Object.assign(document.createElement("a"), {
    href,
    download: "new-workbook.xlsx",
    textContent: "Download it",
  });
}

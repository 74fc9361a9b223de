// Runs in the pane before office.js, which looks for its host in window.external.
import { addNewerApi } from "./newer-api";

const workbench = Reflect.get(window.parent, "workbench") as { connectPane(): object };
Object.defineProperty(window, "external", { value: workbench.connectPane(), writable: true });

// office.js loads its part for Excel as a second script.
document.addEventListener(
  "load",
  ({ target }) => {
    if (target instanceof HTMLScriptElement && /excel-win32/.test(target.src)) addNewerApi(window);
  },
  true,
);

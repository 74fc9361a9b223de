import type {} from "../page/controls";

// Runs in the pane before office.js, which looks for its host in window.external.
Object.defineProperty(window, "external", {
  value: window.parent.workbench.connectPane(),
  writable: true,
});

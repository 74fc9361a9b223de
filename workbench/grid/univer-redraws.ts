import { Layer } from "@univerjs/preset-sheets-core";

/** Univer would open a MessageChannel for each change, although one redraw serves them all. */
export function redrawTogether() {
  const askToRedraw = Reflect.get(Layer.prototype, "makeDirtyWithDebounce");
  Layer.prototype.makeDirtyWithDebounce = function (this: Layer, isDirty) {
    if (!Reflect.get(this, "_debounceDirtyFunc")) askToRedraw.call(this, isDirty);
  };
}

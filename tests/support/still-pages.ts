// Scripts for a page's start, so that a test costs little while it waits.

/** A spinner takes a sixth of a core, and a click waits for its button to stop moving. */
export function skipAnimations() {
  // The pane's content security policy need not admit a sheet that is made this way.
  const styles = new CSSStyleSheet();
  styles.replaceSync(`*, ::before, ::after {
    animation-duration: 0s !important;
    transition-duration: 0s !important;
  }`);
  document.adoptedStyleSheets.push(styles);
}

/** The grid asks for every frame even when it is idle, which takes a tenth of a core. */
export function drawSeldom() {
  if (window !== top) return;
  window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 250);
  window.cancelAnimationFrame = (timer) => window.clearTimeout(timer);
}

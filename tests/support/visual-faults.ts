import { source as axeSource } from "axe-core";

/** What axe-core finds at any level of impact, sideways scrolling, and numbers cut short. */
export async function visualFaults(frame) {
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axeSource);
  return frame.evaluate(async () => {
    // Half-way through a transition, a button has the contrast of neither state.
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const main = document.querySelector("main");
    const overflows = (box) => box.scrollWidth > box.clientWidth;
    const cutNumbers = [...document.querySelectorAll("input")].filter(
      (box) => /^[\d.]+$/.test(box.value) && overflows(box),
    );
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...([main, main.parentElement].some(overflows) ? ["scrolls sideways"] : []),
      ...cutNumbers.map((box) => `${box.value} is cut short`),
    ];
  });
}

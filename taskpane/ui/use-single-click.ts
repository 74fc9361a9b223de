import { useRef, type MouseEvent } from "react";

/**
 * Makes a double click on a button count once, as `onClickCapture` of all that it covers. The
 * second click would fall on whatever the first moved under the pointer, such as the next row's bin.
 * A button that is meant to be clicked again and again has `data-repeats`.
 */
export function useSingleClick() {
  const isSpent = useRef(false);
  return (event: MouseEvent) => {
    const { detail: clicks, target } = event;
    if (clicks <= 1) {
      isSpent.current = target instanceof Element && !!target.closest("button:not([data-repeats])");
    } else if (isSpent.current) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
}

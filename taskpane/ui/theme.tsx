import {
  FluentProvider,
  makeStaticStyles,
  webDarkTheme,
  webLightTheme,
} from "@fluentui/react-components";
import { createContext, useMemo, useSyncExternalStore, type ReactNode } from "react";
import type { ExcelPort } from "../excel/port";

/** For what CSS cannot colour: a canvas. `forced` is the system's high contrast mode. */
export const ThemeContext = createContext({ theme: webLightTheme, forced: false });

const usePageStyles = makeStaticStyles({
  "h1, h2, h3, p, ul, ol, dl, dd, figure": { margin: 0, padding: 0 },
  // A link is part of its sentence, whatever the size of that.
  "button.fui-Link": { font: "inherit" },
});

export function Themed({ port, children }: { port?: ExcelPort; children: ReactNode }) {
  usePageStyles();
  const forced = useMedia("(forced-colors: active)");
  const systemIsDark = useMedia("(prefers-color-scheme: dark)");
  // Excel announces no change of theme, so look again whenever the pane is entered.
  const officeIsDark = useSyncExternalStore(onFocus, () => port?.theme()?.dark);
  const dark = forced ? systemIsDark : (officeIsDark ?? systemIsDark);
  const look = useMemo(
    () => ({ theme: dark ? webDarkTheme : webLightTheme, forced }),
    [dark, forced],
  );
  return (
    <FluentProvider theme={look.theme} style={{ colorScheme: dark ? "dark" : "light" }}>
      <ThemeContext value={look}>{children}</ThemeContext>
    </FluentProvider>
  );
}

function onFocus(notify: () => void) {
  window.addEventListener("focus", notify);
  return () => window.removeEventListener("focus", notify);
}

function useMedia(query: string): boolean {
  const media = useMemo(() => window.matchMedia(query), [query]);
  return useSyncExternalStore(
    (notify) => {
      media.addEventListener("change", notify);
      return () => media.removeEventListener("change", notify);
    },
    () => media.matches,
  );
}

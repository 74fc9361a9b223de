import { exampleManufacturer } from "../../../../src/site/example-manufacturer";
import { newSite } from "../../../../src/site/site";
import { STANDARD_HOST } from "../../../../src/site/tables/host-models";
import { INFRASTRUCTURE_PRESETS } from "../../../../src/site/tables/infrastructure";
import { draftOf, readDraft } from "../../../../taskpane/state/draft";
import { withNewRow } from "../../../../taskpane/wizard/design/editors/rows";
import {
  serverPresetOf,
  withServers,
} from "../../../../taskpane/wizard/design/editors/server-presets";
import { Session } from "../../state/session";

test.each(INFRASTRUCTURE_PRESETS)(
  "$name is known again, and its servers keep their prices",
  (preset) => {
    const draft = withServers(draftOf(exampleManufacturer()), preset.servers);
    expect(serverPresetOf(draft)).toBe(preset);
    expect(readDraft(draft).site.infrastructure).toContainEqual(
      expect.objectContaining({ name: "Gateway", price: 15000 }),
    );
  },
);

test("servers that were resized are no preset", () => {
  const session = Session.inBrowser(newSite()).enter("Gateway", "standby", 1, "infrastructure");
  expect(serverPresetOf(session.state.draft)).toBeUndefined();
});

test("one host model runs the servers, through adding, marking and removing", () => {
  const session = Session.inBrowser(newSite());
  const marks = () => session.column("management", "hostModels");
  session.do({
    type: "edit",
    change: (draft) => withNewRow(draft, "hostModels", STANDARD_HOST),
    text: "",
  });
  expect(marks()).toEqual([true, false]);
  session.enter("Standard 2", "management", true, "hostModels");
  expect(marks()).toEqual([false, true]);
  session.remove("Standard 2", "hostModels");
  expect(marks()).toEqual([true]);
  expect(session.said).toBe("Removed Standard 2. Standard now runs the servers.");
});

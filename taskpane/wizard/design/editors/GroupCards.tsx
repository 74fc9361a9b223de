import { Button, Link } from "@fluentui/react-components";
import { namedColumnKey } from "../../../../src/site/input-tables";
import { GROUP_FIELDS, GROUP_PRESETS } from "../../../../src/site/tables/groups";
import { isBlank } from "../../../../src/site/tables/table";
import { isEmptyRow, nameOf, referredNameOf, titleOfRow, type Row } from "../../../state/draft";
import { phraseOf } from "../../../state/entry-text";
import { shareLeftFor, totalShare, withSharesScaled } from "../../../state/shares";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { fixed, listed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { Message } from "../../../ui/Message";
import { entryProps } from "../../fields/entry-props";
import { Setting } from "../../fields/Setting";
import { AddButtons } from "./AddButtons";
import { countKeyOf, hostModelOf, presetOf, withGroup, withPreset } from "./group-edits";
import { RowCard, RowDetails } from "./RowCard";
import { describeGroup } from "./summaries";

const table = "groups";
const PRESETS = GROUP_PRESETS.map(({ group }) => group);

const PRESET_FIELD = {
  kind: "choice",
  label: "Preset",
  choices: PRESETS.map(({ name }) => name),
} as const;

const DETAILS = {
  delivery: undefined,
  hostModel: undefined,
  failoverShare: "Those who must keep working when their data centre is lost.",
  usersPerVm: undefined,
  vcpus: undefined,
  ramGb: undefined,
  gpuGb: undefined,
  diskGb: undefined,
  cpuWeight: "CPU per user, where a knowledge worker is 1.",
  iopsPerUser: undefined,
  profileGb: undefined,
  kbps: undefined,
  vsimax: "From your own test on this host. It replaces the published density.",
  usersPerHost: "Or a load that you validated, with headroom already in it.",
};

const MORE = {
  maxRttMs: "The RTT to its servers. Blank is 150 ms, or 60 ms with a GPU.",
  namedUserRatio: "Higher for shift work. Profiles and licences count named users.",
};

const asPercent = (share: number) => phraseOf(GROUP_FIELDS.share, share);

export function GroupCards({ wizard }: { wizard: Wizard }) {
  const { draft, dispatch } = wizard;
  const layout = useLayout();
  const total = totalShare(draft);
  const scale = () =>
    dispatch({ type: "replace", change: withSharesScaled, text: "The shares add up to 100%." });
  return (
    <section className={layout.stack}>
      <div>
        <h2 className={layout.heading}>Groups</h2>
        <p className={layout.note}>
          One for each kind of user. Groups on one host model share its hosts.
        </p>
      </div>
      {draft.groups.map((group, row) => (
        <GroupCard key={group.id} wizard={wizard} group={group} row={row} />
      ))}
      {total !== 1 && draft.groups.length > 0 && (
        <Message
          intent="warning"
          actions={
            <Button size="small" onClick={scale}>
              {total > 0 ? "Scale to 100%" : "Split evenly"}
            </Button>
          }
        >
          The shares add up to {asPercent(total)}.
        </Message>
      )}
      <AddButtons wizard={wizard} table={table} presets={PRESETS} add={withGroup} />
    </section>
  );
}

interface GroupProps {
  wizard: Wizard;
  group: Row;
  row: number;
}

function GroupCard({ wizard, group, row }: GroupProps) {
  const { draft } = wizard;
  const model = hostModelOf(draft, row);
  const closest = presetOf(group.entries);
  const hasCompany = draft.groups.length > 1;
  return (
    <RowCard wizard={wizard} table={table} row={row} isNeeded={!hasCompany}>
      <Preset wizard={wizard} group={group} row={row} />
      <Share wizard={wizard} group={group} row={row} />
      <div>
        <RowDetails
          {...{ wizard, table, row }}
          summary={describeGroup(group.entries, model && nameOf(model))}
          fields={DETAILS}
          more={MORE}
          basis={closest && `${closest.group.name} preset. ${closest.basis}`}
        />
        {hasCompany && <OwnCounts wizard={wizard} group={group} row={row} />}
      </div>
    </RowCard>
  );
}

function Preset({ wizard, group, row }: GroupProps) {
  const layout = useLayout();
  const closest = presetOf(group.entries);
  const changed = closest?.changed.map((field) => GROUP_FIELDS[field].label) ?? [];

  function choose(name: unknown) {
    const preset = PRESETS.find((each) => each.name === name);
    if (!preset) return;
    wizard.dispatch({
      type: "replace",
      change: (draft) => withPreset(draft, row, preset),
      text: `Group ${row + 1} now has the figures of ${preset.name}.`,
    });
  }
  return (
    <Setting
      id={`preset-of-group-${row}`}
      field={closest ? PRESET_FIELD : { ...PRESET_FIELD, blank: "own figures" }}
      entry={closest?.group.name ?? ""}
      onEnter={choose}
      hint={changed.length > 0 && <p className={layout.note}>Changed here: {listed(changed)}.</p>}
    />
  );
}

function Share({ wizard, group, row }: GroupProps) {
  const { draft } = wizard;
  const layout = useLayout();
  const props = entryProps(wizard, { table, row, field: "share" });
  const left = shareLeftFor(draft, row);
  const hasNoUsers = props.entry === 0 && countsIn(wizard, group).length === 0;

  function takeWhatIsLeft() {
    props.onEnter(left);
    document.getElementById(props.id)?.focus();
  }
  const hint =
    totalShare(draft) !== 1 && left > 0 ? (
      <Link inline onClick={takeWhatIsLeft}>
        Make it {asPercent(left)}, so that the shares add up
      </Link>
    ) : (
      hasNoUsers && "No users yet: give it a share, or counts by location."
    );
  return <Setting {...props} hint={hint && <p className={layout.note}>{hint}</p>} />;
}

const countsIn = ({ draft }: Wizard, group: Row) =>
  draft.locations.flatMap((location) => {
    const count = location.entries[countKeyOf(location, group) ?? ""];
    if (isBlank(count)) return [];
    return `${nameOf(location)} ${typeof count === "number" ? fixed(count) : count}`;
  });

/** The locations' own counts, here too, since groups are named after the locations are entered. */
function OwnCounts({ wizard, group }: GroupProps) {
  const layout = useLayout();
  const name = referredNameOf(group);
  const rows = [...wizard.draft.locations.entries()].filter(
    ([, location]) =>
      !isEmptyRow(location) && (location.entries.users !== 0 || countKeyOf(location, group)),
  );
  if (name === "" || rows.length === 0) return null;
  return (
    <Fold title="Counts by location" detail={listed(countsIn(wizard, group))}>
      <p className={layout.note}>
        A count replaces the share at that location. Its other users go to the other groups.
      </p>
      {rows.map(([row, location]) => {
        const field = countKeyOf(location, group) ?? namedColumnKey("locations", name);
        return (
          <Setting
            key={location.id}
            {...entryProps(wizard, { table: "locations", row, field })}
            label={titleOfRow(wizard.draft, "locations", location)}
          />
        );
      })}
    </Fold>
  );
}

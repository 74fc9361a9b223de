import { Button, mergeClasses } from "@fluentui/react-components";
import { controlPlaneOf } from "../../../src/site/kinds";
import { DEFAULT_COSTS, newCostLine } from "../../../src/site/tables/costs";
import { nameOf, type Place } from "../../state/draft";
import type { StepProps, Wizard } from "../../state/use-wizard";
import { focusTitle } from "../../ui/focus";
import { Fold } from "../../ui/Fold";
import { counted, listed } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { CostLine } from "../costs/CostLine";
import { describePrice } from "../costs/describe-price";
import { isOpen, withPrices, type PriceKind, type PriceLine } from "../costs/price-lines";
import { CLOUD_PRICES, DAAS_LICENCE } from "../costs/price-notes";
import { usePriceLines } from "../costs/use-price-lines";
import { AddButtons } from "../design/editors/AddButtons";
import { placesToShow, RowSettings } from "../design/editors/RowCard";
import { entryProps } from "../fields/entry-props";
import { InputSettings } from "../fields/InputSettings";
import { Setting } from "../fields/Setting";

const SECTIONS: { title: string; kinds: PriceKind[]; note?: string }[] = [
  { title: "To buy", kinds: ["purchase"] },
  { title: "Cloud", kinds: ["cloud"], note: CLOUD_PRICES },
  { title: "Licences and other costs", kinds: ["licence", "line"] },
];

/** A row's price and its other entries are one line here. */
const lineOf = (place: Place) => ("input" in place ? place.input : `${place.table} ${place.row}`);

export function CostsStep({ wizard }: StepProps) {
  const { draft, site, answer } = wizard;
  const layout = useLayout();
  const { asked, others, isNew } = usePriceLines(draft, answer);
  const hasOrder = !!answer.sized?.result.bill?.length;
  const names = draft.costs.map(nameOf);
  const removed = DEFAULT_COSTS.filter(({ name }) => !names.includes(name));
  const mustShow = ({ place }: PriceLine) =>
    placesToShow(wizard).map(lineOf).includes(lineOf(place));
  const priceOf = (line: PriceLine) => (
    <Price key={line.key} {...{ wizard, line }} isNew={isNew(line)} />
  );

  return (
    <div className={layout.sections}>
      <p className={layout.note}>
        Prices are optional. A total needs them all, so enter 0 for what costs nothing. Or{" "}
        <b>paste a price list</b> here, with a name and a price on each line.
      </p>
      <Setting {...entryProps(wizard, { input: "currency" })} />
      {!hasOrder && !answer.pending && asked.length === 0 && (
        <p className={layout.note}>
          The prices that the design needs appear once it has an answer.
        </p>
      )}
      {SECTIONS.map(({ title, kinds, note }) => {
        const lines = asked.filter(({ kind }) => kinds.includes(kind));
        return (
          lines.length > 0 && (
            <section key={title} aria-label={title} className={layout.stack}>
              <h2 className={layout.heading}>{title}</h2>
              {note && <p className={layout.note}>{note}</p>}
              {lines.map(priceOf)}
            </section>
          )
        );
      })}
      <div className={layout.stack}>
        <AddButtons
          wizard={wizard}
          table="costs"
          presets={[newCostLine({ name: "New cost" }), ...removed]}
        />
        <ZeroButton
          wizard={wizard}
          lines={asked.filter((line) => line.kind === "line" && isOpen(line))}
        />
        {others.length > 0 && (
          <Fold
            small
            title={`${hasOrder ? "Prices not needed here" : "Every other price"} (${others.length})`}
            staysOpen={others.some(mustShow)}
          >
            {others.map(priceOf)}
          </Fold>
        )}
        {site.inputs.yearlyGrowth > 0 && (
          <p className={layout.note}>Quantities are the last year's. Totals follow the growth.</p>
        )}
      </div>
      <InputSettings
        wizard={wizard}
        step="prices"
        inputs={["years", "supportRate", "yearlyGrowth", "hardwareLife"]}
      />
    </div>
  );
}

function Price({ wizard, line, isNew }: { wizard: Wizard; line: PriceLine; isNew: boolean }) {
  const { site, answer } = wizard;
  const { kind, label, place } = line;
  const layout = useLayout();
  const isOfDaas = kind === "licence" && !controlPlaneOf(site.inputs.controlPlane).hasOwnBroker;
  const hint = (
    <p className={mergeClasses(layout.note, answer.pending && layout.stale)}>
      {describePrice(line, site.inputs.years)} {isOfDaas && DAAS_LICENCE}
    </p>
  );
  return (
    <div
      role="group"
      aria-label={`Price of ${label}`}
      className={kind === "cloud" ? layout.stack : undefined}
    >
      <Setting {...entryProps(wizard, place)} label={label} hint={hint} />
      {"table" in place && kind === "line" && <CostLine {...{ wizard, isNew }} row={place.row} />}
      {"table" in place && kind === "cloud" && (
        <RowSettings
          wizard={wizard}
          table="groups"
          row={place.row}
          fields={{ cloudHours: undefined }}
        />
      )}
    </div>
  );
}

function ZeroButton({ wizard, lines }: { wizard: Wizard; lines: PriceLine[] }) {
  const layout = useLayout();
  if (lines.length === 0) return null;
  function zero() {
    wizard.dispatch({
      type: "replace",
      change: (draft) =>
        withPrices(
          draft,
          lines.map(({ place }) => ({ place, entry: 0 })),
        ),
      text: `Set to 0, so not included in the total: ${listed(lines.map(({ label }) => label))}.`,
    });
    focusTitle();
  }
  return (
    <div className={layout.row}>
      <Button size="small" onClick={zero}>
        Set {counted(lines.length, "open cost line")} to 0
      </Button>
    </div>
  );
}

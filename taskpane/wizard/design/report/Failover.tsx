import type { FailoverResult } from "../../../../workbook-templates/source/sizing-result";
import { useLayout } from "../../../ui/layout";
import { Verdict } from "../../../ui/Verdict";

export function Failover({ loss }: { loss: FailoverResult }) {
  const layout = useLayout();
  const { lost, to, verdict, outcome, serversLost } = loss;
  return (
    <p className={layout.note}>
      If {lost} is lost: <Verdict verdict={verdict} />
      <br />
      {outcome} {to && serversLost && `No standby for: ${serversLost}.`}
    </p>
  );
}

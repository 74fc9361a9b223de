/** What changes where Citrix runs the brokers and the database. */

import type { Quantity } from "../../../../src/workbook/blueprint";
import { figure, onlyIf, sentence, type Formula } from "../../../../src/workbook/formula";
import { basisOf, constant, siteWide } from "../../../../src/workbook/quantities";
import { lhcAt } from "../../brokering/outage/rules";
import { CONTROL_PLANE } from "../../common/kinds";
import type { Subject } from "../../common/subject";
import { asVerdict, ceiling, columnWhere, exceeds, WHOLE_NUMBER } from "../../common/vocabulary";
import { overClusters } from "../clusters/rules";

const SIZING = "Citrix, with Local Host Cache on (2017).";
const whereDaas = columnWhere("AND([isSized],NOT([hasOwnBroker]))");

const withDaas =
  (formula: Formula) =>
  (rule: Quantity): Partial<Quantity> => ({
    formula: `IF([hasOwnBroker],${rule.formula},${formula})`,
  });

export const DAAS: Subject = {
  title: "DaaS",
  rules: [
    CONTROL_PLANE.rules,
    {
      desktopsPerConnector: constant("Desktops per Cloud Connector", 2500, SIZING, "#,##0"),
      sessionHostsPerConnector: constant("Session hosts per Cloud Connector", 250, SIZING),
      daasUserLimit: constant(
        "Most users at one location",
        25_000,
        "Citrix's limit for DaaS.",
        "#,##0",
      ),
      controllerName: siteWide(
        "What brokers at a location",
        CONTROL_PLANE.trait("controller", "[controlPlane]"),
        {
          when: "[inputsAreValid]",
        },
      ),
      sessionVms: whereDaas("Session host VMs", overClusters("clusterSessionVms"), WHOLE_NUMBER),
      connectors: whereDaas(
        "Cloud Connectors, without spares",
        `MAX(1,${ceiling("([vdas]-[sessionVms])/[desktopsPerConnector]+[sessionVms]/[sessionHostsPerConnector]")})`,
        WHOLE_NUMBER,
      ),
      daasSizeVerdict: whereDaas(
        "Users against that limit",
        onlyIf(exceeds("[users]", "[daasUserLimit]"), '"Warning"'),
        asVerdict,
      ),
      lhcBasis: siteWide("Basis of the cache's capacity", basisOf(lhcAt("LHC_THROUGHPUT")), {
        when: "[hasLhc]",
      }),
    },
  ],
  overrides: {
    hasOwnBroker: {
      formula: `IFERROR(${CONTROL_PLANE.trait("hasOwnBroker", "[controlPlane]")}=1,TRUE)`,
    },
    controllers: withDaas("IF([isActive],[connectors]+[spareControllers],0)"),
    totalControllers: { label: "Controllers or connectors" },
    controllersForUsers: { when: "AND([isSized],[hasOwnBroker])" },
    controllersForEnumerations: { when: "AND([isSized],[hasOwnBroker])" },
    // Citrix keeps the connectors current, whatever the release of the VDAs.
    hasLhc: withDaas("[inputsAreValid]"),
    lhcIsUnproven: withDaas("[controllerVcpus]<[minVcpus]"),
    lhcReleaseNeeded: withDaas('""'),
    zoneVdaLimit: withDaas("[zoneVdas]"),
    siteVdaWarning: withDaas('""'),
    outageBasis: { formula: 'IF([hasOwnBroker],[lhcBasis],"estimated")' },
  },
  verdicts: [
    {
      verdict: "daasSizeVerdict",
      describe: (at) =>
        sentence`${at("name")} has ${figure(at("users"))} design users, and DaaS supports ${figure("[daasUserLimit]")} at one location. Split it.`,
    },
  ],
  risks: [
    {
      label: "DaaS has its own licence price",
      when: "NOT([hasOwnBroker])",
      text: '"A DaaS licence is priced differently from one for your own site."',
      action: "Check that the licence price is a quotation for DaaS.",
    },
  ],
  results: { totals: { controllerName: "controllerName" } },
  summary: {
    assumptions: [
      onlyIf(
        "NOT([hasOwnBroker])",
        sentence`With DaaS, Citrix runs the brokers and the database, and an outage is a lost link to Citrix.${onlyIf('SUMPRODUCT(([serverNameKey:]="provisioning server")*([serverIsNeeded:]=TRUE))=0', '" VMs are provisioned with MCS."')}`,
      ),
    ],
  },
};

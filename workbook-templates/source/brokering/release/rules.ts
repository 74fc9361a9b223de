/** What the chosen release can do. */

import { planningConcurrency } from "../../../../src/curves/broker";
import { DEFAULT_INPUTS } from "../../../../src/site/site-inputs";
import {
  END_OF_LIFE_AS_OF,
  endOfLife,
  FIRST_LICENSABLE,
  LICENSING_UPDATES,
} from "../../../../src/values/end-of-life";
import {
  CURRENT,
  FIRST_WITH_ZONES,
  FIRST_YEAR_MONTH,
  LAST_YEAR_MONTH,
  SITE_VERSIONS,
} from "../../../../src/values/version";
import type { Model } from "../../../../src/workbook/blueprint";
import { firstOf, joinWhere, text } from "../../../../src/workbook/formula";
import { constant, listOf, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { RELEASE_LIST } from "../../common/fields";
import { WHOLE_NUMBER } from "../../common/vocabulary";

const releases = listOf("Releases", SITE_VERSIONS);
const plain = { format: "0" };

const ofRelease = (label: string, column: string, more = {}) =>
  siteWide(label, `INDEX([${column}:],[releaseRow])`, { when: "ISNUMBER([releaseRow])", ...more });

const dateInWords = (iso?: string) =>
  iso ? new Date(iso).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" }) : "";

const since = (label: string, order: number, note: string) => constant(label, order, note, "0");

const ended = `IF([releaseEnd]="",${text(`had reached its end of life by ${dateInWords(END_OF_LIFE_AS_OF)}`)},"reached its end of life on "&[releaseEnd])`;

export const RELEASE_RULES: Model = {
  listedRelease: releases.values("Release", ({ name }) => name, {
    rangeName: RELEASE_LIST,
    style: { numberFormat: "@" },
  }),
  listedOrder: releases.values("Order", ({ order }) => order, plain),
  listedFamily: releases.values("Brokering", ({ family }) => family),
  listedConcurrency: releases.values("Planning concurrency", planningConcurrency, WHOLE_NUMBER),
  listedIsPast: releases.values("Past its end of life", (each) =>
    endOfLife(each).isPast ? "yes" : "no",
  ),
  listedEnd: releases.values("End of life", (each) => dateInWords(endOfLife(each).date)),

  listedUpdate: releases.values(
    "Update needed for licensing",
    ({ name }) => LICENSING_UPDATES.get(name) ?? "",
  ),

  firstYearMonth: since(
    "First year-month release",
    FIRST_YEAR_MONTH,
    "A later one that is not listed counts as current.",
  ),
  lastYearMonth: since(
    "Last year-month accepted",
    LAST_YEAR_MONTH,
    "Anything higher is a date or a slip.",
  ),
  // A spreadsheet may have stored a typed 7.15 as a number, with the locale's decimal mark.
  releaseText: siteWide("Release as text", 'SUBSTITUTE(TRIM([release]&""),",",".")'),
  isYearMonth: siteWide(
    "Release is a year and month",
    'AND(VALUE([releaseText])>=[firstYearMonth],VALUE([releaseText])<=[lastYearMonth],RIGHT([releaseText],2)>="01",RIGHT([releaseText],2)<="12")',
    { when: "AND(LEN([releaseText])=4,ISNUMBER(VALUE([releaseText])))", otherwise: "FALSE" },
  ),
  releaseRow: siteWide(
    "Row in the list of releases",
    firstOf(
      [
        "ISNUMBER(MATCH([releaseText],[listedRelease:],0))",
        "MATCH([releaseText],[listedRelease:],0)",
      ],
      ["[isYearMonth]", "MATCH([currentRelease],[listedRelease:],0)"],
      '"not listed"',
    ),
    rowIn(releases.per),
  ),
  currentRelease: constant("Newest release", CURRENT.name, "Stands for any release from 7.11."),
  upgradeRelease: constant("Release to upgrade to", DEFAULT_INPUTS.release, "An LTSR in support."),
  releaseIsPast: ofRelease("Past its end of life", "listedIsPast"),
  releaseEnd: siteWide("Its end of life", 'INDEX([listedEnd:],[releaseRow])&""', {
    when: "ISNUMBER([releaseRow])",
    note: "Second-hand, from endoflife.date. A release that is no LTSR ends after about 18 months.",
  }),
  firstLicensable: since(
    "Licensed without an update, from",
    FIRST_LICENSABLE,
    "Second-hand, from Citrix CTX695107.",
  ),
  licensingUpdate: siteWide(
    "Update needed for licensing",
    'INDEX([listedUpdate:],[releaseRow])&""',
    { when: "ISNUMBER([releaseRow])" },
  ),
  isLicensable: siteWide(
    "It can still be licensed",
    'OR([licensingUpdate]<>"",IF([isYearMonth],VALUE([releaseText]),[releaseOrder])>=[firstLicensable])',
  ),
  isUnsupported: siteWide("It is out of support", 'OR([releaseIsPast]="yes",NOT([isLicensable]))'),
  releaseFault: siteWide(
    "Why, in words",
    joinWhere(
      [
        ['[releaseIsPast]="yes"', ended],
        ["NOT([isLicensable])", '"can no longer be licensed"'],
      ],
      ", and ",
    ),
  ),
  version: ofRelease("Release to look up", "listedRelease"),
  releaseOrder: ofRelease("Order of the release", "listedOrder", plain),
  brokerFamily: ofRelease("Brokering code", "listedFamily"),
  isLocking: siteWide("Brokering locks the Delivery Group", '[brokerFamily]="locking"'),
  planningConcurrency: ofRelease("Planning concurrency", "listedConcurrency", {
    ...WHOLE_NUMBER,
    note: "24 before 7.11, the highest with no errors at any RTT; 48 from 7.11, the only one measured.",
  }),

  zonesSince: since(
    "Zones and the throttle key, from",
    FIRST_WITH_ZONES,
    "Release 7.7 (Gilbert, 2016).",
  ),
  lhcSince: since("Local Host Cache, from", 712, "Release 7.12 (Citrix documentation)."),
  lockTunableSince: since(
    "Registration lock can be turned off, from",
    712,
    "Release 7.12 (Gilbert, 2017).",
  ),
  allFixesSince: since(
    "All known blocking fixes, from",
    713,
    "Release 7.13, or 7.6 CU3 (Gilbert, 2017).",
  ),
  fastLhcSince: since("Faster Local Host Cache, from", 714, "Release 7.14 (Tye, 2017)."),
  lockOffSince: since(
    "Registration lock is off by default, from",
    715,
    "Release 7.15 (Gilbert, 2017).",
  ),
};

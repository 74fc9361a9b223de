import { InputError } from "../refusal";

const WHAT_IS_READ =
  "give a location list, ping output, a logon history, a Performance Monitor log, Iometer or DiskSpd results, an RVTools, Live Optics or Nutanix Collector export, or a site file";

const RELOG = "convert it with relog FILE.blg -f csv -o FILE.csv";

/** A question, since a list that starts with "PAR1" or "BM" has the signature of a binary file. */
export const NOT_TEXT = `This does not look like text. If it is a Performance Monitor .blg, ${RELOG}. If it is text, which encoding is it in?`;

/** Each pattern is tried on the file's media type followed by its name. */
const BINARY_ADVICE: [RegExp, string][] = [
  [/^application\/pdf/, "this is a PDF: copy its table and paste it, or ask for the spreadsheet"],
  [/^image\/(png|jpeg|gif)/, "this is a picture: copy the text itself and paste it"],
  [/^application\/(gzip|x-7z|vnd\.rar)/, "this is an archive: unpack it first"],
  [
    /\.xls[xmb]?$/i,
    "this is an old or password-protected Office file: save it as a plain .xlsx or as CSV",
  ],
  [/\.evtx$/i, "this is an event log: export the logons with Get-BrokerConnectionLog instead"],
  [/\.(blg|etl)$/i, `this is a binary log: ${RELOG}`],
];

export function refuseKnownBinary(name: string, mediaType: string | null): void {
  const advice = BINARY_ADVICE.find(([pattern]) => pattern.test(`${mediaType} ${name}`))?.[1];
  if (advice) throw new InputError(advice);
}

const TEXT_ADVICE: [RegExp, string][] = [
  [/^(<\?xml.*\n)?<Profile>/, "this is a DiskSpd profile: give the results of running it instead"],
  [/^<[?!a-z]/i, "this is XML or a web page: export it as CSV"],
  [
    /^\s*\[\s*\{|"@?odata[.:]|"__metadata"|"(Brokering(Time|Date)|SummaryDate|LogOnStartDate)" ?:/,
    "this is JSON but no site file: pipe it through ConvertFrom-Json and Export-Csv",
  ],
  [
    /^Brokering(Time|Date)\s*:|Brokering(Time|Date).*\n-{3,} +-/m,
    "this is PowerShell's screen output: pipe it through Export-Csv",
  ],
  [
    /^(Ping|Source) +(Source|Destination) +(Address|IPV4Address)/m,
    "this is Test-Connection's screen output: pipe it through Export-Csv",
  ],
  [
    /^(TCP|UDP) bandwidth test/m,
    "this is a bandwidth test, which gives no RTT: run psping without -b",
  ],
  [/^Version \d[^]*'TEST SETUP/, "this is an Iometer configuration: give its results.csv instead"],
  [
    /^\s*\d+(\s+(<?\d+ ms|\*)){3}/m,
    "this is a trace of the route: ping the database server instead",
  ],
];

const startOf = (lines: string[]) =>
  lines
    .map((line) => line.slice(0, 200).trim())
    .filter(Boolean)
    .join("\n");

export function refuseOtherText(firstLines: string[]): void {
  const advice = TEXT_ADVICE.find(([pattern]) => pattern.test(startOf(firstLines)))?.[1];
  if (advice) throw new InputError(advice);
}

export const unrecognised = (isEmpty: boolean) =>
  new InputError(`this is ${isEmpty ? "empty" : "not recognised"}: ${WHAT_IS_READ}`);

import { exampleSite } from "../../src/site/example-site";
import { bytes, fixture, openQuestion, preview, read } from "../support/input-files";

test("the statistics come from the replies, not from the rounded summary", () => {
  expect(read(fixture("ping.txt"))).toMatchObject({
    kind: "ping",
    host: "192.0.2.10",
    sent: 5,
    replies: 4,
    loss: 0.2,
    meanMs: 44.75,
    medianMs: 43,
    p95Ms: 52,
  });
});

const twice = (reply: string) => `${reply.replace("#", "11")}\n${reply.replace("#", "14")}\n`;

test.each<[string, any]>([
  [
    "German, IPv6",
    `Ping wird ausgeführt für db [2001:db8::5] mit 32 Bytes Daten:\n${twice("Antwort von 2001:db8::5: Zeit=#ms")}\nPing-Statistik für 2001:db8::5:\n  Pakete: Gesendet = 2, Empfangen = 2, Verloren = 0\n  (0% Verlust),\n  Minimum = 11ms, Maximum = 14ms, Mittelwert = 12ms`,
  ],
  [
    "French, code page 850",
    bytes(twice("R\x82ponse de 192.0.2.1\xFF: octets=32 temps=#\xFFms TTL=55")),
  ],
  [
    "Russian, code page 866, IPv6",
    bytes(twice("\x8E\xE2\xA2\xA5\xE2 \xAE\xE2 2001:db8::5: \xA2\xE0\xA5\xAC\xEF=#\xAC\xE1")),
  ],
  ["Japanese", twice("192.0.2.1 からの応答: バイト数 =32 時間 =#ms TTL=64")],
  ["Hungarian", twice("Válasz 192.0.2.1: bájt=32 idő=# ezredmp. TTL=128")],
  [
    "PowerShell's UTF-16",
    Buffer.from(`\uFEFF${twice("Reply from 192.0.2.1: bytes=32 time=#ms TTL=9")}`, "utf16le"),
  ],
  [
    "a time before each line",
    twice("2026-03-04 09:00:01 - Reply from 192.0.2.1: bytes=32 time=#ms TTL=9"),
  ],
  [
    "Ctrl-C",
    `C:\\>ping -t db\n\nPinging db [192.0.2.1] with 32 bytes of data:\n${twice("Reply from 192.0.2.1: bytes=32 time=#ms TTL=9")}Control-C\n^C\nC:\\>`,
  ],
  [
    "Linux with a duplicate",
    "PING db (192.0.2.1) 56(84) bytes of data.\n64 bytes from db (192.0.2.1): icmp_seq=1 ttl=59 time=11,0 ms\n64 bytes from db (192.0.2.1): icmp_seq=1 ttl=59 time=99 ms (DUP!)\n64 bytes from db (192.0.2.1): icmp_seq=2 ttl=59 time=14.0 ms\n\n--- db ping statistics ---\n2 packets transmitted, 2 received, +1 duplicates, 0% packet loss, time 1001ms\nrtt min/avg/max/mdev = 11.0/41.3/99.0/40.7 ms",
  ],
  [
    "macOS ping6",
    "PING6(56=40+8+8 bytes) 2001:db8::1 --> 2001:db8::5\n16 bytes from 2001:db8::5, icmp_seq=0 hlim=57 time=11.000 ms\n16 bytes from 2001:db8::5, icmp_seq=1 hlim=57 time=14.000 ms",
  ],
  [
    "psping to a port",
    `TCP connect to 192.0.2.1:1433:\n3 iterations (warmup 1) ping test:\nConnecting to 192.0.2.1:1433 (warmup): from 192.0.2.9:50001: 80.00ms\n${twice("Connecting to 192.0.2.1:1433: from 192.0.2.9:50002: #.00ms")}\nTCP connect statistics for 192.0.2.1:1433:\n  Sent = 2, Received = 2, Lost = 0 (0% loss),\n  Minimum = 11.00ms, Maximum = 14.00ms, Average = 12.50ms`,
  ],
  [
    "psping with an unmarked warm-up",
    `Pinging 192.0.2.1 with 32 bytes of data:\n3 iterations (warmup 1) ping test:\nReply from 192.0.2.1: 80.00ms\n${twice("Reply from 192.0.2.1: #.00ms")}`,
  ],
])("%s", (_, content) => {
  expect(read(content)).toMatchObject({ kind: "ping", sent: 2, replies: 2, meanMs: 12.5 });
});

test("loss is counted without a summary too", () => {
  const unix = [1, 2, 5].map((seq) => `64 bytes from 192.0.2.1: icmp_seq=${seq} ttl=9 time=5 ms`);
  expect(read(unix.join("\n"))).toMatchObject({ sent: 5, loss: 0.4 });
  expect(read(fixture("ping.txt").split("Ping statistics")[0])).toMatchObject({ sent: 5 });
});

test('"<1ms" is 1 ms, never 0', () => {
  const { meanMs, warnings } = read("Reply from 192.0.2.1: bytes=32 time<1ms TTL=128");
  expect(meanMs).toBe(1);
  expect(warnings[0]).toContain("upper bound");
});

test.each([
  [
    "Pinging 192.0.2.1 with 32 bytes of data:\nReply from 192.0.2.9: Destination host unreachable.\n\nPing statistics for 192.0.2.1:\n    Packets: Sent = 1, Received = 1, Lost = 0 (0% loss),",
    'no reply from 192.0.2.1 ("Destination host unreachable.")',
  ],
  [
    "Pinging 192.0.2.1 with 32 bytes of data:\nRequest timed out.\nRequest timed out.",
    "Request timed out",
  ],
  [
    "PING db (192.0.2.1) 56(84) bytes of data.\nFrom 192.0.2.9 icmp_seq=1 Destination Host Unreachable",
    "Unreachable",
  ],
  [
    "PING db (192.0.2.1) 56(84) bytes of data.\n\n--- db ping statistics ---\n3 packets transmitted, 0 received, 100% packet loss, time 2040ms",
    "no reply",
  ],
  [
    "Ping request could not find host db. Please check the name and try again.",
    "check the host's name",
  ],
])("failed ping %# is refused, naming the cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("runs to one host add up, and several hosts are a question", () => {
  const run = fixture("ping.txt");
  expect(read(run + run)).toMatchObject({ sent: 10, replies: 8, meanMs: 44.75 });
  const both = run + run.replaceAll("192.0.2.10", "192.0.2.77").replaceAll("time=", "time=1");
  expect(openQuestion(both)).toBe("host");
  expect(read(both, { host: "192.0.2.77" })).toMatchObject({ sent: 5, meanMs: 144.75 });
});

test("the mean goes to the location that the user names, and the site itself is untouched", () => {
  const site = exampleSite();
  expect(openQuestion(fixture("ping.txt"), site)).toBe("location");
  const { fill } = preview(fixture("ping.txt"), site, { location: "Madrid" });
  expect(fill!.site.locations[2]).toMatchObject({ rttMs: 44.75, importedFrom: "file.csv" });
  expect(site).toEqual(exampleSite());
});

describe("the counts are checked against the summary", () => {
  const REPLY = "Reply from 192.0.2.1: bytes=32 time=10ms TTL=9\n";
  const summary = (sent, received) =>
    `\nPing statistics for 192.0.2.1:\n Packets: Sent = ${sent}, Received = ${received}, Lost = ${sent - received} (0% loss),\nApproximate round trip times in milli-seconds:\n Minimum = 9ms, Maximum = 40ms, Average = 14ms`;

  test("the end of a long ping is no loss, and takes the summary's mean", () => {
    const ping = read(REPLY.repeat(3) + summary(100, 99));
    expect(ping).toMatchObject({ sent: 100, replies: 99, meanMs: 14, medianMs: null, maxMs: 40 });
    expect(ping.warnings[0]).toContain("counts 99 replies, and the output lists 3");
  });

  test.each([
    summary(100, 100),
    "PING db (192.0.2.1) 56(84) bytes of data.\n\n--- db ping statistics ---\n100 packets transmitted, 100 received, 0% packet loss, time 99ms\nrtt min/avg/max/mdev = 9.0/14.0/40.0/2.1 ms",
  ])("a summary alone is read (%#)", (text) => {
    expect(read(text)).toMatchObject({ host: "192.0.2.1", replies: 100, meanMs: 14, minMs: 9 });
  });

  test("a reply without a time is lost, whatever Windows counts", () => {
    const ping = read(
      `${REPLY}Reply from 192.0.2.9: Destination host unreachable.\n${summary(2, 2)}`,
    );
    expect(ping).toMatchObject({ sent: 2, replies: 1, meanMs: 10 });
    expect(ping.warnings[0]).toMatch(/counts 2 replies, but only 1 gave a time.*unreachable/);
  });
});

test("a psping timeout of two lines counts once, in the warm-up too", () => {
  const timeout = (mark) =>
    `Connecting to 192.0.2.1:1433${mark}: from 0.0.0.0:5:\nThis operation returned because the timeout period expired.\n`;
  const start = "TCP connect to 192.0.2.1:1433:\n4 iterations (warmup 1) ping test:\n";
  const replies = twice("Connecting to 192.0.2.1:1433: from 192.0.2.9:6: #.00ms");
  const ping = read(start + timeout(" (warmup)") + timeout("") + replies);
  expect(ping).toMatchObject({ sent: 3, replies: 2, meanMs: 12.5 });
});

describe("Test-Connection", () => {
  const HEADER = "Ping,Source,Destination,Latency,Status\n";

  test.each([
    `${HEADER}1,A,db,11,Success\n2,A,db,0,TimedOut\n3,A,db,14,Success`,
    "#TYPE Win32_PingStatus\nPSComputerName,Address,ResponseTime,StatusCode\nA,db,11,0\nA,db,,11010\nA,db,14,0",
  ])("counts only its successes (%#)", (text) => {
    expect(read(text)).toMatchObject({ host: "db", sent: 3, replies: 2, meanMs: 12.5 });
  });

  test("from two machines is a question, and without a success is refused", () => {
    expect(openQuestion(`${HEADER}1,A,db,11,Success\n1,B,db,90,Success`)).toBe("host");
    expect(() => read(`${HEADER}1,A,db,0,TimedOut`)).toThrow('no reply from db ("TimedOut")');
  });

  test("is not mistaken for a list with a Status column", () => {
    expect(read("Office,Latency,Status\nOslo,5,Open").kind).toBe("locations");
  });
});

describe("loss at either end", () => {
  const START = "PING db (192.0.2.1) 56(84) bytes of data.\n";
  const replies = (word = "icmp_seq") =>
    [2, 3].map((seq) => `64 bytes from 192.0.2.1: ${word}=${seq} ttl=9 time=5 ms\n`).join("");

  test.each([
    "5 Pakete übertragen, 2 empfangen, +1 Fehler, 60% Paketverlust, Zeit 4005ms",
    "\x1B[32m5 packets transmitted, 2 received, 60% packet loss\x1B[0m",
    "5 paquets transmis, 2 reçus, 60 % paquets perdus, temps 4005ms",
    "5 paket iletildi, 2 alındı, %60 paket kaybı, süre 4005ms",
    "Надіслано 5 пакетів, отримано 2, втрачено 60% пакетів",
    "已发送 5 个包， 已接收 2 个包, 60% 包丢失, 耗时 4005 毫秒",
    "Pacchetti: Trasmessi = 5, Ricevuti = 2,\nPersi = 3 (60% persi),",
    "パケット数: 送信 = 5、受信 = 2、損失 = 3 (60% の損失)、",
    "Пакетов: отправлено = 5, получено = 2, потеряно = 3\n(60% потерь)",
  ])("shows in %s", (summary) => {
    expect(read(`${replies()}\n${summary}`)).toMatchObject({ sent: 5, replies: 2, loss: 0.6 });
  });

  test("shows in the first reply's number, where the run has its first line", () => {
    expect(read(START + replies()).sent).toBe(3);
    expect(read(START + replies("pořadí")).sent).toBe(3);
    expect(read(`PING db (192.0.2.1): 56 data bytes\n${replies()}`).sent).toBe(4);
    expect(read(replies()).sent).toBe(2);
  });

  test("translated duplicates and times are understood too", () => {
    const duplicate = "64 octets de 192.0.2.1 : icmp_seq=3 ttl=9 temps=90 ms (DUPLIQUÉ !)";
    expect(read(replies() + duplicate)).toMatchObject({ replies: 2, meanMs: 5 });
    const quiet =
      "9 paquets transmis, 9 reçus, 0 % perdus\nrtt min/moy/max/mdev = 1,0/2,5/4,0/0,3 ms";
    expect(read(START + quiet)).toMatchObject({ replies: 9, meanMs: 2.5 });
  });
});

describe("several hosts are kept apart", () => {
  const unix = (host, ms) =>
    `--- ${host} ping statistics ---\n9 packets transmitted, 9 received, 0% packet loss\nrtt min/avg/max/mdev = 1.0/${ms}/99.0/2.1 ms\n`;
  const windows = (host, ms) =>
    `Ping statistics for ${host}:\nPackets: Sent = 9, Received = 9, Lost = 0 (0% loss),\nMinimum = 1ms, Maximum = 99ms, Average = ${ms}ms\n`;
  const named = (name, address, ms) =>
    `Pinging ${name} [${address}] with 32 bytes of data:\nReply from ${address}: bytes=32 time=${ms}ms TTL=9\n`;

  test.each([
    ["Linux summaries", unix("db1", 5) + unix("db2", 80), "db2"],
    ["Windows summaries", windows("192.0.2.1", 5) + windows("192.0.2.2", 80), "192.0.2.2"],
    [
      "by name",
      named("db10.example", "192.0.2.1", 5) + named("db1.example", "192.0.2.2", 80),
      "db1",
    ],
    ["with masked addresses", named("db1", "x.x.x.x", 5) + named("db2", "x.x.x.x", 80), "db2"],
    [
      "one name at two addresses",
      "Destination,Address,Latency (ms),Status\ndb,192.0.2.1,5,Success\ndb,192.0.2.2,80,Success",
      "192.0.2.2",
    ],
  ])("%s", (_, text, host) => {
    expect(openQuestion(text)).toBe("host");
    expect(read(text, { host }).meanMs).toBe(80);
  });

  test("and a host that was not pinged is refused, even if only one was", () => {
    expect(() => read(fixture("ping.txt"), { host: "192.0.2.1" })).toThrow("does not name one");
  });
});

/** What can be imported, and how to get it. docs/importing.md gives the same commands. */
export const RECIPES = [
  {
    title: "Location list",
    fills: "Locations, users and RTT",
    how: "A CSV, TSV or .xlsx file, or copied cells. Without a header the order is name, users, RTT. For Site design it can also have Role, Parent, Fails over to, Logons start, and a column for each group.",
  },
  {
    title: "RVTools, Live Optics or Collector",
    fills: "A host model and a group's VM size, or owned hosts, in Site design",
    how: "Give the tool's Excel export. RVTools' vInfo and vHost CSV files can be given together. No host name, address or annotation is kept.",
  },
  {
    title: "Ping output",
    fills: "A location's RTT",
    how: "At the location, ping the site database. psping works too, and so does Test-Connection through Export-Csv.",
    command: "ping -n 100 SQLSERVER > ping.txt",
  },
  {
    title: "Logon history",
    fills: "Share of users and peak factor",
    how: "The connection log keeps 48 hours, so export it after a busy morning. In PowerShell on a Delivery Controller:",
    command:
      "Add-PSSnapin Citrix*; Get-BrokerConnectionLog -MaxRecordCount 1000000 | Select-Object @{n='BrokeringTime';e={$_.BrokeringTime.ToString('s')}},BrokeringUserName | Export-Csv logons.csv -Encoding UTF8",
  },
  {
    title: "Open sessions",
    fills: "The same, for each zone",
    how: "Export them soon after the morning rush. In PowerShell on a Delivery Controller:",
    command:
      "Add-PSSnapin Citrix*; Get-BrokerSession -MaxRecordCount 1000000 | Select-Object BrokeringTime,UserName,ZoneName,SessionState | Export-Csv logons.csv -Encoding UTF8",
  },
  {
    title: "Performance Monitor log",
    fills: "IOPS per user and write share, or Local Host Cache calibration",
    how: "For IOPS, log a session host in a busy hour. Convert a .blg with relog -f csv.",
    command:
      'typeperf "\\PhysicalDisk(*)\\Disk Reads/sec" "\\PhysicalDisk(*)\\Disk Writes/sec" "\\Terminal Services\\Active Sessions" -si 15 -sc 240 -o disk.csv',
  },
  {
    title: "DiskSpd results",
    fills: "IOPS of the cache disk or the array",
    how: "This tests 4 KB blocks, 100% random, 80% writes, with the caches off. It writes a 10 GB file on D:, which you delete afterwards.",
    command: "diskspd -c10G -b4K -r -w80 -t4 -o8 -d60 -Sh -L D:\\diskspd.dat > diskspd.txt",
  },
  {
    title: "Iometer results",
    fills: "IOPS of the cache disk or the array",
    how: "Test with 4 KB blocks, 100% random, 80% writes.",
    command: "IOmeter.exe /c test.icf /r results.csv",
  },
  {
    title: "Site file or workbook",
    fills: "Every input",
    how: "A site file or a firm's defaults from the Share tab, or a workbook that CTX Sizer made.",
  },
];

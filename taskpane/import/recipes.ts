/** What can be imported, and how to get it. docs/importing.md gives the same commands. */
export const RECIPES = [
  {
    title: "Location list",
    fills: "Locations, users and RTT",
    how: "A CSV, TSV or .xlsx file, or copied cells. Without a header the order is name, users, RTT.",
  },
  {
    title: "Ping output",
    fills: "A location's RTT",
    how: "At the location, ping the site database. psping works too.",
    command: "ping -n 100 SQLSERVER > ping.txt",
  },
  {
    title: "Logon history",
    fills: "Share of users and peak factor",
    how: "In PowerShell on a Delivery Controller:",
    command:
      "Get-BrokerConnectionLog -MaxRecordCount 1000000 | Select-Object @{n='BrokeringTime';e={$_.BrokeringTime.ToString('s')}},BrokeringUserName | Export-Csv logons.csv -Encoding UTF8",
  },
  {
    title: "Performance Monitor log",
    fills: "IOPS per user and write share, or Local Host Cache calibration",
    how: "For IOPS, log a session host in a busy hour. Convert a .blg with relog -f csv.",
    command:
      'typeperf "\\PhysicalDisk(*)\\Disk Reads/sec" "\\PhysicalDisk(*)\\Disk Writes/sec" "\\Terminal Services\\Active Sessions" -si 15 -sc 240 -o disk.csv',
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
    how: "A site file from the Share tab, or a workbook that CTX Sizer made.",
  },
];

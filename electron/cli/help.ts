export const HELP = `Space Opera Referee, without a window.

  simulate TABLE  Has the computer play a scenario file or a built-in table many times, and prints who won.
  odds DICE       Prints the exact odds of one attack.
  play FILE       Plays a JSON array of rule cases and prints one line of JSON for each step. See docs/dev/cases.md.
  import FILE     Prints what the app would read from a troop table (CSV, TSV, Markdown, xlsx, ods, xls) or a Universal
                  VTT map, as JSON, or else its problems. FILE may be - for standard input. See docs/guide/import.md.
      --column HEADING=FIELD   Reads a column as that field, or with no FIELD leaves it out. May be repeated.
      --sheet NAME             Reads this sheet of a workbook.
      --encoding NAME          Reads text in this encoding, such as windows-1250.

simulate --help and odds --help list their options. See docs/guide/command-line.md.`;

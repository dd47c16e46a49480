/** Where a subcommand writes its lines: results to standard output, complaints to standard error. */
export interface Terminal {
  print: (line: string) => void;
  error: (line: string) => void;
}

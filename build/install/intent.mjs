/**
 * What the installed command's arguments ask for. A first word that is not a campaign file is a subcommand, so that a
 * mistyped one gets the command line's help and not a window.
 * @param {string[]} args
 * @returns {'app' | 'cli' | 'help' | 'version'}
 */
export function intentOf([first = '']) {
  if (['--help', '-h', 'help'].includes(first)) return 'help';
  if (['--version', '-v'].includes(first)) return 'version';
  return first === '' || first.startsWith('-') || /\.sorcampaign$/i.test(first) ? 'app' : 'cli';
}

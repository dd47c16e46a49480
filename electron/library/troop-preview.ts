import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { writtenProfile } from '#shared/battle/written';
import type { TroopAnswers, TroopPreview, TroopSource } from '#shared/api/troops';
import { withRoomForSuffix } from '#shared/names';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { MOST_ROSTERS_IMPORTED, MOST_TROOPS } from '#shared/troops/terms';
import { tidyName } from '#shared/troops/text';
import { grouped, list } from '#shared/words';
import { columnLetters, describeFinding, quoted } from '../importers/findings';
import { importFile } from '../importers/import-file';
import { LIMITS, MB } from '../importers/limits';

async function contentOf(source: TroopSource): Promise<Result<Uint8Array | string>> {
  if ('pasted' in source) return ok(source.pasted);
  try {
    const found = await stat(source.file);
    if (!found.isFile()) return fail('It is a folder, or something else that is not a file.');
    if (found.size > LIMITS.tableBytes)
      return fail(`It is over the limit of ${LIMITS.tableBytes / MB} MB for a table.`);
    return ok(await readFile(source.file));
  } catch (error) {
    return fail(`It cannot be opened: ${messageOf(error)}.`);
  }
}

/** What an import would bring in. A troop keeps its picture only if this library has it. */
export async function previewTroops(
  source: TroopSource,
  answers: TroopAnswers,
  hasPicture: (picture: string) => boolean,
): Promise<TroopPreview> {
  const file = 'file' in source ? parse(source.file) : { name: 'Pasted troops', base: '' };
  const name = withRoomForSuffix(tidyName(file.name)) || 'Imported troops';
  const { encoding } = answers;
  const refused = (text: string): TroopPreview => {
    return { name, encoding, columns: [], troops: [], findings: [{ kind: 'problem', text }] };
  };

  const content = await contentOf(source);
  if (!content.ok) return refused(content.error);
  const choices = { ...answers, columns: new Map(answers.columns), headerOptional: true };
  const read = await importFile(file.base, content.value, choices);
  if (read.kind === 'map') return refused('It is a map. Open a scenario, and import it there.');
  if (read.kind === 'unreadable') return refused(read.findings.map(describeFinding).join(' '));
  const sizes = new Map<string | undefined, number>();
  for (const { group } of read.troops) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const largest = sizes.size > MOST_ROSTERS_IMPORTED ? read.troops.length : Math.max(...sizes.values());
  if (largest > MOST_TROOPS) {
    return refused(`It has ${grouped(largest)} troops for one roster, which holds at most ${MOST_TROOPS}.`);
  }

  const findings = read.findings.map((finding) => ({ kind: finding.kind, text: describeFinding(finding) }));
  const missingPictures = read.troops.filter(({ profile }) => profile.picture && !hasPicture(profile.picture));
  if (missingPictures.length > 0) {
    const names = list(missingPictures.map(({ profile }) => quoted(profile.name)));
    findings.push({ kind: 'left-out', text: `This computer has no picture for ${names}, so the silhouette is used.` });
  }
  return {
    name,
    sheets: read.sheets,
    groupedBy: read.groupedBy,
    encoding: encoding ?? read.encoding,
    columns: read.columns
      .map(({ column, heading, field }) => {
        return { column, heading, field, letters: columnLetters(column), sample: read.samples[column - 1] ?? '' };
      })
      .filter(({ heading, sample }) => heading || sample),
    troops: read.troops.map((troop) => ({
      ...troop,
      profile: writtenProfile.parse(
        missingPictures.includes(troop) ? { ...troop.profile, picture: undefined } : troop.profile,
      ),
    })),
    findings,
  };
}

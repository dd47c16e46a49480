import type { Problem } from '#shared/campaign/views';
import type { Fault } from '../fault';

/** Something that can be done about a fault. */
export interface Remedy {
  label: string;
  /** What is recovered and what is not. It is told both before and after. */
  outcome: string;
  /** Gives the place where the bad file is kept, if there was one. */
  apply: () => Promise<string | null>;
}

export interface Diagnosis {
  fault: Fault;
  /** What the file is to the referee. */
  subject: string;
  /** The file that a remedy may replace, if it is not the one at fault. */
  replaces?: string;
  /** The best first. */
  remedies: Remedy[];
}

/** A file that the system will not hand over cannot be set aside, so nothing may take its place. */
export const isRepairable = ({ cause }: Fault): boolean => cause !== 'locked';

const STATES = {
  damaged: 'is damaged',
  missing: 'is missing',
  newer: 'needs a newer version of the app',
  locked: 'cannot be opened',
  conflict: 'has two versions',
};

const ADVICE = {
  damaged: 'It is untouched. You can also correct it in a text editor.',
  missing: '',
  newer: 'It has been left as it is. Update the app to open it, if a newer version did write it.',
  conflict: '',
  locked: 'It has been left as it is. Check the drive and the folder’s permissions.',
};

export const problemOf = ({ fault, subject, remedies }: Diagnosis): Problem => ({
  file: fault.path,
  title: `${subject} ${STATES[fault.cause]}`,
  text: `${fault.error} ${fault.path.endsWith('.webp') ? '' : ADVICE[fault.cause]}`.trim(),
  remedies: remedies.map(({ label, outcome }) => ({ label, outcome })),
});

const PAST = {
  damaged: ['was damaged', 'The damaged file'],
  missing: ['was missing', 'The file that was there'],
  newer: ['needed a newer version of the app', 'That file'],
  locked: ['could not be opened', 'That file'],
  conflict: ['had two versions', 'The file that was put away'],
} as const;

/** What to say once a remedy has been applied. */
export function outcomeOf({ fault, subject }: Diagnosis, { outcome }: Remedy, kept: string | null): string {
  const [was, file] = PAST[fault.cause];
  return `${subject} ${was}. ${outcome}${kept === null ? '' : ` ${file} is kept as ${kept}.`}`;
}

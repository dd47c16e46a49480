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
  /** The best first. */
  remedies: Remedy[];
}

/** A file that may be sound is left as it is. */
export const isRepairable = ({ cause }: Fault): boolean => cause === 'damaged' || cause === 'missing';

const STATES = {
  damaged: 'is damaged',
  missing: 'is missing',
  newer: 'needs a newer version of the app',
  locked: 'cannot be opened',
};

const ADVICE = {
  damaged: 'It is untouched. You can also correct it in a text editor.',
  missing: '',
  newer: 'It has been left as it is. Update the app to open it.',
  locked: 'It has been left as it is. Check the drive and the folder’s permissions.',
};

export const problemOf = ({ fault, subject, remedies }: Diagnosis): Problem => ({
  file: fault.path,
  title: `${subject} ${STATES[fault.cause]}`,
  text: `${fault.error} ${fault.path.endsWith('.webp') ? '' : ADVICE[fault.cause]}`.trim(),
  remedies: remedies.map(({ label, outcome }) => ({ label, outcome })),
});

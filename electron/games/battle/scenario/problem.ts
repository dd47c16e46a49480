import type { Scenario } from '#shared/battle/model';
import type { Problem } from '#shared/battle/readiness';

/** A flaw with the means to mend it, which is worked out only if it is asked for. */
export interface ProblemWithFix extends Omit<Problem, 'fix'> {
  fix?: { label: string; apply: () => Scenario };
}

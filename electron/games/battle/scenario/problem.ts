import type { Scenario } from '#shared/battle/model';
import type { ScenarioProblem } from '#shared/battle/readiness';

/** A problem with its fix. The fixed scenario is worked out only if it is asked for. */
export interface ProblemWithFix extends Omit<ScenarioProblem, 'fix'> {
  fix?: { label: string; apply: () => Scenario };
}

// Our own option: a standing unit earns a larger recovery die by its kills.
import type { Profile } from '../battle/model';
import { DICE, type Die } from '../dice';

export const VETERAN_KILLS = 3;
const LARGEST_DIE = 12;

/** One size larger, up to a d12. A troop that has more than that keeps it. */
export const veteranDie = (die: Die): Die => DICE.find((larger) => larger > die && larger <= LARGEST_DIE) ?? die;

/** The profile that a standing unit fights with. */
export const fightingProfile = ({ profile, veteran }: { profile: Profile; veteran?: boolean }): Profile =>
  veteran ? { ...profile, recovery: veteranDie(profile.recovery) } : profile;

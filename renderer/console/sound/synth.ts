// Sounds are worked out sample by sample, so that the tests measure the very samples that are played.
import { seeded } from '#shared/random';

export const SAMPLE_RATE = 48_000;

/** One note or noise. Times are in seconds, and pitches in hertz. */
export interface Voice {
  wave: 'sine' | 'bell' | 'reed' | 'brass' | 'noise';
  /** It glides from the first to the second. For noise, this is the middle of its band. */
  pitch: number | [from: number, to: number];
  at?: number;
  length: number;
  level?: number;
  /** The time to full strength. */
  rise?: number;
  /** How steeply it dies away: 1 is evenly, and more is sooner. */
  decay?: number;
}

/** The strength of each harmonic, from the first. */
const HARMONICS = {
  sine: [1],
  bell: [1, 0.3, 0, 0.15],
  reed: [1, 0, 0.33, 0, 0.2],
  brass: [1, 0.6, 0.4, 0.25, 0.12],
};

/** The strength of every cue's loudest moment, and that moment's length. */
const STRENGTH = 0.078;
const MOMENT = 0.4;
/** Peaks are rounded off below this, which leaves room for two cues at once. */
const CEILING = 0.7;

const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

/** Gives each next sample at a pitch. */
type Source = (pitch: number) => number;

function tone(harmonics: readonly number[]): Source {
  let phase = 0;
  return (pitch) => {
    phase += (2 * Math.PI * pitch) / SAMPLE_RATE;
    return harmonics.reduce((sum, level, index) => (level ? sum + level * Math.sin((index + 1) * phase) : sum), 0);
  };
}

/** White noise through a state-variable band-pass filter, as strong at any pitch. */
function noise(seed: number): Source {
  const random = seeded(seed);
  let [low, band] = [0, 0];
  return (pitch) => {
    const tuning = 2 * Math.sin((Math.PI * pitch) / SAMPLE_RATE);
    low += tuning * band;
    band += tuning * (2 * random() - 1 - low - band);
    return band / Math.sqrt(tuning);
  };
}

function addVoice(samples: Float32Array, voice: Voice, seed: number): void {
  const { wave, pitch, at = 0, length, level = 1, rise = 0.003, decay = 2 } = voice;
  const [from, to] = typeof pitch === 'number' ? [pitch, pitch] : pitch;
  const next = wave === 'noise' ? noise(seed) : tone(HARMONICS[wave]);
  const [start, count] = [samplesIn(at), samplesIn(length)];
  for (let index = 0; index < count; index++) {
    const share = index / count;
    const envelope = Math.min(1, index / samplesIn(rise)) * (1 - share) ** decay;
    samples[start + index] = (samples[start + index] ?? 0) + level * envelope * next(from * (to / from) ** share);
  }
}

/** The root mean square of the loudest moment. The ear favours high notes, so they count for more. */
function strengthOf(samples: Float32Array): number {
  const span = samplesIn(MOMENT);
  const squares = new Float32Array(samples.length);
  let [low, sum, most] = [0, 0, 0];
  for (const [index, sample] of samples.entries()) {
    low += 0.22 * (sample - low);
    squares[index] = (sample + 0.7 * (sample - low)) ** 2;
    sum += (squares[index] ?? 0) - (squares[index - span] ?? 0);
    most = Math.max(most, sum);
  }
  return Math.sqrt(most / span);
}

/** Mixes the voices, and brings them to the loudness that all cues share. */
export function render(voices: readonly Voice[]): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.max(...voices.map(({ at = 0, length }) => samplesIn(at) + samplesIn(length))));
  voices.forEach((voice, index) => addVoice(samples, voice, index + 1));
  const gain = STRENGTH / strengthOf(samples);
  return samples.map((sample) => CEILING * Math.tanh((sample * gain) / CEILING));
}

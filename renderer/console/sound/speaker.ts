import { LOUDEST, type Cue, type CueName } from '#shared/sound';
import { CUES } from './cues';
import { render, SAMPLE_RATE } from './synth';

const context = new AudioContext({ sampleRate: SAMPLE_RATE });
// Quick play can pile cues on top of each other.
const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
const master = new GainNode(context);
limiter.connect(master).connect(context.destination);

const buffers = new Map<CueName, AudioBuffer>();
const playing = new Set<AudioBufferSourceNode>();

function bufferOf(name: CueName): AudioBuffer {
  const kept = buffers.get(name);
  if (kept) return kept;
  const samples = render(CUES[name]);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(name, buffer);
  return buffer;
}

/** A running context keeps a thread awake, so it rests between cues. */
function forget(source: AudioBufferSourceNode): void {
  if (playing.delete(source) && playing.size === 0) void context.suspend();
}

export function play(cues: readonly Cue[], volume: number): void {
  // The ear hears the square as an even rise.
  master.gain.value = (volume / LOUDEST) ** 2;
  const now = context.currentTime;
  for (const { name, after } of cues) {
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(name) });
    source.addEventListener('ended', () => forget(source));
    source.connect(limiter);
    source.start(now + after / 1000);
    playing.add(source);
  }
  void context.resume();
}

/** Ends what is playing, and drops what is still to come. */
export function hush(): void {
  for (const source of playing) {
    source.stop();
    forget(source);
  }
}

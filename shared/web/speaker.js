"use strict";
/* exported Speaker */

/**
 * The other half of shared/src/platform/sound/web.rs. quad-snd has no pan, pitch or limiter, and
 * cannot start a sound at a given time, so its effects are passed through here, beside the music.
 */
class Speaker {
  /** Music is queued so many seconds ahead, which a stalled page has to catch up in. */
  static #LEAD = 1;
  static #PIECE_FRAMES = 8192;
  static #LIMIT_DECIBELS = -3;

  #context;
  #limiter;
  #music;
  #hasMusic = false;
  #musicVolume = 0;
  /** The frame of the context's clock at which the queued music ends. */
  #queuedUntil = 0;
  #timer = setInterval(() => this.#queueMusic(), 100);

  /** @param {AudioContext} context */
  constructor(context) {
    const threshold = Speaker.#LIMIT_DECIBELS;
    const ratio = 20;
    this.#context = context;
    this.#limiter = new DynamicsCompressorNode(context, { threshold, ratio, knee: 0, attack: 0 });
    // A compressor makes everything louder by this much, which is taken off again.
    const madeUp = -0.6 * threshold * (1 - 1 / ratio);
    this.#limiter
      .connect(new GainNode(context, { gain: 10 ** (-madeUp / 20) }))
      .connect(context.destination);
    this.#music = this.#newMusicGain();
  }

  /**
   * Takes over the effect that quad-snd has just started.
   * @param {number} pan
   * @param {number} pitch
   * @param {number} lowPass In hertz, or 0 for none.
   */
  placeEffect(pan, pitch, lowPass) {
    const effect = playbacks.find(({ playback_key }) => playback_key === playback_key_next - 1);
    if (effect) {
      effect.source.playbackRate.value = pitch;
      effect.gain_node.disconnect();
      const frequency = Math.min(lowPass, this.#context.sampleRate / 2);
      const dulled = lowPass
        ? effect.gain_node.connect(new BiquadFilterNode(this.#context, { frequency, Q: -6 }))
        : effect.gain_node;
      dulled.connect(new StereoPannerNode(this.#context, { pan })).connect(this.#limiter);
    }
  }

  /** @param {boolean} hasMusic */
  changeMusic(hasMusic) {
    // What is queued of the old song plays out unheard.
    this.#music.disconnect();
    this.#music = this.#newMusicGain();
    this.#hasMusic = hasMusic;
    this.#queuedUntil = 0;
  }

  /** @param {number} volume */
  setMusicVolume(volume) {
    this.#musicVolume = volume;
    this.#music.gain.setTargetAtTime(volume, this.#context.currentTime, 0.01);
  }

  /** A game that has crashed must not be called again. */
  stop() {
    clearInterval(this.#timer);
    this.#limiter.disconnect();
  }

  #newMusicGain() {
    const node = new GainNode(this.#context, { gain: this.#musicVolume });
    node.connect(this.#limiter);
    return node;
  }

  /** Each piece starts on the very frame after the one before. Two at most, so as not to delay a picture. */
  #queueMusic() {
    const { sampleRate, currentTime } = this.#context;
    const length = Speaker.#PIECE_FRAMES;
    for (let pieces = 0; pieces < 2 && this.#hasMusic && this.#musicVolume > 0; pieces++) {
      if (this.#queuedUntil > (currentTime + Speaker.#LEAD) * sampleRate) {
        return;
      }
      const pointer = wasm_exports.arcade_render_music(length, sampleRate);
      const samples = new Float32Array(wasm_memory.buffer, pointer, length * 2);
      const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
      const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
      for (let frame = 0; frame < length; frame++) {
        left[frame] = samples[frame * 2];
        right[frame] = samples[frame * 2 + 1];
      }
      const soonest = Math.ceil((this.#context.currentTime + 0.03) * sampleRate);
      const start = Math.max(this.#queuedUntil, soonest);
      const source = new AudioBufferSourceNode(this.#context, { buffer });
      source.connect(this.#music);
      source.start(start / sampleRate);
      this.#queuedUntil = start + length;
    }
  }
}

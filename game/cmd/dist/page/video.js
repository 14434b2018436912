// Makes a WebM video from frames and sound, with the browser's encoders, as fast as they come.
"use strict";

window.VivariumVideo = class {
  // blocks has each encoded chunk, with its track and its time in milliseconds.
  blocks = [];
  encoders = [];
  frames = 0;

  // The sound is one channel of 16-bit samples.
  async begin(width, height, frameRate, sound, sampleRate) {
    Object.assign(this, { width, height, frameRate, sampleRate });
    this.pictures = this.open(VideoEncoder, 1, { codec: "vp8", width, height, framerate: frameRate, bitrate: 3 * width * height });
    const voice = this.open(AudioEncoder, 2, { codec: "opus", sampleRate, numberOfChannels: 1, bitrate: 64000 });
    const samples = new AudioData({ format: "s16", sampleRate, numberOfChannels: 1, numberOfFrames: sound.length / 2, timestamp: 0, data: sound });
    voice.encode(samples);
    samples.close();
    await voice.flush();
  }

  open(Encoder, track, config) {
    const output = (chunk, about) => {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      this.blocks.push({ track, data, time: Math.round(chunk.timestamp / 1000), key: chunk.type === "key" });
      this.opusHead ??= about?.decoderConfig?.description;
    };
    // After an error the next call to the encoder fails too, and that is reported.
    const encoder = new Encoder({ output, error() {} });
    this.encoders.push(encoder);
    encoder.configure(config);
    return encoder;
  }

  async add(pixels) {
    const colorSpace = { matrix: "smpte170m", primaries: "bt709", transfer: "bt709", fullRange: false };
    const timestamp = (1e6 * this.frames) / this.frameRate;
    const frame = new VideoFrame(this.planesOf(pixels), { format: "I420", codedWidth: this.width, codedHeight: this.height, timestamp, colorSpace });
    this.pictures.encode(frame, { keyFrame: this.frames++ % (4 * this.frameRate) === 0 });
    frame.close();
    if (this.pictures.encodeQueueSize > 2) {
      await new Promise((resolve) => (this.pictures.ondequeue = resolve));
    }
  }

  // Players take VP8 to be in BT.601's limited range. Left to convert the pixels, a browser may use another.
  planesOf(pixels) {
    const { width, height } = this;
    const area = width * height;
    const planes = new Uint8ClampedArray(1.5 * area);
    for (let i = 0; i < area; i++) {
      planes[i] = 16 + 0.257 * pixels[4 * i] + 0.504 * pixels[4 * i + 1] + 0.098 * pixels[4 * i + 2];
    }
    const mean = (at) => (pixels[at] + pixels[at + 4] + pixels[at + 4 * width] + pixels[at + 4 * width + 4]) / 4;
    for (let i = 0; i < area / 4; i++) {
      const corner = 8 * (i + (width / 2) * Math.floor(i / (width / 2)));
      const red = mean(corner), green = mean(corner + 1), blue = mean(corner + 2);
      planes[area + i] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
      planes[1.25 * area + i] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
    }
    return planes;
  }

  async end() {
    await this.pictures.flush();
    return new Uint8Array(await this.file().arrayBuffer());
  }

  close() {
    this.encoders.filter((encoder) => encoder.state !== "closed").forEach((encoder) => encoder.close());
  }

  file() {
    const bytes = (value, count) => Uint8Array.from({ length: count }, (_, i) => value / 256 ** (count - 1 - i));
    // An element is its id, its length in eight bytes, and its content.
    const element = (id, ...parts) => {
      const content = new Blob(parts);
      return new Blob([bytes(id, id.toString(16).length / 2), bytes(1, 1), bytes(content.size, 7), content]);
    };
    const whole = (id, value) => element(id, bytes(value, 4));
    const real = (id, value) => element(id, new Uint8Array(Float64Array.of(value).buffer).reverse());
    const track = (number, codec, ...more) => element(0xae, whole(0xd7, number), whole(0x73c5, number), whole(0x83, number), element(0x86, codec), ...more);

    // Each key frame begins a cluster, from whose time its blocks count.
    const clusters = [];
    for (const block of this.blocks.sort((a, b) => a.time - b.time || a.track - b.track)) {
      if (clusters.length === 0 || (block.track === 1 && block.key)) {
        clusters.push({ time: block.time, blocks: [] });
      }
      const cluster = clusters.at(-1);
      cluster.blocks.push(element(0xa3, bytes(0x80 + block.track, 1), bytes(block.time - cluster.time, 2), bytes(block.key ? 0x80 : 0, 1), block.data));
    }
    const header = element(0x1a45dfa3, element(0x4282, "webm"), whole(0x4287, 4), whole(0x4285, 2));
    const info = element(0x1549a966, whole(0x2ad7b1, 1e6), real(0x4489, (1000 * this.frames) / this.frameRate), element(0x4d80, "Vivarium"), element(0x5741, "Vivarium"));
    const tracks = element(0x1654ae6b,
      track(1, "V_VP8", whole(0x23e383, 1e9 / this.frameRate), element(0xe0, whole(0xb0, this.width), whole(0xba, this.height))),
      track(2, "A_OPUS", element(0x63a2, this.opusHead), element(0xe1, real(0xb5, 48000), whole(0x9f, 1))));
    const body = clusters.map((cluster) => element(0x1f43b675, whole(0xe7, cluster.time), ...cluster.blocks));
    return new Blob([header, element(0x18538067, info, tracks, ...body)]);
  }
};

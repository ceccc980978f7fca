/** The channels as a buffer: `spare` if there is one, which must be of their shape. */
export function toBuffer(
  channels: Float32Array<ArrayBuffer>[],
  sampleRate: number,
  spare?: AudioBuffer,
): AudioBuffer {
  const length = channels[0]?.length ?? 0;
  const buffer =
    spare ?? new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate });
  for (const [index, channel] of channels.entries()) {
    buffer.copyToChannel(channel, index);
  }
  return buffer;
}

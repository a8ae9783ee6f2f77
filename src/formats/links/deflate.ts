import { checkLimit, damaged, FormatError } from '../problem.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/**
 * Input is fed in small chunks so that the limit can stop it in time: a stream unpacks a whole
 * chunk at once, and one byte can become a thousand.
 */
const FEED_BYTES = 1024;

async function through(
  transform: CompressionStream | DecompressionStream,
  bytes: Bytes,
  limit = Infinity,
): Promise<Bytes> {
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed < bytes.length) stream.enqueue(bytes.subarray(fed, (fed += FEED_BYTES)));
      else stream.close();
    },
  });
  const reader = source.pipeThrough(transform).getReader();
  const chunks: Bytes[] = [];
  let length = 0;
  for (let read; !(read = await reader.read()).done; chunks.push(read.value)) {
    length += read.value.length;
    checkLimit('unpacked', length, limit);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

// This variant carries a checksum, so a mistyped link is refused rather than played differently.
const FORMAT = 'deflate';

export const deflate = (bytes: Bytes): Promise<Bytes> =>
  through(new CompressionStream(FORMAT), bytes);

export const inflate = (bytes: Bytes, limit: number): Promise<Bytes> =>
  through(new DecompressionStream(FORMAT), bytes, limit).catch((error: unknown) => {
    throw error instanceof FormatError ? error : damaged('deflate');
  });

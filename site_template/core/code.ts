/** A value as deflated JSON in URL-safe base 64: small, unreadable at a glance, and with a checksum. */

export async function encode(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws a RangeError as soon as it has grown past `mostBytes`, and another error if it was cut or altered. */
export async function decode(code: string, mostBytes = Infinity): Promise<unknown> {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (x) => x.charCodeAt(0));
  // Small pieces, because a browser inflates the whole of each before it can be stopped.
  const pieces = Array.from({ length: Math.ceil(bytes.length / 1024) }, (_, n) =>
    bytes.slice(1024 * n, 1024 * (n + 1)),
  );
  const source = new ReadableStream<BufferSource>({
    pull: (queue) => (pieces[0] ? queue.enqueue(pieces.shift() as BufferSource) : queue.close()),
  });
  const [reader, decoder] = [
    source.pipeThrough(new DecompressionStream("deflate")).getReader(),
    new TextDecoder(),
  ];
  let [text, size] = ["", 0];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > mostBytes) throw new RangeError();
    text += decoder.decode(read.value, { stream: true });
  }
  return JSON.parse(text);
}

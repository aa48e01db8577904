// Unpacking what widgets/page/table.py has packed.

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** The last entry, with all that it refers to. Equal values are one object. */
export async function unpack<T>(packed: string): Promise<T> {
  const stream = new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const entries: (string | Record<string, unknown>)[] = await new Response(stream).json();
  const values: unknown[] = [];
  for (const entry of entries) {
    if (typeof entry === "string") {
      values.push(new DataView(bytesOf(entry).buffer));
      continue;
    }
    for (const [key, member] of Object.entries(entry)) {
      if (Array.isArray(member)) entry[key] = values[member[0]];
    }
    values.push(entry);
  }
  return values.at(-1) as T;
}

// Front ends that arrive as text.

export async function importScript(
  script: string,
): Promise<{ default: { render(props: object): void } }> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

type Labels = Readonly<Record<string, string | undefined>>;

/** Whether a Service's selector picks a pod. An empty selector picks none. */
export function selects(selector: Labels, labels: Labels): boolean {
  const wanted = Object.entries(selector);
  return wanted.length > 0 && wanted.every(([key, value]) => labels[key] === value);
}

/** Deeper than any tool's arguments or result. What lies below is dropped. */
const MAX_DEPTH = 20;

/** Rebuilds a JSON value from the inside out, passing each object through `change`. */
export function mapJson(
  value: unknown,
  change: (node: Record<string, unknown>) => unknown,
  depth = 0,
): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) return null;
  const inner = (child: unknown) => mapJson(child, change, depth + 1);
  if (Array.isArray(value)) return value.map(inner);
  return change(
    Object.fromEntries(Object.entries(value).map(([key, child]) => [key, inner(child)])),
  );
}

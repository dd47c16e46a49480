/** The paths of whatever JSON would change, such as Infinity or a Set. Views reach the windows as JSON. */
export function lostInJson(value, path = '') {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [path];
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return [];
  if (Array.isArray(value)) return value.flatMap((item) => lostInJson(item, `${path}[]`));
  if (value?.constructor !== Object) return [path];
  return Object.entries(value).flatMap(([key, field]) =>
    field === undefined ? [] : lostInJson(field, `${path}.${key}`),
  );
}

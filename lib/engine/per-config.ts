/** Works something out once per config. A published config never changes, and moves must be cheap. */
export function perConfig<Config extends object, Value>(
  derive: (config: Config) => Value,
): (config: Config) => Value {
  const known = new WeakMap<Config, Value>();
  return (config) => {
    if (!known.has(config)) known.set(config, derive(config));
    return known.get(config)!;
  };
}

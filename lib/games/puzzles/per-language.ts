import { perConfig } from "@/lib/engine/per-config";
import type { Language } from "@/lib/texts/catalogue";

/** Like `perConfig`, for what also depends on how a language folds its letters. */
export function perLanguage<Config extends object, Value extends object>(
  derive: (config: Config, language: Language) => Value,
): (config: Config, language: Language) => Value {
  const known = perConfig<Config, Partial<Record<Language, Value>>>(() => ({}));
  return (config, language) => (known(config)[language] ??= derive(config, language));
}

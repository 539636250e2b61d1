import { mapValues } from "es-toolkit";
import {
  ASSET_SLOTS,
  type AssetSlot,
  type Colour,
  type Font,
  FONTS,
  packAsset,
  type ThemeName,
  THEMES,
} from "./themes";

interface Design {
  theme: ThemeName;
  colours: Partial<Record<Colour, string>>;
  font?: Font;
  assets: Partial<Record<AssetSlot, string>>;
}

function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  }) as [number, number, number];
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio. Text needs 4.5. */
export function contrast(one: string, other: string): number {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b) as [
    number,
    number,
  ];
  return (light + 0.05) / (dark + 0.05);
}

/** Whatever colour staff choose, the text on it stays readable. */
export const textOn = (colour: string): string =>
  contrast(colour, "#ffffff") >= 4.5 ? "#ffffff" : "#000000";

export const coloursOf = ({ theme, colours }: Design): Record<Colour, string> => ({
  ...THEMES[theme].colours,
  ...colours,
});

export const assetsOf = ({ theme, assets }: Design): Record<AssetSlot, string | undefined> =>
  mapValues(ASSET_SLOTS, (_, slot) => assets[slot] ?? packAsset(theme, slot));

/** The inline style that dresses a play page. */
export function styleOf(design: Design): Record<string, string> {
  const { page, pageEnd, surface, ink, brand, timer, warning } = coloursOf(design);
  const picture = `url("${assetsOf(design).background}") ${design.assets.background ? "center / cover" : "top center"}`;
  return {
    "--pb-surface": surface,
    "--pb-ink": ink,
    "--pb-brand": brand,
    "--pb-on-brand": textOn(brand),
    "--pb-on-page": textOn(page),
    "--pb-timer": timer,
    "--pb-warning": warning,
    background: `${picture}, linear-gradient(160deg, ${page} 30%, ${pageEnd}) ${page}`,
    colorScheme: textOn(surface) === "#ffffff" ? "dark" : "light",
    fontFamily: FONTS[design.font ?? THEMES[design.theme].font].stack,
  };
}

export const COLOURS = {
  page: "Background",
  pageEnd: "Background, far corner",
  surface: "Card",
  ink: "Text",
  brand: "Buttons and highlights",
  timer: "Countdown",
  warning: "Countdown warning",
};

export const FONTS = {
  figtree: { name: "Figtree", stack: '"Figtree Variable", system-ui, sans-serif' },
  system: { name: "The device's own", stack: "system-ui, sans-serif" },
  rounded: {
    name: "Rounded",
    stack: 'ui-rounded, "Hiragino Maru Gothic ProN", Quicksand, "Figtree Variable", sans-serif',
  },
  serif: { name: "Serif", stack: 'Charter, "Iowan Old Style", Georgia, "Noto Serif", serif' },
  mono: {
    name: "Typewriter",
    stack: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
  },
};

export const ASSET_SLOTS = {
  logo: "Logo",
  background: "Background",
  welcome: "Welcome picture",
  win: "Picture for a win",
  prize: "Picture of a prize",
};

export type Colour = keyof typeof COLOURS;
export type Font = keyof typeof FONTS;
export type AssetSlot = keyof typeof ASSET_SLOTS;

interface Theme {
  name: string;
  font: Font;
  colours: Record<Colour, string>;
}

/** Each theme has a pack of pictures in `public/packs`, under its own key. */
export const THEMES = {
  festival: {
    name: "Festival",
    font: "figtree",
    colours: {
      page: "#3d1bb3",
      pageEnd: "#b3217f",
      surface: "#ffffff",
      ink: "#1d1540",
      brand: "#5b2fe0",
      timer: "#7a4dff",
      warning: "#c73a0a",
    },
  },
  winter: {
    name: "Winter",
    font: "serif",
    colours: {
      page: "#0c3b36",
      pageEnd: "#0d2440",
      surface: "#fffaf1",
      ink: "#22302c",
      brand: "#b4232f",
      timer: "#1b7a62",
      warning: "#b4232f",
    },
  },
  stadium: {
    name: "Stadium",
    font: "figtree",
    colours: {
      page: "#06101f",
      pageEnd: "#0b3d2c",
      surface: "#14233a",
      ink: "#f3f7ff",
      brand: "#b9f24a",
      timer: "#b9f24a",
      warning: "#ff9166",
    },
  },
  paper: {
    name: "Paper",
    font: "serif",
    colours: {
      page: "#f4eee1",
      pageEnd: "#e7dcc5",
      surface: "#ffffff",
      ink: "#1f1d1a",
      brand: "#1f4f8f",
      timer: "#1f4f8f",
      warning: "#b3261e",
    },
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;

/** No pack has a logo. */
export const packAsset = (theme: ThemeName, slot: AssetSlot): string | undefined =>
  slot === "logo" ? undefined : `/packs/${theme}/${slot}.svg`;

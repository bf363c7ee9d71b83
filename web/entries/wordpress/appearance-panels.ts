import { checkbox, select } from "./fields";
import type { BlockProps } from "./options";
import { say } from "./settings";
import { h, LINE, type Node, PanelBody, PanelColorSettings, RangeControl } from "./wp";

const WIDTHS = { min: 280, max: 1200, initialPosition: 760 };

export function AppearancePanel({ attributes, setAttributes }: BlockProps): Node {
  const { theme = "auto", lang = "", width, background } = attributes;
  const themes = {
    auto: say("builder-theme-auto"),
    light: say("builder-light"),
    dark: say("builder-dark"),
  };
  const languages: Record<string, string> = {
    "": say("builder-language-of-host"),
    ...LANGUAGE_NAMES,
  };
  return h(
    PanelBody,
    { title: say("wordpress-appearance"), initialOpen: false },
    select(say("builder-theme"), theme, themes, (next) => setAttributes({ theme: next })),
    select(say("language"), lang, languages, (next) => setAttributes({ lang: next || undefined })),
    h(RangeControl, {
      ...LINE,
      ...WIDTHS,
      label: say("builder-width-in-pixels"),
      help: say("wordpress-width-help"),
      allowReset: true,
      value: width,
      onChange: (next: number | undefined) => setAttributes({ width: next && Math.round(next) }),
    }),
    checkbox(say("wordpress-transparent"), background === "transparent", (isOn) =>
      setAttributes({ background: isOn ? "transparent" : undefined }),
    ),
  );
}

/** The widget derives its other colors from these two. */
export function ColorPanel({ attributes, setAttributes }: BlockProps): Node {
  const labels = { accent: say("builder-accent-color"), background: say("wordpress-background") };
  const colorSettings = (["accent", "background"] as const).map((name) => ({
    label: labels[name],
    value: attributes[name],
    onChange: (color: string | undefined) => setAttributes({ [name]: color }),
  }));
  return h(PanelColorSettings, { title: say("wordpress-colors"), colorSettings });
}

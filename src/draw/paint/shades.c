/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/shades.h"

/* Lays `share` of `over` on `under`. */
static BrresColour mix (BrresColour under, BrresColour over, double share) {
  return (BrresColour){ under.red + (over.red - under.red) * share,
                        under.green + (over.green - under.green) * share,
                        under.blue + (over.blue - under.blue) * share, 1 };
}

BrresShades brres_shades_mix (const BrresPalette *palette) {
  BrresColour background = palette->background;
  BrresColour text = palette->text;
  bool is_dark = background.green < text.green;
  /* How far lines and quiet text are moved towards the colour of text. */
  double lift = palette->is_high_contrast ? 0.7 : 0;
  BrresColour faint = mix (background, text, lift);
  BrresColour accent = mix (palette->accent, text, lift / 2);
  /* Boxes are never darker than what they stand on. */
  BrresColour box = mix (background, text, is_dark ? 0.06 : 0);
  return (BrresShades){
    .background = background,
    .band = mix (background, text, 0.035),
    .box = box,
    .tinted_box = mix (box, palette->accent, 0.13),
    .chip = mix (background, text, is_dark ? 0.13 : 0.075),
    .text = text,
    .faint_text = mix (faint, text, 0.72),
    .outline = mix (faint, text, 0.36),
    .chip_outline = mix (faint, text, 0.18),
    .edge = mix (faint, text, 0.44),
    .accent = accent,
    .accent_text = mix (accent, text, 0.22),
    .accent_wash = mix (background, palette->accent, 0.5),
    .tested = palette->tested,
    .tested_text = mix (palette->tested, text, 0.16 + lift / 4),
    .tested_wash = mix (box, palette->tested, 0.2),
    .error = mix (palette->error, text, lift / 4),
  };
}

BrresShades brres_shades_dim (const BrresShades *shades) {
  BrresShades dim = *shades;
  dim.text = dim.faint_text = dim.tested_text = mix (shades->background, shades->text, 0.68);
  dim.tested = mix (shades->background, shades->text, 0.6);
  dim.tested_wash = mix (shades->background, shades->text, 0.14);
  return dim;
}

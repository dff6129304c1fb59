/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/theme.h"

#include "base/system/fonts.h"

static BrresColour from_rgba (const GdkRGBA *rgba) {
  return (BrresColour){ rgba->red, rgba->green, rgba->blue, rgba->alpha };
}

static BrresColour look_up (GtkStyleContext *style, const char *name, BrresColour otherwise) {
  GdkRGBA rgba;
  return gtk_style_context_lookup_color (style, name, &rgba) ? from_rgba (&rgba) : otherwise;
}

/* GTK 3 has no setting for it but the theme's name, which GTK_THEME overrides. */
gboolean brres_theme_is_high_contrast (GtkWidget *widget) {
  g_autofree char *name = NULL;
  g_object_get (gtk_widget_get_settings (widget), "gtk-theme-name", &name, NULL);
  const char *forced = g_getenv ("GTK_THEME");
  return g_str_has_prefix (forced && *forced ? forced : name, "HighContrast");
}

BrresPalette brres_theme_get_palette (GtkWidget *widget) {
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  BrresPalette palette;
  palette.background = look_up (style, "theme_base_color", (BrresColour){ 1, 1, 1, 1 });
  palette.text = look_up (style, "theme_text_color", (BrresColour){ 0, 0, 0, 1 });
  palette.accent = look_up (style, "brres_accent", palette.text);
  palette.tested = look_up (style, "brres_tested", palette.text);
  palette.error = look_up (style, "brres_error", palette.text);
  palette.is_high_contrast = brres_theme_is_high_contrast (widget);
  return palette;
}

void brres_theme_set_source (cairo_t *cr, BrresColour colour, double opacity) {
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * opacity);
}

char *brres_colour_to_text (BrresColour colour) {
  return g_strdup_printf ("#%02x%02x%02x", (int) (255 * colour.red), (int) (255 * colour.green),
                          (int) (255 * colour.blue));
}

PangoLayout *brres_theme_create_mono_layout (GtkWidget *widget) {
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, NULL);
  PangoFontDescription *font = pango_font_description_new ();
  pango_font_description_set_family_static (font, BRRES_FONT_MONO);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  return layout;
}

void brres_widget_set_class (GtkWidget *widget, const char *name, gboolean present) {
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  (present ? gtk_style_context_add_class : gtk_style_context_remove_class) (style, name);
}

static void hide_unless (GtkWidget *page, gpointer shown) {
  if (page != shown)
    gtk_widget_hide (page);
}

void brres_stack_show_only (GtkStack *stack, const char *name) {
  GtkWidget *page = gtk_stack_get_child_by_name (stack, name);
  gtk_widget_show (page);
  gtk_stack_set_visible_child (stack, page);
  gtk_container_foreach (GTK_CONTAINER (stack), hide_unless, page);
}

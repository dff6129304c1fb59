/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds the title, the captions and the entries to an SVG as text. */

#include "base/name.h"
#include "draw/export/picture-private.h"

#include <glib/gi18n.h>

static char *describe_page (const BrresPage *page) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < G_N_ELEMENTS (page->captions); i++)
    if (page->captions[i])
      g_string_append_printf (text, "%s\n", page->captions[i]);
  for (guint entry = 1; entry < page->n_nodes; entry++) {
    const BrresNode *node = &page->nodes[entry];
    g_autofree char *bytes = g_strndup (node->name, node->length);
    g_autofree char *name = brres_name_to_text (bytes);
    g_string_append_printf (text, _ ("Entry %u, “%s”: ID %u, left %u, right %u.\n"), entry, name,
                            node->id, node->left, node->right);
  }
  return g_string_free (text, FALSE);
}

void brres_svg_describe (GString *svg, const char *title, const BrresPage *page) {
  const char *start_tag = strstr (svg->str, "<svg");
  const char *end_of_tag = start_tag ? strchr (start_tag, '>') : NULL;
  g_return_if_fail (end_of_tag);
  g_autofree char *description = describe_page (page);
  g_autofree char *valid_title = g_utf8_make_valid (title ? title : _ ("Look-up tree"), -1);
  g_autofree char *elements =
      g_markup_printf_escaped ("\n<title>%s</title>\n<desc>%s</desc>", valid_title, description);
  g_string_insert (svg, end_of_tag + 1 - svg->str, elements);
}

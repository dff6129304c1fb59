/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/caption.h"

#include "base/name.h"

#include <glib/gi18n.h>

static void describe_alone (GString *text, const BrresPose *pose, gboolean is_blank) {
  guint count = pose->preview->geometry->draws->len;
  guint n_hidden = brres_pose_count_hidden (pose);
  g_string_append_printf (text, ngettext (" · %u object", " · %u objects", count), count);
  if (n_hidden)
    g_string_append_printf (text, _ (", %u hidden"), n_hidden);
  if (pose->reveals_all)
    g_string_append (text, _ (", hidden at rest but shown here"));
  if (is_blank)
    g_string_append_printf (text, "\n%s", brres_pose_explain_blank (pose));
}

static void describe_company (GString *text, const BrresCast *cast, guint n_put_away) {
  guint n_others = cast->roles->len - 1;
  g_string_append_printf (text, ngettext (" and %u other model", " and %u other models", n_others),
                          n_others);
  if (n_put_away)
    g_string_append_printf (
        text, ngettext (", %u object hidden", ", %u objects hidden", n_put_away), n_put_away);
  if (cast->is_cut_short)
    g_string_append (text, _ (". The rest are too many to show"));
}

char *brres_describe_scene (const BrresScenePose *posed, guint n_put_away, gboolean is_blank) {
  const BrresPose *focus = brres_scene_pose_get_focus (posed);
  GString *text = g_string_new (NULL);
  brres_name_append (text, brres_target_get_name (brres_item_as_target (focus->preview->model)));
  if (posed->scene->cast->roles->len > 1)
    describe_company (text, posed->scene->cast, n_put_away);
  else
    describe_alone (text, focus, is_blank);
  return g_string_free (text, FALSE);
}

static void append_link (GString *markup, const char *noun, const char *address,
                         BrresTarget target) {
  if (!target.item)
    return;
  g_autofree char *name = brres_name_to_text (brres_target_get_name (target));
  g_autofree char *link = g_markup_printf_escaped ("%s <a href=\"%s\">%s</a>", noun, address, name);
  g_string_append_printf (markup, "%s%s", markup->len ? " · " : "", link);
}

char *brres_describe_surface (const BrresSurface *surface) {
  GString *markup = g_string_new (NULL);
  append_link (markup, _ ("Object"), "object", surface->object);
  append_link (markup, _ ("material"), "material", surface->material);
  append_link (markup, _ ("texture"), "texture", surface->texture);
  return g_string_free (markup, FALSE);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/lessons/placeholders.h"

#include "base/error.h"
#include "base/name.h"
#include "model/inspect/walkthrough.h"
#include "model/teach/phrases.h"
#include "model/teach/story.h"

#include <glib/gi18n.h>

guint brres_placeholders_find_entry (const BrresGroup *group, const char *text) {
  guint64 index;
  if (text[0] == '@' && g_ascii_string_to_unsigned (text + 1, 10, 1, G_MAXUINT, &index, NULL))
    return index < group->n_nodes ? (guint) index : 0;
  g_autofree char *name = brres_name_from_text (text, NULL);
  for (guint i = 1; name && i < group->n_nodes; i++)
    if (strcmp (group->nodes[i].name, name) == 0)
      return i;
  return 0;
}

/* The node of an entry, or the one that a new name would become. Its name is NULL if neither
 * exists. */
static BrresNode find_node (const BrresGroup *group, const char *text) {
  guint entry = brres_placeholders_find_entry (group, text);
  if (entry)
    return group->nodes[entry];
  g_autofree char *name = text[0] == '@' ? NULL : brres_name_from_text (text, NULL);
  g_autoptr (BrresStory) story = name ? brres_story_new_insertion (group, name, NULL) : NULL;
  if (!story)
    return (BrresNode){ 0 };
  g_autoptr (BrresMoment) end = brres_story_get_moment (story, G_MAXUINT);
  return end->group->nodes[end->added];
}

static char *print_number (guint number) {
  return g_strdup_printf ("%u", number);
}

/* These three give NULL for a fact that they do not know. */
static char *get_group_fact (const char *fact, const BrresGroup *group) {
  if (g_str_equal (fact, "entries"))
    return print_number (group->n_nodes - 1);
  if (!g_str_equal (fact, "lost"))
    return NULL;
  BrresDiagnosis diagnosis = brres_group_diagnose (group);
  guint n_lost = diagnosis.n_lost;
  brres_diagnosis_clear (&diagnosis);
  return print_number (n_lost);
}

static char *get_lookup_fact (const char *fact, const BrresGroup *group, const BrresNode *key) {
  g_autoptr (BrresWalkthrough) walkthrough = brres_walkthrough_new (group, key->name);
  if (g_str_equal (fact, "tests"))
    return print_number (walkthrough->lookup.n_steps);
  if (g_str_equal (fact, "reached"))
    return brres_group_name_node (group, walkthrough->lookup.reached);
  if (!g_str_equal (fact, "longer"))
    return NULL;
  guint n_past_end = 0;
  for (guint i = 0; i < walkthrough->lookup.n_steps; i++)
    n_past_end += brres_id_char (group->nodes[walkthrough->steps[i].node].id) >= key->length;
  return print_number (n_past_end);
}

static char *get_name_fact (const char *fact, const BrresGroup *group, const char *text) {
  BrresNode node = find_node (group, text);
  if (!node.name)
    return NULL;
  guint entry = brres_placeholders_find_entry (group, text);
  const struct {
    const char *fact;
    guint value;
  } numbers[] = {
    { "id", node.id },
    { "char", brres_id_char (node.id) },
    { "bit", brres_id_bit (node.id) },
    { "length", node.length },
    { "entry", entry ? entry : group->n_nodes },
  };
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_str_equal (fact, numbers[i].fact))
      return print_number (numbers[i].value);
  if (g_str_equal (fact, "sum"))
    return brres_phrase_sum (node.id);
  if (g_str_equal (fact, "letter"))
    return brres_phrase_character (node.name, node.id);
  if (g_str_equal (fact, "bits"))
    return brres_phrase_bits (node.name, node.id);
  return get_lookup_fact (fact, group, &node);
}

char *brres_placeholders_fill (const char *text, const BrresGroup *group, GError **error) {
  g_autoptr (GString) filled = g_string_new (NULL);
  for (const char *open; (open = strchr (text, '{'));) {
    const char *close = open + strcspn (open, "}");
    g_autofree char *inside = g_strndup (open + 1, close - open - 1);
    g_auto (GStrv) words = g_strsplit (inside, ":", 2);
    g_autofree char *value = NULL;
    if (*close && words[0])
      value =
          words[1] ? get_name_fact (words[0], group, words[1]) : get_group_fact (words[0], group);
    if (!value) {
      brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The placeholder {%s} stands for nothing"),
                  inside);
      return NULL;
    }
    g_string_append_len (filled, text, open - text);
    g_string_append (filled, value);
    text = close + 1;
  }
  return g_strconcat (filled->str, text, NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/walkthrough.h"

#include "base/name.h"

#include <glib/gi18n.h>

BrresWalkthrough *brres_walkthrough_new (const BrresGroup *group, const char *key) {
  BrresWalkthrough *self = g_new (BrresWalkthrough, 1);
  *self = (BrresWalkthrough){ brres_group_ref (group), g_strdup (key), strlen (key),
                              .steps = g_new (BrresStep, group->n_nodes) };
  self->lookup =
      brres_tree_lookup (group->nodes, group->n_nodes, key, self->key_length, self->steps);
  return self;
}

void brres_walkthrough_free (BrresWalkthrough *walkthrough) {
  brres_group_unref (walkthrough->group);
  g_free (walkthrough->key);
  g_free (walkthrough->steps);
  g_free (walkthrough);
}

const BrresStep *brres_walkthrough_get_step (const BrresWalkthrough *walkthrough, guint position) {
  return position > 0 && position <= walkthrough->lookup.n_steps ? &walkthrough->steps[position - 1]
                                                                 : NULL;
}

static guint last_tested (const BrresWalkthrough *self) {
  return self->lookup.n_steps ? self->steps[self->lookup.n_steps - 1].node : 0;
}

guint brres_walkthrough_get_node (const BrresWalkthrough *walkthrough, guint position) {
  if (position <= walkthrough->lookup.n_steps)
    return position ? walkthrough->steps[position - 1].node : 0;
  return walkthrough->lookup.outcome == BRRES_LOOKUP_BAD_LINK ? last_tested (walkthrough)
                                                              : walkthrough->lookup.reached;
}

static char *describe_end (const BrresWalkthrough *self) {
  const BrresGroup *group = self->group;
  guint reached = self->lookup.reached;
  if (self->lookup.outcome == BRRES_LOOKUP_BAD_LINK)
    return g_strdup_printf (_ ("The link leads to entry %u, but the last entry is %u."), reached,
                            group->n_nodes - 1);
  g_autofree char *name = brres_group_name_node (group, reached);
  return g_strdup_printf (
      _ ("The link leads to %s, whose ID %u is not lower than %u, so the walk ends."), name,
      group->nodes[reached].id, group->nodes[last_tested (self)].id);
}

char *brres_walkthrough_describe (const BrresWalkthrough *walkthrough, guint position) {
  if (position == 0)
    return g_strdup (_ ("Every look-up starts at the root, which tests nothing."));
  if (position > walkthrough->lookup.n_steps)
    return describe_end (walkthrough);
  const BrresStep *step = &walkthrough->steps[position - 1];
  guint id = walkthrough->group->nodes[step->node].id;
  g_autofree char *name = brres_group_name_node (walkthrough->group, step->node);
  return g_strdup_printf (_ ("The ID of %s is %u, so it tests character %u, bit %u."), name, id,
                          brres_id_char (id), brres_id_bit (id));
}

static char *conclude_step (const BrresWalkthrough *self, const BrresStep *step, const char *key) {
  guint id = self->group->nodes[step->node].id;
  if (brres_id_char (id) >= self->key_length)
    return g_strdup_printf (_ ("“%s” has no character %u, which reads as 0: go left."), key,
                            brres_id_char (id));
  g_autoptr (GString) character = g_string_new (NULL);
  brres_name_append_char (character, self->key + brres_id_char (id), 1);
  return g_strdup_printf (step->value ? _ ("In “%s” that is “%s”, whose bit %u is 1: go right.")
                                      : _ ("In “%s” that is “%s”, whose bit %u is 0: go left."),
                          key, character->str, brres_id_bit (id));
}

/* Goes through the entries in order, so that it also finds what a broken tree hides. 0 for none. */
static guint find_first_named (const BrresGroup *group, const char *name) {
  for (guint entry = 1; *name && entry < group->n_nodes; entry++)
    if (strcmp (group->nodes[entry].name, name) == 0)
      return entry;
  return 0;
}

static char *conclude_end (const BrresWalkthrough *self, const char *key) {
  const BrresGroup *group = self->group;
  if (self->lookup.outcome == BRRES_LOOKUP_FOUND)
    return g_strdup_printf (_ ("The names are equal: “%s” is found, as entry %u."), key,
                            self->lookup.reached);
  if (self->lookup.outcome == BRRES_LOOKUP_BAD_LINK)
    return g_strdup_printf (_ ("The game would read past the group: “%s” is not found."), key);
  guint hidden = find_first_named (group, self->key);
  if (hidden)
    return g_strdup_printf (_ ("“%s” is not found, although it is entry %u: the tree is broken."),
                            key, hidden);
  if (self->lookup.outcome == BRRES_LOOKUP_OTHER_NAME)
    return g_strdup_printf (_ ("The names differ: “%s” is not found."), key);
  return g_strdup_printf (group->n_nodes == 1 ? _ ("The group is empty: “%s” is not found.")
                                              : _ ("The root has no name: “%s” is not found."),
                          key);
}

char *brres_walkthrough_conclude (const BrresWalkthrough *walkthrough, guint position) {
  if (position == 0) {
    g_autofree char *top =
        brres_group_name_node (walkthrough->group, walkthrough->group->nodes[0].left);
    return g_strdup_printf (_ ("Follow its left link to %s."), top);
  }
  g_autofree char *key = brres_name_to_text (walkthrough->key);
  const BrresStep *step = brres_walkthrough_get_step (walkthrough, position);
  return step ? conclude_step (walkthrough, step, key) : conclude_end (walkthrough, key);
}

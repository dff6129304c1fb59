/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of a member of a Brawl ARC, and the name of an ARC, which may be a member too. */

#include "base/name.h"
#include "format/container/arc.h"
#include "model/properties/property.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean is_member, is_archive;
  BrresMemberKey key;
  const char *name;
} Form;

static const BrresProperty member_rows[] = {
  { "type", N_ ("Type"), BRRES_INTEGER (0, G_MAXINT16), .member = BRRES_MEMBER (Form, key.type) },
  { "index", N_ ("Index"), BRRES_INTEGER (G_MININT16, G_MAXINT16),
    .member = BRRES_MEMBER (Form, key.index) },
  { "group", N_ ("Group"), BRRES_INTEGER (0, G_MAXUINT8),
    .member = BRRES_MEMBER (Form, key.group) },
  { 0 },
};

static const BrresProperty archive_rows[] = {
  { "name", N_ ("Archive name"), .member = BRRES_MEMBER (Form, name) },
  { 0 },
};

static void add_rows (GArray *rows, gconstpointer data) {
  const Form *form = data;
  if (form->is_member)
    brres_rows_add (rows, member_rows, (BrresSection){ 0 });
  if (form->is_archive)
    brres_rows_add (rows, archive_rows, (BrresSection){ 0 });
}

static gboolean is_member (const BrresItem *item) {
  return item->parent && item->parent->part->kind == BRRES_PART_ARC;
}

static gboolean takes (BrresTarget target) {
  return !target.entry && (is_member (target.item) || target.item->part->kind == BRRES_PART_ARC);
}

static Form read_form (const BrresItem *item) {
  Form form = { is_member (item), item->part->kind == BRRES_PART_ARC, .name = NULL };
  g_autofree char *name = form.is_archive ? brres_arc_get_name (item->part) : NULL;
  form.name = name ? brres_name_intern (name, -1) : NULL;
  if (form.is_member)
    form.key = brres_arc_member_get_key (item->part);
  return form;
}

static gpointer decode (BrresTarget target, GError **error G_GNUC_UNUSED) {
  Form form = read_form (target.item);
  return g_memdup2 (&form, sizeof form);
}

static gboolean same_key (BrresMemberKey a, BrresMemberKey b) {
  return a.type == b.type && a.index == b.index && a.group == b.group;
}

static gboolean store_key (BrresPlan *plan, const BrresItem *member, BrresMemberKey key,
                           GError **error) {
  const BrresPart *arc = member->parent->part;
  if (!brres_item_require_writable (member->parent, error))
    return FALSE;
  for (guint i = 0; i < arc->children->len; i++)
    if (same_key (brres_arc_member_get_key (brres_part_child (arc, i)), key) &&
        !brres_plan_require_consent (plan, BRRES_CONSENT_FORCE, error,
                                     _ ("Member %u has this type, index and group already, and "
                                        "the game can find only one of the two"),
                                     i))
      return FALSE;
  brres_arc_set_member_key (brres_plan_draft (plan, member->parent), member->position, key);
  brres_plan_advance (plan);
  return TRUE;
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer data, GError **error) {
  const Form *form = data;
  Form old = read_form (target.item);
  BrresRef ref = brres_target_get_ref (target);
  if (!same_key (form->key, old.key) && !store_key (plan, target.item, form->key, error))
    return FALSE;
  if (form->name == old.name)
    return TRUE;
  BrresPart *arc = brres_plan_draft (plan, brres_snapshots_resolve (plan->after, ref).item);
  if (!brres_arc_set_name (arc, form->name, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

static char *remark (gconstpointer data) {
  return ((const Form *) data)->is_member
             ? g_strdup (_ ("Types: 1 miscellaneous, 2 model, 3 texture, 4 animation, 5 scene, "
                            "7 grouped archive, 8 effect."))
             : NULL;
}

const BrresPropertyTable brres_member_properties = {
  .takes = takes,
  .decode = decode,
  .free = g_free,
  .store = store,
  .remark = remark,
  .add_rows = add_rows,
};

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/rig.h"

#include "model/edit/bones/bones.h"

struct _BrresRig {
  GObject parent_instance;
  BrresView *view;
  BrresPart *model;
  BrresSkeleton *skeleton;
  BrresMatrix *worlds;
  gboolean *selected;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (BrresRig, brres_rig, G_TYPE_OBJECT)

static guint changed_signal;

static void take_model (BrresRig *self, const BrresPart *model) {
  g_clear_pointer (&self->model, brres_part_unref);
  g_clear_pointer (&self->skeleton, brres_skeleton_free);
  g_clear_pointer (&self->worlds, g_free);
  g_clear_pointer (&self->selected, g_free);
  if (!model)
    return;
  self->model = brres_part_ref (model);
  self->skeleton = brres_skeleton_read (model);
  self->worlds = brres_skeleton_get_worlds (self->skeleton);
  self->selected = g_new0 (gboolean, self->skeleton->n_bones);
}

/* While a name is typed, the shown entries are not the model's, and the cursor may be on a bone
 * that does not exist yet. */
static void take_selection (BrresRig *self) {
  gboolean is_previewing = brres_view_shows_draft (self->view);
  BrresTarget target = brres_view_get_target (self->view);
  const BrresSlot *shown =
      &brres_view_get_group (self->view)->slots[brres_view_get_cursor (self->view)];
  if (target.entry && shown->uid == brres_target_get_ref (target).entry)
    self->cursor = target.entry - 1;
  for (guint i = 0; i < self->skeleton->n_bones; i++)
    self->selected[i] =
        is_previewing ? i + 1 == target.entry : brres_view_is_selected (self->view, i + 1);
}

static void on_view_changed (BrresRig *self, guint changes) {
  if (!(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_SELECTION)))
    return;
  const BrresItem *item = brres_view_get_item (self->view);
  const BrresPart *model = brres_item_is_bones (item) ? item->part : NULL;
  if (model != self->model)
    take_model (self, model);
  self->cursor = BRRES_NO_BONE;
  if (model)
    take_selection (self);
  g_signal_emit (self, changed_signal, 0);
}

static void brres_rig_finalize (GObject *object) {
  take_model (BRRES_RIG (object), NULL);
  g_object_unref (BRRES_RIG (object)->view);
  G_OBJECT_CLASS (brres_rig_parent_class)->finalize (object);
}

static void brres_rig_class_init (BrresRigClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_rig_finalize;
  changed_signal = g_signal_new ("changed", BRRES_TYPE_RIG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void brres_rig_init (BrresRig *self) {
  self->cursor = BRRES_NO_BONE;
}

BrresRig *brres_rig_new (BrresView *view) {
  BrresRig *self = g_object_new (BRRES_TYPE_RIG, NULL);
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  return self;
}

void brres_rig_watch (BrresRig *self, GCallback handler, gpointer object) {
  g_signal_connect_object (self, "changed", handler, object, G_CONNECT_SWAPPED);
}

BrresView *brres_rig_get_view (BrresRig *self) {
  return self->view;
}

const BrresSkeleton *brres_rig_get_skeleton (BrresRig *self) {
  return self->skeleton;
}

BrresFigure brres_rig_get_figure (BrresRig *self) {
  return (BrresFigure){ self->skeleton, self->worlds, NULL,
                        self->selected, self->cursor, BRRES_NO_BONE };
}

BrresTarget brres_rig_get_target (BrresRig *self, guint bone) {
  return (BrresTarget){ brres_view_get_item (self->view), bone + 1 };
}

void brres_rig_select (BrresRig *self, guint bone, gboolean toggle) {
  if (!toggle || brres_view_shows_draft (self->view))
    brres_view_go_to (self->view, brres_rig_get_target (self, bone));
  else if (bone != BRRES_NO_BONE)
    brres_view_set_selected (self->view, bone + 1, !self->selected[bone]);
}

void brres_rig_try_transform (BrresRig *self, guint bone, const BrresTransform *transform) {
  if (!self->skeleton)
    return;
  g_autoptr (BrresSkeleton) posed = brres_skeleton_copy (self->skeleton);
  if (transform && bone < posed->n_bones)
    posed->bones[bone].transform = *transform;
  g_free (self->worlds);
  self->worlds = brres_skeleton_get_worlds (posed);
  g_signal_emit (self, changed_signal, 0);
}

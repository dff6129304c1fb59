/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The look-up, insertion or replay that the view steps through, and the moment that it is at. */

#include "view/state/view-private.h"

static void seek (BrresView *self, guint position) {
  g_clear_pointer (&self->moment, brres_moment_free);
  self->pose = NULL;
  self->position = self->story ? MIN (position, brres_story_get_n_moments (self->story) - 1) : 0;
  self->moment = self->story ? brres_story_get_moment (self->story, self->position) : NULL;
}

void brres_view_retell (BrresView *self, guint position) {
  const BrresGroup *base = brres_view_get_base (self);
  g_clear_pointer (&self->story, brres_story_unref);
  g_clear_error (&self->story_error);
  if (base && self->story_kind == BRRES_STORY_REPLAY)
    self->story = brres_story_new_replay (base);
  else if (base && self->key && self->story_kind == BRRES_STORY_INSERTION)
    self->story = brres_story_new_insertion (base, self->key, &self->story_error);
  else if (base && self->key)
    self->story = brres_story_new_lookup (base, self->key);
  seek (self, position);
}

/* The tree without the entry that a story has just added, if that is at hand. */
static const BrresGroup *find_tree_before (BrresView *self, const BrresMoment *moment) {
  const BrresGroup *before =
      self->story_kind == BRRES_STORY_REPLAY ? self->group : brres_view_get_base (self);
  return before && before->n_nodes + 1 == moment->group->n_nodes ? before : NULL;
}

static void show_moment (BrresView *self) {
  const BrresMoment *moment = brres_view_get_moment (self);
  guint added = moment ? moment->added : 0;
  guint changes =
      brres_view_show_group (self, TRUE, added ? find_tree_before (self, moment) : NULL);
  if (added && self->marks)
    self->marks[added] |= BRRES_MARK_NEW;
  brres_view_emit (self, BRRES_VIEW_STEP | changes);
}

void brres_view_set_story (BrresView *self, BrresStoryKind kind, const char *key) {
  brres_view_set_story_at (self, kind, key, kind == BRRES_STORY_REPLAY ? 0 : G_MAXUINT);
}

void brres_view_set_story_at (BrresView *self, BrresStoryKind kind, const char *key,
                              guint position) {
  char *copy = g_strdup (key);
  g_free (self->key);
  self->key = copy;
  self->story_kind = kind;
  brres_view_retell (self, position);
  show_moment (self);
}

BrresStoryKind brres_view_get_story_kind (BrresView *self) {
  return self->story_kind;
}

const char *brres_view_get_key (BrresView *self) {
  return self->key;
}

const BrresStory *brres_view_get_story (BrresView *self) {
  return self->story;
}

const GError *brres_view_get_story_error (BrresView *self) {
  return self->story_error;
}

guint brres_view_get_position (BrresView *self) {
  return self->position;
}

void brres_view_set_position (BrresView *self, guint position) {
  seek (self, position);
  show_moment (self);
}

const BrresMoment *brres_view_get_moment (BrresView *self) {
  return self->pose ? self->pose : self->moment;
}

void brres_view_pose (BrresView *self, const BrresStory *story, const BrresMoment *moment) {
  g_autoptr (BrresStory) old G_GNUC_UNUSED = self->story;
  self->story = brres_story_ref (story);
  self->story_kind = brres_story_get_kind (story);
  g_free (self->key);
  self->key = g_strdup (brres_story_get_key (story));
  g_clear_error (&self->story_error);
  self->pose = moment;
  show_moment (self);
}

gboolean brres_view_is_posed (BrresView *self) {
  return self->pose != NULL;
}

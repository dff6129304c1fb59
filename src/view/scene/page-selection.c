/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a click in the picture selects, and what is done with the selection there. */

#include "model/preview/choose.h"
#include "model/textures/items.h"
#include "view/scene/page-private.h"

#define SAME_SPOT 4.0 /* pixels */

/* One thing that a click could mean. */
typedef struct {
  BrresTarget target; /* in the files as they are now; its item is NULL for nothing */
  BrresUid model;
  BrresRef object;
} Candidate;

/* The files may have changed since the scene was made. */
static BrresTarget update (BrresPreviewPage *self, BrresTarget target) {
  return target.item ? brres_view_resolve (self->view, brres_target_get_ref (target)) : target;
}

/* While the tree shows the tracks of an animation of bones, a bone's track stands for it, so that
 * the timeline stays. */
static BrresTarget locate_bone (BrresPreviewPage *self, const BrresPreview *preview, guint bone) {
  const BrresItem *shown = brres_view_get_item (self->view);
  if (bone == BRRES_NO_BONE)
    return (BrresTarget){ 0 };
  if (brres_item_lists_bone_tracks (shown)) {
    guint track =
        brres_group_find_name (shown->group, preview->geometry->skeleton->bones[bone].name);
    if (track)
      return (BrresTarget){ shown, track };
  }
  return (BrresTarget){ brres_item_find_group (preview->model, BRRES_GROUP_BONES), bone + 1 };
}

/* A click keeps to what the user is working on: bones, materials, textures, or else objects. */
static Candidate identify (BrresPreviewPage *self, const BrresSurfaceHit *hit) {
  const BrresPreview *preview = self->scene->previews->pdata[hit->role];
  const BrresItem *shown = brres_view_get_item (self->view);
  BrresSurface surface = brres_preview_get_surface (preview, hit->draw);
  BrresTarget target = surface.object;
  if (brres_poser_get_tool (self->poser) != BRRES_TOOL_SELECT)
    target = locate_bone (self, preview, hit->bone);
  else if (shown->group && shown->group->kind == BRRES_GROUP_MATERIALS && surface.material.item)
    target = surface.material;
  else if (brres_item_lists_textures (shown) && surface.texture.item)
    target = surface.texture;
  return (Candidate){ update (self, target), preview->model->uid,
                      brres_target_get_ref (surface.object) };
}

static gboolean is_among (const GArray *candidates, BrresTarget target) {
  for (guint i = 0; i < candidates->len; i++)
    if (brres_target_equal (g_array_index (candidates, Candidate, i).target, target))
      return TRUE;
  return FALSE;
}

/* The nearest. If the selected one is among them, `step` counts on from that instead, unless it is
 * negative. */
static Candidate choose (BrresPreviewPage *self, const GArray *hits, int step) {
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Candidate));
  guint chosen = 0;
  for (guint i = 0; i < hits->len; i++) {
    Candidate candidate = identify (self, &g_array_index (hits, BrresSurfaceHit, i));
    if (!candidate.target.item || is_among (all, candidate.target))
      continue;
    if (step >= 0 && brres_target_equal (candidate.target, brres_view_get_target (self->view)))
      chosen = all->len + step;
    g_array_append_val (all, candidate);
  }
  return all->len > 0 ? g_array_index (all, Candidate, chosen % all->len) : (Candidate){ 0 };
}

static void select_target (BrresView *view, BrresTarget target, BrresClick click) {
  const BrresItem *shown = brres_view_get_item (view);
  gboolean is_listed = target.item == shown && !brres_view_shows_draft (view);
  gboolean is_selected = is_listed && brres_view_is_selected (view, target.entry);
  if (!target.item && click == BRRES_CLICK_PLAIN)
    brres_view_go_to (view, (BrresTarget){ shown, 0 });
  else if (is_listed && click == BRRES_CLICK_TOGGLING)
    brres_view_set_selected (view, target.entry, !is_selected);
  else if (!is_selected || click != BRRES_CLICK_FOR_MENU)
    brres_view_go_to (view, target);
}

void brres_preview_page_on_picked (BrresPreviewPage *self, guint bone, gboolean toggles) {
  select_target (self->view,
                 update (self, locate_bone (self, brres_scene_get_focus (self->scene), bone)),
                 toggles ? BRRES_CLICK_TOGGLING : BRRES_CLICK_PLAIN);
}

/* Clicking again at one spot goes through what lies behind, such as the ground below a mist. */
void brres_preview_page_on_clicked (BrresPreviewPage *self, double x, double y, BrresClick click) {
  if (!self->posed)
    return;
  g_autoptr (GArray) hits = brres_model_area_list_hits (self->area, x, y);
  gboolean is_repeated = hypot (x - self->click_x, y - self->click_y) < SAME_SPOT;
  Candidate chosen = choose (self, hits, is_repeated ? click == BRRES_CLICK_PLAIN : -1);
  self->click_x = x;
  self->click_y = y;
  if (chosen.target.item) {
    self->object = chosen.object;
    self->clicked_model = chosen.model;
  }
  select_target (self->view, chosen.target, click);
}

/* The selected surface */

BrresSurface brres_preview_page_get_surface (BrresPreviewPage *self) {
  BrresTarget cursor = brres_view_get_target (self->view);
  if (cursor.entry && cursor.item->group->kind == BRRES_GROUP_OBJECTS)
    self->object = brres_target_get_ref (cursor);
  BrresTarget object = self->scene && self->object.item
                           ? brres_snapshots_resolve (self->scene->snapshots, self->object)
                           : (BrresTarget){ 0 };
  for (guint role = 0; object.item && role < self->scene->previews->len; role++) {
    const BrresPreview *preview = self->scene->previews->pdata[role];
    const BrresHighlight *highlight = self->highlights->pdata[role];
    guint n_draws = preview->model->part == object.item->part ? preview->geometry->draws->len : 0;
    for (guint i = 0; i < n_draws; i++)
      if (highlight->draws[i] &&
          brres_geometry_draw (preview->geometry, i)->object + 1 == object.entry)
        return brres_preview_get_surface (preview, i);
  }
  return (BrresSurface){ 0 };
}

static BrresTarget find_surface_part (BrresPreviewPage *self, const char *part) {
  BrresSurface surface = brres_preview_page_get_surface (self);
  if (g_str_equal (part, "material"))
    return surface.material;
  return g_str_equal (part, "texture") ? surface.texture : surface.object;
}

gboolean brres_preview_page_has_surface_part (BrresPreviewPage *self, const char *part) {
  return find_surface_part (self, part).item != NULL;
}

void brres_preview_page_go_to_surface_part (BrresPreviewPage *self, const char *part) {
  brres_view_go_to (self->view, update (self, find_surface_part (self, part)));
}

/* Hiding */

gboolean brres_preview_page_selects_objects (BrresPreviewPage *self) {
  return self->scene && brres_highlights_hold_objects (self->scene, self->highlights);
}

gboolean brres_preview_page_hides_objects (BrresPreviewPage *self) {
  return self->n_put_away > 0;
}

gboolean brres_preview_page_isolates (BrresPreviewPage *self) {
  return brres_hiding_isolates (self->hiding);
}

void brres_preview_page_hide_selection (BrresPreviewPage *self) {
  brres_hiding_toggle (self->hiding, self->scene, self->highlights);
  brres_preview_page_show_selection (self);
}

/* The model that was clicked is wanted at once, but is in focus only when the scene has loaded. */
void brres_preview_page_hide_model (BrresPreviewPage *self) {
  for (guint role = 0; role < self->scene->previews->len; role++)
    if (brres_cast_role (self->scene->cast, role)->model->uid == self->model)
      brres_hiding_toggle_model (self->hiding, self->scene->previews->pdata[role]);
  brres_preview_page_show_selection (self);
}

void brres_preview_page_set_isolates (BrresPreviewPage *self, gboolean isolates) {
  if (isolates)
    brres_hiding_isolate (self->hiding, self->scene, self->highlights);
  else
    brres_hiding_end_isolation (self->hiding);
  brres_preview_page_show_selection (self);
}

void brres_preview_page_show_all (BrresPreviewPage *self) {
  brres_hiding_show_all (self->hiding);
  brres_preview_page_show_selection (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "editors.h"

#include "model/textures/items.h"

static const Editor editors[] = {
  { BRRES_GROUP_MATERIALS,
    { "add-layer add-stage material-transparency", "remove-layer remove-stage duplicate" } },
  { BRRES_GROUP_OBJECTS, { "duplicate add", "remove copy" } },
  { BRRES_GROUP_TRACKS, { "focus-timeline", "set-key", "next-key remove-key" } },
  { BRRES_GROUP_BONES,
    { "page::preview", "preview-tool::move preview-tool::rotate preview-tool::scale",
      "preview-nudge-on preview-nudge-back" } },
  { BRRES_GROUP_OBJECTS, { "import-scene" } },
  { BRRES_GROUP_BONES, { "open-folder", "filter repair-all link-files file-size" } },
  { BRRES_GROUP_BONES, { "bone-add bone-move bone-duplicate export-model" } },
  { BRRES_GROUP_FOLDER, { "replace-image convert-texture smash-textures" } },
};

const Editor *get_editor (guint number) {
  return &editors[number % G_N_ELEMENTS (editors)];
}

static gboolean is_for (const Editor *editor, const BrresItem *item) {
  if (!item->group || item->group->n_nodes < 2 || item->group->kind != editor->group)
    return FALSE;
  return editor->group != BRRES_GROUP_FOLDER || brres_item_lists_textures (item);
}

GPtrArray *list_items_for (const Editor *editor, const GPtrArray *files) {
  GPtrArray *items = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++) {
    const BrresSnapshot *file = files->pdata[i];
    for (guint k = 0; k < file->n_items; k++)
      if (is_for (editor, &file->items[k]))
        g_ptr_array_add (items, &file->items[k]);
  }
  return items;
}

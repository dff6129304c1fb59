/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The archive header, the root section and the order of the files. */

#include "subfile.h"

enum {
  FILE_SIZE_AT = 0x08,
  SECTIONS_AT = 0x0C, /* two halves: where the root section is, and the number of sections */
  ROOT_AT = 0x10,
  FILE_SIZE_UNIT = 128,
};

/* A file or folder, and the group entry that is to point at it. */
typedef struct {
  const SampleFile *file;
  gsize group;
  guint index;
} Entry;

static GArray *new_file_list (void) {
  return g_array_new (TRUE, FALSE, sizeof (SampleFile));
}

/* The root group's list. The lists of its folders belong to `folders`. */
static GArray *sort_into_folders (const SampleFile *files, GPtrArray *folders) {
  GArray *root = new_file_list ();
  guint n_files = sample_count (files);
  for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++) {
    GArray *members = new_file_list ();
    g_ptr_array_add (folders, members);
    for (guint i = 0; i < n_files; i++)
      if (files[i].kind == kind)
        g_array_append_val (members, files[i]);
    SampleFile folder = { sample_folder_name (kind), SAMPLE_FOLDER,
                          .children = (const SampleFile *) members->data };
    if (members->len > 0)
      g_array_append_val (root, folder);
  }
  for (guint i = 0; i < n_files; i++)
    if (files[i].kind >= SAMPLE_N_SUBFILE_KINDS)
      g_array_append_val (root, files[i]);
  return root;
}

/* Writes the group of a folder and of all folders in it, and collects their files. */
static void put_folder (SampleWriter *out, const SampleFile *children, GArray *entries) {
  gsize group = sample_put_group (out, children);
  for (guint i = 0; children && children[i].name; i++) {
    if (children[i].kind == SAMPLE_FOLDER) {
      sample_link_entry (out, group, i);
      put_folder (out, children[i].children, entries);
    } else {
      g_array_append_vals (entries, &(Entry){ &children[i], group, i }, 1);
    }
  }
}

static void put_file (SampleWriter *out, const Entry *entry, guint version_set) {
  const SampleFile *file = entry->file;
  gboolean is_raw = file->kind == SAMPLE_RAW;
  sample_align (out, is_raw ? SAMPLE_GPU_ALIGNMENT : sample_subfile_alignment (file->kind));
  sample_link_entry (out, entry->group, entry->index);
  if (is_raw)
    sample_put_text (out, file->text);
  else
    sample_put_subfile (out, file, version_set);
}

GBytes *sample_build_archive (const SampleFile *files, guint version_set) {
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) root = sort_into_folders (files, folders);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  SampleWriter *out = sample_writer_new ();

  sample_put_text (out, "bres");
  sample_put_u16 (out, 0xFEFF);
  sample_pad_to (out, ROOT_AT);

  sample_put_text (out, "root");
  gsize root_size_field = sample_reserve (out, 4);
  put_folder (out, (const SampleFile *) root->data, entries);
  if (sample_set_has_own_pools (version_set))
    sample_put_pool (out);
  sample_link (out, root_size_field, ROOT_AT);

  for (guint i = 0; i < entries->len; i++)
    put_file (out, &g_array_index (entries, Entry, i), version_set);
  sample_put_pool (out);
  sample_align (out, FILE_SIZE_UNIT);

  sample_link (out, FILE_SIZE_AT, 0);
  sample_set_u32 (out, SECTIONS_AT, ROOT_AT << 16 | (1 + entries->len));
  return sample_writer_finish (out);
}

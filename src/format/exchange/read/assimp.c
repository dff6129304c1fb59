/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/read/assimp.h"

#include "base/error.h"
#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/library.h"
#include "format/exchange/read/assimp-version.h"
#include "format/exchange/read/scene-folder.h"

#include <assimp/cfileio.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <glib/gi18n.h>

#define MAJOR G_STRINGIFY (BRRES_ASSIMP_MAJOR)

enum {
  MAX_REASON_LENGTH = 200,
};

static BrresAssimp functions;

#define SYMBOL(name) { #name, &functions.name },
static BrresLibrary library = {
  BRRES_LIBRARY_FILE ("libassimp.so." MAJOR, "libassimp." MAJOR ".dylib",
                      "libassimp-" MAJOR ".dll"),
  .symbols = (const BrresSymbol[]){ BRRES_FOR_EACH_ASSIMP_FUNCTION (SYMBOL){ 0 } },
};

const BrresAssimp *brres_assimp_get (GError **error) {
  /* Its structures change between minor versions, while the name of its file stays. */
  if (brres_library_load (&library) && functions.aiGetVersionMajor () == BRRES_ASSIMP_MAJOR &&
      functions.aiGetVersionMinor () == BRRES_ASSIMP_MINOR)
    return &functions;
  brres_fail (error, BRRES_ERROR_FOREIGN,
              _ ("Reading scene files needs version %d.%d of the library Assimp (%s)"),
              BRRES_ASSIMP_MAJOR, BRRES_ASSIMP_MINOR, library.file_name);
  return NULL;
}

/* Assimp reaches the disk only through these. */

typedef struct {
  struct aiFile file;
  BrresSpan span;
  gsize at;
} Stream;

static size_t read_stream (struct aiFile *file, char *buffer, size_t size, size_t count) {
  Stream *stream = (Stream *) file;
  count = size ? MIN (count, (stream->span.size - stream->at) / size) : 0;
  if (count > 0)
    memcpy (buffer, stream->span.data + stream->at, size * count);
  stream->at += size * count;
  return count;
}

static size_t tell_position (struct aiFile *file) {
  return ((Stream *) file)->at;
}

static size_t tell_size (struct aiFile *file) {
  return ((Stream *) file)->span.size;
}

static enum aiReturn seek_stream (struct aiFile *file, size_t offset, enum aiOrigin origin) {
  Stream *stream = (Stream *) file;
  gsize at = offset; /* a negative offset wraps round */
  if (origin != aiOrigin_SET)
    at += origin == aiOrigin_CUR ? stream->at : stream->span.size;
  if (at > stream->span.size)
    return aiReturn_FAILURE;
  stream->at = at;
  return aiReturn_SUCCESS;
}

typedef struct {
  struct aiFileIO io;
  BrresSceneFile *scene;
  GHashTable *contents; /* GBytes, by real path */
  GHashTable *streams;  /* those that are open */
} FileSystem;

static GBytes *find_contents (FileSystem *system, const char *reference) {
  BrresSceneFile *scene = system->scene;
  if (g_str_equal (reference, scene->name))
    return scene->bytes;
  g_autofree char *path = brres_scene_folder_find (scene->folder, reference);
  GBytes *bytes = path ? g_hash_table_lookup (system->contents, path) : NULL;
  if (path && !bytes && (bytes = brres_disk_read (path, NULL)))
    g_hash_table_insert (system->contents, g_steal_pointer (&path), bytes);
  /* Assimp tries several spellings of one reference in a row. */
  if (bytes)
    g_clear_pointer (&scene->missing, g_free);
  else if (!scene->missing)
    scene->missing = g_strdup (reference);
  return bytes;
}

static struct aiFile *open_stream (struct aiFileIO *io, const char *reference, const char *mode) {
  FileSystem *system = (FileSystem *) io;
  GBytes *bytes = mode[0] == 'r' ? find_contents (system, reference) : NULL;
  if (!bytes)
    return NULL;
  Stream *stream = g_new (Stream, 1);
  *stream = (Stream){ { .ReadProc = read_stream,
                        .TellProc = tell_position,
                        .FileSizeProc = tell_size,
                        .SeekProc = seek_stream },
                      .span = brres_span_of (bytes) };
  g_hash_table_add (system->streams, stream);
  return &stream->file;
}

static void close_stream (struct aiFileIO *io, struct aiFile *file) {
  g_hash_table_remove (((FileSystem *) io)->streams, file);
}

static void explain_failure (const BrresAssimp *assimp, const BrresSceneFile *file,
                             GError **error) {
  if (file->missing) {
    g_autofree char *absence = brres_scene_folder_explain (file->missing);
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It needs another file, but %s"), absence);
    return;
  }
  g_autofree char *reason = g_strndup (assimp->aiGetErrorString (), MAX_REASON_LENGTH);
  g_autofree char *shown = brres_name_to_text (g_strstrip (reason));
  brres_fail (error, BRRES_ERROR_DAMAGED,
              _ ("It is cut short, damaged or no scene file. Assimp reports: %s"), shown);
}

const struct aiScene *brres_assimp_import (const BrresAssimp *assimp, BrresSceneFile *file,
                                           GError **error) {
  static const struct {
    const char *name;
    int value;
  } settings[] = {
    { AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, TRUE },
    { AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, FALSE },
    { AI_CONFIG_IMPORT_NO_SKELETON_MESHES, TRUE },
    { AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, FALSE },
  };
  static GMutex lock; /* Assimp keeps one error message for all threads */
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
  g_autoptr (GHashTable) contents =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GHashTable) streams = g_hash_table_new_full (NULL, NULL, g_free, NULL);
  FileSystem system = { { open_stream, close_stream, NULL }, file, contents, streams };
  struct aiPropertyStore *store = assimp->aiCreatePropertyStore ();
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    assimp->aiSetImportPropertyInteger (store, settings[i].name, settings[i].value);
  const struct aiScene *scene =
      assimp->aiImportFileExWithProperties (file->name, aiProcess_Triangulate, &system.io, store);
  assimp->aiReleasePropertyStore (store);
  if (!scene)
    explain_failure (assimp, file, error);
  return scene;
}

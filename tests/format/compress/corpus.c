/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks.h"

#include <glib/gstdio.h>

static char *shared_path_or_skip (const char *path) {
  char *full = sample_shared_path (path);
  if (!full) {
    print_message ("%s is not in the folder that BRRES_SHARED names\n", path);
    skip ();
  }
  return full;
}

static void assert_repacks_no_larger (const char *name, BrresSpan packed, BrresSpan plain) {
  gsize size = packed_size (brres_codec_sniff (packed, NULL), plain);
  if (size > packed.size)
    fail_msg ("%s grew from %zu to %zu bytes", name, packed.size, size);
}

/* What the oracle says that `file` means. */
static char *ask_oracle (const char *oracle, GBytes *file) {
  g_autofree char *path = NULL;
  BrresSpan span = brres_span_of (file);
  assert_true (g_close (g_file_open_tmp (NULL, &path, NULL), NULL));
  assert_true (g_file_set_contents (path, (const char *) span.data, (gssize) span.size, NULL));

  const char *arguments[] = { oracle, "facts", path, NULL };
  char *facts = NULL;
  int status = -1;
  g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &facts, NULL, &status,
                NULL);
  g_unlink (path);
  assert_int_equal (status, 0);
  return facts;
}

TEST (no_real_stream_grows_when_packed_again) {
  g_autofree char *corpus = shared_path_or_skip ("corpus");
  assert_true (sample_visit_streams (corpus, assert_repacks_no_larger) > 0);
}

TEST (yaz0_is_no_larger_than_riistudios_mk8_encoder_makes_it) {
  g_autofree char *path = shared_path_or_skip ("corpus/old_koopa_64.arc");
  g_autoptr (GBytes) plain = sample_read (path);
  assert_true (packed_size (BRRES_CODEC_YAZ0, brres_span_of (plain)) <= 1460963);
}

TEST (an_independent_decoder_reads_what_we_pack) {
#ifdef G_OS_WIN32
  skip (); /* the oracle is a script */
#endif
  g_autofree char *oracle = shared_path_or_skip ("tools/oracle");

  /* An ARC with one member of no known format, of which the oracle prints a digest. */
  enum {
    MEMBER_AT = 0x60,
    SIZE = 0x20000
  };
  g_autoptr (GByteArray) arc = g_bytes_unref_to_array (sample_new (SAMPLE_ECHOES, SIZE, 8));
  memset (arc->data, 0, MEMBER_AT + 4);
  memcpy (arc->data, "ARC\0\1\1\0\1", 8);
  brres_put_u32 (arc->data + 0x44, SIZE - MEMBER_AT);
  g_autoptr (GBytes) plain = g_bytes_new (arc->data, arc->len);
  g_autofree char *expected = ask_oracle (oracle, plain);
  const char *digest = g_strrstr (expected, "opaque");
  assert_non_null (digest);

  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= LAST_OWN_CODEC; codec++) {
    g_autoptr (GBytes) packed = pack_checked (codec, brres_span_of (plain));
    g_autofree char *facts = ask_oracle (oracle, packed);
    assert_true (g_str_has_suffix (facts, digest));
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (no_real_stream_grows_when_packed_again),
    cmocka_unit_test (yaz0_is_no_larger_than_riistudios_mk8_encoder_makes_it),
    cmocka_unit_test (an_independent_decoder_reads_what_we_pack),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}

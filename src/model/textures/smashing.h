/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works out how some textures would share their pixels, and what that would cost. The edit and the
 * window's dialog both go by this. It keeps the bytes that it needs, and any one thread may use it.
 */

#pragma once

#include "format/gx/texels/smash.h"
#include "model/textures/items.h"

/* It owns its parts and images. */
typedef struct {
  BrresUid uid;
  const char *name; /* interned */
  BrresPart *texture, *palette;
  BrresTexture present;
  BrresImage *image; /* what it is to show */

  BrresImage *result; /* what it would show, after a run */
  double psnr;        /* of that, in decibels; infinite if it looks the same */
} BrresSmashMember;

typedef struct {
  GArray *members; /* BrresSmashMember */
  BrresUid folder;
  /* What is wanted. Each that is 0 is chosen: C8, unless C4 holds `n_colours` or all are C4 and can
   * stay so without loss; each texture's own palette format; and as many colours as the format has.
   */
  const BrresPixelFormat *format, *palette_format;
  guint n_colours;
  gboolean is_for_room; /* then fewer colours are chosen where a loss would save nothing */

  /* After a run */
  BrresSmashed *smashed;
  guint worst; /* the member that loses most */
  gsize size_before, size_after;
} BrresSmashing;

BrresSmashing *brres_smashing_new (void);
void brres_smashing_free (BrresSmashing *smashing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSmashing, brres_smashing_free)

/* Takes in a texture, which is to show `image`, or with NULL its own picture. Refuses one that
 * cannot share with those before it, and passes over one that it has already. */
gboolean brres_smashing_add (BrresSmashing *smashing, BrresTextureWithPalette items,
                             const BrresImage *image, GError **error);

static inline const BrresSmashMember *brres_smashing_member (const BrresSmashing *smashing,
                                                             guint i) {
  return &g_array_index (smashing->members, BrresSmashMember, i);
}

/* Whether a run would find that sharing costs nothing. This is much quicker. */
gboolean brres_smashing_is_exact (const BrresSmashing *smashing);
/* Needs a member, and fails only when cancelled. It may run again with other wishes. */
gboolean brres_smashing_run (BrresSmashing *smashing, BrresProgress *progress, GError **error);

/* The rest are for after a run. The caller frees the texts. */

/* Whether any picture would change. */
gboolean brres_smashing_loses (const BrresSmashing *smashing);
/* A sentence on what changes in the pictures. */
char *brres_smashing_describe_loss (const BrresSmashing *smashing);
/* Such as "C8 with 256 colours each: 25600 bytes, in place of 81920". */
char *brres_smashing_describe_size (const BrresSmashing *smashing);

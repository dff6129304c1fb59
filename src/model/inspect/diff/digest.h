/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hashes of what things hold, which do not depend on offsets, string pools or padding, nor on a
 * thing's own name. They hash interned names by address, so they last for one run only. */

#pragma once

#include "format/part.h"

typedef guint64 BrresDigest;

/* Remembers each subfile's digests. The parts must outlive it. */
typedef struct BrresDigests BrresDigests;

BrresDigests *brres_digests_new (void);
void brres_digests_free (BrresDigests *digests);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresDigests, brres_digests_free)

/* The data of an entry of one of the part's groups, without the groups that hang off it. */
BrresDigest brres_digest_entry (BrresDigests *digests, const BrresPart *part,
                                const BrresGroup *group, guint entry);
/* What a part holds apart from its entries and members. */
BrresDigest brres_digest_own (BrresDigests *digests, const BrresPart *part);
/* A part with everything in it. */
BrresDigest brres_digest_whole (BrresDigests *digests, const BrresPart *part);

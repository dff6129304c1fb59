/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads and changes the member headers of Brawl's ARC archives. */

#pragma once

#include "format/part.h"

/* What modders call a member: the name in a nested ARC's header, or else its typed name. Both give
 * interned bytes, which are not translated. */
const char *brres_arc_member_get_name (const BrresPart *member);
/* Its type and stored index, such as "MiscData[30]", with " (group 1)" unless its group is 0. */
const char *brres_arc_member_get_typed_name (const BrresPart *member);

/* What the game finds a member by. */
typedef struct {
  guint16 type;
  gint16 index;
  guint8 group;
} BrresMemberKey;

BrresMemberKey brres_arc_member_get_key (const BrresPart *member);
/* In a changeable ARC. The member's data keeps its bytes. */
void brres_arc_set_member_key (BrresPart *arc, guint position, BrresMemberKey key);

/* The position of the member whose data stands in for this one's, or -1. */
int brres_arc_member_redirect (const BrresPart *member);

/* Makes a member stand for itself. Call it on a changeable member that gets data of its own. */
void brres_arc_member_clear_redirect (BrresPart *member);

/* The name in an archive's header, as bytes that need not be UTF-8. The caller frees it. */
char *brres_arc_get_name (const BrresPart *arc);
/* In a changeable ARC that was read whole. Refuses a name that is too long. */
gboolean brres_arc_set_name (BrresPart *arc, const char *name, GError **error);

/* Appends `member`, which it takes over, with a header that suits its content. */
void brres_arc_append (BrresPart *arc, BrresPart *member);

/* Removes a member that no other redirects to, and corrects the later redirects. */
void brres_arc_remove (BrresPart *arc, guint position);

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Patricia trees of BRRES resource groups: building, searching and diagnosing them.
 *
 * A tree is an array of nodes. Node 0 is the root, which has no name; nodes 1 to n are the entries.
 * A node's ID names one bit of a key: 8 x character + bit, with bit 0 the least significant.
 * IDs fall along every path, so a link to a node whose ID is not lower ends a look-up:
 *
 *     root -> "b" id 6 --0--> root (end)       "a" = 01100001
 *                      --1--> "a" id 1 --0--> "a" (end)
 *                                      --1--> "b" (end)       "b" = 01100010
 *
 * The caller owns all storage, names included, and no function keeps a pointer after it returns.
 * Only a BrresDiagnosis holds memory of the engine's. No function recurses, and all but those that
 * build or insert take any stored tree, however broken. Every array of nodes has at least the root.
 *
 * Entries that share a name are duplicates, which a few identifiers here call twins. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BRRES_MAX_ENTRIES 65535U
#define BRRES_MAX_NAME_LENGTH 8191U
#define BRRES_ROOT_ID 0xFFFFU

typedef struct {
  const char *name; /* any bytes but NUL; needs no terminator */
  uint32_t length;
  uint16_t id;
  uint16_t left;
  uint16_t right;
} BrresNode;

static inline unsigned brres_id_char (unsigned id) {
  return id >> 3;
}

static inline unsigned brres_id_bit (unsigned id) {
  return id & 7;
}

/* The character that `id` tests; past the end of a name it reads as 0. */
static inline unsigned brres_name_char (const char *name, size_t length, unsigned id) {
  return brres_id_char (id) < length ? (unsigned char) name[brres_id_char (id)] : 0;
}

static inline unsigned brres_name_bit (const char *name, size_t length, unsigned id) {
  return brres_name_char (name, length, id) >> brres_id_bit (id) & 1;
}

static inline unsigned brres_node_link (const BrresNode *node, unsigned side) {
  return side ? node->right : node->left;
}

/* The ID that tells two names apart: their highest differing bit, or -1 if they are equal. */
int32_t brres_names_differ_at (const BrresNode *a, const BrresNode *b);

/* Building */

typedef enum {
  BRRES_BUILD_OK,
  BRRES_BUILD_TOO_MANY,
  BRRES_BUILD_NAME_TOO_LONG,
  BRRES_BUILD_EMPTY_NAME,
  BRRES_BUILD_DUPLICATE,
  BRRES_BUILD_NO_MEMORY,
} BrresBuildStatus;

typedef struct {
  BrresBuildStatus status;
  uint32_t entry; /* the entry at fault */
  uint32_t twin;  /* for a duplicate, the earlier entry of that name */
} BrresBuildResult;

/* Sets every ID and link to what inserting the names in entry order gives. Entries marked in
 * `left_out` (which may be NULL) keep their place in the array but stay out of the tree.
 * On failure the nodes are unchanged. */
BrresBuildResult brres_tree_build (BrresNode *nodes, size_t n_nodes, const bool *left_out);

/* Sets `holders[i]` to the entry that holds the name of entry i: that entry itself, or among
 * duplicates the one that a look-up reaches, or else the first. It is 0 for a name that no tree can
 * hold. A rebuild that leaves out every entry that is not its own holder changes no look-up that
 * worked. False if memory ran out. */
bool brres_tree_find_holders (const BrresNode *nodes, size_t n_nodes, uint16_t *holders);

/* Builds the tree anew, leaving out the entries that are not their own holders. False if memory
 * ran out. */
bool brres_tree_rebuild (BrresNode *nodes, size_t n_nodes);

/* Looking up */

typedef struct {
  uint16_t node; /* whose ID was tested */
  uint16_t next; /* where its link led */
  uint8_t value; /* the key's bit: 0 goes left, 1 goes right */
} BrresStep;

typedef enum {
  BRRES_LOOKUP_FOUND,
  BRRES_LOOKUP_OTHER_NAME, /* the final comparison failed */
  BRRES_LOOKUP_AT_ROOT,    /* the walk ended at the root, which has no name */
  BRRES_LOOKUP_BAD_LINK,   /* a link left the group; the game would read other data */
} BrresOutcome;

typedef struct {
  BrresOutcome outcome;
  uint32_t reached; /* out of range after a bad link */
  uint32_t n_steps;
} BrresLookup;

/* Walks as the game does. `steps` is NULL, or has room for `n_nodes` steps. */
BrresLookup brres_tree_lookup (const BrresNode *nodes, size_t n_nodes, const char *name,
                               size_t length, BrresStep *steps);

/* A look-up, shown up to `position`: 0 is the start at the root, k is the test of steps[k - 1] with
 * the link that it takes, and n_steps + 1 is the final comparison. */
typedef struct {
  BrresLookup lookup;
  const BrresStep *steps;
  uint32_t position;
  bool hides_turn; /* the link that the last test takes is left for the viewer to predict */
} BrresTrace;

/* Sets `ruled_out[i]` to whether the name of entry i has another bit than the key in any of the
 * first `n_steps` tests of a look-up. */
void brres_tree_rule_out (const BrresNode *nodes, size_t n_nodes, const BrresStep *steps,
                          uint32_t n_steps, bool *ruled_out);

/* How many bits are tested in looking up the name of every entry: in all, and at most for one. */
typedef struct {
  uint64_t total;
  uint32_t worst;
} BrresCost;

/* Takes time in proportion to the names' bytes, however deep the tree. False if memory ran out. */
bool brres_tree_count_tests (const BrresNode *nodes, size_t n_nodes, BrresCost *cost);

/* Inserting, one entry at a time */

/* The ID that careless writers give a duplicate. They find no differing character, so they take
 * character -1, and 8 x -1 in 16 bits is this. */
#define BRRES_TWIN_ID 0xFFF8U

typedef struct {
  BrresLookup lookup; /* the first walk; the entry that it reaches is the rival */
  uint32_t n_passed;  /* how many of its steps the second walk repeats */
  uint16_t parent;    /* whose link now leads to the new entry */
  uint16_t displaced; /* where that link led before */
} BrresGraft;

/* Inserts the last node, which needs only a name, into the tree of those before it. That tree has
 * no link out of range. `steps` gets the first walk, and has room for `n_nodes` steps.
 *
 * A name that the look-up finds is inserted as careless writers do it, which breaks the tree: it
 * gets BRRES_TWIN_ID and goes directly below the entry that has the name already. */
BrresGraft brres_tree_insert (BrresNode *nodes, size_t n_nodes, BrresStep *steps);

/* Shape */

typedef enum {
  BRRES_LINK_CHILD, /* the first link down to its target */
  BRRES_LINK_BACK,  /* the target's ID is not lower, so a look-up ends there */
  BRRES_LINK_CROSS, /* a second link down to a node: only in broken trees */
  BRRES_LINK_BAD,   /* out of range */
} BrresLinkKind;

typedef struct {
  uint16_t parent;
  uint16_t depth;   /* 1 for the top node; 0 for the root and for nodes that no link goes down to */
  uint8_t links[2]; /* BrresLinkKind, left then right */
} BrresBranch;

typedef struct {
  uint32_t n_linked; /* nodes below the root */
  uint32_t depth;
} BrresShape;

/* Fills `branches` for every node. `order` gets the entries: first the `n_linked` below the root,
 * each before its left and then its right subtree, and after them the rest. */
BrresShape brres_tree_shape (const BrresNode *nodes, size_t n_nodes, BrresBranch *branches,
                             uint16_t *order);

/* Explaining */

/* How an entry gets its ID when the tree is rebuilt. */
typedef struct {
  uint16_t holder; /* as from brres_tree_find_holders(); the rest is 0 unless it is the entry */
  uint16_t rival;  /* what its look-up reaches among the earlier entries; 0 for the root */
  uint16_t id;     /* the highest bit in which the two names differ */
} BrresInsertion;

/* False if memory ran out. */
bool brres_tree_explain (const BrresNode *nodes, size_t n_nodes, unsigned entry,
                         BrresInsertion *insertion);

/* Lists the entries whose look-ups test `node`, which for the root is all of them. `entries` has
 * room for `n_nodes`. Returns how many there are, or -1 if memory ran out. */
int32_t brres_tree_find_passing (const BrresNode *nodes, size_t n_nodes, unsigned node,
                                 uint16_t *entries);

typedef enum {
  BRRES_NODE_LEFT, /* the links are numbered as their sides are */
  BRRES_NODE_RIGHT,
  BRRES_NODE_ID,
  BRRES_NODE_NONE,
} BrresNodeField;

typedef struct {
  BrresNodeField field; /* BRRES_NODE_NONE if the look-ups agree to the end */
  uint16_t node;
  uint32_t position; /* of `node` on the path: 0 for the root, k for the kth node tested */
} BrresDeparture;

/* Follows the look-up of a name through the `rebuilt` tree, and returns the first field on the way
 * that has another value in `stored`. */
BrresDeparture brres_tree_find_departure (const BrresNode *stored, const BrresNode *rebuilt,
                                          const char *name, size_t length);

/* Diagnosis */

typedef enum {
  BRRES_FLAW_BAD_ROOT,      /* the root's ID is not BRRES_ROOT_ID */
  BRRES_FLAW_BAD_LINK,      /* link `side` of `entry` is out of range */
  BRRES_FLAW_EMPTY_NAME,    /* also one past the length limit */
  BRRES_FLAW_DUPLICATE,     /* `entry` is the first to repeat the name of entry `expected` */
  BRRES_FLAW_WRONG_ID,      /* the ID of `entry` should be `expected` */
  BRRES_FLAW_WRONG_LINK,    /* link `side` of `entry` should be `expected` */
  BRRES_FLAW_NOT_CANONICAL, /* every name is found, but building would change `entry` */
} BrresFlawKind;

typedef struct {
  BrresFlawKind kind;
  uint16_t entry;
  uint16_t expected;
  uint16_t n_twins; /* for a duplicate, how many entries have the name */
  uint8_t side;
  uint32_t n_victims;
  const uint16_t *victims; /* the entries that look-ups miss because of it; points into `lost` */
} BrresFlaw;

typedef struct {
  BrresFlaw *flaws;
  uint32_t n_flaws;
  uint16_t *lost; /* every entry that a look-up of its name misses; each is a victim of one flaw */
  uint32_t n_lost;
} BrresDiagnosis;

/* Takes time in proportion to the names' bytes, however deep the tree.
 * False if memory ran out. Release the result with brres_diagnosis_clear(). */
bool brres_tree_diagnose (const BrresNode *nodes, size_t n_nodes, BrresDiagnosis *diagnosis);
void brres_diagnosis_clear (BrresDiagnosis *diagnosis);

/* Causes: the typical bugs of programs that write trees */

typedef enum {
  BRRES_CAUSE_NONE,
  BRRES_CAUSE_ZERO_ROOT_ID,
  BRRES_CAUSE_NO_TREE,             /* every ID and link is 0 */
  BRRES_CAUSE_LITTLE_ENDIAN,       /* the bytes of every ID and link are swapped */
  BRRES_CAUSE_LINKS_SWAPPED,       /* a set bit goes left */
  BRRES_CAUSE_LINKS_SKIP_ROOT,     /* links call the first entry 0 */
  BRRES_CAUSE_CHARACTERS_FROM_ONE, /* IDs call the first character 1 */
  BRRES_CAUSE_BITS_REVERSED,       /* IDs call the highest bit of a character 0 */
  BRRES_CAUSE_CASE_FOLDED,         /* the tree is that of the names in lower case */
  BRRES_CAUSE_LEFT_TO_RIGHT,       /* names were told apart at their first difference */
  BRRES_CAUSE_REORDERED_ROWS,      /* entries were moved, and the links not renumbered */
  BRRES_CAUSE_RENAMED_WITHOUT_REBUILD,
  BRRES_CAUSE_COUNT_INCLUDES_ROOT, /* the last node is no entry, and so has no name */
  /* Nodes cannot show these two. They are for the code that reads the file to find. */
  BRRES_CAUSE_NAME_AT_LENGTH, /* name pointers lead to a string's length, not to its text */
  BRRES_CAUSE_LITTLE_ENDIAN_FILE,
  BRRES_N_CAUSES,
} BrresCause;

/* A name that will not change, such as "bits-reversed". */
const char *brres_cause_name (BrresCause cause);

static inline uint32_t brres_cause_flag (BrresCause cause) {
  return (uint32_t) 1 << cause;
}

typedef struct {
  BrresCause cause; /* the one bug that gives exactly this tree, if chance is unlikely to */
  /* The flags of all bugs that give this tree. A small group may fit several, or fit one by chance,
   * and then has no `cause`; the other groups of its file may decide. */
  uint32_t fitting;
  uint32_t n_differing; /* nodes that a rebuild changes; 0 if names are empty or duplicates */
  uint16_t entry;       /* the one that was renamed without a rebuild */
} BrresInference;

/* Finds the bug that explains a wrong tree. A right tree gets no cause. Takes time in proportion to
 * the names' bytes. False if memory ran out. */
bool brres_tree_find_cause (const BrresNode *nodes, size_t n_nodes, BrresInference *inference);

#ifdef __cplusplus
}
#endif

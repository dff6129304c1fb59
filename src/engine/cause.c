/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tests hypotheses about the program that wrote a wrong tree.
 *
 * Most of them predict the whole tree from its names, and fit only if every ID and link is as
 * predicted. Two leave something open, an earlier order or an earlier name, and fit if some value
 * of that gives the stored tree exactly. Nothing is ever scored as a near miss. */

#include "private.h"

#include <stdlib.h>
#include <string.h>

enum {
  /* In a smaller group, random damage to one field matches some prediction too often. */
  MIN_ENTRIES_FOR_ONE_FIELD = 5,
  /* Bounds the simulated insertions, which take as long as the tree is deep. */
  STEPS_PER_NAME_BYTE = 32,
};

typedef struct {
  const BrresNode *stored;
  size_t n_nodes;
  size_t n_name_bytes;
  BrresNode *rebuilt;
  BrresNode *predicted; /* room for each hypothesis to work in */
  bool is_out_of_memory;
} Inquiry;

const char *brres_cause_name (BrresCause cause) {
  static const char *const names[BRRES_N_CAUSES] = {
    [BRRES_CAUSE_NONE] = "",
    [BRRES_CAUSE_ZERO_ROOT_ID] = "zero-root-id",
    [BRRES_CAUSE_NO_TREE] = "no-tree",
    [BRRES_CAUSE_LITTLE_ENDIAN] = "little-endian",
    [BRRES_CAUSE_LINKS_SWAPPED] = "links-swapped",
    [BRRES_CAUSE_LINKS_SKIP_ROOT] = "links-skip-root",
    [BRRES_CAUSE_CHARACTERS_FROM_ONE] = "characters-from-one",
    [BRRES_CAUSE_BITS_REVERSED] = "bits-reversed",
    [BRRES_CAUSE_CASE_FOLDED] = "case-folded",
    [BRRES_CAUSE_LEFT_TO_RIGHT] = "left-to-right",
    [BRRES_CAUSE_REORDERED_ROWS] = "reordered-rows",
    [BRRES_CAUSE_RENAMED_WITHOUT_REBUILD] = "renamed-without-rebuild",
    [BRRES_CAUSE_COUNT_INCLUDES_ROOT] = "count-includes-root",
    [BRRES_CAUSE_NAME_AT_LENGTH] = "name-at-length",
    [BRRES_CAUSE_LITTLE_ENDIAN_FILE] = "little-endian-file",
  };
  return names[cause];
}

static void *allocate (Inquiry *q, size_t count, size_t size) {
  void *memory = calloc (count + 1, size);
  q->is_out_of_memory |= !memory;
  return memory;
}

static unsigned count_differing_fields (const BrresNode *a, const BrresNode *b) {
  return (unsigned) (a->id != b->id) + (a->left != b->left) + (a->right != b->right);
}

static bool is_as_predicted (const Inquiry *q, size_t n_nodes) {
  for (size_t i = 0; i < n_nodes; i++)
    if (count_differing_fields (&q->stored[i], &q->predicted[i]) > 0)
      return false;
  return true;
}

static void start_prediction (const Inquiry *q) {
  memcpy (q->predicted, q->stored, q->n_nodes * sizeof *q->predicted);
}

/* Whether the names now in `predicted` give the first `n_nodes` of the stored tree. */
static bool names_give_stored_tree (Inquiry *q, size_t n_nodes) {
  BrresBuildStatus status = brres_tree_build (q->predicted, n_nodes, NULL).status;
  q->is_out_of_memory |= status == BRRES_BUILD_NO_MEMORY;
  return status == BRRES_BUILD_OK && is_as_predicted (q, n_nodes);
}

/* Writers that make the right tree, and store it wrongly */

static uint16_t swap_bytes (uint16_t value) {
  return (uint16_t) (value >> 8 | value << 8);
}

static uint16_t skip_root (uint16_t link) {
  return link > 0 ? (uint16_t) (link - 1) : 0;
}

static BrresNode store_wrongly (BrresNode node, bool is_root, BrresCause cause) {
  BrresNode stored = node;
  if (cause == BRRES_CAUSE_ZERO_ROOT_ID && is_root) {
    stored.id = 0;
  } else if (cause == BRRES_CAUSE_LITTLE_ENDIAN) {
    stored.id = swap_bytes (node.id);
    stored.left = swap_bytes (node.left);
    stored.right = swap_bytes (node.right);
  } else if (cause == BRRES_CAUSE_LINKS_SWAPPED && !is_root) {
    stored.left = node.right;
    stored.right = node.left;
  } else if (cause == BRRES_CAUSE_LINKS_SKIP_ROOT) {
    stored.left = skip_root (node.left);
    stored.right = skip_root (node.right);
  } else if (cause == BRRES_CAUSE_CHARACTERS_FROM_ONE && !is_root) {
    stored.id = (uint16_t) (node.id + 8);
  }
  return stored;
}

static bool fits_wrong_storage (Inquiry *q, BrresCause cause) {
  for (size_t i = 0; i < q->n_nodes; i++) {
    BrresNode predicted = store_wrongly (q->rebuilt[i], i == 0, cause);
    if (count_differing_fields (&q->stored[i], &predicted) > 0)
      return false;
  }
  return true;
}

static bool fits_no_tree (const Inquiry *q) {
  for (size_t i = 0; i < q->n_nodes; i++) {
    const BrresNode *node = &q->stored[i];
    bool is_right_root = i == 0 && node->id == BRRES_ROOT_ID;
    if ((node->id && !is_right_root) || node->left || node->right)
      return false;
  }
  return q->n_nodes > 1;
}

/* Writers that read the names wrongly */

static unsigned reverse_bits (unsigned byte) {
  unsigned reversed = 0;
  for (unsigned bit = 0; bit < 8; bit++)
    reversed = reversed << 1 | (byte >> bit & 1);
  return reversed;
}

static unsigned lower_case (unsigned byte) {
  return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool fits_misread_names (Inquiry *q, unsigned (*misread) (unsigned)) {
  char *text = allocate (q, q->n_name_bytes, 1);
  if (!text)
    return false;
  start_prediction (q);
  char *next = text;
  for (size_t i = 1; i < q->n_nodes; i++) {
    q->predicted[i].name = next;
    for (uint32_t at = 0; at < q->stored[i].length; at++)
      *next++ = (char) misread ((unsigned char) q->stored[i].name[at]);
  }
  bool fits = names_give_stored_tree (q, q->n_nodes);
  free (text);
  return fits;
}

/* The highest differing bit of the first character that differs. The names are distinct. */
static unsigned differ_from_the_left (const BrresNode *a, const BrresNode *b) {
  unsigned id = 0;
  while (brres_name_char (a->name, a->length, id) == brres_name_char (b->name, b->length, id))
    id += 8;
  for (id += 7;; id--)
    if (brres_name_bit (a->name, a->length, id) != brres_name_bit (b->name, b->length, id))
      return id;
}

/* The link at which a walk for `key` ends, if it passes only IDs above `floor`. */
static uint16_t *walk_to_link (BrresNode *nodes, const BrresNode *key, int32_t floor,
                               int64_t *steps_left) {
  uint16_t *link = &nodes[0].left;
  for (unsigned last_id = BRRES_ROOT_ID; nodes[*link].id < last_id && nodes[*link].id > floor;) {
    BrresNode *node = &nodes[*link];
    last_id = node->id;
    link = brres_name_bit (key->name, key->length, last_id) ? &node->right : &node->left;
    --*steps_left;
  }
  return link;
}

/* This writer's tree depends on the order of its insertions, so they have to be replayed. */
static bool fits_left_to_right (Inquiry *q) {
  BrresNode *nodes = q->predicted;
  int64_t steps_left = STEPS_PER_NAME_BYTE * (int64_t) q->n_name_bytes;
  start_prediction (q);
  nodes[0] = (BrresNode){ .name = "", .id = BRRES_ROOT_ID };
  for (size_t entry = 1; entry < q->n_nodes; entry++) {
    BrresNode *added = &nodes[entry];
    const BrresNode *rival = &nodes[*walk_to_link (nodes, added, -1, &steps_left)];
    if (added->id != differ_from_the_left (added, rival) || steps_left < 0)
      return false;
    uint16_t *link = walk_to_link (nodes, added, added->id, &steps_left);
    bool goes_right = brres_name_bit (added->name, added->length, added->id);
    added->left = goes_right ? *link : (uint16_t) entry;
    added->right = goes_right ? (uint16_t) entry : *link;
    *link = (uint16_t) entry;
  }
  return is_as_predicted (q, q->n_nodes);
}

/* Rows that were moved after the tree was made.
 *
 * The same names give the same branches in any order; the order decides only which entry owns each.
 * So the stored IDs tell what every link ought to be, and the rows were moved if the stored links
 * are those under one renumbering. Every entry is linked twice, which makes that a real test. */

typedef struct {
  uint16_t owner;      /* of the branch that this node has in the rebuilt tree */
  uint16_t old_number; /* by which the stored links know this entry */
  bool is_taken;       /* this number is some entry's old one */
} Renumbering;

static bool find_owners (Inquiry *q, Renumbering *rows) {
  BrresSpine spine = { 0 };
  BrresStep *steps = allocate (q, q->n_nodes, sizeof *steps);
  bool found = steps && brres_spine_init (&spine, q->rebuilt, q->n_nodes);
  q->is_out_of_memory |= !found;
  for (size_t entry = 1; found && entry < q->n_nodes; entry++) {
    uint32_t n_steps = brres_spine_lookup (&spine, &q->stored[entry], steps).n_steps;
    uint32_t step = 0;
    while (step < n_steps && q->rebuilt[steps[step].node].id != q->stored[entry].id)
      step++;
    found = step < n_steps && rows[steps[step].node].owner == 0;
    if (found)
      rows[steps[step].node].owner = (uint16_t) entry;
  }
  brres_spine_clear (&spine);
  free (steps);
  return found;
}

/* Notes that a link to `entry` is stored as `number`. False if that contradicts another link. */
static bool renumber (const Inquiry *q, Renumbering *rows, unsigned entry, unsigned number) {
  if (entry == 0 || number == 0 || rows[entry].old_number)
    return rows[entry].old_number == number && (entry == 0) == (number == 0);
  if (number >= q->n_nodes || rows[number].is_taken)
    return false;
  rows[entry].old_number = (uint16_t) number;
  rows[number].is_taken = true;
  return true;
}

static bool links_are_renumbered (const Inquiry *q, Renumbering *rows) {
  for (size_t node = 0; node < q->n_nodes; node++) {
    const BrresNode *branch = &q->rebuilt[node];
    for (unsigned side = 0; side < 2; side++) {
      unsigned target = brres_node_link (branch, side);
      bool leads_down = q->rebuilt[target].id < branch->id;
      if (!renumber (q, rows, leads_down ? rows[target].owner : target,
                     brres_node_link (&q->stored[rows[node].owner], side)))
        return false;
    }
  }
  for (size_t entry = 1; entry < q->n_nodes; entry++)
    if (rows[entry].old_number != entry)
      return true;
  return false; /* a tree that works, made in another order */
}

static bool fits_reordered_rows (Inquiry *q) {
  Renumbering *rows = allocate (q, q->n_nodes, sizeof *rows);
  bool fits = rows && q->stored[0].id == BRRES_ROOT_ID && find_owners (q, rows) &&
              links_are_renumbered (q, rows);
  free (rows);
  return fits;
}

/* A name that was changed after the tree was made */

/* The entry that its look-up misses, if there is just one; else 0. */
static unsigned find_only_lost (Inquiry *q) {
  BrresSpine spine;
  if (!brres_spine_init (&spine, q->stored, q->n_nodes)) {
    q->is_out_of_memory = true;
    return 0;
  }
  unsigned lost = 0;
  unsigned n_lost = 0;
  for (unsigned entry = 1; entry < q->n_nodes && n_lost < 2; entry++) {
    if (brres_spine_lookup (&spine, &q->stored[entry], NULL).reached != entry) {
      lost = entry;
      n_lost++;
    }
  }
  brres_spine_clear (&spine);
  return n_lost == 1 ? lost : 0;
}

/* Finds the test after which look-ups end at `entry`, and a name on the other side of that test. */
static bool find_last_test (const Inquiry *q, unsigned entry, unsigned *id, unsigned *neighbour) {
  const BrresNode *nodes = q->stored;
  for (size_t i = 1; i < q->n_nodes; i++) {
    if (nodes[i].id > nodes[entry].id || (nodes[i].left != entry && nodes[i].right != entry))
      continue;
    *id = nodes[i].id;
    *neighbour = nodes[i].left == entry ? nodes[i].right : nodes[i].left;
    for (unsigned last_id = *id; *neighbour < q->n_nodes && nodes[*neighbour].id < last_id;) {
      last_id = nodes[*neighbour].id;
      *neighbour = nodes[*neighbour].left;
    }
    return *neighbour < q->n_nodes && brres_id_char (*id) < BRRES_MAX_NAME_LENGTH;
  }
  return false;
}

/* The old name differed from its neighbour's in the bit that is tested last, and in no higher one.
 * The lower bits leave no trace in the tree, so any name of that kind can stand in for it. */
static bool fits_renamed_entry (Inquiry *q, unsigned entry) {
  unsigned id;
  unsigned neighbour;
  char *name = entry && find_last_test (q, entry, &id, &neighbour)
                   ? allocate (q, BRRES_MAX_NAME_LENGTH, 1)
                   : NULL;
  if (!name)
    return false;
  memset (name, '?', brres_id_char (id));
  uint32_t length = neighbour ? q->stored[neighbour].length : 0;
  if (length > 0)
    memcpy (name, q->stored[neighbour].name, length);
  name[brres_id_char (id)] = (char) (name[brres_id_char (id)] ^ 1 << brres_id_bit (id));
  if (length <= brres_id_char (id))
    length = brres_id_char (id) + 1;
  while (length > 0 && name[length - 1] == 0)
    length--;
  start_prediction (q);
  q->predicted[entry].name = name;
  q->predicted[entry].length = length;
  bool fits = names_give_stored_tree (q, q->n_nodes);
  free (name);
  return fits;
}

/* The inference */

static bool fits_prediction (Inquiry *q, BrresCause cause) {
  switch (cause) {
  case BRRES_CAUSE_NO_TREE:
    return fits_no_tree (q);
  case BRRES_CAUSE_BITS_REVERSED:
    return fits_misread_names (q, reverse_bits);
  case BRRES_CAUSE_CASE_FOLDED:
    return fits_misread_names (q, lower_case);
  case BRRES_CAUSE_LEFT_TO_RIGHT:
    return fits_left_to_right (q);
  default:
    return fits_wrong_storage (q, cause);
  }
}

static void test_predictions (Inquiry *q, size_t n_differing_fields, BrresInference *inference) {
  BrresCause last = BRRES_CAUSE_NONE;
  for (BrresCause cause = BRRES_CAUSE_ZERO_ROOT_ID; cause <= BRRES_CAUSE_LEFT_TO_RIGHT; cause++) {
    if (fits_prediction (q, cause)) {
      inference->fitting |= brres_cause_flag (cause);
      last = cause;
    }
  }
  bool is_enough = n_differing_fields > 1 || q->n_nodes > MIN_ENTRIES_FOR_ONE_FIELD ||
                   last == BRRES_CAUSE_ZERO_ROOT_ID;
  if (is_enough && inference->fitting == brres_cause_flag (last))
    inference->cause = last;
}

static void judge_distinct_names (Inquiry *q, BrresInference *inference) {
  size_t n_differing_fields = 0;
  for (size_t i = 0; i < q->n_nodes; i++) {
    unsigned count = count_differing_fields (&q->stored[i], &q->rebuilt[i]);
    n_differing_fields += count;
    inference->n_differing += count > 0;
    q->n_name_bytes += i > 0 ? q->stored[i].length : 0;
  }
  if (n_differing_fields > 0)
    test_predictions (q, n_differing_fields, inference);
  /* One wrong ID is just what another name would give, so it is no evidence of one. */
  if (inference->fitting || n_differing_fields < 2)
    return;
  unsigned lost = find_only_lost (q);
  if (fits_reordered_rows (q)) {
    inference->cause = BRRES_CAUSE_REORDERED_ROWS;
  } else if (fits_renamed_entry (q, lost)) {
    inference->cause = BRRES_CAUSE_RENAMED_WITHOUT_REBUILD;
    inference->entry = (uint16_t) lost;
  }
}

static void judge (Inquiry *q, BrresInference *inference) {
  memcpy (q->rebuilt, q->stored, q->n_nodes * sizeof *q->rebuilt);
  BrresBuildResult built = brres_tree_build (q->rebuilt, q->n_nodes, NULL);
  q->is_out_of_memory |= built.status == BRRES_BUILD_NO_MEMORY;
  if (built.status == BRRES_BUILD_OK) {
    judge_distinct_names (q, inference);
  } else if (built.status == BRRES_BUILD_EMPTY_NAME && built.entry == q->n_nodes - 1) {
    start_prediction (q);
    const BrresNode *last = &q->stored[built.entry];
    bool was_left_out = last->left == built.entry && last->right == built.entry;
    if (!was_left_out && names_give_stored_tree (q, q->n_nodes - 1))
      inference->cause = BRRES_CAUSE_COUNT_INCLUDES_ROOT;
  }
  if (inference->cause)
    inference->fitting = brres_cause_flag (inference->cause);
}

bool brres_tree_find_cause (const BrresNode *nodes, size_t n_nodes, BrresInference *inference) {
  *inference = (BrresInference){ .cause = BRRES_CAUSE_NONE };
  Inquiry q = { .stored = nodes, .n_nodes = n_nodes };
  q.rebuilt = allocate (&q, n_nodes, sizeof *q.rebuilt);
  q.predicted = allocate (&q, n_nodes, sizeof *q.predicted);
  if (q.rebuilt && q.predicted)
    judge (&q, inference);
  free (q.rebuilt);
  free (q.predicted);
  return !q.is_out_of_memory;
}

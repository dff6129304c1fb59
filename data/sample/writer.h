/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Appends big-endian fields, and fills in the offsets of what is written later: names, group
 * entries and animation data. Positions count from the start of the output. Names and deferred data
 * are borrowed until the pool or the flush that writes them. */

#pragma once

#include "builder.h"

/* What the GPU reads starts at a multiple of this. */
#define SAMPLE_GPU_ALIGNMENT 32

typedef struct SampleWriter SampleWriter;

SampleWriter *sample_writer_new (void);
GBytes *sample_writer_finish (SampleWriter *out); /* frees `out` */

gsize sample_here (const SampleWriter *out);
void sample_pad_to (SampleWriter *out, gsize position);
void sample_align (SampleWriter *out, gsize unit);

void sample_put_u8 (SampleWriter *out, guint value);
void sample_put_u16 (SampleWriter *out, guint value);
void sample_put_u32 (SampleWriter *out, gsize value);
void sample_put_f32 (SampleWriter *out, float value);
void sample_put_floats (SampleWriter *out, const float *values, gsize n_values);
void sample_put_text (SampleWriter *out, const char *text); /* without its NUL */

/* Appends `size` zeros, to be set later, and returns their position. */
gsize sample_reserve (SampleWriter *out, gsize size);

guint32 sample_get_u32 (const SampleWriter *out, gsize field);
void sample_set_u32 (SampleWriter *out, gsize field, gsize value);

/* Stores the distance from `base` to here: the offset of what comes next, or a size. */
void sample_link (SampleWriter *out, gsize field, gsize base);

/* Starts a structure that opens with its size and an offset back to `subfile`. */
gsize sample_begin_item (SampleWriter *out, gsize subfile);
void sample_end_item (SampleWriter *out, gsize item);

/* Names */

/* Appends a pointer that the next pool will resolve; a NULL name gives a null pointer. */
void sample_put_name (SampleWriter *out, gsize base, const char *name);

/* Appends the names used since the last pool, sorted and each once. */
void sample_put_pool (SampleWriter *out);

/* Lists and groups */

/* The index of the first entry called `name`, or -1. */
#define sample_find(list, name) sample_find_strided (list, sizeof *(list), name)
int sample_find_strided (gconstpointer list, gsize stride, const char *name);

/* Appends the group of a list's names and returns its position. */
#define sample_put_group(out, list) sample_put_group_strided (out, list, sizeof *(list))
gsize sample_put_group_strided (SampleWriter *out, gconstpointer list, gsize stride);

/* Points an entry at what comes next, and returns that position. Indices count from 0. */
gsize sample_link_entry (SampleWriter *out, gsize group, guint index);
gsize sample_entry_target (const SampleWriter *out, gsize group, guint index);

/* Appends a block, unless the list is empty, and points `field` at it. */
void sample_put_user_data (SampleWriter *out, gsize field, gsize base, const SampleUserData *items);

/* Animation data, which follows the tracks */

typedef void (*SampleEmit) (SampleWriter *out, gconstpointer data, guint n_frames);

/* Appends an offset to what `emit` will write for `data`. */
void sample_put_deferred (SampleWriter *out, gsize base, SampleEmit emit, gconstpointer data);

/* Appends an offset to the keys of `curve`, or `constant` if that is NULL. */
void sample_put_curve (SampleWriter *out, gsize base, const SampleCurve *curve, float constant);

void sample_put_key_list_header (SampleWriter *out, const SampleCurve *curve);

/* Writes all that was deferred; equal requests share one copy. */
void sample_flush_deferred (SampleWriter *out, guint n_frames);

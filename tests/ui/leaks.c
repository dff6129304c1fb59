/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GLib 2.74 abandons its table of quarks each time that grows. No suppression can single that out,
 * since it comes from g_malloc() like our own memory, so it is known by its size. */

#include <stddef.h>

enum {
  TABLE_STEP = 2048 * sizeof (char *),
  MAX_STEPS = 8,
};

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming):
 * the sanitizer's */
__attribute__ ((weak)) void __lsan_ignore_object (const void *block);
void __sanitizer_malloc_hook (const void *block, size_t size);

void __sanitizer_malloc_hook (const void *block, size_t size) {
  if (size > 0 && size % TABLE_STEP == 0 && size / TABLE_STEP <= MAX_STEPS)
    __lsan_ignore_object (block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* cmocka, with the headers that it needs first. */

#pragma once

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name (void **state G_GNUC_UNUSED)

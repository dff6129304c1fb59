/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the commands of `brres` share. */

#pragma once

#include "model/document/document.h"

#include <jansson.h>

typedef enum {
  CLI_DONE,
  CLI_NO,     /* not found, errors found, files differ */
  CLI_FAILED, /* bad usage, unreadable input or a refused edit */
} CliStatus;

typedef struct {
  const char *usage;
  GStrv words; /* from the command's name on */
  GOptionContext *context;
  GStrv operands;
  gboolean json;
} Cli;

typedef CliStatus (*CliCommandFunc) (Cli *cli);

/* Parses the words, with the command's own `options` (or NULL). FALSE after saying what is wrong.
 */
gboolean cli_parse (Cli *cli, const GOptionEntry *options);

/* These write to standard error. The first two return CLI_FAILED. */
CliStatus cli_fail (const GError *error);
CliStatus cli_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);
void cli_remark (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Remarks on parts that could not be read and on a container with no BRRES. */
void cli_remark_on_contents (const BrresDocument *document);
/* Opens a file, with those remarks. The caller owns it. NULL after saying why not. */
BrresDocument *cli_open (const char *path);
/* The document owns the item. NULL after saying why there is none. */
const BrresItem *cli_find_group (const BrresDocument *document, const char *path);

/* Prints a JSON array an element at a time, so that a long one takes no memory. */
typedef struct {
  guint length;
} CliJsonArray;

/* These take ownership of the object. */
void cli_json_print (json_t *object);
void cli_json_append (CliJsonArray *array, json_t *object);
void cli_json_close (const CliJsonArray *array);

CliStatus cli_list (Cli *cli);
CliStatus cli_tree (Cli *cli);
CliStatus cli_build (Cli *cli);
CliStatus cli_find (Cli *cli);
CliStatus cli_show (Cli *cli);
CliStatus cli_check (Cli *cli);
CliStatus cli_search (Cli *cli);
CliStatus cli_size (Cli *cli);
CliStatus cli_diff (Cli *cli);
CliStatus cli_extract (Cli *cli);
CliStatus cli_new (Cli *cli);
CliStatus cli_edit (Cli *cli);

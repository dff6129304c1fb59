/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `brres`: the list of commands, and the help. */

#include "base/system/disk.h"
#include "base/system/process.h"
#include "cli/cli.h"
#include "model/command/command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

typedef struct {
  const char *name, *usage, *summary;
  CliCommandFunc run;
} Command;

static const Command commands[] = {
  { "list", "FILE...", N_ ("List every group: entries, depth, problems and path"), cli_list },
  { "tree", "FILE [GROUP]", N_ ("Draw a stored tree, or all of them"), cli_tree },
  { "find", "FILE GROUP NAME", N_ ("Show each step of the game's look-up"), cli_find },
  { "build", "[NAME...]", N_ ("Draw the tree for these names"), cli_build },
  { "show", "FILE PATH", N_ ("List the properties of an entry"), cli_show },
  { "check", "FILE|DIR...", N_ ("List problems, one a line"), cli_check },
  { "search", "TEXT FILE|DIR...", N_ ("List the entries and references whose names hold TEXT"),
    cli_search },
  { "size", "FILE", N_ ("Show what makes a file big, and the safe savings"), cli_size },
  { "diff", "A B", N_ ("List the entries, IDs, links and contents that differ"), cli_diff },
  { "extract", "FILE [PATH]", N_ ("Write out a subfile or a member; with --png, textures"),
    cli_extract },
  { "new", "OUT", N_ ("Make an empty BRRES"), cli_new },
};

static void print_overview (FILE *stream) {
  fputs (_ ("Usage: brres COMMAND [OPTION…] ARGUMENT…\n\n"
            "Shows and edits the look-up trees of BRRES files, also inside archives.\n\n"),
         stream);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-14s %-27s %s\n", commands[i].name, commands[i].usage,
             _ (commands[i].summary));
  fputs (_ ("\nEdits, which need -o OUT, --in-place or --dry-run:\n\n"), stream);
  const BrresEditType *type;
  for (guint i = 0; (type = brres_edit_types_get (i)); i++) {
    g_autofree char *usage = type->summary ? brres_verb_get_usage (type) : NULL;
    if (usage)
      fprintf (stream, "  %-14s FILE %-22s %s\n", type->verb, usage, _ (type->summary));
  }
  fputs (_ ("\nA path may drop (NW4R) and leading parts while it stays unique, as in Bones/HipN.\n"
            "@3 is entry 3 of a group, and \\xNN is any byte of a name.\n"
            "Every command takes --json and --help.\n"
            "Exit status: 0 done; 1 the answer is no; 2 bad usage, bad input or a refused edit.\n"),
         stream);
}

static CliStatus run (const Command *command, GStrv words) {
  g_autofree char *name = g_strconcat ("brres ", command->name, NULL);
  g_set_prgname (name);
  g_autoptr (GOptionContext) context = g_option_context_new (command->usage);
  g_option_context_set_summary (context, _ (command->summary));
  Cli cli = { .usage = command->usage, .words = words, .context = context };
  CliStatus status = command->run (&cli);
  g_strfreev (cli.operands);
  return status;
}

static CliStatus dispatch (GStrv words) {
  if (strcmp (words[0], "--help") == 0 || strcmp (words[0], "-h") == 0 ||
      strcmp (words[0], "help") == 0) {
    print_overview (stdout);
    return CLI_DONE;
  }
  if (strcmp (words[0], "--version") == 0) {
    puts ("brres " BRRES_VERSION);
    return CLI_DONE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strcmp (words[0], commands[i].name) == 0)
      return run (&commands[i], words);
  const BrresEditType *verb = brres_verb_find (words[0]);
  if (verb && verb->summary) {
    g_autofree char *operands = brres_verb_get_usage (verb);
    g_autofree char *usage = g_strconcat ("FILE ", operands, NULL);
    return run (&(Command){ verb->verb, usage, verb->summary, cli_edit }, words);
  }
  g_autofree char *shown = brres_disk_show_path (words[0]);
  return cli_complain (_ ("There is no command “%s”. See brres --help"), shown);
}

int main (int argc, char **argv) {
  setlocale (LC_CTYPE, "");
  setlocale (LC_MESSAGES, "");
  brres_process_set_up ();
  if (argc < 2) {
    print_overview (stderr);
    return CLI_FAILED;
  }
  g_auto (GStrv) arguments = brres_process_get_arguments (argv);
  CliStatus status = dispatch (arguments + 1);
  if (fflush (stdout) != 0 || ferror (stdout))
    status = cli_complain (_ ("Cannot write the output: %s"), g_strerror (errno));
  return (int) status;
}

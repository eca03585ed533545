/* The whole of "knightshift-cli solve" beside a whole textbook program, on the largest boards, and
 * beside an empty one on a sample. */

#include "solver/text/ks-writer.h"
#include "tests/bench/ks-baseline.h"
#include "tests/bench/ks-bench.h"
#include "tests/support/ks-families.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_STARTS 1001

typedef struct
{
  double ms;
  double peak_mib;
  long answer;
} Run;

static Run
run (const char *const *command, const char *input_path)
{
  int input = g_open (input_path, O_RDONLY, 0);
  gint64 start = g_get_monotonic_time ();
  char text[32] = { 0 };
  struct rusage usage;
  int output;
  int status;
  GPid pid;

  if (!g_spawn_async_with_pipes_and_fds (NULL, command, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                         input, -1, -1, NULL, NULL, 0, &pid, NULL, &output, NULL,
                                         NULL) ||
      wait4 (pid, &status, 0, &usage) != pid || status != 0 ||
      read (output, text, sizeof text - 1) < 0)
    g_error ("%s failed", command[0]);

  g_close (input, NULL);
  g_close (output, NULL);

  return (Run){ ks_bench_since (start), (double) usage.ru_maxrss / 1024, strtol (text, NULL, 10) };
}

static Run
run_best_of (int count, const char *const *command, const char *input_path)
{
  Run best = run (command, input_path);

  while (--count > 0)
    best.ms = fmin (best.ms, run (command, input_path).ms);

  return best;
}

static int
write_board (const KsFamily *family, const char *path)
{
  g_autoptr (KsBoard) board = ks_family_make_board (family, KS_MAX_SIDE, KS_MAX_SIDE);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GBytes) text = ks_write_judge (pack, NULL, NULL);

  return !g_file_set_contents (path, g_bytes_get_data (text, NULL),
                               (gssize) g_bytes_get_size (text), NULL);
}

static void
measure_all (const KsRules *rules, const char *self, const char *cli, const char *path)
{
  g_autofree char *title = g_strdup_printf ("%s, the whole process", rules->name);
  double logs = 0;
  int count = 0;

  ks_bench_table (title, "Family\tBaseline\tsolve\tRatio\tBaseline's peak\tPeak");
  for (int i = 0; i < KS_N_FAMILIES; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i);
      Run baseline;
      Run product;

      if (ks_families[i].get_rules () != rules)
        continue;

      /* A child's peak starts from its parent's, so this process never holds a board. */
      run ((const char *[]){ self, "write", number, path, NULL }, "/dev/null");
      baseline = run_best_of (2, (const char *[]){ self, "baseline", NULL }, path);
      product = run_best_of (2, (const char *[]){ cli, "solve", NULL }, path);
      if (product.answer != baseline.answer)
        g_error ("The answers differ");

      ks_bench_row ("%s\t%.0f ms\t%.0f ms\t%.1f×\t%.0f MiB\t%.0f MiB", ks_families[i].name,
                    baseline.ms, product.ms, baseline.ms / product.ms, baseline.peak_mib,
                    product.peak_mib);
      logs += log (baseline.ms / product.ms);
      count++;
    }

  ks_bench_row ("Geometric mean\t\t\t%.1f×\t\t", exp (logs / count));
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
find_median (double times[N_STARTS])
{
  qsort (times, N_STARTS, sizeof *times, compare_times);

  return times[N_STARTS / 2];
}

/* The two take turns, so that a busy moment slows both. */
static void
measure_start (const char *empty, const char *cli, const char *path)
{
  ks_bench_table ("Starting, on the judges' first samples", "Puzzle\tEmpty program\tsolve\tRatio");
  for (int i = 0; i < ks_rules_count (); i++)
    {
      const KsRules *rules = ks_rules_get (i);
      g_auto (GStrv) rows = g_strsplit (rules->judge.samples[0].board, "\n", -1);
      g_autofree char *text =
          g_strdup_printf ("%u %zu\n%s\n%s", g_strv_length (rows), strlen (rows[0]),
                           rules->judge.samples[0].board, rules->judge.takes_many ? "0 0\n" : "");
      double times[2][N_STARTS];

      if (!g_file_set_contents (path, text, -1, NULL))
        g_error ("Could not write %s", path);
      for (int start = 0; start < N_STARTS; start++)
        {
          times[0][start] = run ((const char *[]){ empty, NULL }, path).ms;
          times[1][start] = run ((const char *[]){ cli, "solve", NULL }, path).ms;
        }

      ks_bench_row ("%s\t%.2f ms\t%.2f ms\t%.2f×", rules->name, find_median (times[0]),
                    find_median (times[1]), find_median (times[1]) / find_median (times[0]));
    }
}

int
main (int argc, char *argv[])
{
  g_autofree char *folder = g_path_get_dirname (argv[0]);
  g_autofree char *cli = g_build_filename (folder, "../../app/cli/knightshift-cli", NULL);
  g_autofree char *empty = g_build_filename (folder, "empty-gio", NULL);
  g_autofree char *path = g_build_filename (folder, "board.txt", NULL);

  if (argc == 2 && g_str_equal (argv[1], "baseline"))
    return ks_baseline_main ();
  if (argc == 4 && g_str_equal (argv[1], "write"))
    return write_board (&ks_families[g_ascii_strtoull (argv[2], NULL, 10) % KS_N_FAMILIES],
                        argv[3]);

  measure_start (empty, cli, path);
  measure_all (ks_rules_knight (), argv[0], cli, path);
  measure_all (ks_rules_tank (), argv[0], cli, path);

  return g_unlink (path);
}

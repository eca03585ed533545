/* From an edit until the document has its route, and from a cancellation until the search is gone.
 */

#include "tests/bench/ks-bench.h"
#include "tests/support/ks-families.h"
#include "tests/support/ks-test.h"
#include "ui/model/document/ks-document.h"
#include "ui/model/ks-job.h"

#define N_EDITS 101
#define N_CANCELS 9

static KsDocument *
new_document (const KsFamily *family, int side)
{
  g_autoptr (KsBoard) board = ks_family_make_board (family, side, side);

  return ks_bench_new_document (board);
}

static double
time_edits (const KsFamily *family)
{
  g_autoptr (KsDocument) document = new_document (family, 500);
  KsSquare square = { 250, 250 };
  KsTile first = ks_board_get (ks_document_get_board (document), square);
  KsTile other = first == KS_TILE_SPECIAL ? KS_TILE_PLAIN : KS_TILE_SPECIAL;
  double samples[N_EDITS];

  for (int i = 0; i < N_EDITS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      ks_bench_paint (document, square, i % 2 == 0 ? other : first);
      ks_test_wait_until (ks_document_get_answer (document)->kind != KS_ANSWER_PENDING);
      samples[i] = ks_bench_since (start);
    }

  return ks_bench_quantile (samples, N_EDITS, 0.5);
}

static double
time_cancelling (const KsFamily *family)
{
  g_autoptr (KsDocument) document = new_document (family, KS_MAX_SIDE);
  KsSquare goal = ks_document_get_board (document)->goal;
  double samples[N_CANCELS];

  for (int i = 0; i < N_CANCELS; i++)
    {
      gint64 start;

      /* A board without its goal cancels the search, and starts none. */
      ks_bench_paint (document, goal, KS_TILE_GOAL);
      g_usleep (4000UL * i);
      start = g_get_monotonic_time ();
      ks_bench_paint (document, goal, KS_TILE_PLAIN);
      ks_job_wait_for_all ();
      samples[i] = ks_bench_since (start);
    }

  return ks_bench_quantile (samples, N_CANCELS, 1);
}

int
main (void)
{
  ks_bench_table ("Latency",
                  "Puzzle\tFamily\tEdit to route, 500 × 500\tSlowest cancelling, 4096 × 4096");
  for (int i = 0; i < KS_N_FAMILIES; i++)
    ks_bench_row ("%s\t%s\t%.1f ms\t%.1f ms", ks_families[i].get_rules ()->name,
                  ks_families[i].name, time_edits (&ks_families[i]),
                  time_cancelling (&ks_families[i]));

  return EXIT_SUCCESS;
}

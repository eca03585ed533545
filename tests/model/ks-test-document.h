#pragma once

#include "tests/support/ks-test.h"
#include "ui/model/analysis/ks-report-text.h"
#include "ui/model/document/ks-document.h"
#include "ui/model/ks-job.h"

/* A pack of the boards in @boards, which has a space between them. Without @rules, their
 * letters choose the knight or the tank. */
static inline KsPack *
ks_test_pack_of (const KsRules *rules, const char *boards)
{
  g_auto (GStrv) spellings = g_strsplit (boards, " ", -1);
  KsPack *pack = ks_pack_new ();

  for (int i = 0; spellings[i] != NULL; i++)
    {
      g_autoptr (KsBoard) board =
          rules != NULL ? ks_test_board_of (rules, spellings[i]) : ks_test_board (spellings[i]);
      g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);

      ks_pack_append (pack, entry);
    }

  return pack;
}

static inline KsPack *
ks_test_pack (const char *boards)
{
  return ks_test_pack_of (NULL, boards);
}

static inline void
ks_test_paint (KsDocument *document, int row, int column, KsTile tile)
{
  g_autoptr (KsBoard) board =
      ks_board_paint (ks_document_get_board (document), (KsSquare){ row, column }, tile);

  ks_document_set_board (document, board);
}

static inline void
ks_assert_figures (KsInsight *insight, const char *expected)
{
  const KsBoard *board = ks_document_get_board (ks_insight_get_document (insight));
  g_autoptr (GArray) figures = ks_report_list_figures (ks_insight_get_report (insight), board);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < figures->len; i++)
    g_string_append_printf (text, "%s: %s; ", g_array_index (figures, KsFigure, i).label,
                            g_array_index (figures, KsFigure, i).value);
  g_assert_cmpstr (text->str, ==, expected);
}

/* Runs the tests, and lets cancelled jobs end so that they do not count as leaks. */
static inline int
ks_test_run_with_jobs (void)
{
  int status = g_test_run ();

  ks_job_wait_for_all ();

  return status;
}

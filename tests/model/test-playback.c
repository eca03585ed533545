#include "ui/model/ks-playback.h"

static void
test_rests_travels_and_ends (void)
{
  const double quarter = KS_PLAYBACK_STEP_SECONDS / 4;
  KsPlayback playback = { .step = 3 };

  g_assert_true (ks_playback_advance (&playback, quarter, 100, 9));
  g_assert_cmpfloat (ks_playback_get_progress (&playback), ==, 0);

  g_assert_true (ks_playback_advance (&playback, quarter, 200, 9));
  g_assert_cmpint (playback.step, ==, 3);
  g_assert_cmpfloat_with_epsilon (ks_playback_get_progress (&playback), 0.55, 0.01);

  g_assert_true (ks_playback_advance (&playback, quarter, 1600, 9));
  g_assert_cmpint (playback.step, ==, 7);

  g_assert_false (ks_playback_advance (&playback, quarter, 1600, 9));
  g_assert_cmpint (playback.step, ==, 9);
  g_assert_cmpfloat (ks_playback_get_progress (&playback), ==, 0);
}

static void
test_stall_skips_nothing (void)
{
  KsPlayback playback = { 0 };

  g_assert_true (ks_playback_advance (&playback, 60, 100, 9));
  g_assert_cmpint (playback.step, ==, 0);
}

static void
test_speeds (void)
{
  g_assert_cmpuint (ks_playback_change_speed (100, 1), ==, 200);
  g_assert_cmpuint (ks_playback_change_speed (100, -1), ==, 50);
  g_assert_cmpuint (ks_playback_change_speed (150, -1), ==, 100);
  g_assert_cmpuint (ks_playback_change_speed (50, -1), ==, 50);
  g_assert_cmpuint (ks_playback_change_speed (1600, 1), ==, 1600);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/advance", test_rests_travels_and_ends);
  g_test_add_func ("/playback/stall", test_stall_skips_nothing);
  g_test_add_func ("/playback/speeds", test_speeds);

  return g_test_run ();
}

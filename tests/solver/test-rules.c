/* Each rule set's plain statement of its moves, which every route is replayed through. */

#include "solver/rules/ks-move.h"
#include "tests/support/ks-test.h"

static const char *
act_at_start (const char *letters, int form, KsAction action, KsEffect *effect)
{
  g_autoptr (KsBoard) board = ks_test_board (letters);

  return ks_act (board, ks_position_at (board->start, form), action, effect);
}

static void
assert_refuses (const char *letters, KsActionKind kind, KsOffset offset, const char *cause)
{
  KsEffect effect;
  const char *reason = act_at_start (letters, 0, (KsAction){ kind, offset }, &effect);

  g_assert_nonnull (reason);
  g_assert_nonnull (strstr (reason, cause));
}

static void
check_moves_of_form (const KsRules *rules, int form)
{
  g_autoptr (KsBoard) board = ks_board_new (rules, 9, 9);

  for (int rows = -4; rows <= 4; rows++)
    for (int columns = -4; columns <= 4; columns++)
      {
        KsAction action = { KS_ACTION_MOVE, { rows, columns } };
        KsEffect effect;

        g_assert_cmpint (
            ks_act (board, ks_position_at ((KsSquare){ 4, 4 }, form), action, &effect) == NULL, ==,
            ks_rules_find_move (rules, form, action.offset) >= 0);
      }
}

static void
test_tables_list_the_legal_moves (void)
{
  for (int i = 0; i < ks_rules_count (); i++)
    for (int form = 0; form < ks_rules_get (i)->n_forms; form++)
      check_moves_of_form (ks_rules_get (i), form);
}

static void
test_find (void)
{
  g_assert_true (ks_rules_find ("knight") == ks_rules_knight ());
  g_assert_true (ks_rules_find ("tank") == ks_rules_tank ());
  g_assert_null (ks_rules_find ("rook"));
}

static void
test_red_transforms (void)
{
  KsEffect effect;

  g_assert_null (act_at_start ("S../.RR", 0, (KsAction){ KS_ACTION_MOVE, { 1, 2 } }, &effect));
  g_assert_cmpint (effect.position.form, ==, 1);
  g_assert_null (act_at_start ("S../.RR", 1, (KsAction){ KS_ACTION_MOVE, { 1, 1 } }, &effect));
  g_assert_cmpint (effect.position.form, ==, 0);
}

static void
test_refusals (void)
{
  assert_refuses ("S../..X", KS_ACTION_MOVE, (KsOffset){ 1, 2 }, "hole");
  assert_refuses ("S../..G", KS_ACTION_MOVE, (KsOffset){ 2, 1 }, "leave the board");
  assert_refuses ("S../..G", KS_ACTION_FIRE, (KsOffset){ 1, 2 }, "cannot fire");
  assert_refuses ("YBT", KS_ACTION_MOVE, (KsOffset){ 0, 1 }, "brick");
  assert_refuses ("YST", KS_ACTION_MOVE, (KsOffset){ 0, 1 }, "Steel");
  assert_refuses ("YRT", KS_ACTION_MOVE, (KsOffset){ 0, 1 }, "river");
  assert_refuses ("YET", KS_ACTION_MOVE, (KsOffset){ 0, -1 }, "leave the board");
  assert_refuses ("YE/EB", KS_ACTION_FIRE, (KsOffset){ 1, 1 }, "row or its column");
}

static void
assert_shot (const char *letters, int range, gboolean destroys)
{
  KsEffect effect;

  g_assert_null (act_at_start (letters, 0, (KsAction){ KS_ACTION_FIRE, { 0, 1 } }, &effect));
  g_assert_cmpint (effect.position.square.column, ==, strcspn (letters, "Y"));
  g_assert_cmpint (effect.range, ==, range);
  g_assert_cmpint (effect.destroys, ==, destroys);
}

static void
test_shots (void)
{
  assert_shot ("YBB", 1, TRUE);
  assert_shot ("YERTB", 4, TRUE);
  assert_shot ("YESB", 2, FALSE);
  assert_shot ("YER", 2, FALSE);
  assert_shot ("BY", 0, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/tables-list-the-legal-moves", test_tables_list_the_legal_moves);
  g_test_add_func ("/rules/find", test_find);
  g_test_add_func ("/rules/red-transforms", test_red_transforms);
  g_test_add_func ("/rules/refusals", test_refusals);
  g_test_add_func ("/rules/shots", test_shots);

  return g_test_run ();
}

/* The real window, driven from within: users' rules, and seeded sequences of random actions.
 * Under the sanitizers this also shows that the window leaks nothing. KS_STRESS_ACTIONS sets the
 * number of actions. */

#include "config.h"
#include "solver/text/file/ks-files.h"
#include "solver/text/ks-played.h"
#include "solver/text/ks-writer.h"
#include "tests/support/ks-extreme-rules.h"
#include "tests/support/ks-random-game.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"
#include "ui/model/ks-job.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-canvas.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/player/ks-player.h"
#include "ui/widgets/player/ks-review-window.h"
#include "ui/widgets/rules/ks-rules-panel.h"
#include "ui/widgets/window/ks-window.h"

#define SETTINGS_GROUP "org/knightshift/Knightshift"
#define ACTIONS_A_WINDOW 150
#define MAX_POSITIONS 2000 /* of a random puzzle */

static GtkApplication *application;
static KsProgress *progress;

/* As g_action_parse_detailed_name() reads them. None opens a file chooser. */
static const char *const actions[] = {
  "undo",
  "undo",
  "redo",
  "paste",
  "copy",
  "cut",
  "copy-image",
  "copy-moves",
  "review-offered",
  "erase",
  "clear",
  "select-all",
  "cancel",
  "tile(1)",
  "tile(2)",
  "tile(3)",
  "tile(4)",
  "tile(5)",
  "tile(6)",
  "tile(12)",
  "tile(24)",
  "tool::brush",
  "tool::line",
  "tool::rectangle",
  "tool::fill",
  "tool::pick",
  "tool::select",
  "tool::lock",
  "unlock-all",
  "mirror::both",
  "mirror::none",
  "transform::clockwise",
  "transform::left-right",
  "resize",
  "scatter",
  "details",
  "add-board",
  "duplicate-board",
  "delete-board",
  "move-board(1)",
  "move-board(-1)",
  "go-to-board(1)",
  "go-to-board(-1)",
  "zoom-in",
  "zoom-out",
  "zoom-fit",
  "show-panel",
  "edit-rules",
  "show-boards",
  "show-route",
  "show-judge-checks",
  "step(1)",
  "step(-1)",
  "play-route",
  "change-route-speed(1)",
  "whole-route",
  "panel-page::insights",
  "panel-page::steps",
  "layer::none",
  "layer::routes",
  "layer::from-start",
  "layer::to-goal",
  "layer::useless",
  "layer::what-if",
  "improve::solvable",
  "improve::unique",
  "improve::harder",
  "improve::tidy",
  "cancel-improve",
  "generate",
  "export::pdf",
  "export::judge",
  "export::png",
  "print",
  "mode::edit",
  "mode::edit",
  "switch-mode",
  "move(1)",
  "move(2)",
  "move(3)",
  "move-key(1)",
  "hint",
  "coach",
  "restart",
  "review",
  "review-step(1)",
  "next-mistake",
  "previous-mistake",
  "review-optimum",
  "retry",
  "show-rules",
  "show-library",
  "show-packs",
  "leave-library",
  "edit-board",
  "first-puzzle",
  "next-puzzle",
  "daily-puzzle",
  "play-day::2024-12-30",
  "endless-puzzle",
  "continue-game",
  "edit-copy",
};

static KsWindow *
open_window (void)
{
  KsWindow *window =
      ks_window_new (application, progress, ks_recovery_file_new (g_get_user_state_dir ()));

  gtk_window_present (GTK_WINDOW (window));
  ks_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) > 0);

  return window;
}

static KsDocument *
get_document (KsWindow *window)
{
  return ks_document_file_get_document (ks_window_get_document_file (window));
}

/* Here and in find(), @window is a KsWindow or a KsReviewWindow. */
static void
activate (void *window, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_name, &name, &target, NULL));
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (window), name));
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

/* The widgets inside @root that are on screen. */
static GPtrArray *
list_mapped (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child))
        g_ptr_array_add (widgets, child);

  return widgets;
}

/* A widget of @type that is on screen; for a label, one that says @text. */
static GtkWidget *
find (void *window, GType type, const char *text)
{
  g_autoptr (GPtrArray) widgets = list_mapped (GTK_WIDGET (window));

  for (guint i = 0; i < widgets->len; i++)
    if (G_OBJECT_TYPE (widgets->pdata[i]) == type &&
        (text == NULL || g_str_equal (gtk_label_get_text (widgets->pdata[i]), text)))
      return widgets->pdata[i];

  return NULL;
}

static void
point (KsWindow *window, const char *signal, KsSquare square)
{
  GtkWidget *canvas = find (window, KS_TYPE_CANVAS, NULL);

  if (canvas != NULL)
    g_signal_emit_by_name (canvas, signal, &(KsPointer){ .square = square });
}

static void
drag (KsWindow *window, KsSquare from, KsSquare to)
{
  point (window, "pressed", from);
  point (window, "released", to);
}

/* @game may be NULL. */
static void
put_on_clipboard (KsWindow *window, const KsBoard *board, const KsRoute *game)
{
  g_autoptr (KsEntry) entry = ks_entry_with_game (&(KsEntry){ .board = (KsBoard *) board }, game);
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GBytes) bytes = ks_write_pack (pack);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
}

static void
close_dialogs (const char *response)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (window == NULL || KS_IS_WINDOW (window))
        continue;

      if (ADW_IS_MESSAGE_DIALOG (window))
        adw_message_dialog_response (ADW_MESSAGE_DIALOG (window), response);
      gtk_window_destroy (window);
    }
}

static void
close_window (KsWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));
  close_dialogs ("discard");
  ks_test_wait_until (window == NULL);
}

static void
test_third_puzzle (void)
{
  KsWindow *window = open_window ();
  g_autoptr (KsBoard) board = ks_test_board_of (ks_rules_king (), "KOOQ/OOOO/OOOO");

  put_on_clipboard (window, board, NULL);
  activate (window, "paste");
  ks_test_wait_until (find (window, GTK_TYPE_LABEL, "3 moves") != NULL);

  activate (window, "tile(5)");
  drag (window, (KsSquare){ 0, 1 }, (KsSquare){ 1, 1 });
  ks_assert_board (ks_document_get_board (get_document (window)), "KWOQ/OWOO/OOOO");
  ks_test_wait_until (find (window, GTK_TYPE_LABEL, "4 moves") != NULL);

  activate (window, "mode::play");
  ks_test_wait_until (find (window, GTK_TYPE_LABEL, "0 moves · Par 4") != NULL);
  activate (window, "move(5)");
  activate (window, "move(4)");
  activate (window, "move(2)");
  activate (window, "move(2)");
  ks_test_wait_until (find (window, GTK_TYPE_LABEL, "Perfect: that is par") != NULL);

  close_window (window);
}

static void
paste_and_wait (KsWindow *window, const KsBoard *board)
{
  put_on_clipboard (window, board, NULL);
  activate (window, "paste");
  ks_test_wait_until (ks_board_equal (ks_document_get_board (get_document (window)), board));
}

static void
test_extreme_rules (void)
{
  KsWindow *window = open_window ();
  g_autoptr (KsBoard) most = ks_test_board_of (ks_rules_most (), KS_MOST_ROWS);
  g_autoptr (KsBoard) fewest = ks_test_board_of (ks_rules_fewest (), "S.G");
  g_autoptr (KsBoard) knight = ks_test_board_of (ks_rules_knight (), "S.R/..G");
  int width;

  paste_and_wait (window, most);
  ks_test_wait_until (find (window, GTK_TYPE_LABEL, "5 moves") != NULL);
  g_assert_nonnull (find (window, GTK_TYPE_LABEL, KS_AWKWARD_NAME " · 3 × 4"));
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  g_assert_cmpint (width, <=, 360);

  activate (window, "tile(24)");
  drag (window, (KsSquare){ 2, 3 }, (KsSquare){ 2, 3 });
  ks_assert_board (ks_document_get_board (get_document (window)), "Sk9G/####/a@@g");

  /* A selection is stamped, though its text has a definition too. */
  activate (window, "tool::select");
  drag (window, (KsSquare){ 1, 0 }, (KsSquare){ 1, 1 });
  activate (window, "cut");
  activate (window, "paste");
  ks_test_wait_until (ks_board_row (ks_document_get_board (get_document (window)), 0)[1] ==
                      ks_board_row (most, 1)[0]);
  ks_assert_board (ks_document_get_board (get_document (window)), "S#9G/..##/a@@g");

  /* Its letters are all among those of the board that it replaces. */
  paste_and_wait (window, knight);

  paste_and_wait (window, fewest);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "scatter"));

  close_window (window);
}

static void
test_pasting_a_picture (void)
{
  KsWindow *window = open_window ();
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  activate (window, "copy-image");
  ks_test_wait_until (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  activate (window, "paste");
  ks_test_wait_until (find (window, GTK_TYPE_LABEL, "The clipboard has no text to paste") != NULL);

  close_window (window);
}

/* The random actions leave these out, as they begin in a file chooser. */
static void
test_closing_while_a_file_is_in_use (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (KsBoard) board = ks_test_random_board (rand, ks_rules_get (0), 600, 600);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GBytes) text = ks_write_pack (pack);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "large.kshift", NULL);
  g_autoptr (KsLoaded) loaded = NULL;
  g_autoptr (KsBoard) edited = NULL;
  KsWindow *window = open_window ();

  g_assert_true (ks_replace_file (file, text, NULL, NULL, NULL, NULL));
  ks_window_open (window, file);
  close_window (window);

  window = open_window ();
  ks_window_open (window, file);
  ks_test_wait_until (ks_board_equal (ks_document_get_board (get_document (window)), board));
  activate (window, "transform::clockwise");
  edited = ks_board_ref (ks_document_get_board (get_document (window)));
  g_assert_false (ks_board_equal (edited, board));
  activate (window, "save");
  close_window (window);
  ks_job_wait_for_all ();

  loaded = ks_load_file (file, NULL, NULL, NULL);
  g_assert_nonnull (loaded);
  g_assert_true (ks_board_equal (ks_pack_get (loaded->pack, 0)->board, edited));
}

static void
test_stored_settings (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "stored", "settings-1.ini", NULL);
  g_autoptr (GKeyFile) stored = g_key_file_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) names = NULL;

  g_object_get (ks_get_settings (), "settings-schema", &schema, NULL);
  g_assert_cmpstr (g_settings_schema_get_path (schema), ==, "/" SETTINGS_GROUP "/");
  g_assert_true (g_key_file_load_from_file (stored, path, G_KEY_FILE_NONE, NULL));
  names = g_key_file_get_keys (stored, SETTINGS_GROUP, NULL, NULL);

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, names[i]);
      g_autofree char *text = g_key_file_get_value (stored, SETTINGS_GROUP, names[i], NULL);
      g_autoptr (GVariant) value =
          g_variant_parse (g_settings_schema_key_get_value_type (key), text, NULL, NULL, NULL);

      g_assert_nonnull (value);
    }
}

/* The editor says either that it is solving, or what is true of the board that it has now. */
static void
assert_result_is_current (KsWindow *window)
{
  const KsBoard *board = ks_document_get_board (get_document (window));
  g_autoptr (GVariant) mode = g_action_group_get_action_state (G_ACTION_GROUP (window), "mode");
  g_autofree char *truth = NULL;

  if (!g_str_equal (g_variant_get_string (mode, NULL), "edit") ||
      !ks_board_check_complete (board, NULL))
    return;

  truth = ks_phrase_moves (ks_solve_moves (board, ks_board_get_start_position (board), NULL));
  g_assert_true (find (window, GTK_TYPE_LABEL, truth) != NULL ||
                 find (window, GTK_TYPE_LABEL, "Solving…") != NULL);
}

typedef KsBoard *(*MakeBoard) (GRand *rand);

static KsBoard *
make_built_in_board (GRand *rand)
{
  const KsRules *rules = ks_rules_get (ks_below (rand, ks_rules_count ()));
  int side = ks_chance (rand, 20) ? 200 : 10;
  int rows = g_rand_int_range (rand, 1, side);

  return ks_test_random_board (rand, rules, rows, g_rand_int_range (rand, 1, side));
}

static KsBoard *
make_any_board (GRand *rand)
{
  g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (g_rand_int (rand), MAX_POSITIONS);

  switch (ks_below (rand, 8))
    {
    case 0:
      return make_built_in_board (rand);
    case 1:
      return ks_test_board_of (ks_rules_fewest (), "S.../..../...G");
    case 2:
    case 3:
      return ks_test_board_of (ks_rules_most (), "Sk9D~~./abcdefg/@*<R%t&/<_@o#.G");
    default:
      return ks_board_ref (puzzle->board);
    }
}

static void
act_at_random (KsWindow *window, GRand *rand, MakeBoard make_board)
{
  static const char *const signals[] = { "pressed", "dragged", "released" };
  KsSquare square = { g_rand_int_range (rand, -1, 9), g_rand_int_range (rand, -1, 9) };
  g_autoptr (KsBoard) board = NULL;

  switch (g_rand_int_range (rand, 0, 13))
    {
    case 0:
      board = make_board (rand);
      put_on_clipboard (window, board, NULL);
      activate (window, "paste");
      break;
    case 1:
      drag (window, square, (KsSquare){ square.column, square.row });
      break;
    case 2:
    case 3:
      point (window, signals[g_rand_int_range (rand, 0, G_N_ELEMENTS (signals))], square);
      break;
    case 4:
      gtk_window_set_default_size (GTK_WINDOW (window), g_rand_int_range (rand, 360, 1000), 640);
      break;
    default:
      activate (window, actions[g_rand_int_range (rand, 0, G_N_ELEMENTS (actions))]);
    }

  for (int i = g_rand_int_range (rand, 0, 12); i > 0; i--)
    g_main_context_iteration (NULL, FALSE);
  close_dialogs (g_rand_boolean (rand) ? "accept" : "cancel");
}

static guint64
count_actions (void)
{
  return g_ascii_strtoull (g_getenv ("KS_STRESS_ACTIONS") ?: "450", NULL, 10);
}

static void
run_random_actions (MakeBoard make_board)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  /* Each window closes in the middle of whatever it was doing. */
  for (guint64 done = 0; done < count_actions (); done += ACTIONS_A_WINDOW)
    {
      KsWindow *window = open_window ();
      g_autoptr (KsBoard) first = make_board (rand);

      paste_and_wait (window, first);
      for (int i = 0; i < ACTIONS_A_WINDOW; i++)
        {
          act_at_random (window, rand, make_board);
          assert_result_is_current (window);
        }
      close_window (window);
    }
}

static void
test_random_actions (void)
{
  run_random_actions (make_built_in_board);
}

static void
test_random_actions_under_any_rules (void)
{
  run_random_actions (make_any_board);
}

static KsReviewWindow *
dup_review_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  return KS_REVIEW_WINDOW (g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1));
}

/* No command of the review's window may play on, whenever it comes and whenever that closes. */
static void
test_random_reviews (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  static const char *const commands[] = {
    "review-step(1)", "review-step(-1)", "next-mistake", "previous-mistake",
    "review-optimum", "move(1)",         "move-key(1)",  "hint",
    "restart",        "retry",           "review",
  };
  KsWindow *window = open_window ();
  guint64 revision = ks_document_get_revision (get_document (window));

  for (guint64 left = count_actions () / 25; left > 0; left--)
    {
      g_autoptr (KsBoard) board = make_any_board (rand);
      g_autoptr (KsRoute) game = ks_random_game (rand, board, 30);
      g_autoptr (KsReviewWindow) review = NULL;
      KsPlayer *player;

      if (game == NULL)
        continue;

      activate (window, ks_chance (rand, 50) ? "switch-mode" : "show-library");
      put_on_clipboard (window, board, game);
      activate (window, "paste");
      ks_test_wait_until (
          g_action_group_get_action_enabled (G_ACTION_GROUP (window), "review-offered"));
      activate (window, "review-offered");
      review = dup_review_window ();
      player = KS_PLAYER (find (review, KS_TYPE_PLAYER, NULL));

      for (int i = ks_below (rand, 40); i > 0; i--)
        {
          activate (review, commands[ks_below (rand, G_N_ELEMENTS (commands))]);
          g_main_context_iteration (NULL, FALSE);
          g_assert_cmpint (ks_game_get_length (ks_player_get_game (player)), ==,
                           ks_route_get_length (game));
        }
      if (left > 1)
        gtk_window_close (GTK_WINDOW (review));
    }
  g_assert_cmpuint (ks_document_get_revision (get_document (window)), ==, revision);
  close_window (window);
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || ADW_IS_PREFERENCES_ROW (widget) || GTK_IS_TEXT_VIEW (widget);
}

static void
use_control (GtkWidget *control, GRand *rand)
{
  static const char *const texts[] = { "",
                                       "Knight",
                                       "q",
                                       "a b",
                                       "spends",
                                       "x: y",
                                       KS_AWKWARD_NAME,
                                       "tile w: wall\n",
                                       "item 鍵: 2 of 3\n",
                                       "piece p: (\n" };
  const char *text = texts[ks_below (rand, G_N_ELEMENTS (texts))];

  gtk_widget_grab_focus (control);
  if (ADW_IS_COMBO_ROW (control))
    {
      guint count = g_list_model_get_n_items (adw_combo_row_get_model (ADW_COMBO_ROW (control)));

      /* Large supplies would make the search slow. */
      adw_combo_row_set_selected (ADW_COMBO_ROW (control), ks_below (rand, (int) MIN (count, 12)));
    }
  else if (ADW_IS_ACTION_ROW (control))
    {
      adw_action_row_activate (ADW_ACTION_ROW (control));
    }
  else if (ADW_IS_ENTRY_ROW (control))
    {
      gtk_editable_set_text (GTK_EDITABLE (control), text);
      g_signal_emit_by_name (control, "apply");
    }
  else if (GTK_IS_TEXT_VIEW (control))
    {
      g_signal_emit_by_name (control, "insert-at-cursor", text);
      gtk_widget_activate_action (control, "rules-text.apply", NULL);
    }
  else if (gtk_widget_is_sensitive (control))
    {
      g_signal_emit_by_name (control, "clicked");
    }
}

static void
use_any_control (GtkWidget *panel, GRand *rand)
{
  g_autoptr (GPtrArray) widgets = list_mapped (panel);
  GtkWidget *control;

  do
    control = widgets->pdata[ks_below (rand, (int) widgets->len)];
  while (!is_control (control));

  use_control (control, rand);
}

static void
test_random_rule_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (GHashTable) rules_seen = g_hash_table_new (NULL, NULL);
  KsWindow *window = open_window ();
  KsDocument *document = get_document (window);
  g_autoptr (KsPack) first = ks_pack_copy (ks_document_get_pack (document));

  for (guint64 left = count_actions (); left > 0; left--)
    {
      GtkWidget *panel = find (window, KS_TYPE_RULES_PANEL, NULL);
      g_autoptr (KsBoard) board = make_any_board (rand);
      int width = 0;

      if (panel == NULL)
        activate (window, "edit-rules");
      else if (ks_chance (rand, 40))
        ks_document_set_board (document, board);
      else if (ks_chance (rand, 8))
        activate (window, ks_chance (rand, 4) ? "duplicate-board" : "undo");
      else if (ks_chance (rand, 8))
        gtk_widget_activate_action (panel, "rules.back", NULL);
      else
        use_any_control (panel, rand);

      /* Now and then the next action meets a page that is out of date. */
      while (!ks_chance (rand, 30) && g_main_context_iteration (NULL, FALSE))
        continue;

      g_hash_table_add (rules_seen, (KsRules *) ks_document_get_board (document)->rules);
      gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                          GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 360);
    }
  g_assert_cmpuint (g_hash_table_size (rules_seen), >=, count_actions () / 10);

  while (ks_document_can_undo (document))
    activate (window, "undo");
  g_assert_true (ks_pack_equal (ks_document_get_pack (document), first));
  close_window (window);
}

int
main (int argc, char *argv[])
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "progress.ini", NULL);
  int status;

  g_test_init (&argc, &argv, NULL);
  application = GTK_APPLICATION (adw_application_new (KS_APPLICATION_ID, G_APPLICATION_NON_UNIQUE));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  progress = ks_progress_new (path);

  g_test_add_func ("/window/stored-settings", test_stored_settings);
  g_test_add_func ("/window/third-puzzle", test_third_puzzle);
  g_test_add_func ("/window/extreme-rules", test_extreme_rules);
  g_test_add_func ("/window/pasting-a-picture", test_pasting_a_picture);
  g_test_add_func ("/window/closing-while-a-file-is-in-use", test_closing_while_a_file_is_in_use);
  g_test_add_func ("/window/random-actions", test_random_actions);
  g_test_add_func ("/window/random-actions-under-any-rules", test_random_actions_under_any_rules);
  g_test_add_func ("/window/random-reviews", test_random_reviews);
  g_test_add_func ("/window/random-rule-edits", test_random_rule_edits);
  status = g_test_run ();

  ks_job_wait_for_all ();
  g_object_unref (progress);

  return status;
}

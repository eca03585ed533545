/* A pinch changes nothing. X11 has no way to fake a touch, so the first finger is a real pointer,
 * and the test denies its drag as GTK does when a pinch claims the touch. */

#include "config.h"
#include "tests/support/ks-test.h"
#include "ui/model/ks-job.h"
#include "ui/widgets/board/ks-canvas.h"
#include "ui/widgets/window/ks-window.h"

static GtkApplication *application;
static KsProgress *progress;

static void G_GNUC_PRINTF (1, 2) xdotool (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  va_list arguments;
  int status;

  va_start (arguments, format);
  g_string_append_vprintf (command, format, arguments);
  va_end (arguments);
  g_assert_true (g_spawn_command_line_sync (command->str, NULL, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

/* The drag that takes any button, which is not the one that pans. */
static GtkGesture *
find_drag (GtkWidget *canvas)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (canvas);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_DRAG (controller) &&
          gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) == 0)
        return GTK_GESTURE (controller);
    }

  g_assert_not_reached ();
}

static void
count_cb (int *count)
{
  (*count)++;
}

/* Touches the middle of the board. */
static void
touch (GtkWidget *canvas, gboolean pinches)
{
  GtkGesture *drag = find_drag (canvas);
  graphene_rect_t bounds;
  int n_presses = 0;
  gulong handler = g_signal_connect_swapped (canvas, "pressed", G_CALLBACK (count_cb), &n_presses);

  g_assert_true (
      gtk_widget_compute_bounds (canvas, GTK_WIDGET (gtk_widget_get_root (canvas)), &bounds));
  xdotool ("getactivewindow mousemove --window %%1 %d %d mousedown 1",
           (int) (bounds.origin.x + bounds.size.width / 2),
           (int) (bounds.origin.y + bounds.size.height / 2));
  ks_test_wait_until (n_presses > 0);
  g_signal_handler_disconnect (canvas, handler);

  if (pinches)
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
  xdotool ("mouseup 1");
  ks_test_wait_until (gtk_gesture_get_last_event (drag, NULL) == NULL);
}

static void
test_pinch (gconstpointer mode)
{
  KsWindow *window =
      ks_window_new (application, progress, ks_recovery_file_new (g_get_user_state_dir ()));
  GActionGroup *actions = G_ACTION_GROUP (window);
  g_autoptr (KsBoard) board = ks_test_board ("YET");
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  GtkWidget *canvas;

  ks_document_file_start (ks_window_get_document_file (window), ks_pack_new_for_entry (entry));
  g_action_group_activate_action (actions, "mode", g_variant_new_string (mode));
  gtk_window_present (GTK_WINDOW (window));
  canvas = gtk_window_get_focus (GTK_WINDOW (window));
  g_assert_true (KS_IS_CANVAS (canvas));
  ks_test_wait_until (gtk_window_is_active (GTK_WINDOW (window)) &&
                      gtk_widget_get_width (canvas) > 0);

  touch (canvas, TRUE);
  g_assert_false (g_action_group_get_action_enabled (actions, "undo"));
  touch (canvas, FALSE);
  g_assert_true (g_action_group_get_action_enabled (actions, "undo"));

  gtk_window_destroy (GTK_WINDOW (window));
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

  g_test_add_data_func ("/pinch/paints-nothing", "edit", test_pinch);
  g_test_add_data_func ("/pinch/plays-nothing", "play", test_pinch);
  status = g_test_run ();

  ks_job_wait_for_all ();
  g_object_unref (progress);

  return status;
}

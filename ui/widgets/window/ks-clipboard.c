#include "ui/widgets/window/ks-clipboard.h"

#include "solver/board/ks-transform.h"
#include "solver/text/ks-played.h"
#include "solver/text/ks-writer.h"
#include "ui/export/ks-export.h"
#include "ui/model/document/ks-paste.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"
#include "ui/model/rules/ks-tile-map.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/compat/ks-dialog.h"

#include <glib/gi18n-lib.h>

/* The comment that tells copied squares from a whole board. */
#define SELECTION_MARK "# selection\n"

struct _KsClipboard
{
  GObject parent_instance;

  GtkWidget *window;
  KsShown *shown;
  KsModes *modes;
  KsGameOffer *offer;
  KsEditor *editor;
  KsToolbox *toolbox;
  KsDocument *document;
  gboolean wants_paste;
  GCancellable *pasting;
  GCancellable *copying;
};

G_DEFINE_FINAL_TYPE (KsClipboard, ks_clipboard, G_TYPE_OBJECT)

static guint text_read_signal;

static void
put_text (KsClipboard *self, GBytes *bytes, const char *message)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  ks_job_cancel (&self->copying);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->window), text);
  ks_widget_toast (self->window, message);
}

static gboolean
copy_selection (KsClipboard *self, const char *message)
{
  KsArea selection = ks_toolbox_get_state (self->toolbox)->selection;
  g_autoptr (KsBoard) clip = NULL;
  g_autoptr (KsEntry) entry = NULL;
  g_autoptr (KsPack) pack = NULL;
  g_autoptr (GBytes) text = NULL;

  if (selection.rows == 0 || ks_shown_get_mode (self->shown) != KS_MODE_EDIT)
    return FALSE;

  clip = ks_board_crop (ks_document_get_board (self->document), selection);
  entry = ks_entry_new (&(KsEntry){ .board = clip, .comments = (char *) SELECTION_MARK });
  pack = ks_pack_new_for_entry (entry);
  text = ks_write_pack (pack);
  put_text (self, text, message);

  return TRUE;
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsClipboard *self = user_data;
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (ks_shown_get_entry (self->shown));
  const KsBoard *board = ks_pack_get (pack, 0)->board;
  gboolean has_judge = board->rules->judge.name != NULL;
  gboolean is_for_judge = has_judge && ks_board_check_complete (board, NULL);
  g_autoptr (GBytes) text = NULL;

  if (copy_selection (self, _ ("Selection copied")))
    return;

  text = is_for_judge ? ks_write_judge (pack, NULL, NULL) : ks_write_pack (pack);
  put_text (self, text,
            is_for_judge ? _ ("Board copied as the judge’s text")
            : has_judge  ? _ ("Draft copied")
                         : _ ("Board copied with its rules"));
}

static void
cut_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsClipboard *self = user_data;

  if (copy_selection (self, _ ("Selection cut")))
    gtk_widget_activate_action (self->window, "win.erase", NULL);
}

typedef struct
{
  KsJob job;
  KsPack *pack;
  gboolean with_solution;
  GBytes *png;
  GError *error;
} ImageJob;

static void
image_run (KsJob *base, GCancellable *cancellable)
{
  ImageJob *job = (ImageJob *) base;

  job->png = ks_export (job->pack, (KsExportOptions){ KS_EXPORT_PNG, job->with_solution }, NULL,
                        cancellable, &job->error);
}

static void
image_done (KsJob *base, GObject *owner)
{
  ImageJob *job = (ImageJob *) base;
  KsClipboard *self = KS_CLIPBOARD (owner);
  g_autoptr (GdkContentProvider) content =
      job->png != NULL ? gdk_content_provider_new_for_bytes ("image/png", job->png) : NULL;

  if (content != NULL)
    gdk_clipboard_set_content (gtk_widget_get_clipboard (self->window), content);
  ks_widget_toast (self->window,
                   content != NULL ? _ ("Board copied as an image") : job->error->message);
}

static void
image_clear (KsJob *base)
{
  ImageJob *job = (ImageJob *) base;

  ks_pack_free (job->pack);
  g_clear_pointer (&job->png, g_bytes_unref);
  g_clear_error (&job->error);
}

static void
copy_image_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  static const KsJobClass klass = { sizeof (ImageJob), image_run, image_done, image_clear };
  KsClipboard *self = user_data;
  ImageJob job = { .pack = ks_pack_new_for_entry (ks_shown_get_entry (self->shown)),
                   .with_solution = ks_editor_shows_route (self->editor) };

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->copying);
}

typedef struct
{
  KsJob job;
  KsEntry *entry;
  KsRoute *route;
  GBytes *text;
  GError *error;
} MovesJob;

static void
moves_run (KsJob *base, GCancellable *cancellable)
{
  MovesJob *job = (MovesJob *) base;
  g_autoptr (KsEntry) entry = ks_entry_with_game (job->entry, job->route);
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);

  job->text = ks_write_pack_checked (pack, &job->error);
}

static void
moves_done (KsJob *base, GObject *owner)
{
  MovesJob *job = (MovesJob *) base;
  KsClipboard *self = KS_CLIPBOARD (owner);

  if (job->text != NULL)
    put_text (self, job->text, _ ("Moves copied with the board"));
  else
    ks_widget_toast (self->window, job->error->message);
}

static void
moves_clear (KsJob *base)
{
  MovesJob *job = (MovesJob *) base;

  ks_entry_unref (job->entry);
  ks_route_unref (job->route);
  g_clear_pointer (&job->text, g_bytes_unref);
  g_clear_error (&job->error);
}

static void
copy_moves_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  static const KsJobClass klass = { sizeof (MovesJob), moves_run, moves_done, moves_clear };
  KsClipboard *self = user_data;
  MovesJob job = { .entry = ks_entry_ref (ks_shown_get_entry (self->shown)),
                   .route = ks_route_ref (ks_game_get_route (ks_modes_get_game (self->modes))) };

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->copying);
}

/* Puts the squares where the pointer or the cursor is, and selects them so that they can be moved.
 */
static void
stamp (KsClipboard *self, const KsBoard *clip)
{
  const KsBoard *before = ks_document_get_entry (self->document)->board;
  KsSquare square = ks_editor_get_square (self->editor);
  KsSquare corner = { MAX (0, MIN (square.row, before->rows - clip->rows)),
                      MAX (0, MIN (square.column, before->columns - clip->columns)) };
  g_autoptr (KsBoard) converted = ks_board_convert_exactly (clip, before->rules);
  g_autoptr (KsBoard) board = NULL;

  if (converted == NULL)
    {
      ks_widget_toast (self->window, _ ("Those squares have a tile that these rules lack"));
      return;
    }

  board = ks_paint_stamp (before, converted, corner);
  ks_document_set_board (self->document, board);
  ks_toolbox_select (self->toolbox,
                     (KsArea){ corner.row, corner.column, clip->rows, clip->columns });
}

static void
paste (KsClipboard *self, const KsLoaded *loaded)
{
  const KsEntry *first = ks_pack_get (loaded->pack, 0);

  if (ks_pack_count (loaded->pack) == 1 && g_strcmp0 (first->comments, SELECTION_MARK) == 0)
    stamp (self, first->board);
  else
    ks_document_paste (self->document, loaded->pack);

  g_signal_emit (self, text_read_signal, 0, loaded->warnings);
}

typedef struct
{
  KsJob job;
  GBytes *text;
  const KsRules *fallback;
  KsLoaded *loaded;
  KsRecord *record;
  gboolean has_illegal_game;
  GError *error;
} PasteJob;

static void
paste_run (KsJob *base, GCancellable *cancellable)
{
  PasteJob *job = (PasteJob *) base;

  job->loaded = ks_load_pasted (job->text, job->fallback, cancellable, &job->error);
  if (job->loaded == NULL)
    return;

  job->record = ks_record_read (job->loaded->pack);
  job->has_illegal_game =
      job->record == NULL && ks_entry_mentions_game (ks_pack_get (job->loaded->pack, 0));
}

static void
paste_done (KsJob *base, GObject *owner)
{
  PasteJob *job = (PasteJob *) base;
  KsClipboard *self = KS_CLIPBOARD (owner);
  gboolean is_editing = ks_shown_get_mode (self->shown) == KS_MODE_EDIT;

  if (job->loaded == NULL)
    {
      ks_dialog_show_error (self->window, _ ("Could Not Paste"), job->error);
      return;
    }

  /* A lone board would replace the shown one, and with a game it was sent only to be reviewed. */
  if (is_editing && (job->record == NULL || ks_pack_count (job->loaded->pack) > 1))
    paste (self, job->loaded);
  else if (job->record == NULL)
    ks_widget_toast (self->window, _ ("That text has no game to review. Paste boards in Edit."));
  if (is_editing && job->has_illegal_game)
    ks_widget_toast (
        self->window,
        _ ("Those moves are no legal game, so the board was pasted. Undo takes that back."));
  ks_game_offer_take_pasted (self->offer, g_steal_pointer (&job->record));
}

static void
paste_clear (KsJob *base)
{
  PasteJob *job = (PasteJob *) base;

  g_bytes_unref (job->text);
  g_clear_pointer (&job->loaded, ks_loaded_free);
  g_clear_pointer (&job->record, ks_record_free);
  g_clear_error (&job->error);
}

static void
refuse_paste (KsClipboard *self)
{
  ks_widget_toast (self->window, _ ("The clipboard has no text to paste"));
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  static const KsJobClass klass = { sizeof (PasteJob), paste_run, paste_done, paste_clear };
  g_autoptr (KsClipboard) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  PasteJob job = { 0 };
  gsize length;

  if (self->window == NULL || !self->wants_paste)
    return;
  if (text == NULL)
    {
      refuse_paste (self);
      return;
    }

  length = strlen (text);
  job.text = g_bytes_new_take (g_steal_pointer (&text), length);
  job.fallback = ks_document_get_board (self->document)->rules;
  /* What we copied has its definition if it needs one, and a knight's board must stay one. */
  if (!job.fallback->is_built_in && gdk_clipboard_is_local (GDK_CLIPBOARD (clipboard)))
    job.fallback = ks_rules_get (0);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->pasting);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsClipboard *self = user_data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self->window);

  self->wants_paste = TRUE;

  /* GTK 4.8 leaks a read that fails. Another program's formats may not be known yet. */
  if (gdk_clipboard_is_local (clipboard) &&
      !gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    refuse_paste (self);
  else
    gdk_clipboard_read_text_async (clipboard, NULL, clipboard_read_cb, g_object_ref (self));
}

/* A paste that is still on its way was meant for the board that was shown then. */
static void
cancel_paste (KsClipboard *self)
{
  self->wants_paste = FALSE;
  ks_job_cancel (&self->pasting);
}

static void
mode_changed_cb (KsClipboard *self)
{
  KsMode mode = ks_shown_get_mode (self->shown);

  cancel_paste (self);
  ks_action_set_enabled (G_ACTION_MAP (self->window), "copy", mode != KS_MODE_LIBRARY);
  ks_action_set_enabled (G_ACTION_MAP (self->window), "copy-image", mode != KS_MODE_LIBRARY);
  ks_action_set_enabled (G_ACTION_MAP (self->window), "cut", mode == KS_MODE_EDIT);
}

static void
ks_clipboard_dispose (GObject *object)
{
  KsClipboard *self = KS_CLIPBOARD (object);

  self->window = NULL;
  ks_job_cancel (&self->pasting);
  ks_job_cancel (&self->copying);

  G_OBJECT_CLASS (ks_clipboard_parent_class)->dispose (object);
}

static void
ks_clipboard_class_init (KsClipboardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_clipboard_dispose;

  text_read_signal = ks_signal_new (klass, "text-read", 1, G_TYPE_PTR_ARRAY);
}

static void
ks_clipboard_init (KsClipboard *self)
{
}

KsClipboard *
ks_clipboard_new (GtkApplicationWindow *window, KsShown *shown, KsModes *modes, KsGameOffer *offer)
{
  static const GActionEntry entries[] = {
    { .name = "copy", .activate = copy_cb },
    { .name = "copy-image", .activate = copy_image_cb },
    { .name = "copy-moves", .activate = copy_moves_cb },
    { .name = "cut", .activate = cut_cb },
    { .name = "paste", .activate = paste_cb },
  };
  KsClipboard *self = g_object_new (KS_TYPE_CLIPBOARD, NULL);

  self->window = GTK_WIDGET (window);
  self->shown = shown;
  self->modes = modes;
  self->offer = offer;
  self->editor = ks_modes_get_editor (modes);
  self->toolbox = ks_editor_get_toolbox (self->editor);
  self->document = ks_toolbox_get_document (self->toolbox);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_object_bind_property (modes, "has-moves",
                          g_action_map_lookup_action (G_ACTION_MAP (window), "copy-moves"),
                          "enabled", G_BINDING_SYNC_CREATE);
  ks_connect (shown, "notify::mode", mode_changed_cb, self);
  ks_connect (self->document, "switched", cancel_paste, self);

  return self;
}

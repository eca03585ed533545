#include "ui/widgets/library/ks-library.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/model/library/ks-unfinished.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-file-chooser.h"
#include "ui/widgets/library/ks-daily-group.h"
#include "ui/widgets/library/ks-endless-group.h"
#include "ui/widgets/library/ks-library-row.h"
#include "ui/widgets/library/ks-pack-page.h"

#include <glib/gi18n-lib.h>

#define MAX_OWN_PACKS 12

struct _KsLibrary
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkWidget *continue_row;
  GtkListBox *packs;
  KsDailyGroup *daily_group;
  KsEndlessGroup *endless_group;
  KsPackPage *pack_page;

  KsShown *shown;
  KsPlaylist *playlist; /* These three are borrowed from it. */
  KsPackList *pack_list;
  KsProgress *progress;
  gboolean can_continue;
  GCancellable *reading_unfinished;
  gboolean wants_first; /* The first puzzle was asked for before the packs were in. */
  char *added_uri;      /* of a pack that joins the user's own if it loads */
  guint open_pack_index;
};

G_DEFINE_FINAL_TYPE (KsLibrary, ks_library, ADW_TYPE_BIN)

static gboolean
is_shown (KsLibrary *self)
{
  return ks_shown_get_mode (self->shown) == KS_MODE_LIBRARY;
}

static void
name_unfinished_cb (GObject *owner, const KsUnfinished *game)
{
  KsLibrary *self = KS_LIBRARY (owner);
  const KsPlace *played = ks_playlist_get_place (self->playlist);
  g_autofree char *title = game != NULL
                               ? ks_unfinished_dup_title (game, self->pack_list,
                                                          played != NULL ? *played : (KsPlace){ 0 })
                               : NULL;
  g_autofree char *markup = g_markup_escape_text (title ?: "", -1);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->continue_row), markup);
}

static void
update_packs (KsLibrary *self)
{
  g_autofree char *unfinished = NULL;
  GtkListBoxRow *row;

  /* ks_library_enter() catches up. */
  if (!is_shown (self))
    return;

  unfinished = ks_progress_dup_unfinished (self->progress);
  ks_object_update (G_OBJECT (self), "can-continue", unfinished != NULL, NULL);
  ks_unfinished_read (self->progress, name_unfinished_cb, G_OBJECT (self),
                      &self->reading_unfinished);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->packs, i)) != NULL; i++)
    ks_library_row_update (KS_LIBRARY_ROW (row), self->progress);
}

static void
list_packs (KsLibrary *self)
{
  guint n_built_in = ks_pack_list_count_built_in (self->pack_list);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->packs, 0)) != NULL)
    gtk_list_box_remove (self->packs, GTK_WIDGET (row));
  for (guint i = 0; i < ks_pack_list_count (self->pack_list); i++)
    gtk_list_box_append (self->packs, ks_library_row_new (ks_pack_list_get (self->pack_list, i),
                                                          i < n_built_in ? KS_LIBRARY_PACK_BUILT_IN
                                                                         : KS_LIBRARY_PACK_OWN));
}

static void
focus (KsLibrary *self, GtkWidget *widget)
{
  if (widget != NULL && is_shown (self))
    gtk_widget_grab_focus (widget);
}

static void
show_packs (KsLibrary *self)
{
  gtk_stack_set_visible_child_name (self->pages, "packs");
  ks_pack_page_show (self->pack_page, NULL, NULL);
  ks_shown_browse (self->shown, NULL);
  focus (self,
         GTK_WIDGET (gtk_list_box_get_row_at_index (self->packs, (int) self->open_pack_index)));
}

static void
open_pack (KsLibrary *self, guint index)
{
  const KsLibraryPack *library_pack = ks_pack_list_get (self->pack_list, index);
  const KsPlace *played = ks_playlist_get_place (self->playlist);

  self->open_pack_index = index;
  ks_pack_page_show (self->pack_page, library_pack, self->progress);
  ks_shown_browse (self->shown, library_pack);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->pack_page));
  ks_pack_page_focus (self->pack_page,
                      played != NULL && played->pack_index == index
                          ? played->position
                          : ks_library_pack_find_unsolved (library_pack, self->progress));
}

/* A window that starts here learns of the unfinished game only once it is in sight. */
static void
focus_unfinished (KsLibrary *self)
{
  update_packs (self);
  if (self->can_continue && ks_shown_get_pack (self->shown) == NULL)
    focus (self, self->continue_row);
}

static void
loaded_cb (KsLibrary *self, const GError *error)
{
  g_autofree char *added_uri = g_steal_pointer (&self->added_uri);

  if (added_uri != NULL && error == NULL)
    ks_settings_put_first ("own-packs", added_uri, MAX_OWN_PACKS);
  list_packs (self);
  update_packs (self);
  show_packs (self);

  if (added_uri != NULL && error != NULL)
    ks_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pack"), error);
  else if (added_uri != NULL && is_shown (self))
    open_pack (self, ks_pack_list_count_built_in (self->pack_list));
  else if (self->wants_first)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.first-puzzle", NULL);
  else if (self->open_pack_index == 0)
    focus_unfinished (self);
}

static void
load (KsLibrary *self)
{
  g_auto (GStrv) own_uris = ks_settings_dup_with_first ("own-packs", self->added_uri, G_MAXUINT);

  ks_pack_list_load (self->pack_list, "resource://" KS_RESOURCE ("packs"), own_uris);
}

static void
pack_chosen_cb (GObject *owner, GFile *file)
{
  KsLibrary *self = KS_LIBRARY (owner);

  if (file == NULL)
    return;

  g_free (self->added_uri);
  self->added_uri = g_file_get_uri (file);
  load (self);
}

static void
add_pack_cb (KsLibrary *self)
{
  ks_choose_file (GTK_WIDGET (self),
                  &(KsChoice){ .kind = KS_CHOOSE_TO_OPEN, .title = _ ("Play a Pack") },
                  pack_chosen_cb, G_OBJECT (self));
}

static void
pack_activated_cb (KsLibrary *self, GtkListBoxRow *row)
{
  open_pack (self, gtk_list_box_row_get_index (row));
}

static void
picked_cb (KsLibrary *self, guint position)
{
  ks_playlist_go_to (self->playlist, (KsPlace){ self->open_pack_index, position });
}

static void
completed_cb (KsLibrary *self, const KsLibraryPack *library_pack)
{
  g_autofree char *message =
      g_strdup_printf (_ ("Well done! You have solved all of “%s”."), library_pack->title);

  ks_widget_invite (GTK_WIDGET (self), message, _ ("All Packs"), "win.show-packs");
}

static gboolean
go_back_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  if (ks_shown_get_pack (KS_LIBRARY (widget)->shown) != NULL)
    show_packs (KS_LIBRARY (widget));
  else
    gtk_widget_activate_action (widget, "win.leave-library", NULL);

  return GDK_EVENT_STOP;
}

static void
show_packs_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_widget_activate_action (user_data, "win.show-library", NULL);
  show_packs (user_data);
}

static void
first_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsLibrary *self = user_data;

  self->wants_first = ks_pack_list_count (self->pack_list) == 0;
  if (!self->wants_first)
    ks_playlist_go_to (self->playlist, (KsPlace){ 0, 0 });
}

static void
continue_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_playlist_resume (KS_LIBRARY (user_data)->playlist);
}

static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_playlist_make_daily (KS_LIBRARY (user_data)->playlist, ks_day_get_today ());
}

static void
play_day_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  KsDay day = ks_day_parse (g_variant_get_string (id, NULL));

  if (day == KS_NO_DAY || day > ks_day_get_today ())
    ks_widget_toast (user_data, _ ("There is no daily puzzle for that day"));
  else
    ks_playlist_make_daily (KS_LIBRARY (user_data)->playlist, day);
}

static void
endless_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsOrigin choice = ks_endless_group_get_choice (KS_LIBRARY (user_data)->endless_group);

  ks_playlist_resume_endless (KS_LIBRARY (user_data)->playlist, choice);
}

static void
toast_dismissed_cb (KsLibrary *self, AdwToast *toast)
{
  g_signal_handlers_disconnect_by_data (self, toast);
}

/* The offer stands for as long as the library is in sight. */
static void
offer_to_restore (KsLibrary *self, const KsLibraryPack *library_pack, guint position)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *markup =
      g_markup_printf_escaped (_ ("Taken off the list: %s"), library_pack->title);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("Undo"),
                                  "action-name", "win.restore-pack", "action-target",
                                  g_variant_new ("(su)", library_pack->uri, position), "priority",
                                  ADW_TOAST_PRIORITY_HIGH, "timeout", 0, NULL);

  ks_connect (self, "unmap", adw_toast_dismiss, toast);
  ks_connect (toast, "dismissed", toast_dismissed_cb, self);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  ks_widget_name_mnemonic_buttons (gtk_widget_get_last_child (overlay));
}

static void
remove_pack_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsLibrary *self = user_data;
  const char *uri = g_variant_get_string (parameter, NULL);
  guint position;

  if (!ks_settings_remove ("own-packs", uri, &position))
    return;

  for (guint i = 1; i < ks_pack_list_count (self->pack_list); i++)
    if (g_str_equal (ks_pack_list_get (self->pack_list, i)->uri, uri))
      {
        offer_to_restore (self, ks_pack_list_get (self->pack_list, i), position);
        self->open_pack_index = i - 1;
      }
  load (self);
}

static void
restore_pack_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const char *uri;
  guint position;

  g_variant_get (parameter, "(&su)", &uri, &position);
  ks_settings_insert ("own-packs", uri, position);
  load (user_data);
}

static void
shown_set_cb (KsLibrary *self)
{
  static const GActionEntry entries[] = {
    { .name = "show-packs", .activate = show_packs_cb },
    { .name = "first-puzzle", .activate = first_puzzle_cb },
    { .name = "continue-game", .activate = continue_cb },
    { .name = "daily-puzzle", .activate = daily_cb },
    { .name = "play-day", .activate = play_day_cb, .parameter_type = "s" },
    { .name = "endless-puzzle", .activate = endless_cb },
    { .name = "remove-pack", .activate = remove_pack_cb, .parameter_type = "s" },
    { .name = "restore-pack", .activate = restore_pack_cb, .parameter_type = "(su)" },
  };

  self->playlist = ks_shown_get_playlist (self->shown);
  self->pack_list = ks_playlist_get_pack_list (self->playlist);
  self->progress = ks_playlist_get_progress (self->playlist);
  g_action_map_add_action_entries (ks_widget_get_actions (GTK_WIDGET (self)), entries,
                                   G_N_ELEMENTS (entries), self);

  ks_daily_group_set_playlist (self->daily_group, self->playlist);
  ks_endless_group_set_playlist (self->endless_group, self->playlist);
  ks_connect (self->pack_list, "loaded", loaded_cb, self);
  ks_connect (self->playlist, "completed", completed_cb, self);
  ks_connect (self->playlist, "failed", ks_widget_toast, self);
  ks_connect (self->progress, "results-changed", update_packs, self);
  ks_connect (self->progress, "loaded", focus_unfinished, self);
  load (self);
}

static void
ks_library_dispose (GObject *object)
{
  KsLibrary *self = KS_LIBRARY (object);

  ks_job_cancel (&self->reading_unfinished);
  g_clear_pointer (&self->added_uri, g_free);

  G_OBJECT_CLASS (ks_library_parent_class)->dispose (object);

  g_clear_object (&self->shown);
}

static void
ks_library_class_init (KsLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_library_dispose;

  ks_class_add_property (G_OBJECT_CLASS (klass), "shown", KS_TYPE_SHOWN,
                         offsetof (KsLibrary, shown), G_PARAM_READWRITE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "can-continue", G_TYPE_BOOLEAN,
                         offsetof (KsLibrary, can_continue), G_PARAM_READABLE);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, go_back_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, GDK_ALT_MASK, go_back_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Left, GDK_ALT_MASK, go_back_cb, NULL);

  g_type_ensure (KS_TYPE_DAILY_GROUP);
  g_type_ensure (KS_TYPE_ENDLESS_GROUP);
  g_type_ensure (KS_TYPE_PACK_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("library/ks-library.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, pages);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, continue_row);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, packs);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, daily_group);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, endless_group);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, pack_page);
  gtk_widget_class_bind_template_callback (widget_class, add_pack_cb);
  gtk_widget_class_bind_template_callback (widget_class, pack_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, shown_set_cb);
}

static void
ks_library_init (KsLibrary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_library_enter (KsLibrary *self)
{
  const KsPlace *played = ks_playlist_get_place (self->playlist);

  update_packs (self);
  if (played != NULL)
    {
      open_pack (self, played->pack_index);
      return;
    }

  show_packs (self);
  if (self->can_continue)
    focus (self, self->continue_row);
}

#include "ui/widgets/compat/ks-accessible.h"

#define PADDING_KEY "ks-announcement-padding"
#define EARLIER_FOCUS_KEY "ks-earlier-focus"

void
ks_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
ks_widget_announce (GtkWidget *widget, const char *const *sentences, gsize n_sentences)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < n_sentences; i++)
    {
      if (sentences[i] == NULL || *sentences[i] == '\0')
        continue;
      if (text->len > 0)
        g_string_append (
            text, g_unichar_ispunct (g_utf8_get_char (g_utf8_prev_char (text->str + text->len)))
                      ? " "
                      : ". ");
      g_string_append (text, sentences[i]);
    }

  /* GTK 4.8 cannot announce, but readers speak a new description of what has the focus. */
  g_string_append (text, (const char *) g_object_get_data (G_OBJECT (widget), PADDING_KEY) ?: "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

void
ks_widget_repeat_announcement (GtkWidget *widget)
{
  gboolean is_padded = g_object_get_data (G_OBJECT (widget), PADDING_KEY) != NULL;

  /* A trailing space makes the same words a new description. */
  g_object_set_data_full (G_OBJECT (widget), PADDING_KEY, is_padded ? NULL : g_strdup (" "),
                          g_free);
}

static void
update_hidden_state_cb (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

void
ks_widget_expose_only_in_sight (GtkWidget *widget)
{
  g_signal_connect_after (widget, "map", G_CALLBACK (update_hidden_state_cb), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (update_hidden_state_cb), NULL);
  update_hidden_state_cb (widget);
}

/* @root and all that is inside it. */
static GPtrArray *
list_widgets (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      g_ptr_array_add (widgets, child);

  return widgets;
}

void
ks_widget_expose_only_shown_pages (GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 1; i < widgets->len; i++)
    if (GTK_IS_STACK (gtk_widget_get_parent (widgets->pdata[i])))
      ks_widget_expose_only_in_sight (widgets->pdata[i]);
}

void
ks_widget_name_mnemonic_buttons (GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_BUTTON (widgets->pdata[i]) && gtk_button_get_use_underline (widgets->pdata[i]))
      {
        gtk_accessible_reset_property (widgets->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL);
        ks_widget_expose_only_in_sight (widgets->pdata[i]);
      }
}

static void
name_menu_items_cb (GtkWidget *menu)
{
  g_autoptr (GPtrArray) widgets = list_widgets (menu);

  for (guint i = 0; i < widgets->len; i++)
    if (g_str_equal (G_OBJECT_TYPE_NAME (widgets->pdata[i]), "GtkModelButton"))
      {
        g_autofree char *text = NULL;
        g_autofree char *markup = NULL;
        g_autofree char *name = NULL;

        g_object_get (widgets->pdata[i], "text", &text, NULL);
        markup = g_markup_escape_text (text, -1);
        pango_parse_markup (markup, -1, '_', NULL, &name, NULL, NULL);
        gtk_accessible_reset_relation (widgets->pdata[i], GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        ks_widget_set_accessible_name (widgets->pdata[i], name);
      }
}

static GtkWidget *
get_focus_in_sight (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  GtkWidget *focus = window != NULL ? gtk_root_get_focus (window) : NULL;

  return focus != NULL && gtk_widget_get_mapped (focus) ? focus : NULL;
}

static void
remember_focus_cb (GtkWidget *menu)
{
  GtkWidget *focus = get_focus_in_sight (menu);

  if (focus != NULL)
    g_object_set_data_full (G_OBJECT (gtk_widget_get_parent (menu)), EARLIER_FOCUS_KEY,
                            g_object_ref (focus), g_object_unref);
}

/* Unless the item that was chosen has put the focus somewhere. */
static void
reclaim_focus_cb (GtkWidget *button)
{
  g_autoptr (GtkWidget) earlier = g_object_steal_data (G_OBJECT (button), EARLIER_FOCUS_KEY);
  GtkWidget *focus = get_focus_in_sight (button);

  if (gtk_widget_get_mapped (button) && (focus == NULL || gtk_widget_is_ancestor (focus, button)))
    gtk_widget_grab_focus (earlier != NULL && gtk_widget_get_mapped (earlier) ? earlier : button);
  g_object_unref (button);
}

static void
menu_closed_cb (GtkWidget *menu)
{
  g_idle_add_once ((GSourceOnceFunc) reclaim_focus_cb, g_object_ref (gtk_widget_get_parent (menu)));
}

void
ks_widget_fix_menus (GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_POPOVER_MENU (widgets->pdata[i]))
      {
        g_signal_connect (widgets->pdata[i], "map", G_CALLBACK (name_menu_items_cb), NULL);
        g_signal_connect (widgets->pdata[i], "map", G_CALLBACK (remember_focus_cb), NULL);
        g_signal_connect (widgets->pdata[i], "closed", G_CALLBACK (menu_closed_cb), NULL);
      }
}

void
ks_widget_name_list_item (GtkWidget *content)
{
  g_autoptr (GPtrArray) widgets = list_widgets (content);
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]) && *gtk_label_get_text (widgets->pdata[i]) != '\0')
      g_string_append_printf (name, "%s%s", name->len > 0 ? ", " : "",
                              gtk_label_get_text (widgets->pdata[i]));

  if (gtk_widget_get_parent (content) != NULL)
    ks_widget_set_accessible_name (gtk_widget_get_parent (content), name->str);
}

GtkWidget *
ks_widget_dup_focus (GtkWidget *root)
{
  GtkWidget *focus = get_focus_in_sight (root);

  return focus != NULL && gtk_widget_is_ancestor (focus, root) ? g_object_ref (focus) : NULL;
}

void
ks_widget_pass_on_focus (GtkWidget *was_focused, GtkWidget *fallback)
{
  if (was_focused != NULL &&
      !(gtk_widget_get_mapped (was_focused) && gtk_widget_is_sensitive (was_focused)))
    gtk_widget_grab_focus (fallback);
}

#include "ui/widgets/rules/ks-rules-text-view.h"

#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/model/rules/ks-rules-editor.h"
#include "ui/model/rules/ks-rules-text.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/rules/ks-line-numbers.h"

#include <glib/gi18n-lib.h>

struct _KsRulesTextView
{
  GtkBox parent_instance;

  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkTextTag *mistake_tag;
  GtkLabel *message;

  KsRulesEditor *editor;
  const KsRules *rules; /* those that the text was last written from */
  char *written;        /* the text at that time */
  gboolean has_draft;
};

G_DEFINE_FINAL_TYPE (KsRulesTextView, ks_rules_text_view, GTK_TYPE_BOX)

static char *
dup_text (KsRulesTextView *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);

  return text;
}

static gboolean
is_outdated (KsRulesTextView *self)
{
  return self->rules != ks_rules_editor_get_rules (self->editor);
}

static KsDefinition *
parse (KsRulesTextView *self, KsRulesTextPlace *place, GError **error)
{
  g_autofree char *text = dup_text (self);

  return ks_rules_text_parse (text, ks_rules_editor_get_definition (self->editor)->name, place,
                              error);
}

static void
mark_mistake (KsRulesTextView *self, KsRulesTextPlace place)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &start, place.line, place.column);
  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &end, place.line,
                                           place.column + place.length);
  /* Where something is missing, what leads up to it is marked. */
  if (place.length == 0)
    gtk_text_iter_set_line_offset (&start, 0);
  gtk_text_buffer_apply_tag (self->buffer, self->mistake_tag, &start, &end);
}

static void
check_cb (KsRulesTextView *self)
{
  g_autoptr (GError) error = NULL;
  KsRulesTextPlace place;
  g_autoptr (KsDefinition) definition = parse (self, &place, &error);
  g_autofree char *text = dup_text (self);
  gboolean differs =
      definition == NULL ||
      !ks_definition_equal (definition, ks_rules_editor_get_definition (self->editor));
  gboolean has_draft = differs && g_strcmp0 (text, self->written) != 0;
  g_autofree char *message = NULL;
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->mistake_tag, &start, &end);
  if (definition == NULL && place.line >= 0)
    mark_mistake (self, place);
  if (definition == NULL)
    message = place.line >= 0 ? g_strdup_printf (_ ("Line %d: %s"), place.line + 1, error->message)
                              : g_strdup (error->message);
  else if (has_draft && is_outdated (self))
    message =
        g_strdup (_ ("The rules have changed since you began this text. Apply replaces them."));

  gtk_label_set_text (self->message, message ?: "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), message != NULL);
  ks_widget_announce (self->view, (const char *[]){ message }, 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules-text.apply",
                                 definition != NULL && differs);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules-text.revert", differs);
  ks_object_update (G_OBJECT (self), "has-draft", has_draft, NULL);
}

static gboolean
says (KsRulesTextView *self, const KsDefinition *definition)
{
  KsRulesTextPlace place;
  g_autoptr (KsDefinition) typed = parse (self, &place, NULL);

  return typed != NULL && ks_definition_equal (typed, definition);
}

/* Ctrl+Z brings back the text that this replaces. */
void
ks_rules_text_view_revert (KsRulesTextView *self)
{
  const KsDefinition *definition = ks_rules_editor_get_definition (self->editor);
  g_autofree char *text = ks_rules_text_write (definition);
  GtkTextIter start;
  GtkTextIter end;

  if (self->rules == NULL)
    {
      gtk_text_buffer_set_text (self->buffer, text, -1);
    }
  else if (!says (self, definition))
    {
      gtk_text_buffer_begin_user_action (self->buffer);
      gtk_text_buffer_get_bounds (self->buffer, &start, &end);
      gtk_text_buffer_delete (self->buffer, &start, &end);
      gtk_text_buffer_insert (self->buffer, &start, text, -1);
      gtk_text_buffer_end_user_action (self->buffer);
    }
  self->rules = ks_rules_editor_get_rules (self->editor);
  g_free (self->written);
  self->written = dup_text (self);
  check_cb (self);
}

static void
update_text (KsRulesTextView *self)
{
  if (self->has_draft)
    check_cb (self);
  if (!self->has_draft && is_outdated (self) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    ks_rules_text_view_revert (self);
}

static void
apply (KsRulesTextView *self)
{
  KsRulesEdit edit = { 0 };
  KsRulesTextPlace place;

  edit.definition = parse (self, &place, &edit.error);
  if (ks_rules_editor_commit (self->editor, &edit))
    ks_rules_text_view_revert (self);
}

static void
apply_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  apply (KS_RULES_TEXT_VIEW (widget));
}

static void
revert_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  ks_rules_text_view_revert (KS_RULES_TEXT_VIEW (widget));
}

static void
editor_set_cb (KsRulesTextView *self)
{
  ks_connect (self->editor, "changed", update_text, self);
}

static gboolean
ks_rules_text_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KS_RULES_TEXT_VIEW (widget)->view);
}

static void
ks_rules_text_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (ks_rules_text_view_parent_class)->dispose (object);

  g_clear_object (&KS_RULES_TEXT_VIEW (object)->editor);
  g_clear_pointer (&KS_RULES_TEXT_VIEW (object)->written, g_free);
}

static void
ks_rules_text_view_class_init (KsRulesTextViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_rules_text_view_dispose;
  widget_class->grab_focus = ks_rules_text_view_grab_focus;

  ks_class_add_property (G_OBJECT_CLASS (klass), "editor", KS_TYPE_RULES_EDITOR,
                         offsetof (KsRulesTextView, editor), G_PARAM_READWRITE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "has-draft", G_TYPE_BOOLEAN,
                         offsetof (KsRulesTextView, has_draft), G_PARAM_READABLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("rules/ks-rules-text-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsRulesTextView, view);
  gtk_widget_class_bind_template_child (widget_class, KsRulesTextView, buffer);
  gtk_widget_class_bind_template_child (widget_class, KsRulesTextView, mistake_tag);
  gtk_widget_class_bind_template_child (widget_class, KsRulesTextView, message);
  gtk_widget_class_bind_template_callback (widget_class, check_cb);
  gtk_widget_class_bind_template_callback (widget_class, editor_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_text);
  gtk_widget_class_install_action (widget_class, "rules-text.apply", NULL, apply_cb);
  gtk_widget_class_install_action (widget_class, "rules-text.revert", NULL, revert_cb);
}

static void
ks_rules_text_view_init (KsRulesTextView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ks_text_view_number_lines (GTK_TEXT_VIEW (self->view));
}

gboolean
ks_rules_text_view_has_draft (KsRulesTextView *self)
{
  return self->has_draft;
}

void
ks_rules_text_view_apply_if_safe (KsRulesTextView *self)
{
  KsRulesTextPlace place;
  g_autoptr (KsDefinition) typed = self->has_draft ? parse (self, &place, NULL) : NULL;

  if (typed != NULL && !is_outdated (self))
    apply (self);
}

#include "ui/widgets/rules/ks-rules-panel.h"

#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/rules/ks-rules-pages.h"
#include "ui/widgets/rules/ks-rules-text-view.h"

#include <glib/gi18n-lib.h>

struct _KsRulesPanel
{
  GtkBox parent_instance;

  GtkWidget *back_button;
  GtkLabel *title;
  GtkStack *stack;
  GtkWidget *scroller;
  GtkViewport *viewport;
  GtkBox *pages;
  KsRulesTextView *text_view;
  GtkWidget *draft_button;
  GtkLabel *remark;

  KsRulesEditor *editor;
  gboolean is_low;
  KsRulesPlace place;
  KsRulesPage *page;
  KsRulesPageKind page_kind;
  double overview_scroll;
  gboolean wants_focus;
  guint rebuild_id;
};

G_DEFINE_FINAL_TYPE (KsRulesPanel, ks_rules_panel, GTK_TYPE_BOX)

static const struct
{
  const char *title;
  void (*fill) (KsRulesPage *page);
  KsRulesPageKind parent;
} kinds[KS_N_RULES_PAGES] = {
  [KS_RULES_PAGE_OVERVIEW] = { N_ ("Rules"), ks_fill_overview_page },
  [KS_RULES_PAGE_RULE_SETS] = { N_ ("Rule Set"), ks_fill_rule_sets_page },
  [KS_RULES_PAGE_TEXT] = { N_ ("Rules as Text"), NULL },
  [KS_RULES_PAGE_NEW_PIECE] = { N_ ("Add a Piece"), ks_fill_new_piece_page },
  [KS_RULES_PAGE_NEW_TILE] = { N_ ("Add a Tile"), ks_fill_new_tile_page },
  [KS_RULES_PAGE_PIECE] = { N_ ("Piece"), ks_fill_piece_page },
  [KS_RULES_PAGE_OTHER_PIECE] = { N_ ("Choose a Piece"), ks_fill_other_piece_page,
                                  KS_RULES_PAGE_PIECE },
  [KS_RULES_PAGE_TILE] = { N_ ("Tile"), ks_fill_tile_page },
  [KS_RULES_PAGE_NEW_WORD] = { N_ ("Add a Word"), ks_fill_new_word_page, KS_RULES_PAGE_TILE },
  [KS_RULES_PAGE_ITEM] = { N_ ("Item"), ks_fill_item_page },
};

static void page_done_cb (KsRulesPanel *self);

/* Undo, or another board, can take away what a page is about. */
static gboolean
place_exists (KsRulesPanel *self, KsRulesPlace place)
{
  const KsRules *rules = ks_rules_editor_get_rules (self->editor);
  KsRulesPageKind kind = kinds[place.kind].parent ?: place.kind;

  if (rules->can_fire)
    return kind == KS_RULES_PAGE_RULE_SETS ||
           (kind == KS_RULES_PAGE_TEXT && ks_rules_panel_has_draft (self));

  return place.index < (kind == KS_RULES_PAGE_PIECE  ? rules->n_forms
                        : kind == KS_RULES_PAGE_TILE ? rules->n_tiles
                        : kind == KS_RULES_PAGE_ITEM ? rules->n_items
                                                     : 1);
}

static void
announce_remark (KsRulesPanel *self)
{
  g_autoptr (GtkWidget) focus = ks_widget_dup_focus (GTK_WIDGET (self));

  if (focus != NULL && gtk_widget_get_visible (GTK_WIDGET (self->remark)))
    ks_widget_announce (focus, (const char *[]){ gtk_label_get_text (self->remark) }, 1);
}

static void
scroll_for_new_page (KsRulesPanel *self, gboolean returns)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport));
  double value = self->place.kind == KS_RULES_PAGE_OVERVIEW && returns ? self->overview_scroll : 0;

  if (self->page_kind == KS_RULES_PAGE_OVERVIEW)
    self->overview_scroll = gtk_adjustment_get_value (scroll);

  /* The page has no size yet, which the value would be clamped to. */
  gtk_adjustment_set_upper (scroll, value + gtk_adjustment_get_page_size (scroll));
  gtk_adjustment_set_value (scroll, value);
}

static void
update_draft_button (KsRulesPanel *self)
{
  gtk_widget_set_visible (self->draft_button, ks_rules_panel_has_draft (self) &&
                                                  self->place.kind != KS_RULES_PAGE_TEXT);
}

static gboolean
rebuild_cb (KsRulesPanel *self)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));
  gboolean takes_focus = self->wants_focus || focus == GTK_WIDGET (self->stack);
  KsRulesPage *previous = self->page;
  gboolean returns = TRUE;

  if (previous != NULL)
    ks_rules_page_apply_typed (previous);
  self->rebuild_id = 0;
  self->wants_focus = FALSE;
  if (!place_exists (self, self->place))
    self->place = (KsRulesPlace){ KS_RULES_PAGE_OVERVIEW, 0 };
  if (self->place.kind != KS_RULES_PAGE_PIECE)
    ks_rules_editor_set_grid_reach (self->editor, 0);
  if (self->place.kind != KS_RULES_PAGE_RULE_SETS)
    ks_rules_editor_set_replaces_all (self->editor, FALSE);

  self->page = ks_rules_page_new (self->editor, self->place, self->is_low);
  if (kinds[self->place.kind].fill != NULL)
    kinds[self->place.kind].fill (self->page);
  gtk_box_append (self->pages, GTK_WIDGET (self->page));
  ks_connect (self->page, "done", page_done_cb, self);
  gtk_label_set_text (self->title, _ (kinds[self->place.kind].title));

  /* A control that has not been laid out would be scrolled to as if it were at the top. */
  gtk_viewport_set_scroll_to_focus (self->viewport, FALSE);
  gtk_stack_set_visible_child (self->stack, self->place.kind == KS_RULES_PAGE_TEXT
                                                ? GTK_WIDGET (self->text_view)
                                                : self->scroller);
  if (takes_focus && self->place.kind == KS_RULES_PAGE_TEXT)
    gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
  else if (takes_focus)
    returns = ks_rules_page_take_focus (self->page, previous);
  if (previous != NULL)
    gtk_box_remove (self->pages, GTK_WIDGET (previous));
  gtk_viewport_set_scroll_to_focus (self->viewport, TRUE);

  if (self->place.kind != self->page_kind || !returns)
    scroll_for_new_page (self, returns);
  self->page_kind = self->place.kind;
  gtk_widget_set_visible (self->back_button, self->place.kind != KS_RULES_PAGE_OVERVIEW);
  update_draft_button (self);
  announce_remark (self);

  return G_SOURCE_REMOVE;
}

/* Not at once, since the control that caused it is still handling its event, but before the next.
 */
static void
queue_rebuild (KsRulesPanel *self)
{
  if (self->rebuild_id == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->rebuild_id = g_idle_add_full (G_PRIORITY_HIGH, G_SOURCE_FUNC (rebuild_cb), self, NULL);
}

static void
page_done_cb (KsRulesPanel *self)
{
  self->place = ks_rules_page_get_next (self->page);
  queue_rebuild (self);
}

static void
remark_changed_cb (KsRulesPanel *self)
{
  const char *text = ks_rules_editor_get_remark (self->editor);

  gtk_label_set_text (self->remark, text ?: "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark), text != NULL);
  announce_remark (self);
}

static void
leave_page (KsRulesPanel *self)
{
  ks_rules_editor_withdraw_remark (self->editor);
  ks_rules_panel_apply_typed (self);
}

static void
close_cb (KsRulesPanel *self)
{
  leave_page (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KsRulesPanel *self = KS_RULES_PANEL (widget);
  KsRulesPageKind parent = kinds[self->place.kind].parent;

  if (self->place.kind == KS_RULES_PAGE_OVERVIEW)
    {
      close_cb (self);
      return;
    }

  leave_page (self);
  self->place = (KsRulesPlace){ parent, parent != KS_RULES_PAGE_OVERVIEW ? self->place.index : 0 };
  gtk_widget_grab_focus (widget);
}

static void
editor_set_cb (KsRulesPanel *self)
{
  ks_connect (self->editor, "changed", queue_rebuild, self);
  ks_connect (self->editor, "notify::remark", remark_changed_cb, self);
}

static gboolean
ks_rules_panel_grab_focus (GtkWidget *widget)
{
  KsRulesPanel *self = KS_RULES_PANEL (widget);

  self->wants_focus = gtk_widget_get_mapped (widget);
  queue_rebuild (self);

  return self->wants_focus;
}

static void
ks_rules_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ks_rules_panel_parent_class)->map (widget);

  queue_rebuild (KS_RULES_PANEL (widget));
}

static void
ks_rules_panel_unmap (GtkWidget *widget)
{
  KsRulesPanel *self = KS_RULES_PANEL (widget);

  g_clear_handle_id (&self->rebuild_id, g_source_remove);
  self->wants_focus = FALSE;

  GTK_WIDGET_CLASS (ks_rules_panel_parent_class)->unmap (widget);
}

static void
ks_rules_panel_dispose (GObject *object)
{
  G_OBJECT_CLASS (ks_rules_panel_parent_class)->dispose (object);

  g_clear_object (&KS_RULES_PANEL (object)->editor);
}

static void
ks_rules_panel_class_init (KsRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_rules_panel_dispose;
  widget_class->grab_focus = ks_rules_panel_grab_focus;
  widget_class->map = ks_rules_panel_map;
  widget_class->unmap = ks_rules_panel_unmap;

  ks_class_add_property (G_OBJECT_CLASS (klass), "editor", KS_TYPE_RULES_EDITOR,
                         offsetof (KsRulesPanel, editor), G_PARAM_READWRITE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "low", G_TYPE_BOOLEAN,
                         offsetof (KsRulesPanel, is_low), G_PARAM_READWRITE);

  g_type_ensure (KS_TYPE_RULES_TEXT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("rules/ks-rules-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, back_button);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, title);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, viewport);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, text_view);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, draft_button);
  gtk_widget_class_bind_template_child (widget_class, KsRulesPanel, remark);
  gtk_widget_class_bind_template_callback (widget_class, ks_rules_panel_show_draft);
  gtk_widget_class_bind_template_callback (widget_class, update_draft_button);
  gtk_widget_class_bind_template_callback (widget_class, queue_rebuild);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
  gtk_widget_class_bind_template_callback (widget_class, editor_set_cb);
  gtk_widget_class_install_action (widget_class, "rules.back", NULL, back_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "rules.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "rules.back",
                                       NULL);
  gtk_widget_class_set_css_name (widget_class, "rulespanel");
}

static void
ks_rules_panel_init (KsRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_rules_panel_apply_typed (KsRulesPanel *self)
{
  if (self->page != NULL)
    ks_rules_page_apply_typed (self->page);
  ks_rules_text_view_apply_if_safe (self->text_view);
}

gboolean
ks_rules_panel_has_draft (KsRulesPanel *self)
{
  return ks_rules_text_view_has_draft (self->text_view);
}

void
ks_rules_panel_show_draft (KsRulesPanel *self)
{
  self->place = (KsRulesPlace){ KS_RULES_PAGE_TEXT, 0 };
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
ks_rules_panel_discard_draft (KsRulesPanel *self)
{
  ks_rules_text_view_revert (self->text_view);
}

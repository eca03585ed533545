#include "solver/text/ks-comments.h"

#include "solver/text/ks-comment-keys.h"

#include <glib/gi18n-lib.h>

#define MAX_LONE_TITLE 65536

struct KsComments
{
  KsPack *pack;
  KsDefinitions *definitions;
  GPtrArray *warnings;
  gboolean keeps_only_titles;
  gboolean in_opening;
  GString *opening_lines;

  /* Since the last board: */
  GString *values[KS_KEY_NONE]; /* NULL for a key that did not occur */
  GString *free_lines;
  GString *all_lines; /* without prose and users' rules */
  GError *lone_title; /* the warning that is due unless a board follows */
};

KsComments *
ks_comments_new (KsPack *pack, KsDefinitions *definitions, GPtrArray *warnings)
{
  KsComments *self = g_new0 (KsComments, 1);

  self->pack = pack;
  self->definitions = definitions;
  self->warnings = warnings;
  self->in_opening = TRUE;
  self->opening_lines = g_string_new (NULL);
  self->free_lines = g_string_new (NULL);
  self->all_lines = g_string_new (NULL);

  return self;
}

static void
forget (KsComments *self)
{
  for (KsKey key = 0; key < KS_KEY_NONE; key++)
    if (self->values[key] != NULL)
      g_string_free (g_steal_pointer (&self->values[key]), TRUE);
  g_string_truncate (self->free_lines, 0);
  g_string_truncate (self->all_lines, 0);
  g_clear_error (&self->lone_title);
}

void
ks_comments_free (KsComments *self)
{
  forget (self);
  g_string_free (self->opening_lines, TRUE);
  g_string_free (self->free_lines, TRUE);
  g_string_free (self->all_lines, TRUE);
  g_free (self);
}

void
ks_comments_keep_only_titles (KsComments *self)
{
  self->keeps_only_titles = TRUE;
}

static gboolean
wants (const KsComments *self, KsKey key)
{
  const GString *title = self->values[KS_KEY_TITLE];

  return !self->keeps_only_titles ||
         (key == KS_KEY_TITLE && (title == NULL || title->len < MAX_LONE_TITLE));
}

static char *
get_value (const KsComments *self, KsKey key)
{
  return self->values[key] != NULL ? self->values[key]->str : NULL;
}

gboolean
ks_comments_end_definition (KsComments *self, const KsCursor *cursor, GError **error)
{
  return ks_definitions_end (
      self->definitions,
      cursor != NULL && ks_comment_find_key (cursor) == KS_KEY_NONE ? cursor : NULL, error);
}

gboolean
ks_comments_add (KsComments *self, const KsCursor *cursor, GError **error)
{
  g_autofree char *comment = g_strndup (cursor->at, cursor->end - cursor->at);
  g_autofree char *value = NULL;
  KsKey key = ks_comment_parse_key (comment, &value);
  gboolean is_in_definition = ks_definitions_is_continued_by (self->definitions, cursor);
  GError *warning = NULL;

  if (is_in_definition
          ? !ks_definitions_add_line (self->definitions, cursor, error)
          : !ks_definitions_end (self->definitions, key == KS_KEY_NONE ? cursor : NULL, error))
    return FALSE;
  if (key == KS_KEY_RULES)
    ks_definitions_begin (self->definitions, value, cursor);
  /* Below the name of built-in rules, a definition's lines are free comments. */
  if ((is_in_definition || key == KS_KEY_RULES) &&
      ks_definitions_expects_user_board (self->definitions))
    return TRUE;

  if (key == KS_KEY_TITLE)
    ks_cursor_refuse (cursor, cursor->column, &self->lone_title,
                      _ ("No board follows this title; move it above its board"));
  if (key == KS_KEY_NONE && ks_comment_hides_key (comment))
    ks_cursor_refuse (cursor, cursor->column, &warning,
                      _ ("A no-break space or a full-width character makes this a plain comment; "
                         "retype the spaces and the colon"));
  ks_text_warn (self->warnings, &warning);
  if (key == KS_KEY_NONE)
    ks_definitions_warn_of_stray_line (self->definitions, cursor);

  if (wants (self, KS_KEY_NONE))
    g_string_append_printf (self->all_lines, "#%s\n", comment);
  if (key == KS_KEY_RULES || !wants (self, key))
    return TRUE;

  if (key == KS_KEY_OPEN && self->in_opening)
    self->pack->opens_in_play = TRUE;
  else if (key == KS_KEY_NONE || key == KS_KEY_OPEN ||
           (key == KS_KEY_PACK && (!self->in_opening || self->pack->title != NULL)))
    g_string_append_printf (self->free_lines, "#%s\n", comment);
  else if (self->values[key] == NULL)
    self->values[key] = g_string_new (value);
  else
    g_string_append_printf (self->values[key], "\n%s", value);

  return TRUE;
}

void
ks_comments_add_prose (KsComments *self, const KsCursor *cursor)
{
  g_autofree char *prose = NULL;
  g_autofree char *value = NULL;

  if (cursor->at == NULL || !wants (self, KS_KEY_NONE))
    return;

  prose = g_strndup (cursor->at, cursor->end - cursor->at);

  /* A second '#' keeps prose that looks like a key from reading back as one. */
  g_string_append_printf (
      self->free_lines, "%s %s\n",
      ks_comment_parse_key (prose, &value) == KS_KEY_NONE && !ks_comment_hides_key (prose) ? "#"
                                                                                           : "##",
      prose);
}

static void
give_pack_title (KsComments *self)
{
  g_autoptr (GString) title = g_steal_pointer (&self->values[KS_KEY_PACK]);

  if (title != NULL && title->len > 0)
    self->pack->title = g_strdup (title->str);
}

void
ks_comments_add_blank (KsComments *self)
{
  if (!self->in_opening)
    return;

  give_pack_title (self);
  if (ks_definitions_has_name (self->definitions) || self->values[KS_KEY_TITLE] != NULL ||
      self->values[KS_KEY_AUTHOR] != NULL || self->values[KS_KEY_NOTES] != NULL)
    return;

  g_string_append (self->opening_lines, self->free_lines->str);
  forget (self);
}

static char *
copy_lines (const GString *lines)
{
  return lines->len > 0 ? g_strdup (lines->str) : NULL;
}

KsEntry *
ks_comments_take_entry (KsComments *self, const KsBoard *board)
{
  KsEntry *entry = ks_entry_with_board (&(KsEntry){ .title = get_value (self, KS_KEY_TITLE),
                                                    .author = get_value (self, KS_KEY_AUTHOR),
                                                    .notes = get_value (self, KS_KEY_NOTES),
                                                    .comments = self->free_lines->str },
                                        board);

  if (self->in_opening)
    {
      give_pack_title (self);
      self->pack->opening_comments = copy_lines (self->opening_lines);
      self->in_opening = FALSE;
    }
  forget (self);
  ks_definitions_pass_board (self->definitions);

  return entry;
}

void
ks_comments_end (KsComments *self)
{
  g_autoptr (GPtrArray) unused = ks_definitions_list_unused (self->definitions);

  ks_definitions_end (self->definitions, NULL, NULL); /* Only that of built-in rules can be left. */
  for (guint i = 0; i < unused->len && wants (self, KS_KEY_NONE); i++)
    ks_comments_write_rules (self->all_lines, unused->pdata[i], TRUE);
  self->pack->closing_comments = copy_lines (self->all_lines);
  ks_text_warn (self->warnings, &self->lone_title);
}
